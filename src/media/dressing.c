/* Laying a picture out, and painting its margin, window and bar. */
#include "ttycade/media/dressing.h"

#include <math.h>

#include "quantize.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/stage.h"

enum {
    MARGIN_COLORS = 96, /* the rest of a GIF's palette is left for the game */
    EDGE_LEVELS = 5,    /* shades along a curved edge */
    BUTTON_COUNT = 3,
};

static const rgb BUTTON_COLORS[BUTTON_COUNT] = {0xff5f57, 0xfebc2e, 0x28c840};

/* Its size, at the top left. `border` is what surrounds it across and down. */
static struct rect fit_game(const struct dressing *dressing, int columns, int rows,
                            int border_width, int border_height)
{
    enum { MOST_STRETCH_PERCENT = 2 }; /* which is not seen, as a sliver of background would be */
    bool fills = !dressing->scale && (dressing->width || dressing->height);
    int room_width = dressing->width - border_width;
    int room_height = dressing->height - border_height;
    int width = fills ? INT32_MAX : columns * USUAL_CELL_WIDTH * max_int(dressing->scale, 1);
    if (dressing->width)
        width = min_int(width, room_width);
    if (dressing->height)
        width = min_int(width, divide_up(room_height * columns, 2 * rows));
    int height = (width * 2 * rows + columns / 2) / columns;

    int stretch = fills ? MOST_STRETCH_PERCENT : 0;
    if (dressing->width && room_width - width <= width * stretch / 100)
        width = room_width;
    if (dressing->height && room_height - height <= height * stretch / 100)
        height = room_height;
    return (struct rect){0, 0, max_int(width, columns), max_int(height, rows)};
}

/* How far the game may move away from a gap, to make room for captions. It is centred, so the gap
 * on its other side is the same or a pixel less, and the padding must stay there. */
static int most_shift(const struct dressing *dressing, int gap)
{
    return dressing->has_captions ? max_int(0, gap - 1 - dressing->padding) : 0;
}

/* Takes the gap to the game's right or the one below it, and moves the game to widen that. */
static void make_spare_room(const struct dressing *dressing, struct picture_layout *layout)
{
    /* In letter widths: the least that is of use, and enough for the game to stop moving. */
    enum { LEAST_WIDTH = 4, AMPLE_WIDTH = 16, LEAST_HEIGHT = 1, AMPLE_HEIGHT = 7 };
    int letter = layout->caption_letter_width;
    struct rect window = layout->window;
    struct rect *game = &layout->game;
    int right = window.x + window.width - (game->x + game->width);
    int below = window.y + window.height - (game->y + game->height);
    int can_go_left = most_shift(dressing, right);
    int can_go_up = most_shift(dressing, below);
    if (can_go_left > can_go_up && right + can_go_left >= LEAST_WIDTH * letter) {
        int shift = clamp_int(AMPLE_WIDTH * letter - right, 0, can_go_left);
        game->x -= shift;
        layout->spare = (struct rect){game->x + game->width, game->y, right + shift, game->height};
    } else if (below + can_go_up >= LEAST_HEIGHT * letter) {
        int shift = clamp_int(AMPLE_HEIGHT * letter - below, 0, can_go_up);
        game->y -= shift;
        layout->spare =
            (struct rect){window.x, game->y + game->height, window.width, below + shift};
    }
}

struct picture_layout dressing_layout(const struct dressing *dressing, int columns, int rows)
{
    enum { CAPTION_LETTERS_ACROSS = 27 };
    int bar_size = dressing->bar == BAR_NONE ? 0 : dressing->bar_size;
    int border = 2 * (dressing->margin + dressing->padding);
    struct rect game = fit_game(dressing, columns, rows, border, border + bar_size);
    int width = dressing->width ? dressing->width : game.width + border;
    int height = dressing->height ? dressing->height : game.height + border + bar_size;
    struct rect window = rect_grown((struct rect){0, 0, width, height}, -dressing->margin);
    game.x = (width - game.width) / 2;
    game.y = (height + bar_size - game.height) / 2;
    struct rect bar = {window.x, window.y, window.width, min_int(bar_size, window.height)};
    struct picture_layout layout = {width, height, columns, rows, window, bar, game};
    layout.caption_letter_width = min_int(width, height * 3 / 2) / CAPTION_LETTERS_ACROSS;
    make_spare_room(dressing, &layout);
    return layout;
}

static rgb *pixel_at(const struct image *image, int x, int y)
{
    return &image->colors[(size_t)y * image->width + x];
}

static void fill(struct image *image, struct rect area, rgb color)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            *pixel_at(image, x, y) = color;
    }
}

static void paint_margin(const struct dressing *dressing, const struct picture_layout *layout,
                         struct image *image)
{
    const struct image *source = &dressing->margin_image;
    rgb color = dressing->margin_color == RGB_NONE ? dressing->background : dressing->margin_color;
    fill(image, (struct rect){0, 0, image->width, image->height}, color);
    if (!source->colors)
        return;
    struct rect covered = rect_grown(layout->window, -dressing->radius);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (!rect_contains(covered, x, y))
                *pixel_at(image, x, y) = *pixel_at(source, x * source->width / image->width,
                                                   y * source->height / image->height);
        }
    }
    dither(image, MARGIN_COLORS);
}

/* How much of a pixel lies in a circle, whose centre is this far from the pixel's own. */
static int percent_inside(double across, double down, double radius)
{
    double depth = radius + 0.5 - sqrt(across * across + down * down);
    return clamp_int((int)(depth * EDGE_LEVELS + 0.5), 0, EDGE_LEVELS) * 100 / EDGE_LEVELS;
}

static void paint_button(struct image *image, struct rect square, struct rect clip, bool is_ring,
                         rgb color)
{
    double radius = square.width / 2.0;
    double hole_radius = radius - max_int(1, square.width / 6);
    struct rect area = rect_intersect(square, clip);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            double across = x - square.x + 0.5 - radius;
            double down = y - square.y + 0.5 - radius;
            int percent = percent_inside(across, down, radius) -
                          (is_ring ? percent_inside(across, down, hole_radius) : 0);
            *pixel_at(image, x, y) = rgb_mix(*pixel_at(image, x, y), color, percent);
        }
    }
}

static void paint_bar(const struct dressing *dressing, struct rect bar, struct image *image)
{
    bool has_rings = dressing->bar == BAR_RINGS || dressing->bar == BAR_RINGS_RIGHT;
    bool is_right = dressing->bar == BAR_COLORFUL_RIGHT || dressing->bar == BAR_RINGS_RIGHT;
    rgb contrast = rgb_brightness(dressing->background) < 128 ? 0xffffff : 0x000000;
    fill(image, bar, rgb_mix(dressing->background, contrast, 8));

    int side = bar.height - 2 * (bar.height * 3 / 10);
    int pitch = side * 5 / 3;
    int inset = max_int(side, dressing->radius * 2 / 3);
    int left = is_right ? bar.width - inset - side - (BUTTON_COUNT - 1) * pitch : inset;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        struct rect square = {bar.x + left + i * pitch, bar.y + (bar.height - side) / 2, side,
                              side};
        paint_button(image, square, bar, has_rings,
                     has_rings ? rgb_mix(dressing->background, contrast, 40) : BUTTON_COLORS[i]);
    }
}

/* Call it while the image holds only the margin. */
static void find_corners(struct rect window, int radius, const struct image *image,
                         struct corners *corners)
{
    for (int i = 0; i < radius * radius; i++) {
        int across = i % radius;
        int down = i / radius;
        int outside = 100 - percent_inside(radius - across - 0.5, radius - down - 0.5, radius);
        for (int corner = 0; outside > 0 && corner < 4; corner++) {
            int x = window.x + (corner % 2 ? window.width - 1 - across : across);
            int y = window.y + (corner / 2 ? window.height - 1 - down : down);
            struct corner_pixel pixel = {x, y, *pixel_at(image, x, y), outside};
            corners->pixels = memory_reserve(corners->pixels, &corners->capacity,
                                             corners->count + 1, sizeof pixel);
            corners->pixels[corners->count++] = pixel;
        }
    }
}

void dressing_paint(const struct dressing *dressing, const struct picture_layout *layout,
                    struct image *image, struct corners *corners)
{
    struct rect window = layout->window;
    int radius = clamp_int(min_int(window.width, window.height) / 2, 0, dressing->radius);
    paint_margin(dressing, layout, image);
    corners->count = 0;
    find_corners(window, radius, image, corners);
    fill(image, window, dressing->background);
    paint_bar(dressing, layout->bar, image);
    corners_cut(corners, window, image);
}

void corners_cut(const struct corners *corners, struct rect area, struct image *image)
{
    for (size_t i = 0; i < corners->count; i++) {
        const struct corner_pixel *pixel = &corners->pixels[i];
        rgb *color = pixel_at(image, pixel->x, pixel->y);
        if (rect_contains(area, pixel->x, pixel->y))
            *color = rgb_mix(*color, pixel->margin, pixel->margin_percent);
    }
}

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

/* Narrows a cell until the pixel look's dots are whole pixels, and so all alike. Large dots may
 * differ by a pixel instead, if that saves more than a quarter of the width. */
static int width_for_dots(int cell_width, int columns, int rows)
{
    enum { LARGE_DOT = 3 };
    int scale = stage_of_pixels(columns, rows, USUAL_CELL_WIDTH, USUAL_CELL_HEIGHT).scale;
    int narrowed = cell_width;
    while (narrowed * scale % USUAL_CELL_WIDTH != 0)
        narrowed--;
    bool has_large_dots = cell_width * scale >= LARGE_DOT * USUAL_CELL_WIDTH;
    return narrowed == 0 || (has_large_dots && narrowed * 4 < cell_width * 3) ? cell_width
                                                                              : narrowed;
}

struct picture_layout dressing_layout(const struct dressing *dressing, int columns, int rows,
                                      bool has_pixels)
{
    int bar_size = dressing->bar == BAR_NONE ? 0 : dressing->bar_size;
    int border = 2 * (dressing->margin + dressing->padding);
    bool fills = !dressing->scale && (dressing->width || dressing->height);
    int cell_width = fills ? INT32_MAX : USUAL_CELL_WIDTH * max_int(dressing->scale, 1);
    if (dressing->width)
        cell_width = min_int(cell_width, (dressing->width - border) / columns);
    if (dressing->height)
        cell_width = min_int(cell_width, (dressing->height - border - bar_size) / (2 * rows));
    cell_width = max_int(cell_width, 1);
    if (has_pixels)
        cell_width = width_for_dots(cell_width, columns, rows);

    struct rect game = {0, 0, columns * cell_width, rows * 2 * cell_width};
    int width = dressing->width ? dressing->width : game.width + border;
    int height = dressing->height ? dressing->height : game.height + border + bar_size;
    struct rect window = rect_grown((struct rect){0, 0, width, height}, -dressing->margin);
    game.x = (width - game.width) / 2;
    game.y = (height + bar_size - game.height) / 2;
    struct rect bar = {window.x, window.y, window.width, min_int(bar_size, window.height)};
    return (struct picture_layout){width, height, columns, rows, cell_width, window, bar, game};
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

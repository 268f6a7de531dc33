/* Shrinking pixel art. Averaging turns it to mud, so each new pixel takes the commonest colour
 * of the old ones that it covers, where those that stand out get extra votes. */
#include "make_sizes.h"

#include <limits.h>

#include "ttycade/core/memory.h"

enum {
    PLAIN_VOTES = 24,
    DECISIVE_SPOT = 140,       /* a spot of this contrast outvotes the rest of its box */
    MOST_OUTVOTED = 15,        /* other pixels in a box that it can outvote */
    SIMILAR_COLORS = 0xe0e0e0, /* colours that agree in these bits pool their votes */
    MAX_CANDIDATES = 12,
    OUTLINE_BRIGHTNESS = 64, /* and darker */
};

/* Rough, but this runs for every pixel of a thousand sprites. */
static int lightness(rgb color)
{
    return (rgb_red(color) + 2 * rgb_green(color) + rgb_blue(color)) / 4;
}

static bool is_on_rim(const struct image *image, int x, int y)
{
    if (x == 0 || y == 0 || x == image->width - 1 || y == image->height - 1)
        return true;
    const rgb *pixel = &image->colors[y * image->width + x];
    return (pixel[-1] | pixel[1] | pixel[-image->width] | pixel[image->width]) & RGB_NONE;
}

/* A spot differs from its neighbours in every direction, where a line has one in which it does not.
 * A dark spot is likely an eye, and a light one only a glint. The pixel is not on the rim. */
static int votes_of(const rgb *pixel, int width, struct rect box)
{
    const int steps[] = {1, width - 1, width, width + 1};
    int twice = 2 * lightness(*pixel);
    int least = INT_MAX;
    int most = INT_MIN;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        int darker_by = lightness(pixel[-steps[i]]) + lightness(pixel[steps[i]]) - twice;
        least = min_int(least, darker_by);
        most = max_int(most, darker_by);
    }
    int spot = max_int(0, least) + max_int(0, -most) / 2;
    int others = min_int(box.width * box.height - 1, MOST_OUTVOTED);
    return PLAIN_VOTES + PLAIN_VOTES * others * spot / DECISIVE_SPOT;
}

struct color_votes {
    int count;
    struct {
        rgb color;
        int votes;
    } candidates[MAX_CANDIDATES];
};

static void vote(struct color_votes *tally, rgb color, int votes)
{
    int i = 0;
    while (i < tally->count && (tally->candidates[i].color ^ color) & SIMILAR_COLORS)
        i++;
    if (i == MAX_CANDIDATES)
        return;
    if (i == tally->count) {
        tally->candidates[tally->count++].color = color;
        tally->candidates[i].votes = 0;
    }
    tally->candidates[i].votes += votes;
}

static rgb winner(const struct color_votes *tally)
{
    int best = 0;
    for (int i = 1; i < tally->count; i++)
        if (tally->candidates[i].votes > tally->candidates[best].votes)
            best = i;
    return tally->candidates[best].color;
}

/* The colour for a box of pixels. The outline has almost no vote, because it is drawn again
 * afterwards; `outline` is set to its colour, if it runs through the box. */
static rgb choose_color(const struct image *image, struct rect box, rgb *outline)
{
    struct color_votes tally;
    tally.count = 0;
    int drawn = 0;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            const rgb *pixel = &image->colors[y * image->width + x];
            if (*pixel == RGB_NONE)
                continue;
            drawn++;
            if (!is_on_rim(image, x, y)) {
                vote(&tally, *pixel, votes_of(pixel, image->width, box));
            } else if (lightness(*pixel) > OUTLINE_BRIGHTNESS) {
                vote(&tally, *pixel, PLAIN_VOTES);
            } else {
                vote(&tally, *pixel, 1);
                *outline = *pixel;
            }
        }
    }
    return drawn > 0 && 5 * drawn >= 2 * box.width * box.height ? winner(&tally) : RGB_NONE;
}

static bool is_inside(const struct image *image, int x, int y)
{
    return image_pixel(image, x, y) != RGB_NONE && !is_on_rim(image, x, y);
}

/* Limbs too thin to have an inside keep their colour, or they would vanish on a dark terminal. */
static void draw_outline(struct image *image, const struct image *outline)
{
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            int at = y * image->width + x;
            if (outline->colors[at] == RGB_NONE || image->colors[at] == RGB_NONE ||
                !is_on_rim(image, x, y))
                continue;
            if (is_inside(image, x - 1, y) || is_inside(image, x + 1, y) ||
                is_inside(image, x, y - 1) || is_inside(image, x, y + 1))
                image->colors[at] = outline->colors[at];
        }
    }
}

/* Where the nth of `parts` begins in `length`. Rounding keeps a symmetrical face symmetrical. */
static int boundary(int n, int parts, int length)
{
    return (2 * n * length + parts) / (2 * parts);
}

struct image image_shrink(const struct image *image, int width, int height)
{
    struct image small = image_of_pixels(width, height);
    struct image outline = image_of_pixels(width, height);
    for (int y = 0; y < height; y++) {
        struct rect box = {.y = boundary(y, height, image->height)};
        box.height = boundary(y + 1, height, image->height) - box.y;
        for (int x = 0; x < width; x++) {
            box.x += box.width;
            box.width = boundary(x + 1, width, image->width) - box.x;
            small.colors[y * width + x] = choose_color(image, box, &outline.colors[y * width + x]);
        }
    }
    draw_outline(&small, &outline);
    image_free(&outline);
    return small;
}

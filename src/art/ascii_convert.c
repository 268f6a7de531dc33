/* Pixels as a solid silhouette of characters, with holes for eyes; and back.
 * Shading by the weight of characters would hide the shape, so that is left to colour. */
#include "make_sizes.h"

#include <string.h>

#include "ttycade/core/memory.h"

enum {
    DARK = 56,
    LARGEST_HOLE = 3,
    HOLE_PERCENT = 45, /* of the picture's usual brightness, or darker */

    /* Thin strokes need this much contrast with both a black and a white terminal. */
    DIMMEST_INK = 96,
    BRIGHTEST_INK = 190,
};

struct silhouette {
    const struct image *image;
    int hole_brightness; /* a spot that is darker is left out */
};

static bool is_drawn(const struct image *image, int x, int y)
{
    return image_pixel(image, x, y) != RGB_NONE;
}

static int brightness_at(const struct image *image, int x, int y)
{
    return is_drawn(image, x, y) ? rgb_brightness(image_pixel(image, x, y)) : -1;
}

static bool is_inner(const struct image *image, int x, int y)
{
    return is_drawn(image, x, y) && is_drawn(image, x - 1, y) && is_drawn(image, x + 1, y) &&
           is_drawn(image, x, y - 1) && is_drawn(image, x, y + 1);
}

static struct silhouette silhouette_of(const struct image *image)
{
    int64_t total = 0;
    int count = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (is_inner(image, x, y)) {
                total += brightness_at(image, x, y);
                count++;
            }
        }
    }
    return (struct silhouette){image, (int)(total / max_int(1, count)) * HOLE_PERCENT / 100};
}

/* Whether there is a light pixel close by in a direction. */
static bool is_light_towards(const struct silhouette *shape, int x, int y, int step_x, int step_y)
{
    for (int i = 1; i <= LARGEST_HOLE; i++)
        if (brightness_at(shape->image, x + i * step_x, y + i * step_y) >= shape->hole_brightness)
            return true;
    return false;
}

/* Only small dark spots are holes. Dark lines would cut the shape to pieces. */
static bool is_solid(const struct silhouette *shape, int x, int y)
{
    int brightness = brightness_at(shape->image, x, y);
    if (brightness < 0 || brightness >= shape->hole_brightness)
        return brightness >= 0;
    return !is_light_towards(shape, x, y, -1, 0) || !is_light_towards(shape, x, y, 1, 0) ||
           !is_light_towards(shape, x, y, 0, -1) || !is_light_towards(shape, x, y, 0, 1) ||
           !is_inner(shape->image, x, y);
}

/* For the cell whose upper pixel is (x, y). A full cell at a corner gets a letter that slopes. */
static char glyph_at(const struct silhouette *shape, int x, int y)
{
    bool upper = is_solid(shape, x, y);
    bool lower = is_solid(shape, x, y + 1);
    if (!upper && !lower)
        return ' ';
    bool is_inside_run = is_solid(shape, x - 1, y + lower) && is_solid(shape, x + 1, y + lower);
    if (!upper)
        return is_inside_run ? 'o' : '.';
    if (!lower)
        return is_inside_run ? '"' : '\'';
    const struct image *image = shape->image;
    bool is_open_above = !is_drawn(image, x, y - 1);
    bool is_open_below = !is_drawn(image, x, y + 2);
    if (is_open_above && is_drawn(image, x - 1, y) != is_drawn(image, x + 1, y))
        return is_drawn(image, x + 1, y) ? 'd' : 'b';
    if (is_open_below && is_drawn(image, x - 1, y + 1) != is_drawn(image, x + 1, y + 1))
        return is_drawn(image, x + 1, y + 1) ? 'Y' : 'P';
    return '8';
}

/* The cell's lighter pixel or, in a dark outline, the lightest one near it. */
static rgb ink_at(const struct image *image, int x, int y)
{
    static const int NEARBY[][2] = {{0, 0},  {0, 1}, {-1, 0},  {1, 0},  {-1, 1}, {1, 1},
                                    {0, -1}, {0, 2}, {-1, -1}, {1, -1}, {-1, 2}, {1, 2}};
    rgb ink = 0;
    int best = -1;
    for (size_t i = 0; i < COUNT_OF(NEARBY) && (i < 2 || best <= DARK); i++) {
        int brightness = brightness_at(image, x + NEARBY[i][0], y + NEARBY[i][1]);
        if (brightness > best) {
            best = brightness;
            ink = image_pixel(image, x + NEARBY[i][0], y + NEARBY[i][1]);
        }
    }
    if (best < DIMMEST_INK)
        return rgb_mix(ink, 0xffffff, (DIMMEST_INK - best) * 100 / (255 - best));
    return best > BRIGHTEST_INK ? rgb_mix(0, ink, BRIGHTEST_INK * 100 / best) : ink;
}

struct image convert_to_ascii(const struct image *pixels)
{
    int rows = divide_up(pixels->height, 2);
    struct image ascii = image_of_glyphs(pixels->width, rows);
    struct silhouette shape = silhouette_of(pixels);
    for (int row = 0; row < rows; row++) {
        int y = 2 * row - pixels->height % 2; /* an odd row is left over at the top, not the feet */
        for (int x = 0; x < pixels->width; x++) {
            if (!is_drawn(pixels, x, y) && !is_drawn(pixels, x, y + 1))
                continue;
            ascii.glyphs[row * ascii.width + x] = glyph_at(&shape, x, y);
            ascii.colors[row * ascii.width + x] = ink_at(pixels, x, y);
        }
    }
    return ascii;
}

struct image convert_to_pixels(const struct image *ascii)
{
    struct image pixels = image_of_pixels(ascii->width, ascii->height);
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            int cell = y / 2 * ascii->width + x;
            rgb color = ascii->colors[cell];
            char glyph = ascii->glyphs[cell];
            if (color == RGB_NONE || strchr(y % 2 == 0 ? "._," : "'\"`^", glyph))
                continue;
            if (glyph == ' ')
                color = rgb_mix(color, 0, 45);
            pixels.colors[y * pixels.width + x] = color;
        }
    }
    return pixels;
}

/* Tracing pixels in characters as a person would: strokes round the edge, and shading within. */
#include "convert.h"

#include <string.h>

#include "ttycade/core/memory.h"

enum {
    DARK = 56,
    EYE_CONTRAST = 70,

    /* Thin strokes need this much contrast with both a black and a white terminal. */
    DIMMEST_INK = 96,
    BRIGHTEST_INK = 190,
};

static const char SHADES[] = ".:=+*#"; /* from dark to light */

static bool is_drawn(const struct image *image, int x, int y)
{
    return image_pixel(image, x, y) != RGB_NONE;
}

static int brightness_at(const struct image *image, int x, int y)
{
    return is_drawn(image, x, y) ? rgb_brightness(image_pixel(image, x, y)) : -1;
}

/* A dark pixel with light ones on both sides, or nearly so. */
static bool is_eye(const struct image *image, int x, int y)
{
    int own = brightness_at(image, x, y);
    if (own > DARK)
        return false;
    int left = max_int(brightness_at(image, x - 1, y), brightness_at(image, x - 2, y));
    int right = max_int(brightness_at(image, x + 1, y), brightness_at(image, x + 2, y));
    int above = max_int(brightness_at(image, x, y - 1), brightness_at(image, x, y - 2));
    int below = max_int(brightness_at(image, x, y + 1), brightness_at(image, x, y + 2));
    return min_int(min_int(left, right), min_int(above, below)) >= own + EYE_CONTRAST;
}

/* The stroke for a cell on the left edge (`outward` -1) or the right edge (1). */
static char side_stroke(const struct image *image, int x, int y, int outward)
{
    bool ends_above = !is_drawn(image, x, y - 1) || is_drawn(image, x + outward, y + 2);
    bool ends_below = !is_drawn(image, x, y + 2) || is_drawn(image, x + outward, y - 1);
    const char *strokes = outward < 0 ? "|/\\(" : "|\\/)";
    return strokes[ends_above + 2 * ends_below];
}

/* For the cell whose upper pixel is (x, y). */
static char glyph_at(const struct image *image, int x, int y)
{
    bool upper = is_drawn(image, x, y);
    bool lower = is_drawn(image, x, y + 1);
    bool left = is_drawn(image, x - 1, y + !upper) || is_drawn(image, x - 1, y + lower);
    bool right = is_drawn(image, x + 1, y + !upper) || is_drawn(image, x + 1, y + lower);
    if (!upper)
        return left && right ? '_' : '.';
    if (!lower)
        return left && right ? '"' : '\'';
    if (!left && !right)
        return '|';
    if (!left || !right)
        return side_stroke(image, x, y, left ? 1 : -1);
    if (!is_drawn(image, x, y - 1))
        return '-';
    if (!is_drawn(image, x, y + 2))
        return '_';
    if (is_eye(image, x, y) || is_eye(image, x, y + 1))
        return 'O';
    int brightness = (brightness_at(image, x, y) + brightness_at(image, x, y + 1)) / 2;
    return SHADES[brightness * (int)strlen(SHADES) / 256];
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
    for (int row = 0; row < rows; row++) {
        int y = 2 * row - pixels->height % 2; /* an odd row is left over at the top, not the feet */
        for (int x = 0; x < pixels->width; x++) {
            if (!is_drawn(pixels, x, y) && !is_drawn(pixels, x, y + 1))
                continue;
            ascii.glyphs[row * ascii.width + x] = glyph_at(pixels, x, y);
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

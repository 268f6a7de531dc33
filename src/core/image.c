/* Making, mirroring and freeing bitmaps. */
#include "ttycade/core/image.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"

struct image image_of_pixels(int width, int height)
{
    size_t count = (size_t)width * (size_t)height;
    struct image image = {width, height, memory_new(count, sizeof(rgb)), NULL};
    for (size_t i = 0; i < count; i++)
        image.colors[i] = RGB_NONE;
    return image;
}

struct image image_of_glyphs(int columns, int rows)
{
    size_t count = (size_t)columns * (size_t)rows;
    struct image image = image_of_pixels(columns, rows);
    image.height = rows * 2;
    image.glyphs = memset(memory_new(count, 1), ' ', count);
    return image;
}

int image_rows(const struct image *image)
{
    return image->glyphs ? image->height / 2 : image->height;
}

struct rect image_bounds(const struct image *image, struct rect area)
{
    struct rect bounds = {0};
    area = rect_intersect(area, (struct rect){0, 0, image->width, image->height});
    for (int y = area.y; y < area.y + area.height; y++) {
        const rgb *row = &image->colors[y * image->width];
        int left = area.x;
        int right = area.x + area.width;
        while (left < right && row[left] == RGB_NONE)
            left++;
        while (left < right && row[right - 1] == RGB_NONE)
            right--;
        bounds = rect_enclose(bounds, (struct rect){left, y, right - left, 1});
    }
    return bounds;
}

struct image image_crop(const struct image *image, struct rect area)
{
    struct image part = image_of_pixels(area.width, area.height);
    struct rect inside = rect_intersect(area, (struct rect){0, 0, image->width, image->height});
    for (int y = inside.y; !rect_is_empty(inside) && y < inside.y + inside.height; y++)
        memcpy(&part.colors[(y - area.y) * area.width + inside.x - area.x],
               &image->colors[y * image->width + inside.x], (size_t)inside.width * sizeof(rgb));
    return part;
}

static char mirror_glyph(char glyph)
{
    static const char PAIRS[] = "/\\()<>[]{}`'dbqp";
    const char *found = glyph ? strchr(PAIRS, glyph) : NULL;
    if (!found)
        return glyph;
    return PAIRS[(found - PAIRS) ^ 1];
}

struct image image_mirror(const struct image *image)
{
    int width = image->width;
    int rows = image_rows(image);
    struct image mirror =
        image->glyphs ? image_of_glyphs(width, rows) : image_of_pixels(width, rows);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < width; x++) {
            int from = y * width + width - 1 - x;
            mirror.colors[y * width + x] = image->colors[from];
            if (image->glyphs)
                mirror.glyphs[y * width + x] = mirror_glyph(image->glyphs[from]);
        }
    }
    return mirror;
}

void image_free(struct image *image)
{
    free(image->colors);
    free(image->glyphs);
    *image = (struct image){0};
}

void picture_free(struct picture *picture)
{
    free(picture->pixels);
    *picture = (struct picture){0};
}

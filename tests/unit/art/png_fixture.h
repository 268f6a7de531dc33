/* Writing PNG sheets, and checking what was read from them. */
#pragma once

#include "support/test.h"

#include <png.h>
#include <stdlib.h>

#include "art/picture_file.h"
#include "build_config.h"
#include "support/pack.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"

struct encoding {
    int color_type, depth, interlace;
};

static const struct encoding PLAIN = {PNG_COLOR_TYPE_RGBA, 8};

/* The palette has four greys, 0x55 apart, and black is transparent wherever there is no alpha. */
static inline void set_transparency(png_structp png, png_infop info, struct encoding encoding)
{
    static const png_color GRAYS[] = {{0}, {85, 85, 85}, {170, 170, 170}, {255, 255, 255}};
    if (encoding.color_type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, GRAYS, COUNT_OF(GRAYS));
    if (!(encoding.color_type & PNG_COLOR_MASK_ALPHA))
        png_set_tRNS(png, info, (png_byte[]){0}, 1, &(png_color_16){0});
}

static inline png_byte *encode_pixel(png_byte *next, rgb color, struct encoding encoding)
{
    bool is_indexed = encoding.color_type == PNG_COLOR_TYPE_PALETTE;
    int samples[4] = {rgb_red(color), rgb_green(color), rgb_blue(color)};
    int count = encoding.color_type & PNG_COLOR_MASK_COLOR && !is_indexed ? 3 : 1;
    if (encoding.color_type & PNG_COLOR_MASK_ALPHA)
        samples[count++] = color == RGB_NONE ? 0 : 255;
    for (int i = 0; i < count; i++)
        for (int bits = 0; bits < encoding.depth; bits += 8)
            *next++ = is_indexed ? samples[i] / 85 : samples[i] >> max_int(0, 8 - encoding.depth);
    return next;
}

static inline void write_png(const char *path, const struct image *image, struct encoding encoding)
{
    write_text(path, "");
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, image->width, image->height, encoding.depth, encoding.color_type,
                 encoding.interlace, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    set_transparency(png, info, encoding);
    png_write_info(png, info);
    png_set_packing(png);
    png_byte *row = memory_new((size_t)image->width, 8);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
        for (int y = 0; y < image->height; y++) {
            png_byte *next = row;
            for (int x = 0; x < image->width; x++)
                next = encode_pixel(next, image->colors[y * image->width + x], encoding);
            png_write_row(png, row);
        }
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    free(row);
    fclose(file);
}

/* A grid of rectangles with margins, each in a colour that tells its column and row. */
static inline void write_cells(const char *path, int width, int height, int columns, int rows)
{
    struct image image = image_of_pixels(width * columns, height * rows);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            if (x % width >= 2 && y % height >= 4)
                image.colors[y * image.width + x] = rgb_of(200, x / width, y / height);
    write_png(path, &image, PLAIN);
    image_free(&image);
}

static inline void write_grid(const char *path, int side, int columns, int rows)
{
    write_cells(path, side, side, columns, rows);
}

static inline void assert_from_cell(const struct sprite *sprite, enum facing facing, int frame,
                                    int column, int row)
{
    assert_int_equal(drawing_image(sprite->drawings, facing, frame)->colors[0],
                     rgb_of(200, column, row));
}

static inline void assert_shape(const struct sheet *pack, size_t species, int facings, int frames)
{
    assert_int_equal(pack->count, species);
    const struct drawing *drawing = pack->sprites->drawings;
    for (int facing = 0; facing < FACING_COUNT; facing++)
        facings -= drawing->frames[facing] != NULL;
    assert_int_equal(facings, 0);
    assert_int_equal(drawing->frame_count, frames);
}

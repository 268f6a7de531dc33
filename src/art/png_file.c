/* PNG files, through libpng's full interface: its simplified one garbles interlaced 16-bit files
 * (seen in Debian's 1.6.39), and gives 16-bit files a different gamma from the rest. */
#include "picture_file.h"

#include "build_config.h"

#if HAVE_PNG

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/file.h"

static void on_error(png_structp png, const char *message)
{
    FILE *file = png_get_io_ptr(png);
    error_set(png_get_error_ptr(png), "cannot be read as a PNG: %s",
              feof(file) ? "it ends too soon" : message);
    png_longjmp(png, 1);
}

/* libpng would print warnings over the screen. */
static void on_warning(UNUSED png_structp png, UNUSED const char *message)
{
}

/* Leaves red, green, blue and alpha bytes in each pixel of `image`. */
static bool decode(png_structp png, png_infop info, struct image *image, struct error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_read_info(png, info);
    png_uint_32 width = png_get_image_width(png, info);
    png_uint_32 height = png_get_image_height(png, info);
    if (!image_check_size(width, height, error))
        return false;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    *image = image_of_pixels((int)width, (int)height);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--)
        for (png_uint_32 y = 0; y < height; y++)
            png_read_row(png, (png_bytep)&image->colors[y * width], NULL);
    return true;
}

/* An animated PNG starts its acTL chunk with the number of frames. */
static int on_chunk(png_structp png, png_unknown_chunkp chunk)
{
    bool *is_animated = png_get_user_chunk_ptr(png);
    if (is_animated && memcmp(chunk->name, "acTL", 4) == 0 && chunk->size >= 4)
        *is_animated = png_get_uint_32(chunk->data) > 1;
    return 1;
}

bool image_load_png(const char *path, struct image *image, bool *is_animated, struct error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return file_cannot("read", path, error);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    if (!info)
        abort();
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) "acTL", 1);
    png_set_read_user_chunk_fn(png, is_animated, on_chunk);
    png_init_io(png, file);
    *image = (struct image){0};
    bool ok = decode(png, info, image, error);
    png_destroy_read_struct(&png, &info, NULL);
    fclose(file);
    if (!ok) {
        image_free(image);
        return error_set(error, "%s: %s", path, error->message);
    }
    for (int i = 0; i < image->width * image->height; i++) {
        const png_byte *bytes = (const png_byte *)&image->colors[i];
        image->colors[i] = bytes[3] < 128 ? RGB_NONE : rgb_of(bytes[0], bytes[1], bytes[2]);
    }
    image_remove_background(image);
    return true;
}

bool image_measure_png(const char *path, int *width, int *height)
{
    enum { SIGNATURE_SIZE = 8, WIDTH_AT = 16, HEIGHT_AT = 20 };
    png_byte header[HEIGHT_AT + 4];
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool ok = fread(header, sizeof header, 1, file) == 1 && !png_sig_cmp(header, 0, SIGNATURE_SIZE);
    fclose(file);
    if (ok) {
        *width = (int)png_get_uint_32(&header[WIDTH_AT]);
        *height = (int)png_get_uint_32(&header[HEIGHT_AT]);
    }
    return ok;
}

#else

bool image_load_png(const char *path, UNUSED struct image *image, UNUSED bool *is_animated,
                    struct error *error)
{
    return error_set(error, "%s: cannot be read: this ttycade was built without libpng", path);
}

bool image_measure_png(UNUSED const char *path, UNUSED int *width, UNUSED int *height)
{
    return false;
}

#endif

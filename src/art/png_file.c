/* PNG files, through libpng's full interface: its simplified one garbles interlaced 16-bit files
 * (seen in Debian's 1.6.39), and gives 16-bit files a different gamma from the rest. */
#include "png_file.h"

#include "build_config.h"

#if HAVE_PNG

#include <png.h>
#include <stdlib.h>

#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"

/* Clears the pixels of a colour that can be reached from the corners. */
static void flood(struct image *image, rgb background)
{
    int width = image->width;
    int count = width * image->height;
    int *pending = memory_new((size_t)count, sizeof *pending);
    int pending_count = 0;
    int next[] = {0, width - 1, count - width, count - 1};
    for (;;) {
        for (size_t i = 0; i < COUNT_OF(next); i++) {
            if (next[i] >= 0 && next[i] < count && image->colors[next[i]] == background) {
                image->colors[next[i]] = RGB_NONE;
                pending[pending_count++] = next[i];
            }
        }
        if (pending_count == 0)
            break;
        int at = pending[--pending_count];
        next[0] = at % width > 0 ? at - 1 : -1;
        next[1] = at % width < width - 1 ? at + 1 : -1;
        next[2] = at - width;
        next[3] = at + width;
    }
    free(pending);
}

static void remove_background(struct image *image)
{
    rgb *colors = image->colors;
    int count = image->width * image->height;
    rgb background = colors[0];
    if (colors[image->width - 1] != background || colors[count - image->width] != background ||
        colors[count - 1] != background)
        return;
    bool has_subject = false;
    for (int i = 0; i < count; i++) {
        if (colors[i] == RGB_NONE)
            return;
        has_subject |= colors[i] != background;
    }
    /* White or black may be an eye as well. Any other colour was chosen for being unused. */
    bool is_gray = background == 0x010101 * (rgb)rgb_blue(background);
    if (has_subject && is_gray)
        flood(image, background);
    for (int i = 0; has_subject && !is_gray && i < count; i++)
        if (colors[i] == background)
            colors[i] = RGB_NONE;
}

static void on_error(png_structp png, const char *message)
{
    FILE *file = png_get_io_ptr(png);
    error_set(png_get_error_ptr(png), "cannot be read as a PNG: %s",
              feof(file) ? "it ends too soon" : message);
    png_longjmp(png, 1);
}

/* libpng would print warnings over the screen. */
static void on_warning(png_structp png, const char *message)
{
    (void)png;
    (void)message;
}

/* Leaves red, green, blue and alpha bytes in each pixel of `image`. */
static bool decode(png_structp png, png_infop info, struct image *image, struct error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_read_info(png, info);
    png_uint_32 width = png_get_image_width(png, info);
    png_uint_32 height = png_get_image_height(png, info);
    if (width > IMAGE_MAX_PNG_SIDE || height > IMAGE_MAX_PNG_SIDE ||
        width * height > IMAGE_MAX_PNG_MEGAPIXELS << 20)
        return error_set(error, "too large at %ux%u; the limit is %d a side and %d megapixels",
                         width, height, IMAGE_MAX_PNG_SIDE, IMAGE_MAX_PNG_MEGAPIXELS);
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

bool image_load_png(const char *path, struct image *image, struct error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return file_cannot("read", path, error);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    if (!info)
        abort();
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
    remove_background(image);
    return true;
}

#else

bool image_load_png(const char *path, struct image *image, struct error *error)
{
    (void)image;
    return error_set(error, "%s: cannot be read: this ttycade was built without libpng", path);
}

#endif

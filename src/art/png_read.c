/* PNG files, through libpng's simplified interface. */
#include "png_read.h"

#include "build_config.h"

#if HAVE_PNG

#include <png.h>
#include <stdlib.h>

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

static bool not_readable(const png_image *png, const char *path, struct error *error)
{
    return error_set(error, "%s: cannot be read as a PNG: %s", path, png->message);
}

bool png_read_file(const char *path, struct image *image, struct error *error)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&png, path))
        return not_readable(&png, path, error);
    if (png.width > PNG_READ_MAX_SIDE || png.height > PNG_READ_MAX_SIDE ||
        png.width * png.height > PNG_READ_MAX_MEGAPIXELS << 20) {
        png_image_free(&png);
        return error_set(error, "%s: too large at %ux%u; the limit is %d a side and %d megapixels",
                         path, png.width, png.height, PNG_READ_MAX_SIDE, PNG_READ_MAX_MEGAPIXELS);
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* or 16-bit files are taken as linear, and go pale */
    *image = image_of_pixels((int)png.width, (int)png.height);
    if (!png_image_finish_read(&png, NULL, image->colors, 0, NULL)) {
        image_free(image);
        return not_readable(&png, path, error);
    }
    for (int i = 0; i < image->width * image->height; i++) {
        const png_byte *bytes = (const png_byte *)&image->colors[i];
        image->colors[i] = bytes[3] < 128 ? RGB_NONE : rgb_of(bytes[0], bytes[1], bytes[2]);
    }
    remove_background(image);
    return true;
}

#else

bool png_read_file(const char *path, struct image *image, struct error *error)
{
    (void)image;
    return error_set(error, "%s: cannot be read: this ttycade was built without libpng", path);
}

#endif

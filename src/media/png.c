/* Saving a picture as a PNG file, and reading one through libpng's simplified interface. */
#include "ttycade/media/png.h"

#include "build_config.h"
#include "ttycade/core/file.h"
#include "ttycade/render/png.h"

#if HAVE_PNG

#include <png.h>
#include <stdlib.h>

#include "ttycade/core/memory.h"

bool image_load_opaque_png(const char *path, rgb background, struct image *image,
                           struct error *error)
{
    enum { MAX_SIDE = 8192 };
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&png, path))
        return error_set(error, "cannot read %s as a PNG: %s", path, png.message);
    if (png.width > MAX_SIDE || png.height > MAX_SIDE) {
        png_image_free(&png);
        return error_set(error, "%s is too large; the limit is %d pixels a side", path, MAX_SIDE);
    }
    png.format = PNG_FORMAT_RGB;
    png_color behind = {rgb_red(background), rgb_green(background), rgb_blue(background)};
    size_t count = (size_t)png.width * png.height;
    png_color *pixels = memory_new(count, sizeof *pixels);
    bool ok = png_image_finish_read(&png, &behind, pixels, 0, NULL);
    if (ok)
        *image = image_of_pixels((int)png.width, (int)png.height);
    for (size_t i = 0; ok && i < count; i++)
        image->colors[i] = rgb_of(pixels[i].red, pixels[i].green, pixels[i].blue);
    free(pixels);
    return ok || error_set(error, "cannot read %s as a PNG: %s", path, png.message);
}

#else

bool image_load_opaque_png(const char *path, UNUSED rgb background, UNUSED struct image *image,
                           struct error *error)
{
    return error_set(error, "cannot read %s: this ttycade was built without libpng", path);
}

#endif

bool picture_save_png(const struct picture *picture, const char *path, struct error *error)
{
    struct buffer file = {0};
    bool ok =
        picture_to_png(picture, &file, error) && file_write(path, file.bytes, file.size, error);
    buffer_free(&file);
    return ok;
}

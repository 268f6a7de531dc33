/* Indexed PNG files, through libpng's simplified interface. */
#include "ttycade/media/png.h"

#include "build_config.h"
#include "ttycade/core/file.h"

#if HAVE_PNG

#include <png.h>
#include <stdlib.h>

#include "ttycade/core/memory.h"

bool picture_encode_png(const struct picture *picture, struct buffer *file, struct error *error)
{
    png_color palette[PICTURE_MAX_COLORS];
    for (int i = 0; i < picture->color_count; i++) {
        rgb color = picture->palette[i];
        palette[i] = (png_color){rgb_red(color), rgb_green(color), rgb_blue(color)};
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = picture->width,
        .height = picture->height,
        .format = PNG_FORMAT_RGB_COLORMAP,
        .colormap_entries = picture->color_count,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = memory_new(size, 1);
    bool ok = png_image_write_to_memory(&image, bytes, &size, 0, picture->pixels, 0, palette);
    if (ok)
        buffer_add(file, bytes, size);
    free(bytes);
    return ok || error_set(error, "cannot make a PNG: %s", image.message);
}

#else

bool picture_encode_png(const struct picture *picture, struct buffer *file, struct error *error)
{
    (void)picture;
    (void)file;
    return error_set(error, "cannot make a PNG: this ttycade was built without libpng");
}

#endif

bool picture_save_png(const struct picture *picture, const char *path, struct error *error)
{
    struct buffer file = {0};
    bool ok =
        picture_encode_png(picture, &file, error) && file_write(path, file.bytes, file.size, error);
    buffer_free(&file);
    return ok;
}

/* Indexed PNG files, through libpng's simplified interface. */
#include "ttycade/render/png.h"

#include "build_config.h"

#if HAVE_PNG

#include <png.h>
#include <stdlib.h>

#include "ttycade/core/memory.h"

bool picture_to_png(const struct picture *picture, struct buffer *out, struct error *error)
{
    png_byte palette[PICTURE_MAX_COLORS][4];
    for (int i = 0; i < picture->color_count; i++) {
        rgb color = picture->palette[i];
        palette[i][0] = (png_byte)rgb_red(color);
        palette[i][1] = (png_byte)rgb_green(color);
        palette[i][2] = (png_byte)rgb_blue(color);
        palette[i][3] = color == RGB_NONE ? 0 : 255;
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = picture->width,
        .height = picture->height,
        .format = PNG_FORMAT_RGBA_COLORMAP,
        .colormap_entries = picture->color_count,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = memory_new(size, 1);
    bool ok = png_image_write_to_memory(&image, bytes, &size, 0, picture->pixels, 0, palette);
    if (ok)
        buffer_add(out, bytes, size);
    free(bytes);
    return ok || error_set(error, "cannot make a PNG: %s", image.message);
}

#else

bool picture_to_png(UNUSED const struct picture *picture, UNUSED struct buffer *out,
                    struct error *error)
{
    return error_set(error, "cannot make a PNG: this ttycade was built without libpng");
}

#endif

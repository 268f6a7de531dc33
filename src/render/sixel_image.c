/* One picture as one sixel image, by way of libsixel. */
#include "ttycade/render/sixel.h"

#include "build_config.h"

#if HAVE_SIXEL

#include <sixel.h>
#include <string.h>

enum { BAND_HEIGHT = 6 };

/* The 1 keeps the terminal from clearing the area first, which would flicker. libsixel cannot write
 * it, so the envelope is ours. */
#define IMAGE_START "\033P0;1;0"
#define IMAGE_END "\033\\"

static int collect(char *bytes, int size, void *out)
{
    buffer_add(out, bytes, (size_t)size);
    return size;
}

/* libsixel starts an image lower than one band with a line feed, which would move it down. */
static void drop_stray_line_feed(struct buffer *out, size_t start)
{
    char *feed = strchr(out->bytes + start, '-');
    if (feed) {
        memmove(feed, feed + 1, strlen(feed));
        out->size--;
    }
}

/* No colour is marked as transparent: libsixel would drop the column with its number. */
static SIXELSTATUS encode(const struct picture *picture, sixel_dither_t *dither,
                          sixel_output_t *output)
{
    unsigned char palette[PICTURE_MAX_COLORS][3];
    for (int i = 0; i < picture->color_count; i++) {
        palette[i][0] = (unsigned char)rgb_red(picture->palette[i]);
        palette[i][1] = (unsigned char)rgb_green(picture->palette[i]);
        palette[i][2] = (unsigned char)rgb_blue(picture->palette[i]);
    }
    sixel_dither_set_palette(dither, *palette);
    sixel_dither_set_pixelformat(dither, SIXEL_PIXELFORMAT_PAL8);
    sixel_output_set_skip_dcs_envelope(output, 1);
    sixel_output_set_encode_policy(output, SIXEL_ENCODEPOLICY_SIZE);
    return sixel_encode(picture->pixels, picture->width, picture->height, 1, dither, output);
}

bool sixel_available(UNUSED struct error *error)
{
    return true;
}

bool sixel_encode_picture(const struct picture *picture, struct buffer *out, struct error *error)
{
    size_t start = out->size;
    sixel_dither_t *dither = NULL;
    sixel_output_t *output = NULL;
    buffer_add_text(out, IMAGE_START);
    SIXELSTATUS status = sixel_dither_new(&dither, picture->color_count, NULL);
    if (SIXEL_SUCCEEDED(status))
        status = sixel_output_new(&output, collect, out, NULL);
    if (SIXEL_SUCCEEDED(status))
        status = encode(picture, dither, output);
    if (picture->height < BAND_HEIGHT)
        drop_stray_line_feed(out, start);
    buffer_add_text(out, IMAGE_END);

    if (output)
        sixel_output_unref(output);
    if (dither)
        sixel_dither_unref(dither);
    return SIXEL_SUCCEEDED(status) || error_set(error, "libsixel cannot encode a picture: %s",
                                                sixel_helper_format_error(status));
}

#else

bool sixel_available(struct error *error)
{
    return error_set(error, "cannot make sixel: this ttycade was built without libsixel");
}

bool sixel_encode_picture(UNUSED const struct picture *picture, UNUSED struct buffer *out,
                          struct error *error)
{
    return sixel_available(error);
}

#endif

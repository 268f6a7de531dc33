/* Has cgif compress each frame as a still of its own, and joins those into an animation.
 *
 * cgif's own animations take only whole frames, which it copies and searches for what changed. That
 * costs more than compressing them, and we know the answer already. */
#include "gif_file.h"

#include <stdlib.h>
#include <string.h>

#include "build_config.h"
#include "ttycade/core/buffer.h"
#include "ttycade/core/memory.h"

/* In a still with no global palette, the image follows the header. It begins with its place. */
enum { HEADER_SIZE = 13, IMAGE_MARK = ',', MARK_AND_PLACE_SIZE = 5, END_MARK = ';' };

#if HAVE_GIF

#include <cgif.h>

static int add_bytes(void *buffer, const uint8_t *bytes, const size_t size)
{
    buffer_add(buffer, bytes, size);
    return 0;
}

static bool encode_still(const struct gif_frame *frame, struct rect area, int screen_width,
                         struct buffer *still)
{
    CGIF *encoder = cgif_newgif(&(CGIF_Config){.attrFlags = CGIF_ATTR_NO_GLOBAL_TABLE,
                                               .width = area.width,
                                               .height = area.height,
                                               .pWriteFn = add_bytes,
                                               .pContext = still});
    if (!encoder)
        return false;
    uint8_t palette[GIF_PALETTE_SIZE][3] = {0};
    for (int i = 1; i < frame->color_count; i++) {
        rgb color = frame->palette[i];
        memcpy(palette[i], (uint8_t[]){rgb_red(color), rgb_green(color), rgb_blue(color)}, 3);
    }
    uint8_t *pixels = memory_new(area.height, area.width);
    for (size_t y = 0; y < (size_t)area.height; y++)
        memcpy(&pixels[y * area.width], &frame->pixels[(area.y + y) * screen_width + area.x],
               area.width);
    cgif_addframe(encoder, &(CGIF_FrameConfig){.pLocalPalette = (uint8_t *)palette,
                                               .numLocalPaletteEntries = frame->color_count,
                                               .pImageData = pixels,
                                               .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE});
    bool ok = cgif_close(encoder) == CGIF_OK;
    free(pixels);
    return ok;
}

#else

static bool encode_still(UNUSED const struct gif_frame *frame, UNUSED struct rect area,
                         UNUSED int screen_width, UNUSED struct buffer *still)
{
    return false;
}

#endif

static void put_number(FILE *stream, int number)
{
    putc(number & 0xff, stream);
    putc(number >> 8, stream);
}

void gif_file_begin(FILE *stream, int width, int height)
{
    static const uint8_t NO_GLOBAL_PALETTE[3] = {0};
    static const char LOOP_FOR_EVER[] = "\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0"; /* and its NUL */
    fputs("GIF89a", stream);
    put_number(stream, width);
    put_number(stream, height);
    fwrite(NO_GLOBAL_PALETTE, 1, sizeof NO_GLOBAL_PALETTE, stream);
    fwrite(LOOP_FOR_EVER, 1, sizeof LOOP_FOR_EVER, stream);
}

static void put_graphic_control(FILE *stream, int delay_cs)
{
    enum { STAYS_ON_SCREEN = 1 << 2, HAS_TRANSPARENCY = 1 };
    fputs("\x21\xf9\x04", stream);
    putc(STAYS_ON_SCREEN | HAS_TRANSPARENCY, stream);
    put_number(stream, delay_cs);
    putc(GIF_TRANSPARENT, stream);
    putc(0, stream);
}

bool gif_file_add(FILE *stream, const struct gif_frame *frame, int screen_width, int delay_cs)
{
    enum { SKIPPED = HEADER_SIZE + MARK_AND_PLACE_SIZE };
    struct rect area = rect_is_empty(frame->area) ? (struct rect){0, 0, 1, 1} : frame->area;
    struct buffer still = {0};
    bool ok = encode_still(frame, area, screen_width, &still) && still.size > SKIPPED &&
              still.bytes[HEADER_SIZE] == IMAGE_MARK;
    if (ok) {
        put_graphic_control(stream, delay_cs);
        putc(IMAGE_MARK, stream);
        put_number(stream, area.x);
        put_number(stream, area.y);
        fwrite(still.bytes + SKIPPED, 1, still.size - SKIPPED - 1, stream); /* less its END_MARK */
    }
    buffer_free(&still);
    return ok;
}

void gif_file_end(FILE *stream)
{
    putc(END_MARK, stream);
}

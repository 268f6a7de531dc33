/* GIF files, through giflib. They are read a record at a time, because DGifSlurp() would allocate
 * whatever a file asks for. */
#include "picture_file.h"

#include "build_config.h"

#if HAVE_GIFLIB

#include <gif_lib.h>
#include <stdlib.h>

#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"

/* Browsers play a frame of less than 20 ms for 100 ms, and GIFs are made for them. */
enum { SHORTEST_MS = 20, DEFAULT_MS = 100 };

struct reader {
    GifFileType *gif;
    GraphicsControlBlock control; /* of the next frame */
    struct image screen;
    int frames_read;
    int stride; /* one frame in so many is kept */
    struct drawing *drawing;
    struct animation *loop;
    struct error *error;
};

static const GraphicsControlBlock NO_CONTROL = {.TransparentColor = NO_TRANSPARENT_COLOR};

static bool refuse(int code, struct error *error)
{
    const char *reason = code == D_GIF_ERR_READ_FAILED ? "it ends too soon" : GifErrorString(code);
    return error_set(error, "cannot be read as a GIF: %s", reason ? reason : "it is damaged");
}

static bool check(struct reader *reader, int result)
{
    return result == GIF_OK || refuse(reader->gif->Error, reader->error);
}

static bool read_extension(struct reader *reader)
{
    int code;
    GifByteType *block;
    bool ok = check(reader, DGifGetExtension(reader->gif, &code, &block));
    if (ok && block && code == GRAPHICS_EXT_FUNC_CODE)
        ok = check(reader, DGifExtensionToGCB(block[0], block + 1, &reader->control));
    while (ok && block)
        ok = check(reader, DGifGetExtensionNext(reader->gif, &block));
    return ok;
}

static void paint_row(struct reader *reader, const GifPixelType *row, int y)
{
    const GifImageDesc *part = &reader->gif->Image;
    const ColorMapObject *map = part->ColorMap ? part->ColorMap : reader->gif->SColorMap;
    struct image *screen = &reader->screen;
    for (int x = 0; y < screen->height && x < part->Width && part->Left + x < screen->width; x++) {
        if (!map || row[x] >= map->ColorCount || row[x] == reader->control.TransparentColor)
            continue;
        GifColorType color = map->Colors[row[x]];
        screen->colors[y * screen->width + part->Left + x] =
            rgb_of(color.Red, color.Green, color.Blue);
    }
}

static bool paint_frame(struct reader *reader)
{
    static const struct {
        int first, step;
    } PASSES[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
    const size_t plain = COUNT_OF(PASSES) - 1;
    const GifImageDesc *part = &reader->gif->Image;
    GifPixelType *row = memory_new((size_t)part->Width, sizeof *row);
    bool ok = true;
    for (size_t pass = part->Interlace ? 0 : plain; pass < plain + !part->Interlace; pass++) {
        for (int y = PASSES[pass].first; ok && y < part->Height; y += PASSES[pass].step) {
            ok = check(reader, DGifGetLine(reader->gif, row, part->Width));
            paint_row(reader, row, part->Top + y);
        }
    }
    free(row);
    return ok;
}

static void lengthen_step(struct animation *loop, int step, int more_ms)
{
    loop->steps[step].duration_ms =
        (uint16_t)min_int(UINT16_MAX, loop->steps[step].duration_ms + more_ms);
}

static void drop_every_other_frame(struct reader *reader)
{
    struct image *frames = reader->drawing->frames[FACING_DOWN];
    struct animation *loop = reader->loop;
    for (int i = 0; i < loop->step_count; i += 2) {
        lengthen_step(loop, i, loop->steps[i + 1].duration_ms);
        image_free(&frames[i + 1]);
        frames[i / 2] = frames[i];
        loop->steps[i / 2].duration_ms = loop->steps[i].duration_ms;
    }
    reader->drawing->frame_count = loop->step_count /= 2;
    reader->stride *= 2;
}

static void keep_frame(struct reader *reader)
{
    struct drawing *drawing = reader->drawing;
    struct animation *loop = reader->loop;
    if (reader->frames_read++ % reader->stride == 0) {
        if (drawing->frame_count == SPRITE_MAX_FRAMES)
            drop_every_other_frame(reader);
        struct image *frame = &drawing->frames[FACING_DOWN][drawing->frame_count];
        *frame = image_crop(&reader->screen, (struct rect){0, 0, drawing->width, drawing->height});
        loop->steps[loop->step_count].frame = (uint16_t)drawing->frame_count++;
        loop->steps[loop->step_count++].duration_ms = 0;
    }
    int delay_ms = reader->control.DelayTime * 10;
    lengthen_step(loop, loop->step_count - 1, delay_ms < SHORTEST_MS ? DEFAULT_MS : delay_ms);
}

/* Each frame counts as the whole screen, or as itself if it is larger. */
static bool check_frame(struct reader *reader, int64_t *pixels)
{
    const GifImageDesc *part = &reader->gif->Image;
    if (part->Width == 0 || part->Height == 0)
        return refuse(D_GIF_ERR_IMAGE_DEFECT, reader->error);
    *pixels += (int64_t)max_int(part->Width, reader->screen.width) *
               max_int(part->Height, reader->screen.height);
    return image_check_size(part->Width, part->Height, reader->error) &&
           (*pixels <= IMAGE_MAX_MEGAPIXELS << 20 ||
            error_set(reader->error, "too large at %dx%d; the limit is %d megapixels in all frames",
                      reader->screen.width, reader->screen.height, IMAGE_MAX_MEGAPIXELS)) &&
           (reader->frames_read < GIF_MAX_FRAMES ||
            error_set(reader->error, "too long; the limit is %d frames", GIF_MAX_FRAMES));
}

static bool read_frame(struct reader *reader, int64_t *pixels)
{
    if (!check(reader, DGifGetImageDesc(reader->gif)) || !check_frame(reader, pixels))
        return false;
    struct image *screen = &reader->screen;
    struct rect whole = {0, 0, screen->width, screen->height};
    const GifImageDesc *part = &reader->gif->Image;
    struct rect area =
        rect_intersect(whole, (struct rect){part->Left, part->Top, part->Width, part->Height});
    int disposal = reader->control.DisposalMode;
    struct image before =
        disposal == DISPOSE_PREVIOUS ? image_crop(screen, whole) : (struct image){0};
    bool ok = paint_frame(reader);
    keep_frame(reader);

    /* What the frame leaves for the next: what was under it, nothing, or by default itself. */
    if (disposal == DISPOSE_PREVIOUS || disposal == DISPOSE_BACKGROUND)
        for (int y = area.y; y < area.y + area.height; y++)
            for (int x = area.x; x < area.x + area.width; x++)
                screen->colors[y * screen->width + x] = image_pixel(&before, x, y);
    image_free(&before);
    reader->control = NO_CONTROL;
    return ok;
}

static bool read_records(struct reader *reader)
{
    int width = reader->drawing->width = reader->gif->SWidth;
    int height = reader->drawing->height = reader->gif->SHeight;
    if (width == 0 || height == 0)
        return refuse(D_GIF_ERR_NO_SCRN_DSCR, reader->error);
    if (!image_check_size(width, height, reader->error))
        return false;
    reader->screen = image_of_pixels(width, height);
    reader->drawing->frames[FACING_DOWN] = memory_new(SPRITE_MAX_FRAMES, sizeof(struct image));
    int64_t pixels = 0;
    for (GifRecordType type; check(reader, DGifGetRecordType(reader->gif, &type));) {
        if (type == TERMINATE_RECORD_TYPE)
            return reader->frames_read > 0 || refuse(D_GIF_ERR_NO_IMAG_DSCR, reader->error);
        if (!(type == IMAGE_DESC_RECORD_TYPE ? read_frame(reader, &pixels)
                                             : read_extension(reader)))
            return false;
    }
    return false;
}

bool drawing_load_gif(const char *path, struct drawing *drawing, struct animation *loop,
                      struct error *error)
{
    *drawing = (struct drawing){0};
    *loop = (struct animation){"idle"};
    int code = 0;
    GifFileType *gif = DGifOpenFileName(path, &code);
    if (!gif && code == D_GIF_ERR_OPEN_FAILED)
        return file_cannot("read", path, error);
    struct reader reader = {gif, NO_CONTROL, .stride = 1, drawing, loop, error};
    bool ok = gif ? read_records(&reader) : refuse(code, error);
    DGifCloseFile(gif, &code);
    image_free(&reader.screen);
    if (!ok) {
        drawing_free(drawing);
        return error_set(error, "%s: %s", path, error->message);
    }
    for (int i = 0; i < drawing->frame_count; i++)
        image_remove_background(&drawing->frames[FACING_DOWN][i]);
    return true;
}

#else

bool drawing_load_gif(const char *path, UNUSED struct drawing *drawing,
                      UNUSED struct animation *loop, struct error *error)
{
    return error_set(error, "%s: cannot be read: this ttycade was built without giflib", path);
}

#endif

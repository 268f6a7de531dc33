/* The pictures in a text sheet: rows of frames, side by side between bars. */
#include "sheet_reader.h"

#include <string.h>

#include "ttycade/core/memory.h"

static int row_count(const struct drawing *drawing)
{
    return drawing->ascii ? drawing->height / 2 : drawing->height;
}

bool sheet_color_of(struct sheet_reader *reader, char key, rgb *color)
{
    *color = reader->palette[key & 0x7f];
    return *color != RGB_NONE ||
           sheet_fail(reader, "'%c' is not a colour yet; add a line like `color %c ff8800`", key,
                      key);
}

static bool read_colors(struct sheet_reader *reader, const char *keys, rgb *colors)
{
    for (int x = 0; x < reader->drawing->width; x++) {
        bool is_kept = keys[x] == '.' || keys[x] == ' ';
        bool is_outside_glyphs = reader->painting && colors[x] == RGB_NONE;
        if (!is_kept && !is_outside_glyphs && !sheet_color_of(reader, keys[x], &colors[x]))
            return false;
    }
    return true;
}

static void read_glyphs(const struct sheet_reader *reader, const char *text, struct image *frame)
{
    int start = reader->row * frame->width;
    int end = frame->width;
    memcpy(&frame->glyphs[start], text, (size_t)end);
    while (end > 0 && text[end - 1] == ' ')
        end--;
    for (int x = (int)strspn(text, " "); x < end; x++)
        frame->colors[start + x] = reader->ink;
}

/* How many frames a row holds, or 0 after failing. */
static int count_frames(struct sheet_reader *reader, const char *line)
{
    size_t stride = (size_t)reader->drawing->width + 1;
    size_t length = strlen(line);
    bool is_barred = length > 1 && length % stride == 1;
    for (size_t i = 0; i < length; i++) {
        if (line[i] < ' ' || line[i] > '~')
            return sheet_fail(reader, "column %zu is not a printable ASCII character", i + 1);
        is_barred &= i % stride != 0 || line[i] == '|';
    }
    if (!is_barred)
        return sheet_fail(reader, "each frame must be %d characters wide, between bars",
                          reader->drawing->width);
    return (int)(length / stride);
}

static bool start_block(struct sheet_reader *reader, int count)
{
    const struct drawing *drawing = reader->drawing;
    if (count > SPRITE_MAX_FRAMES - reader->frame_count)
        return sheet_fail(reader, "too many frames; the limit is %d", SPRITE_MAX_FRAMES);
    reader->block_start = reader->frame_count;
    while (count-- > 0)
        reader->frames[reader->frame_count++] =
            drawing->ascii ? image_of_glyphs(drawing->width, row_count(drawing))
                           : image_of_pixels(drawing->width, row_count(drawing));
    return true;
}

static bool decode_row(struct sheet_reader *reader, const char *line)
{
    int count = count_frames(reader, line);
    if (count == 0 || (reader->row == 0 && !reader->painting && !start_block(reader, count)))
        return false;
    if (count != reader->frame_count - reader->block_start)
        return sheet_fail(reader, "this row has %d frames, but those above have %d", count,
                          reader->frame_count - reader->block_start);

    int width = reader->drawing->width;
    for (int i = 0; i < count; i++) {
        struct image *frame = &reader->frames[reader->block_start + i];
        const char *text = line + 1 + i * (width + 1);
        if (frame->glyphs && !reader->painting)
            read_glyphs(reader, text, frame);
        else if (!read_colors(reader, text, &frame->colors[reader->row * width]))
            return false;
    }
    return true;
}

bool sheet_read_row(struct sheet_reader *reader, const char *line)
{
    if (!reader->drawing)
        return sheet_fail(reader, "rows need a `pixels WxH` or `ascii WxH` line before them");
    if (!reader->lazy_text && !decode_row(reader, line))
        return false;
    if (reader->lazy_text && reader->row == 0 && !reader->painting)
        reader->frame_count += (int)strlen(line) / (reader->drawing->width + 1);
    if (++reader->row == row_count(reader->drawing)) {
        reader->row = 0;
        reader->painting = false;
    }
    return true;
}

bool sheet_end_block(struct sheet_reader *reader)
{
    return (reader->row == 0 && !reader->painting) ||
           sheet_fail(reader, "the frames above end after %d of their %d rows", reader->row,
                      row_count(reader->drawing));
}

bool sheet_end_facing(struct sheet_reader *reader)
{
    struct drawing *drawing = reader->drawing;
    if (reader->frame_count == 0)
        return true;
    if (drawing->frames[reader->facing])
        return sheet_fail(reader, "facing %s, above, is drawn twice", FACING_NAMES[reader->facing]);
    if (drawing->frame_count && drawing->frame_count != reader->frame_count)
        return sheet_fail(reader, "facing %s, above, has %d frames, but the others have %d",
                          FACING_NAMES[reader->facing], reader->frame_count, drawing->frame_count);
    size_t size = (size_t)reader->frame_count * sizeof(struct image);
    if (!reader->lazy_text)
        drawing->frames[reader->facing] = memcpy(memory_new(1, size), reader->frames, size);
    drawing->frame_count = reader->frame_count;
    reader->frame_count = 0;
    return true;
}

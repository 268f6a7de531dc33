/* Stills: PNG and sixel from a dressed frame, and plain or coloured text from a grid. */
#include "still.h"

#include "frame.h"
#include "ttycade/render/png.h"
#include "ttycade/render/sixel.h"

static void add_color(struct buffer *text, enum depth depth, int base, pen value)
{
    enum { EXTENDED = 8 };
    if (value == PEN_DEFAULT)
        return;
    if (depth == DEPTH_8)
        buffer_format(text, ";%d", base + value);
    else if (depth == DEPTH_256)
        buffer_format(text, ";%d;5;%d", base + EXTENDED, value);
    else
        buffer_format(text, ";%d;2;%d;%d;%d", base + EXTENDED, rgb_red(value), rgb_green(value),
                      rgb_blue(value));
}

static void change_pen(struct buffer *text, enum depth depth, struct cell from, struct cell to)
{
    enum { INK = 30, PAPER = 40 };
    if (from.ink == to.ink && from.paper == to.paper && from.flags == to.flags)
        return;
    buffer_format(text, "\033[0%s%s%s", to.flags & LETTER_BOLD ? ";1" : "",
                  to.flags & LETTER_UNDERLINE ? ";4" : "", to.flags & LETTER_REVERSE ? ";7" : "");
    add_color(text, depth, INK, to.ink);
    add_color(text, depth, PAPER, to.paper);
    buffer_add_text(text, "m");
}

/* Lines with no cursor movement, so that `cat` shows them anywhere. */
static void add_lines(const struct grid *grid, bool colored, struct buffer *text)
{
    const struct cell plain = {' ', PEN_DEFAULT, PEN_DEFAULT};
    for (size_t row = 0; row < (size_t)grid->rows; row++) {
        struct cell last = plain;
        for (size_t column = 0; column < (size_t)grid->columns; column++) {
            struct cell cell = grid->cells[row * grid->columns + column];
            char bytes[5];
            if (cell.code == LETTER_TAIL)
                continue;
            cell.flags &= ~LETTER_OF_PAGE;
            if (colored) {
                change_pen(text, grid->depth, last, cell);
                last = cell;
            }
            buffer_add(text, bytes, text_encode(cell.code, bytes));
            buffer_add_text(text, grid_marks(grid, &cell));
        }
        change_pen(text, grid->depth, last, plain);
        while (text->size > 0 && text->bytes[text->size - 1] == ' ')
            text->size--;
        buffer_add_text(text, "\n");
    }
}

static void encode_text(const struct still *still, struct buffer *file)
{
    struct canvas canvas = {0};
    struct grid grid = {0};
    canvas_paint(&canvas, still->scene);
    grid_update(&grid, &canvas, canvas.stage.depth, DEFAULT_BACKGROUND);
    add_lines(&grid, still->format == FORMAT_ANSI, file);
    grid_free(&grid);
    canvas_free(&canvas);
}

static bool encode_picture(const struct still *still, struct buffer *file, struct error *error)
{
    struct frame frame = {still->dressing, still->layout};
    frame_paint(&frame, still->scene, still->caption);
    const struct picture *picture = frame_picture(&frame, frame_area(&frame));
    bool ok = still->format == FORMAT_PNG ? picture_to_png(picture, file, error)
                                          : sixel_encode_picture(picture, file, error);
    frame_free(&frame);
    return ok;
}

bool still_write(const struct still *still, FILE *stream, struct error *error)
{
    struct buffer file = {0};
    bool ok = true;
    if (format_is_in(still->format, FORMATS_OF_CELLS))
        encode_text(still, &file);
    else
        ok = encode_picture(still, &file, error);
    if (ok)
        fwrite(file.bytes, 1, file.size, stream);
    buffer_free(&file);
    return ok;
}

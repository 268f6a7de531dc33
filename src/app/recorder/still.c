/* Paints a scene as the display would, and turns it into pictures and text. */
#include "still.h"

#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/media/png.h"
#include "ttycade/render/raster.h"
#include "ttycade/render/sixel.h"

void still_take(struct still *still, const struct scene *scene)
{
    canvas_paint(&still->canvas, scene);
    if (!stage_has_pixels(&still->canvas.stage))
        grid_update(&still->grid, &still->canvas, still->depth, STILL_BACKGROUND);
}

/* The background's index; in a full palette that lacks it, the darkest colour's. */
static uint8_t margin_index(struct picture *picture)
{
    int darkest = 0;
    for (int i = 0; i < picture->color_count; i++) {
        if (picture->palette[i] == STILL_BACKGROUND)
            return i;
        if (rgb_brightness(picture->palette[i]) < rgb_brightness(picture->palette[darkest]))
            darkest = i;
    }
    if (picture->color_count == PICTURE_MAX_COLORS)
        return darkest;
    picture->palette[picture->color_count] = STILL_BACKGROUND;
    return picture->color_count++;
}

/* Fills `to`, whose size is set, from its top left. */
static void enlarge(const struct picture *from, int scale, struct picture *to)
{
    size_t width = (size_t)to->width;
    to->pixels = memory_reserve(to->pixels, &to->capacity, width * to->height, 1);
    to->color_count = from->color_count;
    memcpy(to->palette, from->palette, sizeof to->palette);
    if (to->width > from->width * scale || to->height > from->height * scale)
        memset(to->pixels, margin_index(to), width * to->height);
    const uint8_t *pixel = from->pixels;
    for (size_t y = 0; y < (size_t)from->height; y++) {
        uint8_t *line = &to->pixels[y * scale * width];
        for (size_t x = 0; x < (size_t)from->width; x++)
            memset(&line[x * scale], *pixel++, scale);
        for (int copy = 1; copy < scale; copy++)
            memcpy(&line[copy * width], line, width);
    }
}

const struct picture *still_pixels(struct still *still, struct rect cells)
{
    const struct stage *stage = &still->canvas.stage;
    struct rect inside = rect_intersect(cells, (struct rect){0, 0, stage->columns, stage->rows});
    if (stage_has_pixels(&still->canvas.stage))
        raster_canvas(&still->canvas, inside, STILL_BACKGROUND, &still->raster);
    else
        raster_grid(&still->grid, inside, USUAL_CELL_WIDTH, USUAL_CELL_HEIGHT, STILL_BACKGROUND,
                    &still->raster);
    still->enlarged.width = cells.width * USUAL_CELL_WIDTH * still->scale;
    still->enlarged.height = cells.height * USUAL_CELL_HEIGHT * still->scale;
    if (still->enlarged.width == still->raster.width &&
        still->enlarged.height == still->raster.height)
        return &still->raster;
    enlarge(&still->raster, still->scale, &still->enlarged);
    return &still->enlarged;
}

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
    buffer_format(text, "\033[0%s%s", to.flags & LETTER_BOLD ? ";1" : "",
                  to.flags & LETTER_REVERSE ? ";7" : "");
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
            if (colored) {
                change_pen(text, grid->depth, last, cell);
                last = cell;
            }
            buffer_add(text, bytes, text_encode(cell.code, bytes));
        }
        change_pen(text, grid->depth, last, plain);
        while (text->size > 0 && text->bytes[text->size - 1] == ' ')
            text->size--;
        buffer_add_text(text, "\n");
    }
}

bool still_write(struct still *still, const struct output *output, struct rect cells,
                 struct error *error)
{
    struct buffer file = {0};
    bool ok = true;
    if (output->format == FORMAT_PNG)
        ok = picture_encode_png(still_pixels(still, cells), &file, error);
    else if (output->format == FORMAT_SIXEL)
        ok = sixel_encode_picture(still_pixels(still, cells), &file, error);
    else
        add_lines(&still->grid, output->format == FORMAT_ANSI, &file);
    if (ok)
        fwrite(file.bytes, 1, file.size, output->file.stream);
    buffer_free(&file);
    return ok;
}

void still_free(struct still *still)
{
    canvas_free(&still->canvas);
    grid_free(&still->grid);
    picture_free(&still->raster);
    picture_free(&still->enlarged);
}

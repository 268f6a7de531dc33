/* The sixel output: the whole frame at first, then images of only the cells that changed. */
#include <stdlib.h>

#include "output.h"
#include "page_writer.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/damage.h"
#include "ttycade/render/raster.h"
#include "ttycade/render/sixel.h"

struct sixel {
    rgb background;
    int max_columns, max_rows; /* of one image */
    struct damage damage;
    struct picture picture;
    rgb spare_row_color;
    struct cell_writer writer; /* of a page */
    bool has_page;
};

static int cells_within(int limit, int cell_side)
{
    return max_int(1, (limit > 0 ? limit : USUAL_MAX_IMAGE_SIDE) / cell_side);
}

static void *sixel_open(const struct display_mode *mode, struct error *error)
{
    if (!sixel_available(error))
        return NULL;
    struct sixel *sixel = memory_new(1, sizeof *sixel);
    sixel->background = mode->background;
    sixel->writer = (struct cell_writer){mode->columns, mode->rows, mode->depth};
    sixel->max_columns = cells_within(mode->max_image_width, mode->cell_width);
    sixel->max_rows = cells_within(mode->max_image_height, mode->cell_height);
    return sixel;
}

static void sixel_close(void *state)
{
    struct sixel *sixel = state;
    damage_free(&sixel->damage);
    picture_free(&sixel->picture);
    free(sixel);
}

static void sixel_repaint(void *state)
{
    struct sixel *sixel = state;
    sixel->damage.remembers = false;
}

/* Sends cells as one image or, if they are too large or too colourful for that, as two halves. */
static void send_cells(struct sixel *sixel, const struct canvas *canvas, struct rect cells,
                       struct buffer *out)
{
    bool too_wide = cells.width > sixel->max_columns;
    bool fits = !too_wide && cells.height <= sixel->max_rows;
    bool indivisible = cells.width == 1 && cells.height == 1;
    if (fits && (raster_canvas(canvas, cells, sixel->background, &sixel->picture) || indivisible)) {
        struct error ignored; /* it can only be a lack of memory, and costs one image */
        buffer_format(out, "\033[%d;%dH", cells.y + 1, cells.x + 1);
        sixel_encode_picture(&sixel->picture, out, &ignored);
        return;
    }

    struct rect first = cells;
    struct rect second = cells;
    if (too_wide || cells.height == 1) {
        first.width /= 2;
        second.x += first.width;
        second.width -= first.width;
    } else {
        first.height /= 2;
        second.y += first.height;
        second.height -= first.height;
    }
    send_cells(sixel, canvas, first, out);
    send_cells(sixel, canvas, second, out);
}

/* One row's cells: the page as text, and an image of each run of cells in which it is covered. */
static void send_with_page(struct sixel *sixel, const struct canvas *canvas, struct rect cells,
                           bool is_cleared, struct buffer *out)
{
    const struct page_cell *line = page_cell(canvas->page, 0, cells.y);
    int end = cells.x + cells.width;
    end += end < canvas->page->columns && line[end].code == LETTER_TAIL;
    for (int column = cells.x - (line[cells.x].code == LETTER_TAIL); column < end; column++) {
        int first = column;
        while (column < end && !page_shows_at(canvas, column, cells.y, true))
            column++;
        if (column > first) {
            send_cells(sixel, canvas, (struct rect){first, cells.y, column - first, 1}, out);
            sixel->writer.knows_cursor = false;
        }
        if (column < end && !(is_cleared && page_cell_is_clear(&line[column])))
            page_write(&sixel->writer, canvas->page, column, cells.y, true, out);
    }
}

/* The commonest colour in the stage's last row. */
static rgb bottom_edge_color(const struct canvas *canvas)
{
    enum { SAMPLES = 64 };
    const struct stage *stage = &canvas->stage;
    struct rect edge = stage_dots(stage, (struct rect){0, stage->rows - 1, stage->columns, 1});
    rgb samples[SAMPLES];
    rgb commonest = RGB_NONE;
    int most = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const uint32_t *line = canvas->dots + (edge.y + i % edge.height) * stage->width;
        samples[i] = line[i * stage->width / SAMPLES] & ~DOT_LETTERED;
        int count = 0;
        for (int earlier = 0; earlier <= i; earlier++)
            count += samples[earlier] == samples[i];
        if (count > most) {
            most = count;
            commonest = samples[i];
        }
    }
    return commonest;
}

/* An image on the window's last row would scroll the screen, so that row is erased instead, in a
 * colour that carries the picture on. It is given in 24 bits at any depth: a terminal with sixel
 * comes nearer to that than the 256 colours do. */
static void color_spare_row(struct sixel *sixel, const struct canvas *canvas, struct buffer *out)
{
    rgb color = bottom_edge_color(canvas);
    if (color == RGB_NONE && sixel->background == RGB_NONE)
        color = 0x000000;
    if (color == sixel->spare_row_color)
        return;
    sixel->spare_row_color = color;

    buffer_format(out, "\033[%dH", canvas->stage.rows + 1);
    if (color != RGB_NONE)
        buffer_format(out, "\033[48;2;%d;%d;%dm", rgb_red(color), rgb_green(color),
                      rgb_blue(color));
    buffer_add_text(out, "\033[K\033[m");
}

static bool sixel_draw(void *state, const struct display_frame *frame, struct buffer *out,
                       UNUSED struct error *error)
{
    struct sixel *sixel = state;
    const struct canvas *canvas = frame->canvas;
    if (canvas->has_new_scenery && (canvas->page || sixel->has_page))
        sixel_repaint(sixel);
    sixel->has_page = canvas->page != NULL;
    bool is_first = !sixel->damage.remembers;
    if (is_first) {
        cell_writer_clear_screen(&sixel->writer, out);
        sixel->spare_row_color = RGB_NONE;
    }
    damage_find(&sixel->damage, canvas);
    for (size_t i = 0; i < sixel->damage.count; i++) {
        struct rect cells = sixel->damage.rects[i];
        int end = is_first ? sixel->writer.rows : cells.y + cells.height; /* with the spare row */
        for (int row = cells.y; canvas->page && row < end; row++)
            send_with_page(sixel, canvas, (struct rect){cells.x, row, cells.width, 1}, is_first,
                           out);
        if (!canvas->page)
            send_cells(sixel, canvas, cells, out);
    }
    if (sixel->damage.count > 0 && !canvas->page)
        color_spare_row(sixel, canvas, out);
    sixel->writer.knows_cursor = false;
    return true;
}

const struct display_output SIXEL_OUTPUT = {sixel_open, sixel_close, sixel_draw, sixel_repaint};

/* Paints each scene, hands it to the look's output, and makes a frame of the bytes. */
#include "ttycade/render/display.h"

#include <stdlib.h>

#include "output.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/kitty.h"

static const struct display_output *const OUTPUTS[LOOK_COUNT] = {
    [LOOK_ASCII] = &CURSES_OUTPUT, [LOOK_UNICODE] = &CURSES_OUTPUT, [LOOK_SEXTANT] = &CURSES_OUTPUT,
    [LOOK_SIXEL] = &SIXEL_OUTPUT,  [LOOK_KITTY] = &KITTY_OUTPUT,
};

struct display {
    struct display_mode mode;
    struct canvas canvas;
    struct grid grid;
    const struct display_output *output;
    void *output_state;
    struct buffer bytes;
};

struct stage display_stage(const struct display_mode *mode)
{
    if (look_has_pixels(mode->look)) {
        int rows = mode->look == LOOK_SIXEL ? max_int(1, mode->rows - 1) : mode->rows;
        return stage_of_pixels(mode->columns, rows, mode->cell_width, mode->cell_height);
    }
    /* Without colour, views draw with characters, which are made for the half blocks' dots. */
    struct stage stage = mode->look == LOOK_SEXTANT && mode->depth != DEPTH_NONE
                             ? stage_of_sextants(mode->columns, mode->rows)
                             : stage_of_cells(mode->columns, mode->rows);
    stage.ascii = mode->look == LOOK_ASCII;
    stage.monochrome = mode->depth == DEPTH_NONE;
    stage.depth = mode->depth;
    return stage;
}

struct display *display_open(const struct display_mode *mode, struct error *error)
{
    const struct display_output *output = OUTPUTS[mode->look];
    void *state = output->open(mode, error);
    if (!state)
        return NULL;
    struct display *display = memory_new(1, sizeof *display);
    *display = (struct display){*mode, .output = output, .output_state = state};
    return display;
}

void display_close(struct display *display)
{
    if (!display)
        return;
    display->output->close(display->output_state);
    canvas_free(&display->canvas);
    grid_free(&display->grid);
    buffer_free(&display->bytes);
    free(display);
}

bool display_adapt(struct display *display, const struct display_mode *mode)
{
    struct display_mode *old = &display->mode;
    bool has_same_pixels =
        old->cell_width == mode->cell_width && old->cell_height == mode->cell_height &&
        old->background == mode->background && kitty_is_same_dialect(&old->kitty, &mode->kitty);
    if (old->look != mode->look || old->depth != mode->depth || old->columns != mode->columns ||
        old->rows != mode->rows || (look_has_pixels(mode->look) && !has_same_pixels))
        return false;
    *old = *mode;
    return true;
}

bool display_draw(struct display *display, const struct scene *scene, struct buffer *out,
                  struct error *error)
{
    struct display_frame frame = {&display->canvas, display_grid(display)};
    canvas_paint_watched(&display->canvas, scene, display->output->watch, display->output_state);
    if (frame.grid)
        grid_update(&display->grid, &display->canvas, display->mode.depth,
                    display->mode.background);
    struct buffer *bytes = &display->bytes;
    buffer_clear(bytes);
    if (!display->output->draw(display->output_state, &frame, bytes, error))
        return false;
    if (bytes->size == 0)
        return true;
    if (display->mode.synchronized)
        buffer_add_text(out, "\033[?2026h");
    buffer_add(out, bytes->bytes, bytes->size);
    if (display->mode.synchronized)
        buffer_add_text(out, "\033[?2026l");
    return true;
}

void display_repaint(struct display *display)
{
    display->output->repaint(display->output_state);
}

const struct canvas *display_canvas(const struct display *display)
{
    return &display->canvas;
}

const struct grid *display_grid(const struct display *display)
{
    return look_has_pixels(display->mode.look) ? NULL : &display->grid;
}

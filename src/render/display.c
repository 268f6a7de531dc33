/* Sends a painted scene to curses or to sixel, and makes a frame of the result. */
#include "ttycade/render/display.h"

#include <stdlib.h>

#include "curses_output.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/sixel.h"

struct display {
    struct display_mode mode;
    struct canvas canvas;
    struct grid grid;
    struct curses_output *curses_output; /* this or the next */
    struct sixel *sixel;
    struct buffer frame;
};

struct stage display_stage(const struct display_mode *mode)
{
    if (mode->look == LOOK_SIXEL)
        return stage_of_pixels(mode->columns, max_int(1, mode->rows - 1), mode->cell_width,
                               mode->cell_height);
    struct stage stage = stage_of_cells(mode->columns, mode->rows);
    stage.ascii = mode->look == LOOK_ASCII;
    stage.monochrome = mode->depth == DEPTH_NONE;
    return stage;
}

struct display *display_open(const struct display_mode *mode, struct error *error)
{
    struct display *display = memory_new(1, sizeof *display);
    display->mode = *mode;
    if (mode->look == LOOK_SIXEL)
        display->sixel = sixel_open(mode, error);
    else
        display->curses_output = curses_output_open(mode, error);
    if (display->sixel || display->curses_output)
        return display;
    free(display);
    return NULL;
}

void display_close(struct display *display)
{
    if (!display)
        return;
    sixel_close(display->sixel);
    curses_output_close(display->curses_output);
    canvas_free(&display->canvas);
    grid_free(&display->grid);
    buffer_free(&display->frame);
    free(display);
}

bool display_adapt(struct display *display, const struct display_mode *mode)
{
    struct display_mode *old = &display->mode;
    bool has_same_pixels = old->cell_width == mode->cell_width &&
                           old->cell_height == mode->cell_height &&
                           old->background == mode->background;
    if (old->look != mode->look || old->depth != mode->depth || old->columns != mode->columns ||
        old->rows != mode->rows || (display->sixel && !has_same_pixels))
        return false;
    *old = *mode;
    return true;
}

bool display_draw(struct display *display, const struct scene *scene, struct buffer *out,
                  struct error *error)
{
    struct buffer *frame = &display->frame;
    buffer_clear(frame);
    canvas_paint(&display->canvas, scene);
    if (display->sixel) {
        sixel_draw(display->sixel, &display->canvas, frame);
    } else {
        grid_update(&display->grid, &display->canvas, display->mode.depth,
                    display->mode.background);
        if (!curses_output_draw(display->curses_output, &display->grid, frame, error))
            return false;
    }
    if (frame->size == 0)
        return true;
    if (display->mode.synchronized)
        buffer_add_text(out, "\033[?2026h");
    buffer_add(out, frame->bytes, frame->size);
    if (display->mode.synchronized)
        buffer_add_text(out, "\033[?2026l");
    return true;
}

void display_repaint(struct display *display)
{
    if (display->sixel)
        sixel_repaint(display->sixel);
    else
        curses_output_repaint(display->curses_output);
}

const struct canvas *display_canvas(const struct display *display)
{
    return &display->canvas;
}

const struct grid *display_grid(const struct display *display)
{
    return display->curses_output ? &display->grid : NULL;
}

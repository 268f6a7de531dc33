/* Rasterises the cells that changed, at the layout's size, into the dressed picture. */
#include "frame.h"

#include <stdlib.h>
#include <string.h>

#include "quantize.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/raster.h"

/* Fills `raster`. Letters come from the font nearest in size, rather than being stretched, wherever
 * the stage can be drawn with cells of the layout's width. False if colours had to be rounded. */
static bool rasterize(struct frame *frame, struct rect cells)
{
    struct canvas canvas = frame->canvas;
    struct stage *stage = &canvas.stage;
    rgb background = frame->dressing->background;
    int width = frame->layout.cell_width;
    if (width % USUAL_CELL_WIDTH == 0 ||
        (stage_has_pixels(stage) && width * stage->scale % USUAL_CELL_WIDTH != 0))
        width = USUAL_CELL_WIDTH;
    if (!stage_has_pixels(stage))
        return raster_grid(&frame->grid, cells, width, 2 * width, background, &frame->raster);
    stage->scale = stage->scale * width / USUAL_CELL_WIDTH;
    stage->cell_width = width;
    stage->cell_height = 2 * width;
    return raster_canvas(&canvas, cells, background, &frame->raster);
}

/* Stretches a picture over `area`, and paints the part of that which is `visible`. */
static void stretch(const struct picture *from, struct rect area, struct rect visible,
                    struct image *to)
{
    int previous_row = -1;
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        int row = (int)((int64_t)(y - area.y) * from->height / area.height);
        const uint8_t *indexes = &from->pixels[(size_t)row * from->width];
        rgb *line = &to->colors[(size_t)y * to->width + visible.x];
        int left = visible.x - area.x;
        if (row == previous_row) {
            memcpy(line, line - to->width, visible.width * sizeof *line);
        } else if (from->width == area.width) {
            for (int x = 0; x < visible.width; x++)
                line[x] = from->palette[indexes[left + x]];
        } else {
            for (int x = 0; x < visible.width; x++)
                line[x] = from->palette[indexes[(left + x) * from->width / area.width]];
        }
        previous_row = row;
    }
}

/* Returns the pixels that it painted. */
static struct rect paint_cells(struct frame *frame, struct rect cells)
{
    /* Half as many cells have fewer colours, so that none need be rounded. */
    if (!rasterize(frame, cells) && cells.height > 1) {
        struct rect top = {cells.x, cells.y, cells.width, cells.height / 2};
        struct rect bottom = {cells.x, cells.y + top.height, cells.width,
                              cells.height - top.height};
        return rect_enclose(paint_cells(frame, top), paint_cells(frame, bottom));
    }
    const struct picture_layout *layout = &frame->layout;
    int width = layout->cell_width;
    struct rect area = {layout->game.x + cells.x * width, layout->game.y + cells.y * 2 * width,
                        cells.width * width, cells.height * 2 * width};
    struct rect visible = rect_intersect(area, layout->window);
    if (!rect_is_empty(visible))
        stretch(&frame->raster, area, visible, &frame->image);
    corners_cut(&frame->corners, visible, &frame->image);
    return visible;
}

static void note_change(struct frame *frame, struct rect area)
{
    frame->changes = memory_reserve(frame->changes, &frame->change_capacity,
                                    frame->change_count + 1, sizeof area);
    if (!rect_is_empty(area))
        frame->changes[frame->change_count++] = area;
}

void frame_paint(struct frame *frame, const struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    struct rect shown = {0, 0, min_int(stage->columns, frame->layout.columns),
                         min_int(stage->rows, frame->layout.rows)};
    if (!stage_equals(stage, &frame->canvas.stage))
        frame_repaint(frame);
    bool is_whole = !frame->damage.remembers;
    canvas_paint(&frame->canvas, scene);
    if (!stage_has_pixels(stage))
        grid_update(&frame->grid, &frame->canvas, stage->depth, frame->dressing->background);
    damage_find(&frame->damage, &frame->canvas);

    frame->change_count = 0;
    if (is_whole) {
        if (!frame->image.colors)
            frame->image = image_of_pixels(frame->layout.width, frame->layout.height);
        dressing_paint(frame->dressing, &frame->layout, &frame->image, &frame->corners);
        paint_cells(frame, shown);
        note_change(frame, frame_area(frame));
    }
    for (size_t i = 0; !is_whole && i < frame->damage.count; i++) {
        /* A change to half of a wide character changes its other half. */
        struct rect cells = frame->damage.rects[i];
        cells = rect_intersect((struct rect){cells.x - 1, cells.y, cells.width + 2, cells.height},
                               shown);
        if (!rect_is_empty(cells))
            note_change(frame, paint_cells(frame, cells));
    }
}

void frame_repaint(struct frame *frame)
{
    damage_free(&frame->damage);
}

struct rect frame_area(const struct frame *frame)
{
    return (struct rect){0, 0, frame->layout.width, frame->layout.height};
}

const struct picture *frame_picture(struct frame *frame, struct rect area)
{
    quantize(&frame->image, area, &frame->indexed);
    return &frame->indexed;
}

void frame_free(struct frame *frame)
{
    image_free(&frame->image);
    free(frame->changes);
    free(frame->corners.pixels);
    canvas_free(&frame->canvas);
    grid_free(&frame->grid);
    damage_free(&frame->damage);
    picture_free(&frame->raster);
    picture_free(&frame->indexed);
}

/* Rasterises the cells that changed, at the layout's size, into the dressed picture. */
#include "frame.h"

#include <stdlib.h>

#include "quantize.h"
#include "ttycade/core/memory.h"
#include "ttycade/media/caption.h"
#include "ttycade/render/raster.h"

/* The pixels of some cells. Cells differ in size by a pixel, so as to fill the game's area. */
static struct rect pixels_of(const struct picture_layout *layout, struct rect cells)
{
    struct rect game = layout->game;
    int left = cells.x * game.width / layout->columns;
    int top = cells.y * game.height / layout->rows;
    int right = (cells.x + cells.width) * game.width / layout->columns;
    int bottom = (cells.y + cells.height) * game.height / layout->rows;
    return (struct rect){game.x + left, game.y + top, right - left, bottom - top};
}

/* Fills `raster`, with cells of the smaller size. False if colours had to be rounded. */
static bool rasterize(struct frame *frame, struct rect cells)
{
    rgb background = frame->dressing->background;
    struct rect cell = pixels_of(&frame->layout, (struct rect){0, 0, 1, 1});
    if (stage_has_pixels(&frame->canvas.stage))
        return raster_canvas_sized(&frame->canvas, cells, cell.width, cell.height, background,
                                   &frame->raster);
    return raster_grid(&frame->grid, cells, cell.width, cell.height, background, &frame->raster);
}

/* Copies a cell from `raster`, where it is at `from`. If `to` is larger, the last column or line is
 * repeated: nothing is blurred, and no letter is bent. */
static void copy_cell(struct frame *frame, struct rect from, struct rect to)
{
    const struct picture *raster = &frame->raster;
    struct rect visible = rect_intersect(to, frame->layout.window);
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        size_t row = from.y + min_int(y - to.y, from.height - 1);
        const uint8_t *indexes = &raster->pixels[row * raster->width + from.x];
        rgb *line = &frame->image.colors[(size_t)y * frame->image.width];
        for (int x = visible.x; x < visible.x + visible.width; x++)
            line[x] = raster->palette[indexes[min_int(x - to.x, from.width - 1)]];
    }
}

/* Returns the pixels that it painted. */
static struct rect paint_cells(struct frame *frame, struct rect cells)
{
    /* Half as many cells have fewer colours, so that none need be rounded. */
    if (!rasterize(frame, cells) && cells.width * cells.height > 1) {
        struct rect first = cells;
        struct rect second = cells;
        if (cells.height > 1) {
            first.height /= 2;
            second.y += first.height;
            second.height -= first.height;
        } else {
            first.width /= 2;
            second.x += first.width;
            second.width -= first.width;
        }
        return rect_enclose(paint_cells(frame, first), paint_cells(frame, second));
    }
    const struct picture_layout *layout = &frame->layout;
    int width = frame->raster.width / cells.width;
    int height = frame->raster.height / cells.height;
    for (int row = 0; row < cells.height; row++) {
        for (int column = 0; column < cells.width; column++)
            copy_cell(frame, (struct rect){column * width, row * height, width, height},
                      pixels_of(layout, (struct rect){cells.x + column, cells.y + row, 1, 1}));
    }
    struct rect visible = rect_intersect(pixels_of(layout, cells), layout->window);
    corners_cut(&frame->corners, visible, &frame->image);
    return visible;
}

static void change_caption(struct frame *frame, const char *text)
{
    frame->caption = text;
    image_free(&frame->caption_image);
    frame->caption_image =
        caption_image(text ? text : "", frame->dressing, &frame->layout, &frame->caption_area);
    frame_repaint(frame);
}

static void paint_caption(struct frame *frame, struct rect area)
{
    struct rect caption = frame->caption_area;
    area = rect_intersect(area, caption);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            rgb color = image_pixel(&frame->caption_image, x - caption.x, y - caption.y);
            if (color != RGB_NONE)
                frame->image.colors[(size_t)y * frame->image.width + x] = color;
        }
    }
}

static void finish_change(struct frame *frame, struct rect area)
{
    paint_caption(frame, area);
    frame->changes = memory_reserve(frame->changes, &frame->change_capacity,
                                    frame->change_count + 1, sizeof area);
    if (!rect_is_empty(area))
        frame->changes[frame->change_count++] = area;
}

void frame_paint(struct frame *frame, const struct scene *scene, const char *caption)
{
    const struct stage *stage = &scene->stage;
    struct rect shown = {0, 0, min_int(stage->columns, frame->layout.columns),
                         min_int(stage->rows, frame->layout.rows)};
    if (!stage_equals(stage, &frame->canvas.stage))
        frame_repaint(frame);
    if (caption != frame->caption)
        change_caption(frame, caption);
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
        finish_change(frame, frame_area(frame));
    }
    for (size_t i = 0; !is_whole && i < frame->damage.count; i++) {
        /* A change to half of a wide character changes its other half. */
        struct rect cells = frame->damage.rects[i];
        cells = rect_intersect((struct rect){cells.x - 1, cells.y, cells.width + 2, cells.height},
                               shown);
        if (!rect_is_empty(cells))
            finish_change(frame, paint_cells(frame, cells));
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
    image_free(&frame->caption_image);
    free(frame->changes);
    free(frame->corners.pixels);
    canvas_free(&frame->canvas);
    grid_free(&frame->grid);
    damage_free(&frame->damage);
    picture_free(&frame->raster);
    picture_free(&frame->indexed);
}

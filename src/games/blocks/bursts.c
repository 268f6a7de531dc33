/* What a popped group leaves in the air: sparks, and its worth floating up. */
#include "view.h"

#include <stdio.h>

enum { MOST_RINGS = 40, LABEL_RISE_BOXES = 2, LABEL_STEPS = 10 };

/* Characters, with the middle one in the cell of a dot. */
static void write_sparks(const struct blocks_view *view, const struct image *image, int x, int y,
                         rgb color)
{
    const struct stage *stage = view->window->stage;
    struct rect clip = stage_cells(stage, view->layout.dots);
    int rows = image_rows(image);
    for (int i = 0; i < image->width * rows; i++) {
        int column = stage_column(stage, x) + i % image->width - image->width / 2;
        int row = stage_row(stage, y) + i / image->width - rows / 2;
        if (image->glyphs[i] > ' ' && rect_contains(clip, column, row))
            scene_text(view->scene, LAYER_EFFECTS, column, row,
                       (struct style){color, RGB_NONE, true}, "%c", image->glyphs[i]);
    }
}

/* A ring is a few frames of one image. Under kitty, each spark that moved by itself would cost as
 * much as all of them. */
void blocks_draw_sparks(const struct blocks_view *view, struct rect box, int kind, int percent)
{
    enum { TINT_PERCENT = 60, BOXES_ACROSS = 3, CHARACTERS_PER_ROW = 5 };
    const struct stage *stage = view->window->stage;
    const struct sprite *sprite = sheet_find(&view->window->art->own, "blocks-sparks");
    bool has_pixels = stage_has_pixels(stage);
    int side = has_pixels ? BOXES_ACROSS * box.height
                          : CHARACTERS_PER_ROW * box.height / stage->cell_height;
    const struct drawing *drawing =
        sprite_drawing(sprite, &(struct stage){.ascii = !has_pixels}, side, side);
    const struct image *image =
        drawing_image(drawing, FACING_DOWN, percent * drawing->frame_count / 100);
    int x = box.x + box.width / 2;
    int y = box.y + box.height / 2;
    if (!has_pixels) {
        write_sparks(view, image, x, y, rgb_mix(0xffffff, kind_color(stage, kind), TINT_PERCENT));
        return;
    }
    int zoom = max_int(1, side / image->height);
    scene_image_with(
        view->scene, LAYER_EFFECTS, x - image->width * zoom / 2, y - image->height * zoom / 2,
        image, (struct brush){zoom, kind_color(stage, kind), TINT_PERCENT, view->layout.dots});
}

static void draw_rings(const struct blocks_view *view, const struct burst *burst)
{
    enum { MOST_DELAY = 25 };
    const struct board *board = &view->puzzle->board;
    int age = timeline_value(&burst->timeline, burst->sparks, EASE_LINEAR, 0, 100 + MOST_DELAY);
    int spacing = divide_up(burst->group.size, MOST_RINGS);
    int count = 0;
    struct random random = {burst->seed};
    for (struct spot spot = {0}; spot.column < board->width; spot.column++) {
        for (spot.row = 0; spot.row < board->height; spot.row++) {
            if (!burst->group.has[spot.column][spot.row] || count++ % spacing)
                continue;
            int percent = age - random_between(&random, 0, MOST_DELAY);
            if (percent < 100)
                blocks_draw_sparks(view, board_layout_box(&view->layout, spot), burst->kind,
                                   max_int(0, percent));
        }
    }
}

static void draw_label(const struct blocks_view *view, const struct burst *burst)
{
    const struct stage *stage = view->window->stage;
    struct rect within = view->layout.dots;
    struct rect box = board_layout_box(&view->layout, burst->spot);
    char text[16];
    bool is_multiplied = burst->multiplier > 1;
    int length = snprintf(text, sizeof text, is_multiplied ? "x%d" : "+%d",
                          is_multiplied ? burst->multiplier : burst->points);
    int rise = stage_is_lively(stage) ? LABEL_RISE_BOXES * box.height : 0;
    int step = timeline_value(&burst->timeline, burst->label, EASE_OUT, 0, LABEL_STEPS);
    int y = max_int(within.y, box.y - rise * step / LABEL_STEPS);
    if (stage_has_pixels(stage)) {
        int size = is_multiplied ? 20 : 10;
        int width = length * size;
        int x =
            clamp_int(box.x + (box.width - width) / 2, within.x, within.x + within.width - width);
        blocks_draw_digits(view, (struct rect){x, y, width, size}, text);
        return;
    }
    struct rect cells = stage_cells(stage, within);
    struct style style = {is_multiplied ? 0xffd700 : 0xffffff, 0x000000, true, is_multiplied};
    int column = clamp_int(stage_column(stage, box.x) - length / 2, cells.x,
                           cells.x + cells.width - length - 2);
    scene_text(view->scene, LAYER_EFFECTS, column, stage_row(stage, y), style, " %s ", text);
}

void blocks_draw_bursts(const struct blocks_view *view)
{
    const struct stage *stage = view->window->stage;
    for (int i = MAX_BURSTS - 1; i >= 0; i--) {
        const struct burst *burst = &view->animation->bursts[i];
        if (timeline_finished(&burst->timeline) || !timeline_passed(&burst->timeline, burst->flash))
            continue;
        if (stage_is_lively(stage))
            draw_rings(view, burst);
        if (burst->points > 0 && !view->window->is_preview)
            draw_label(view, burst);
    }
}

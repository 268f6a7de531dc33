/* What a popped group leaves in the air: sparks, and its worth floating up. */
#include "view.h"

#include <stdio.h>

enum {
    MOST_SPARKS = 900,
    AGE = 1000, /* of a spark at its end */
    LABEL_RISE_BOXES = 3,
};

static int between(struct random *random, int reach)
{
    return random_between(random, -reach, reach);
}

/* Thrown up and out from a box, it falls, shrinks and dims. */
static void draw_spark(const struct blocks_view *view, struct rect box, int kind, int age,
                       struct random *random)
{
    int reach = 2 * box.height + 2;
    int x = box.x + box.width / 2 + between(random, box.width / 3);
    int y = box.y + box.height / 2 + between(random, box.height / 3);
    x += between(random, reach) * age / AGE;
    y += (between(random, reach) - reach) * age / AGE + 2 * reach * age / AGE * age / AGE;
    int life = random_between(random, AGE / 2, AGE);
    bool glints = random_one_in(random, 4);
    if (age >= life)
        return;
    int phase = 3 * age / life;
    rgb color = glints && phase < 2 ? 0xffffff : rgb_mix(tiles_color(kind), 0, phase / 2 * 35);
    int side = max_int(1, box.height * (3 - phase) / 12);
    struct rect spark = rect_intersect((struct rect){x, y, side, side}, view->layout.dots);
    if (rect_is_empty(spark))
        return;
    if (view->layout.tile.style == TILE_LETTERED)
        scene_text(view->scene, LAYER_EFFECTS, spark.x, stage_row(view->window->stage, spark.y),
                   (struct style){color, RGB_NONE}, "%c", "*+."[phase]);
    else
        scene_fill(view->scene, LAYER_EFFECTS, spark, color);
}

static void draw_sparks(const struct blocks_view *view, const struct burst *burst)
{
    const struct board *board = &view->puzzle->board;
    int age = timeline_value(&burst->timeline, burst->sparks, EASE_LINEAR, 0, AGE);
    int each = clamp_int(MOST_SPARKS / burst->group.size, 1, min_int(view->layout.tile.height, 8));
    struct random random = {burst->seed};
    for (struct spot spot = {0}; spot.column < board->width; spot.column++)
        for (spot.row = 0; spot.row < board->height; spot.row++)
            for (int i = 0; i < each && burst->group.has[spot.column][spot.row]; i++)
                draw_spark(view, board_layout_box(&view->layout, spot), burst->kind, age, &random);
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
    int y = box.y - timeline_value(&burst->timeline, burst->label, EASE_OUT, 0, rise);
    if (stage_has_pixels(stage)) {
        int size = is_multiplied ? 20 : 10;
        int half = length * size / 2;
        int x = clamp_int(box.x + box.width / 2, within.x + half, within.x + within.width - half);
        blocks_draw_digits(view, LAYER_EFFECTS, x, max_int(y, within.y), stage->width, size, text);
        return;
    }
    struct style style = {is_multiplied ? 0xffd700 : 0xffffff, 0x000000, true, is_multiplied};
    int x = clamp_int(box.x - length / 2, within.x, within.x + within.width - length - 2);
    scene_text(view->scene, LAYER_EFFECTS, x, stage_row(stage, max_int(y, within.y)), style, " %s ",
               text);
}

void blocks_draw_bursts(const struct blocks_view *view)
{
    const struct stage *stage = view->window->stage;
    for (int i = MAX_BURSTS - 1; i >= 0; i--) {
        const struct burst *burst = &view->animation->bursts[i];
        if (timeline_finished(&burst->timeline) || !timeline_passed(&burst->timeline, burst->flash))
            continue;
        if (stage_is_lively(stage))
            draw_sparks(view, burst);
        if (burst->points > 0)
            draw_label(view, burst);
    }
}

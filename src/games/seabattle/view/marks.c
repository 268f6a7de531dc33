/* Warnings on the water. They lie below the waterline, and so never share a cell with the ship. */
#include "parts.h"

#include <stdlib.h>

enum {
    LEAST_HALF_WIDTH = 14,
    ARROW_SPACING = 56,
    URGENT_TICKS = BATTLE_TICKS_A_SECOND,
    MOST_SECONDS = 5,
    EARLY_COLOR = 0xffd700,
    URGENT_COLOR = 0xff0000,
};

static const struct sea_sprite ARROW = {"sea-arrow", 56, 44}, SECONDS = {"sea-seconds", 56};

/* Along the stretch of water that is threatened. Returns the dots that it takes up. */
static struct rect draw_bar(const struct viewport *viewport, struct mark mark, rgb color)
{
    const struct stage *stage = viewport->stage;
    int reach = max_int(mark.half_width, LEAST_HALF_WIDTH);
    int half = max_int(1, reach * viewport->field.width / FIELD_WIDTH);
    struct rect dots = {viewport_x(viewport, mark.x) - half, viewport->waterline, 2 * half + 1,
                        (viewport_is_fine(viewport) ? 6 : 2) * viewport->zoom};
    struct rect cells = stage_cells(stage, dots);
    if (!stage_has_pixels(stage))
        dots = stage_dots(stage, cells);

    if (stage->ascii)
        for (int i = 0; i < cells.width; i++)
            scene_text(viewport->scene, LAYER_SPRITES, cells.x + i, cells.y,
                       (struct style){color, PANEL_PAPER, .bold = true, .reverse = true}, "^");
    else
        scene_fill(viewport->scene, LAYER_SPRITES,
                   (struct rect){dots.x, dots.y, dots.width, dots.height * 2 / 3}, color);
    return dots;
}

/* As many as fit under the bar. Returns the first row of dots below them. */
static int draw_arrows(const struct viewport *viewport, struct mark mark, struct rect bar,
                       rgb color)
{
    int count = max_int(1, 2 * mark.half_width / ARROW_SPACING);
    int foot = bar.y + bar.height + sea_sprite_drawing(viewport, ARROW)->height * viewport->zoom;
    for (int i = 0; i < count; i++)
        figure_put(viewport, LAYER_SPRITES,
                   (struct figure){ARROW, .x = bar.x + bar.width * (2 * i + 1) / count / 2,
                                   .y = foot, .standing = true, .tint = {color, 100}});
    return foot;
}

/* With the middle of its top at a dot. */
static void draw_seconds(const struct viewport *viewport, struct mark mark, int x, int top,
                         rgb color)
{
    const struct stage *stage = viewport->stage;
    int seconds = min_int(divide_up(mark.ticks, BATTLE_TICKS_A_SECOND), MOST_SECONDS);
    if (viewport_is_fine(viewport) || stage->ascii)
        figure_put(viewport, LAYER_SPRITES,
                   (struct figure){SECONDS, seconds - 1, .x = x,
                                   .y = top + sea_sprite_drawing(viewport, SECONDS)->height *
                                                  viewport->zoom,
                                   .standing = true, .tint = {color, 100}});
    else
        scene_text(viewport->scene, LAYER_SPRITES, stage_column(stage, x),
                   stage_row(stage, top - 1) + 1, (struct style){color, RGB_NONE, .bold = true},
                   "%d", seconds);
}

static void draw_mark(const struct viewport *viewport, struct mark mark, int clock)
{
    bool is_urgent = mark.ticks <= URGENT_TICKS;
    rgb color = is_urgent && viewport_blink(viewport, clock) ? URGENT_COLOR : EARLY_COLOR;
    struct rect bar = draw_bar(viewport, mark, color);
    int foot = draw_arrows(viewport, mark, bar, color);
    draw_seconds(viewport, mark, bar.x + bar.width / 2, foot, is_urgent ? 0xffffff : EARLY_COLOR);
}

/* In the first act, a ship that lies over a mark is told so in words. */
static void advise(const struct viewport *viewport, const struct battle *battle, struct mark mark)
{
    enum { ABOVE_SHIP = 70 };
    if (battle->wave.number <= WAVES_AN_ACT && vessel_is_intact(&battle->ship) &&
        abs(battle->ship.x - mark.x) <= SHIP_HALF_WIDTH + mark.half_width)
        viewport_label(viewport, LAYER_EFFECTS, viewport_x(viewport, battle->ship.x),
                       viewport_y(viewport, ABOVE_SHIP), weapons_danger_style(viewport), " MOVE! ");
}

void marks_draw(const struct viewport *viewport, const struct battle *battle, int clock)
{
    struct mark marks[MAX_MARKS];
    int count = battle->phase == BATTLE_PLAY ? battle_marks(battle, marks) : 0;
    for (int i = 0; i < count; i++) {
        if (marks[i].ticks == 0)
            continue; /* what it warned of is there to be seen */
        draw_mark(viewport, marks[i], clock);
        advise(viewport, battle, marks[i]);
    }
}

/* Warnings on the water. They lie below the waterline, and so never share a cell with the ship. */
#include "parts.h"

#include <stdlib.h>

#include "weapons.h"

enum {
    LEAST_HALF_WIDTH = 14,
    ARROW_SPACING = 56,
    URGENT_TICKS = BATTLE_TICKS_A_SECOND,
    EARLY_COLOR = 0xffd700,
    URGENT_COLOR = 0xff0000,
};

static const struct sea_sprite ARROW = {"sea-arrow", 56, 44};

/* A bracket under the stretch of water, as in |___|. Returns the dots that it covers. */
static struct rect draw_bracket(const struct viewport *viewport, struct mark mark, rgb color)
{
    const struct stage *stage = viewport->stage;
    int reach = max_int(mark.half_width, LEAST_HALF_WIDTH);
    int half = max_int(1, reach * viewport->field.width / FIELD_WIDTH);
    struct rect dots = {viewport_x(viewport, mark.x) - half, viewport->waterline, 2 * half + 1,
                        (viewport_is_fine(viewport) ? 6 : 2) * viewport->zoom};
    if (!stage_has_pixels(stage))
        dots = stage_dots(stage, stage_cells(stage, dots));
    int pen = viewport->zoom * (viewport_is_fine(viewport) ? 2 : 1);
    int bar = stage->ascii ? dots.height : pen;
    struct scene *scene = viewport->scene;
    scene_hatch(scene, LAYER_SPRITES,
                (struct rect){dots.x, dots.y + dots.height - bar, dots.width, bar}, color, '=');
    scene_hatch(scene, LAYER_SPRITES, (struct rect){dots.x, dots.y, pen, dots.height}, color, '[');
    scene_hatch(scene, LAYER_SPRITES,
                (struct rect){dots.x + dots.width - pen, dots.y, pen, dots.height}, color, ']');
    return dots;
}

/* As many as fit under the bracket. Returns the first row of cells below them. */
static int draw_arrows(const struct viewport *viewport, struct mark mark, struct rect bracket,
                       rgb color)
{
    const struct stage *stage = viewport->stage;
    int count = max_int(1, 2 * mark.half_width / ARROW_SPACING);
    int gap = stage_has_pixels(stage) ? 2 * viewport->zoom : 0;
    int foot = bracket.y + bracket.height + gap +
               sea_sprite_drawing(viewport, ARROW)->height * viewport->zoom;
    for (int i = 0; i < count; i++)
        figure_put(viewport, LAYER_SPRITES,
                   (struct figure){ARROW, .x = bracket.x + bracket.width * (2 * i + 1) / count / 2,
                                   .y = foot, .standing = true, .tint = {color, 100}});
    return stage_row(stage, foot - 1) + 1;
}

static void draw_mark(const struct viewport *viewport,
                      struct mark mark, int clock)
{
    bool is_urgent = mark.ticks <= URGENT_TICKS;
    rgb color = !is_urgent ? EARLY_COLOR : viewport_blink(viewport, clock) ? URGENT_COLOR : 0xffffff;
    struct rect bracket = draw_bracket(viewport, mark, color);
    if (mark.ticks == 0)
        return;

    int row = draw_arrows(viewport, mark, bracket, color);
    int column = stage_column(viewport->stage, bracket.x + bracket.width / 2);
    scene_text(viewport->scene, LAYER_SPRITES, column, row,
               (struct style){is_urgent ? 0xffffff : EARLY_COLOR, RGB_NONE, .bold = true}, "%d",
               divide_up(mark.ticks, BATTLE_TICKS_A_SECOND));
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
        draw_mark(viewport, marks[i], clock);
        advise(viewport, battle, marks[i]);
    }
}

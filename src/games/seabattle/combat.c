/* Drawing the vessels, their weapons and their explosions. */
#include "view.h"

static void draw_vessel(const struct chart *chart, const struct vessel *vessel, enum piece piece)
{
    struct figure figure = {.x = chart_x(chart, vessel->x), .y = chart_y(chart, vessel->y)};
    if (vessel->present && vessel->hit) {
        struct figure blast = figure;
        blast.piece = PIECE_BLAST;
        blast.frame = vessel->blast_ticks / BLAST_FRAME_TICKS;
        chart_put(chart, LAYER_EFFECTS, blast);
    }
    figure.piece = piece;
    figure.leftwards = vessel->facing < 0;
    figure.standing = piece == PIECE_SHIP;
    if (vessel_is_visible(vessel))
        chart_put(chart, LAYER_SPRITES, figure);
}

static void draw_salvo(const struct chart *chart, const struct salvo *salvo, enum piece piece)
{
    for (int i = 0; i < salvo->count; i++)
        chart_put(chart, LAYER_SPRITES,
                  (struct figure){piece, .x = chart_x(chart, salvo->shots[i].x),
                                  .y = chart_y(chart, salvo->shots[i].y)});
}

void sea_draw_combat(const struct chart *chart, const struct battle *battle)
{
    draw_salvo(chart, &battle->torpedoes, PIECE_TORPEDO);
    draw_salvo(chart, &battle->charges, PIECE_CHARGE);
    for (int i = 0; i < MAX_SUBMARINES; i++)
        draw_vessel(chart, &battle->submarines[i].vessel, (enum piece)battle->submarines[i].kind);
    draw_vessel(chart, &battle->ship, PIECE_SHIP);
}

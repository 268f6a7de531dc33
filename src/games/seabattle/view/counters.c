/* Drawing what is in store. */
#include "parts.h"

#include "weapons.h"

static const struct sea_sprite SPARE_SHIP = {"sea-spare", 54};

/* The row grows inwards from the left (1) or the right (-1). */
static void draw_row(const struct viewport *viewport, struct figure icon, int count, int inwards)
{
    const struct stage *stage = viewport->stage;
    int width = sea_sprite_drawing(viewport, icon.sprite)->width * viewport->zoom;
    int gap = viewport->zoom * (viewport_is_fine(viewport) ? 3 : stage_has_sextants(stage) ? 2 : 1);
    int edge = inwards > 0 ? 0 : stage->width;
    icon.y = stage->height - (viewport_is_fine(viewport) ? gap : 1);
    icon.leftwards = icon.standing = icon.snaps_to_columns = true;
    for (int i = 0; i < count; i++) {
        icon.x = edge + inwards * ((i + 1) * (width + gap) - width / 2);
        figure_put(viewport, LAYER_TEXT, icon);
    }
}

void counters_draw(const struct viewport *viewport, const struct battle *battle)
{
    struct figure charge = {SPRITE_CHARGE};
    if (battle->powers.seeker_ticks > 0)
        charge.tint = (struct tint){PICKUP_LOOKS[FLOATER_SEEKER].color, 80};
    draw_row(viewport, charge, battle_charges_ready(battle), 1);
    if (battle->mode == BATTLE_VERSUS)
        draw_row(viewport, (struct figure){SPRITE_TORPEDO}, battle->versus.torpedoes_ready, -1);
    else
        draw_row(viewport, (struct figure){SPARE_SHIP}, battle_spare_ships(battle), -1);
}

/* The view of sea battle: all that the rest of the game needs to know of it. */
#pragma once

#include "effects.h"
#include "ttycade/games/game.h"

/* A plain value, which may be copied. Zeroed but for `seed`, it is ready. */
struct sea_view {
    uint64_t seed; /* of the battle, which decides the shape of the sea floor */
    int clock;     /* in ticks; wraps round after some days */
    struct effects effects;
};

/* Call after each tick of the battle, unless both it and the view are still. */
void sea_view_step(struct sea_view *view, const struct battle *battle);

/* Whether every animation that the battle started has finished. */
bool sea_view_is_still(const struct sea_view *view);

void sea_view_draw(const struct sea_view *view, const struct battle *battle,
                   const struct game_window *window, struct scene *scene);

/* In its place, for a preview in cells. */
void sea_view_draw_miniature(struct scene *scene, const struct art *art,
                             const struct battle *battle);

/* For the help: a kind of pickup, counted from FLOATER_SHIELD, at the foot of some cells. */
void sea_view_draw_crate(const struct art *art, int index, struct rect cells, struct scene *scene);

/* The index of the choice's item whose card covers a cell of the window, or -1. */
int sea_view_choice_at(const struct stage *stage, const struct battle *battle, int column, int row);

/* The place across the field, in its units, that a column of the window shows. */
int sea_view_field_x(const struct stage *stage, int column);

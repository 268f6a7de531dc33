/* The parts of the sea's picture, from the back to the front. Each has a file of its own. */
#pragma once

#include "viewport.h"

/* Fills whole rows of the far layer from `top` to `end`, in flat bands, with LIGHTING_STOPS colours
 * spread evenly from `top` to `bottom`. Without true colour, only those very colours are used. */
void gradient_paint(const struct viewport *viewport, const rgb *stops, int top, int bottom,
                    int end);

/* The scenery above the waterline, in the static layers. */
void sky_draw(const struct viewport *viewport);

/* The scenery below the waterline, in the static layers. A `floor` has FIELD_WIDTH depths. */
void underwater_draw(const struct viewport *viewport, const int *floor);

/* The top of the sea floor under a dot, as it is drawn. */
int underwater_floor_y(const struct viewport *viewport, const int *floor, int x);

/* What moves only for atmosphere: waves, weed, stars, a lighthouse and the storm. `floor` has
 * FIELD_WIDTH depths, and `clock` counts ticks. */
void ambience_draw(const struct viewport *viewport, const int *floor, int clock);

/* Whether the ship is sailing home, or the game ended there. */
bool ending_is_shown(const struct battle *battle);

/* The whole picture of that, with nothing that matters in its lower half. Returns its viewport. */
struct viewport ending_draw(const struct battle *battle, uint64_t seed, const struct art *art,
                            struct scene *scene);

/* The ship and the submarines, their wakes and their explosions. `clock` counts ticks. */
void vessels_draw(const struct viewport *viewport, const struct battle *battle, int clock);

/* Where something is about to come up, how wide it is, and in how many seconds. */
void marks_draw(const struct viewport *viewport, const struct battle *battle, int clock);

/* The choice that is up, which has at least one item. */
void cards_draw_choice(const struct viewport *viewport, const struct battle *battle,
                       const struct game_window *window);

/* The upgrades taken so far, at the right end of a row. */
void cards_draw_held(const struct viewport *viewport, const struct battle *battle, int row);

/* Rows of icons in the bottom corners, which count what is in store. The charges on the left; on
 * the right the spare ships, or in versus the torpedoes. */
void counters_draw(const struct viewport *viewport, const struct battle *battle);

/* What is written over the battle: scores, stores, the title and messages. */
void hud_draw(const struct viewport *viewport, const struct battle *battle,
              const struct game_window *window);

/* What is written over a game for two: who is who, the countdown and who has won. */
void versus_hud_draw(const struct viewport *viewport, const struct battle *battle,
                     const struct game_window *window);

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

/* What moves only for atmosphere: waves, weed, stars, the lighthouse and the storm. `floor` has
 * FIELD_WIDTH depths, and `clock` counts ticks. */
void ambience_draw(const struct viewport *viewport, const int *floor, int clock);

/* The ship and the submarines, their wakes and their explosions. `clock` counts ticks. */
void vessels_draw(const struct viewport *viewport, const struct battle *battle, int clock);

/* The whole picture, for a preview in cells. */
void miniature_draw(struct scene *scene, const struct art *art, const struct battle *battle);

/* Rows of icons in the bottom corners, which count what is in store. The charges on the left; on
 * the right the spare ships, or in versus the torpedoes. */
void counters_draw(const struct viewport *viewport, const struct battle *battle);

/* What is written over the battle: scores, stores, the title and messages. */
void hud_draw(const struct viewport *viewport, const struct battle *battle,
              const struct game_window *window);

/* What is written over a game for two: who is who, the countdown and who has won. */
void versus_hud_draw(const struct viewport *viewport, const struct battle *battle,
                     const struct game_window *window);

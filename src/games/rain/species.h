/* Which sprites fall, and how large a slot they need in a window. */
#pragma once

#include "ttycade/games/game.h"

/* A zeroed struct is ready for species_update(). */
struct species {
    int asked_slot; /* in dots; 0 to suit the window */

    const struct art *art;
    const struct sprite **sprites;
    size_t count;
    bool is_pack;

    struct stage stage;
    int slot_width, slot_height; /* in dots, the zoom included */
    int zoom;
    int columns, rows; /* how many slots the stage holds */
};

/* Does no work unless the art or the stage has changed. */
void species_update(struct species *species, const struct game_window *window);
void species_free(struct species *species);

/* Which sprites fall, how large they are in a window, and which picture shows each pose. */
#pragma once

#include "image_pool.h"
#include "ttycade/games/game.h"

/* A zeroed struct is ready for species_update(). */
struct species {
    int asked_slot;   /* in dots; 0 to suit the window */
    bool faces_right; /* so do the pack's sprites that have one facing; else they face left */
    int room_height;  /* in dots, that a replay's model leaves a creature; 0 in play */

    const struct art *art;
    struct sprite_set *sets; /* one for each species */
    size_t count;
    bool is_pack;

    struct stage stage;
    int bound;                   /* on the side of the drawings in use */
    int slot_width, slot_height; /* in dots, the zoom included. Nine species in ten fit. */
    int zoom;
    int columns, rows; /* how many slots the stage holds */

    struct image_pool pool;
};

struct pose {
    int species;           /* any number that is not negative */
    const char *animation; /* "idle" stands in for one that the species does not have */
    int64_t elapsed_ms;
    enum facing facing;
    int width_percent, height_percent; /* for squashing a pixel image; 0 leaves it alone */
    struct rect room; /* in dots. A larger species uses a smaller drawing; empty for no limit. */
    int direction;    /* -1 or 1 turns a species that has one facing that way; 0 leaves it alone */
};

/* Comes first in each frame. It does little unless the art or the stage has changed. */
void species_update(struct species *species, const struct game_window *window);
/* Enlarges every drawing so many times, and counts the slots again. */
void species_set_zoom(struct species *species, int zoom);
void species_free(struct species *species);

/* For a replay, whose creatures are to be no larger than it has room for, if that can be helped. */
void species_set_room(struct species *species, int height);

/* NULL if that species does not have it. */
const struct animation *species_animation(const struct species *species, int number,
                                          const char *name);

/* To be enlarged by `zoom`, and stood on the middle of its bottom edge. It lasts for this frame. */
const struct image *species_image(struct species *species, struct pose pose);

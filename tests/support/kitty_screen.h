/* A strict stand-in for a terminal with the kitty graphics protocol. It fails the test on a command
 * that would be refused or answered, and on a picture that the protocol leaves open. */
#pragma once

#include "ttycade/render/display.h"

struct kitty_screen {
    struct display_mode mode;
    int column, row;
    struct held_image *images; /* by id */
    size_t id_count, id_capacity;
    struct held_placement *placements;
    size_t placement_count, placement_capacity;
    struct buffer upload; /* the file so far */
    int upload_id;

    /* Through tmux: the ids of the anchor and the origin, and the cells that they are in. */
    int anchor, origin;
    int placeholder_id, placeholder_column, placeholder_row, origin_column, origin_row;

    size_t image_count, image_bytes;     /* held now */
    int upload_count, replacement_count; /* ever */
};

void kitty_screen_read(struct kitty_screen *screen, const struct buffer *bytes);

/* Asserts that the screen shows exactly the rasteriser's picture of a scene. */
void assert_kitty_screen_shows(struct kitty_screen *screen, const struct scene *scene);
void kitty_screen_free(struct kitty_screen *screen);

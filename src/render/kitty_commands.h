/* Writing the commands of the kitty graphics protocol. Ids begin at 1. */
#pragma once

#include "ttycade/render/display.h"

/* One showing of an image, in pixels. */
struct kitty_placement {
    struct rect source; /* the part of the image */
    int x, y, z;
    bool is_cropped;
};

struct kitty_commands {
    struct display_mode mode;
    struct buffer *out;
    int column, row;         /* of the cursor */
    bool is_over_text;       /* the images go over a page */
    bool is_passing_through; /* a sequence for tmux to pass on is open */
    size_t passing_from;     /* where in `out` it begins */
};

/* A frame's commands go between these two. The first frame clears the screen and our images. */
void kitty_begin_frame(struct kitty_commands *commands, bool is_first, struct buffer *out);
void kitty_end_frame(struct kitty_commands *commands);

void kitty_send_image(struct kitty_commands *commands, int image, const struct buffer *png);
void kitty_free_image(struct kitty_commands *commands, int image);

/* `is_move` says that a placement with these ids is on the screen. */
void kitty_place(struct kitty_commands *commands, int image, int id,
                 const struct kitty_placement *placement, bool is_move);
void kitty_delete_placement(struct kitty_commands *commands, int image, int id);

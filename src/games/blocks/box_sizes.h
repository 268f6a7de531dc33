/* The sizes that a box can be shown in. Tapes click on cells, so a change to the sizes for half
 * blocks, ASCII or pixels makes the tapes that people have written hit other boxes. */
#pragma once

#include "ttycade/games/game.h"

struct box_size {
    int width, height; /* in real pixels; on a stage without those, in dots */
};

enum { MOST_BOX_SIZES = 40 };
enum { SMALLEST_GEM = 6, WIDEST_BOX = 120 }; /* in dots */

/* Lists those that suit the window, from the smallest, and returns how many: at least one. */
int box_sizes_list(const struct game_window *window, struct box_size sizes[static MOST_BOX_SIZES]);

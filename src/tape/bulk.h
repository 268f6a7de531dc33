/* Measuring a pattern as regcomp() will see it, with every repeat written out in full.
 *
 * Its memory grows with the square of that size, each anchor copies what follows it, and a repeat
 * of what may be empty can take exponential time. A short pattern could need gigabytes. */
#pragma once

#include "ttycade/core/error.h"

enum { PATTERN_MAX_LENGTH = 200 };

struct piece {
    int size, anchors;
    bool needs_text; /* it cannot match the empty string */
};

/* Tell it of each part of the pattern in turn. A zeroed struct is at the start. */
struct bulk {
    struct group {
        struct piece earlier; /* its `needs_text` is of this alternative alone */
        struct piece last;    /* what a repeat would apply to */
        bool may_be_empty;    /* some finished alternative may be */
    } groups[PATTERN_MAX_LENGTH + 1];
    int depth;
};

void bulk_add_character(struct bulk *bulk);
void bulk_add_anchor(struct bulk *bulk);
void bulk_add_alternative(struct bulk *bulk);
void bulk_open_group(struct bulk *bulk);
void bulk_close_group(struct bulk *bulk);

/* A negative `most` is no limit. */
bool bulk_repeat(struct bulk *bulk, int least, int most, struct error *error);

/* Checks the whole pattern, and adds its cost to that of the tape's earlier ones. */
bool bulk_finish(struct bulk *bulk, int *tape_cost, struct error *error);

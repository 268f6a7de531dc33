/* Sheets of one size in one folder are evidence for each other. */
#pragma once

#include "layout.h"
#include "ttycade/art/pack_list.h"

/* Start with `list` set, and the rest zero. */
struct layout_votes {
    const struct pack_list *list;
    struct voter *voters; /* one for each file, once they are needed */
};

/* Replaces a layout that is not sure with the one that most of the picture's neighbours have, if
 * there is one and it suits the picture. */
void layout_consult_neighbors(struct layout_votes *votes, const struct pack_source *asked,
                              const char *path, const struct image *picture, struct layout *layout);
void layout_votes_free(struct layout_votes *votes);

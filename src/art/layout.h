/* Where the species, facings and frames are in a picture that holds a grid of them. */
#pragma once

#include "detect_grid.h"
#include "ttycade/art/art.h"
#include "ttycade/art/pack_list.h"

/* Further down a sheet whose columns are facings, the walk gives way to attacks and falls. */
enum { GUESSED_FRAMES_DOWN = 4 };

enum layout_order {
    ORDER_ROWS,         /* each facing's frames in turn, left to right and then down */
    ORDER_FRAMES_DOWN,  /* columns are facings and rows are frames */
    ORDER_FACINGS_DOWN, /* columns are frames and rows are facings */
};

struct layout {
    struct sheet_grid grid;
    int frames, facings; /* of one species */
    enum layout_order order;
    const enum facing *directions; /* of each facing in turn; NULL for the usual ones */
    enum certainty certainty;
};

/* Works out whatever `asked` leaves at zero. A picture with no grid in it is one cell. A layout
 * that is doubtful comes with a message in `error`, which names the options that would settle it.
 */
bool layout_find(const struct image *picture, const struct pack_source *asked,
                 struct layout *layout, struct error *error);

/* How many there is room for; some may be blank. */
int layout_species_count(const struct layout *layout);

/* Copies one species out, less blank facings and blank frames at the end. It may have none. */
struct drawing layout_cut(const struct layout *layout, const struct image *picture, int species);

/* The parts of layout_find(). The first fills in the grid. */
bool layout_find_cells(const struct image *picture, const struct pack_source *asked,
                       struct layout *layout, struct error *error);

/* Whether cells are more like those below them than those beside them. */
bool layout_frames_run_down(const struct layout *layout, const struct image *picture);

/* Fills in the facings, given the answer to that, and returns it, perhaps corrected. */
bool layout_guess_facings(struct layout *layout, const struct image *picture, bool down,
                          struct error *doubt);

static inline bool is_facing_count(int count)
{
    return count == 1 || count == 2 || count == 4 || count == FACING_COUNT;
}

/* layout_vote.c: sheets of one size in one folder are evidence for each other. */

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

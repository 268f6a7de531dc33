/* Where the species, facings and frames are in a picture that holds a grid of them. */
#pragma once

#include "ttycade/art/art.h"

enum layout_order {
    ORDER_ROWS,         /* each facing's frames in turn, left to right and then down */
    ORDER_FRAMES_DOWN,  /* columns are facings and rows are frames */
    ORDER_FACINGS_DOWN, /* columns are frames and rows are facings */
};

struct layout {
    int cell_width, cell_height;
    int columns, rows;
    int frames, facings; /* of one species */
    enum layout_order order;
};

/* Works out whatever `asked` leaves at zero. A picture with no grid in it is one cell. */
bool layout_find(const struct image *picture, const struct pack_source *asked,
                 struct layout *layout, struct error *error);

/* How many there is room for; some may be blank. */
int layout_species_count(const struct layout *layout);

/* Copies one species out, less blank facings and blank frames at the end. It may have none. */
struct drawing layout_cut(const struct layout *layout, const struct image *picture, int species);

/* Turning one file of a user's pack into sprites that every look can show. */
#pragma once

#include "layout.h"

enum { IMPORT_MAX_MEGAPIXELS = 128 };

/* Start with `sheet`, `source` and the list in `votes` set, and the rest zero. */
struct import {
    struct sheet *sheet;
    struct pack_source source;
    struct layout_votes votes;
    size_t pixels; /* and characters, in all the drawings so far */
    bool is_full;  /* a limit on the whole pack was passed, so no further file should be tried */
};

/* A stray file adds nothing, and is no failure. Nor is a broken one that --only leaves out. */
bool import_file(struct import *import, const struct pack_file *file, struct error *error);

/* Turning one file of a user's pack into sprites that every look can show. */
#pragma once

#include "ttycade/art/art.h"
#include "ttycade/art/pack_list.h"

enum { IMPORT_MAX_MEGAPIXELS = 128 };

/* Start with `sheet` and `source` set, and the rest zero. */
struct import {
    struct sheet *sheet;
    struct pack_source source;
    size_t pixels; /* and characters, in all the drawings so far */
    bool is_full;  /* a limit on the whole pack was passed, so no further file should be tried */
};

/* A stray file adds nothing, and is no failure. */
bool import_file(struct import *import, const struct pack_file *file, struct error *error);

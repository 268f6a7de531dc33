/* A list of sprites, and the text format for it that ttycade-art(5) describes. */
#pragma once

#include "ttycade/art/sprite.h"
#include "ttycade/core/error.h"

enum { SHEET_MAX_SPRITES = 10000 };

/* A zeroed struct is empty. */
struct sheet {
    struct sprite *sprites;
    size_t count, capacity;
};

/* Adds an empty sprite. Pointers to the earlier ones may no longer be valid. */
struct sprite *sheet_add(struct sheet *sheet, const char *name);

/* NULL if there is none. */
const struct sprite *sheet_find(const struct sheet *sheet, const char *name);

/* Adds the sprites in `text`, which is cut up in place. `path` is for messages. A sprite that has
 * only pixel drawings, or only ASCII ones, is left so. */
bool sheet_parse(struct sheet *sheet, char *text, const char *path, struct error *error);

/* Like sheet_parse(), for a sheet that is known to be valid: frames are decoded when they are first
 * asked for. `text` must be built into the program. */
bool sheet_parse_lazily(struct sheet *sheet, const char *text, const char *path,
                        struct error *error);
void sheet_free(struct sheet *sheet);

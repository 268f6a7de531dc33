/* Sprites drawn in coloured block characters, as pokemon-colorscripts and krabby keep them. */
#pragma once

#include "ttycade/core/error.h"
#include "ttycade/core/image.h"

enum { ANSI_MAX_COLUMNS = 512, ANSI_MAX_LINES = 256 };

/* Whether text starts as such a sprite does, and not as a README or a script. */
bool ansi_is_sprite(const char *text);

/* Reads `text`, which is cut up in place. `path` is for messages. */
bool ansi_parse(char *text, const char *path, struct image *image, struct error *error);

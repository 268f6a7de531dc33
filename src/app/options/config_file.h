/* Applies config.ini to the settings. */
#pragma once

#include "settings.h"

/* What a command is about, which decides whose sections count. */
struct config_subject {
    const struct game *game; /* NULL for none in particular */
    bool shows_every_game;   /* the launcher does: a bad value in any game's section is an error */
    bool skips_mistakes; /* what would be an error is a warning, and the other lines still count */
};

/* Reads the file at `path`, which must exist, or if that is NULL the usual one, which need not.
 * General settings in a game's section count if it is the subject; with no game, only its steering
 * or its sprite pack does. What is unknown or unused adds a line to `warnings`. */
bool config_file_read(struct settings *settings, const char *path, struct config_subject subject,
                      struct buffer *warnings, struct error *error);

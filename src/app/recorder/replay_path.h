/* Finds the replay that a user names. */
#pragma once

#include "../options/settings.h"

/* `name` itself, unless it is "last" or "best" and no file has that name: then the kept replay's
 * path, or NULL if there is none. The caller frees it. */
char *replay_path_find(const struct settings *settings, const char *name, struct error *error);

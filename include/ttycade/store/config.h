/* Reading config.ini. What its names and values mean is for the caller to judge. */
#pragma once

#include "ttycade/core/error.h"

enum { CONFIG_MAX_BYTES = 1 << 20 };

/* Valid only during the call that it is passed to. */
struct config_entry {
    const char *section, *name; /* in lower case; the section is "" before the first heading */
    const char *value;
    int line;
};

/* Passes each entry to `take`, in order. If that returns false, so does this, at once and without
 * touching `error`. A line that is not INI, or is too long, is an error. `path` is for messages. */
bool config_parse(const char *text, const char *path,
                  bool (*take)(void *context, const struct config_entry *entry), void *context,
                  struct error *error);

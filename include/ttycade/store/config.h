/* Reading config.ini. What its names and values mean is for the caller to judge. */
#pragma once

#include "ttycade/core/error.h"

/* Valid only during the call that it is passed to. */
struct config_entry {
    const char *section, *name; /* in lower case; the section is "" before the first heading */
    const char *value;
    int line;
};

/* Passes each entry to `take`, in order. If that returns false, so does this, at once and without
 * touching `error`. A missing file is an error, as is a line that is not INI or is too long. */
bool config_read(const char *path, bool (*take)(void *context, const struct config_entry *entry),
                 void *context, struct error *error);

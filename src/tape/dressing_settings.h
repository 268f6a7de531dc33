/* VHS's settings for how a clip is dressed: its size, margin, window and loop. */
#pragma once

#include "ttycade/tape/tape.h"

struct dressing_setting {
    const char *name;
    const char *expected;                                   /* what a value is, for messages */
    bool (*set)(struct tape *tape, struct tape_word value); /* false if it is no such value */
};

/* Ends with a NULL name. */
extern const struct dressing_setting DRESSING_SETTINGS[];

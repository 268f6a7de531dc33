/* The declared form of an option, and reading a value against it. */
#pragma once

#include <stdint.h>

#include "ttycade/core/buffer.h"

enum option_type {
    OPTION_FLAG,   /* any form of yes or no */
    OPTION_NUMBER, /* from `low` to `high` */
    OPTION_CHOICE, /* one of `choices` */
    OPTION_SIZE,   /* WxH, each side from 1 to `high` */
    OPTION_TIME,
    OPTION_TEXT,
    OPTION_PATH,
    OPTION_FILE, /* the user names a text file, and the value is its text */
};

/* --NAME on the command line, NAME in config.ini and tapes. Tables of them end with a NULL name. */
struct option_spec {
    const char *name;
    enum option_type type;
    const char *help;
    int low, high;
    const char *const *choices; /* ends with NULL */
    bool has_auto;              /* a choice may also be "auto", whose number is AUTOMATIC */
    const char *high_name;      /* a word that may stand for a number's `high` */
    bool may_be_never;          /* a time may be 0, "never" or "off" */
    const char *placeholder;    /* for --help, where the type's own would say too little */

    /* Turns a file's text, which may be cut up in place, into the one line that a replay keeps, so
     * that the replay stands alone. A file option without this may affect only the picture, and
     * replays leave it out. */
    bool (*inline_file)(char *text, const char *path, struct buffer *line, struct error *error);
};

enum { AUTOMATIC = -1, OPTION_ARGUMENT_SIZE = 64 };

/* A zeroed struct is an option that was not given, or a flag that is off. */
struct option_value {
    bool is_given;
    int number; /* a number, the index of a choice, or a size's width */
    int height;
    int64_t time_us;
    const char *text; /* borrowed: what was read */
    const char *file; /* borrowed: for an OPTION_FILE, the path that was given */
};

/* On failure the message says what was expected, but not of which option. */
bool option_parse(const struct option_spec *option, const char *text, struct option_value *value,
                  struct error *error);

/* What follows the option's name in --help, as in "N" or "eboc|samegame"; "" for a flag. */
const char *option_argument(const struct option_spec *option,
                            char text[static OPTION_ARGUMENT_SIZE]);

/* The index of the option with this name, in any case, or -1. `options` may be NULL. */
int option_index(const struct option_spec *options, const char *name);

static inline bool option_is_view_only(const struct option_spec *option)
{
    return option->type == OPTION_FILE && !option->inline_file;
}

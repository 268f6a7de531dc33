/* Reading a tape's commands and settings. Whatever fails here has noted why in the tape. */
#pragma once

#include "scanner.h"

struct tape_parser {
    struct tape *tape;
    struct scanner *scanner;  /* of the file being read */
    bool is_sourced;          /* that file is not the main tape */
    struct tape_word command; /* the one being read */

    /* What earlier lines have set. */
    int64_t typing_us, timeout_us;
    bool show_keys;
    struct tape_word pattern, clipboard;
    int columns, rows; /* since the last Resize; 0 before it */
    struct tape_words sourced_outputs;

    /* What only VHS has a use for, for one warning at the end. */
    struct buffer ignored; /* a list for the message */
    struct tape_word first_ignored;

    /* Counted against the limits. Passing one ends the reading, or every later line would too. */
    int keystrokes, screenshots, waits, replays;
    bool gave_up;
};

/* Reads what follows `parser->command`, which is not Set or Source, and adds its steps. */
bool command_parse(struct tape_parser *parser);

/* Whether a word comes next that would not begin another command. It is not taken. */
bool command_has_more(struct scanner *scanner);

/* Passes over so many values, and any more before the next command. */
bool command_skip_values(struct scanner *scanner, int count);

/* Adds a step that takes no time and has a word. */
bool command_add_named(struct tape_parser *parser, enum step_kind kind);

/* Adds the command being read to `parser->ignored`, as `name`. */
void command_ignore(struct tape_parser *parser, const char *name);

/* Reads what follows Set. */
bool setting_parse(struct tape_parser *parser);

/* One of VHS's settings for how a clip is dressed: its size, margin, window and loop. */
struct dressing_setting {
    const char *name;
    const char *expected;                                   /* what a value is, for messages */
    bool (*set)(struct tape *tape, struct tape_word value); /* false if it is no such value */
};

/* Ends with a NULL name. */
extern const struct dressing_setting DRESSING_SETTINGS[];

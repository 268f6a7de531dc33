/* What the lines of a tape have said so far, as its commands and settings need it. */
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

    /* Counted against the limits. Passing one ends the reading, or every later line would too. */
    int keystrokes, screenshots, waits, replays;
    bool gave_up;
};

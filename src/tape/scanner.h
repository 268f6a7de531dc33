/* Reads the words of one file of a tape. Whatever fails here has noted why in the tape. */
#pragma once

#include "ttycade/core/text.h"
#include "ttycade/tape/tape.h"

struct scanner {
    struct tape *tape;
    const char *file;
    struct lines lines;
    const char *next; /* in the current line */
    int column;
    int order;         /* as in struct tape_word */
    const char *usage; /* an example of the command being read, for messages */
};

/* False after the last line. */
bool scan_next_line(struct scanner *scanner);

/* These only look at what comes next. A comment counts as the end of the line. */
bool scan_at_end(struct scanner *scanner);
bool scan_at_quote(struct scanner *scanner);
bool scan_at_number(struct scanner *scanner);

/* Takes `sign` if it comes next. */
bool scan_sign(struct scanner *scanner, char sign);

/* A command's name or a key's. VHS's other spellings of "Ctrl+L" are returned in that form. */
struct tape_word scan_keyword(struct scanner *scanner);
bool scan_word(struct scanner *scanner, struct tape_word *word); /* bare or quoted */
bool scan_pattern(struct scanner *scanner, struct tape_word *word);
bool scan_int(struct scanner *scanner, int low, int high, int *value);
bool scan_time(struct scanner *scanner, int64_t *duration_us);
bool scan_key(struct scanner *scanner, struct key *key);

/* The value of one of VHS's settings: a word, a #colour, a {block} of any number of lines, or
 * nothing. It fails only if a block never ends. */
bool scan_value(struct scanner *scanner, struct tape_word *word);

/* Offers the names of the keys that are not characters. */
void guess_key(struct guess *guess);

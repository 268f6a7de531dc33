/* What the parts of the tape parser share. Whatever returns false here has noted the reason. */
#pragma once

#include <sys/stat.h>

#include "ttycade/core/text.h"
#include "ttycade/tape/tape.h"

/* A place in one file. */
struct scanner {
    const char *file;
    struct lines lines;
    const char *next; /* in the current line */
    int column;
    struct stat identity;
    struct scanner *outer; /* in the file that sourced this one */
};

struct tape_parser {
    struct tape *tape;
    struct scanner *scanner;
    struct tape_word command; /* the one being read */
    const char *usage;        /* an example of it */
    int order;

    /* What earlier lines have set. */
    int64_t typing_us, timeout_us;
    bool show_keys;
    struct tape_word pattern, clipboard;
    int columns, rows; /* since the last Resize; 0 before it */
    struct tape_words sourced_outputs;

    /* Counted against the limits. */
    bool may_source, gave_up;
    size_t bytes;
    int sources, keystrokes, screenshots, waits;
};

/* tape.c */
const char *tape_keep(struct tape *tape, const char *text, size_t size);

/* scanner.c. Only the first of these leaves the line. */
bool scan_next_line(struct tape_parser *parser);
bool scan_at_end(struct tape_parser *parser); /* or at a comment */
bool scan_at_quote(struct tape_parser *parser);
bool scan_at_digit(struct tape_parser *parser);
bool scan_sign(struct tape_parser *parser, char sign); /* takes it, if it is next */
struct tape_word scan_keyword(struct tape_parser *parser);
bool scan_word(struct tape_parser *parser, struct tape_word *word); /* bare or quoted */
bool scan_pattern(struct tape_parser *parser, struct tape_word *word);
bool scan_int(struct tape_parser *parser, int low, int high, int *value);
bool scan_time(struct tape_parser *parser, int64_t *duration_us);
bool scan_key(struct tape_parser *parser, struct key *key);

/* Passes over the rest of the line, and of a {block} that it opens. */
bool scan_past_value(struct tape_parser *parser);

/* Offers the names of the keys that are not characters. */
void guess_key(struct guess *guess);

/* commands.c and settings.c: one command, and what follows Set. */
bool parse_command(struct tape_parser *parser);
bool parse_setting(struct tape_parser *parser);

/* commands.c: whether the next word would begin a command. It is not taken. */
bool parse_is_at_command(struct tape_parser *parser);

/* parser.c: what follows Source. */
bool parse_source(struct tape_parser *parser);

/* One line of the score file, written and read. */
#pragma once

#include "ttycade/core/buffer.h"
#include "ttycade/store/scores.h"

/* Adds the line, with its ending. */
void score_line_format(const struct score *score, struct buffer *line);

/* Most lines of a long file are in no top ten, so a line is read in two steps. */
struct score_line {
    const char *game, *rules;
    int64_t points;
    uint64_t id;
    const char *date, *name, *seed, *assisted, *last_columns; /* not yet checked */
};

/* Cuts `text` up in place. Each is false if the line is not a whole score. */
bool score_line_skim(char *text, struct score_line *line);
bool score_line_finish(const struct score_line *line, struct score *score);

/* Whether a file starts with the byte order mark that a spreadsheet gives UTF-16. */
bool score_file_is_utf16(int descriptor);

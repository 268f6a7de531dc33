/* The score file, which is only ever appended to, and the top tens that are read from it.
 *
 * A line is, between tabs: date, game, rules, points, name, seed, "assisted" or "unassisted", an
 * id of 16 hexadecimal digits and, in a game that has them, the level. Further columns, and lines
 * of any other form, are passed over. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "ttycade/core/error.h"

struct score {
    char game[24], rules[32], name[16];
    int64_t points, time; /* the time is in seconds since 1970 */
    uint64_t seed, id;
    bool assisted;
    int level; /* 0 for none */
};

/* Adds a line, creating the file and its folders. It takes no lock and never waits for the disk.
 *
 * The line supersedes any earlier one with the same game, rules and id, unless it has fewer
 * points. That is how a record is stored while it grows, and how initials are added afterwards. */
bool scores_append(const char *path, const struct score *score, struct error *error);

enum { TOP_TEN = 10 };

/* Best first; of equal scores, the earlier. A game that never had a point has no place. All text is
 * safe to show. */
struct top_ten {
    char game[24], rules[32];
    int count;
    struct score entries[TOP_TEN];
};

/* In order of game, then rules. A zeroed struct is empty. */
struct score_book {
    int count;
    struct top_ten *tables;
    int64_t damaged_line; /* the first that is not a score, a blank or a # comment; 0 if none */
    bool is_utf16;        /* which is then why */
};

/* Each overwrites `book`, leaving it empty on failure. A missing file is an empty one. */
bool scores_read(const char *path, struct score_book *book, struct error *error);
bool scores_parse(const char *bytes, size_t size, struct score_book *book, struct error *error);

/* NULL if there is no score under those rules. */
const struct top_ten *scores_table(const struct score_book *book, const char *game,
                                   const char *rules);

void scores_free(struct score_book *book);

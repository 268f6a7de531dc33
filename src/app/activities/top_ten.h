/* Showing a top ten, and watching its games: a digit picks a place, and 0 the tenth. */
#pragma once

#include "stack.h"

enum { SCORE_LINE_SIZE = 96 };

/* The table that a game's mode now plays for, as "arcade-3" for "arcade"; or NULL. */
const char *newest_table_of(const char *game_name, const char *mode);

/* As in "Arcade, 29 December" or "Arcade (version 2)". It needs only the table's two names. */
struct safe_text top_ten_title(const struct top_ten *table);

/* The heading of a top ten, and its line for a place from 0. Each returns `line`. */
const char *score_heading(const struct top_ten *table, bool has_seed,
                          char line[static SCORE_LINE_SIZE]);
const char *score_line(const struct top_ten *table, int place, bool has_seed,
                       char line[static SCORE_LINE_SIZE]);

/* How many entries it has to show, and the rank from 1 of one of them. */
int top_ten_rows(const struct top_ten *table);
int top_ten_rank(const struct top_ten *table, int place);

/* The entry that is a kiosk's player's best, or -1. */
int top_ten_own_place(const struct top_ten *table, const struct player *player);

/* The heading and at most `rows` entries: the first, but for `own`, which is always shown and is
 * highlighted, unless that is -1. */
void panel_add_top_ten(struct panel *panel, const struct top_ten *table, int own, int rows,
                       bool has_seed);

struct replay_picker {
    struct stack *stack; /* that the dialog is on */
    int missing_place;   /* from 1: one that was asked for and has no replay; or 0 */
};

/* False if the key is for no place in the table. Otherwise it puts the replay over the dialog, if
 * there is one, and sets what to ask of the host. */
bool replay_picker_press(struct replay_picker *picker, const struct environment *environment,
                         const struct top_ten *table, struct key key, unsigned *requests);

/* Its text is in `words`. */
struct key_hint replay_picker_hint(const struct replay_picker *picker, const struct top_ten *table,
                                   struct safe_text *words);

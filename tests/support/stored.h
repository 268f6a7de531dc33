/* Looking into the store's databases, and putting games there. */
#pragma once

#include "support/test.h"
#include "ttycade/core/safe_text.h"

#define STATE_FOLDER ".local/state/ttycade/"
#define OWN_DATABASE STATE_FOLDER "ttycade.db"

/* What a statement returns, with blanks between all the values; "" if there is no such database.
 * Valid until the next call. */
PRINTF_LIKE(2) const char *query_in(const char *path, const char *format, ...);
#define query(...) query_in(OWN_DATABASE, __VA_ARGS__)

/* A number from `ttycade replay PATH --json`, such as "ticks" or "ship_x". */
int64_t replay_number(const char *path, const char *name);

/* The same for each game that the SQL condition holds for, the longest first. Valid until the next
 * call. */
const char *stored_numbers(const char *condition, const char *name);

/* The same for the only save that there is. */
int64_t saved_number(const char *name);

/* A finished game of blocks, whose log is `log_size` blanks, or none. Change it, then write it. */
struct game_write finished_game(const char *table, int64_t points, size_t log_size);

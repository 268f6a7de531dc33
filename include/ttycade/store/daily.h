/* The daily game: its seed is a date in UTC, as in 20261225. */
#pragma once

#include <stdint.h>

struct daily_names {
    char date[16];  /* "2026-12-25" */
    char label[16]; /* "Daily 25 Dec" */
};

uint64_t daily_seed_today(void);
struct daily_names daily_names(uint64_t seed);

/* How many days in a row, up to that day or the one before it, a player has played a game's daily.
 */
int daily_streak(const char *player_folder, const char *game, uint64_t seed);

/* Notes that the player has played that day's. */
void daily_played(const char *player_folder, const char *game, uint64_t seed);

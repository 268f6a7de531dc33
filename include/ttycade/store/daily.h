/* The daily game: its seed is a date in UTC, as in 20261225. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct daily_names {
    char date[16];  /* "2026-12-25" */
    char brief[16]; /* "25 Dec" */
    char words[32]; /* "25 December", with the year unless it is this one */
};

uint64_t daily_seed_today(void);

/* Until the next day begins: at least 1. */
int daily_seconds_left(void);

uint64_t daily_seed_before(uint64_t seed);
struct daily_names daily_names(uint64_t seed);

/* From "2026-12-25", "20261225", "today" or "yesterday". False if it is no such day. */
bool daily_seed_parse(const char *text, uint64_t *seed);

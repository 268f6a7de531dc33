/* A seeded generator (SplitMix64) and a state hash (FNV-1a). Replays depend on both: they give the
 * same numbers on every machine and never change. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Seed it by initialising: `struct random random = {seed};` */
struct random {
    uint64_t state;
};

uint64_t random_next(struct random *random);

/* From `low` to `high`, both included. */
int random_between(struct random *random, int low, int high);
bool random_one_in(struct random *random, int chances);

#define HASH_START UINT64_C(0xcbf29ce484222325)

uint64_t hash_add(uint64_t hash, int64_t value);

/* For speed, this one depends on the machine's byte order, so it is not for storing. */
uint64_t hash_add_text(uint64_t hash, const char *text);

/* Another program that plays the samples we pipe to it. Only stopping it ever waits. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

#include "ttycade/core/error.h"

/* POSIX promises that a pipe takes this much whole or not at all, so no sample is ever split. */
enum { PLAYER_BLOCK_SAMPLES = 256 };

struct player {
    pid_t pid; /* 0 when there is none, and then `problem` says why */
    struct error problem;
    const char *const *untried; /* commands to fall back on; NULL if the user named one */
    int read_end, write_end;
    int dropped_blocks; /* since one was last taken */
};

/* `command` is as for speaker_open(). */
void player_start(struct player *player, const char *command);

/* Whether a player is running. One that has ended, or has long read nothing, gives way to the
 * next. */
bool player_check(struct player *player);

/* Drops the block if the player has fallen behind. */
void player_write(struct player *player, const int16_t block[static PLAYER_BLOCK_SAMPLES]);
void player_stop(struct player *player);

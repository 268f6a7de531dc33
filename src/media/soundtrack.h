/* A clip's sounds and music as a WAV file. Times are from the start of the clip. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* A zeroed struct takes every call, and writes nothing. Write errors are left in the stream. */
struct soundtrack {
    FILE *stream;
    struct synth *synth;
    int64_t sample_count;
};

/* `stream` is a regular file. */
struct soundtrack soundtrack_begin(FILE *stream);
void soundtrack_play(struct soundtrack *soundtrack, unsigned sounds, bool music, int64_t time_us);
void soundtrack_finish(struct soundtrack *soundtrack, int64_t end_us);
void soundtrack_free(struct soundtrack *soundtrack);

/* A clip's sounds and music as a WAV file. Times are from the start of the clip. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "ttycade/audio/synth.h"

enum { SOUNDTRACK_FADE_OUT_SAMPLES = SYNTH_RATE / 5 };

/* A zeroed struct takes every call, and writes nothing. Write errors are left in the stream. */
struct soundtrack {
    FILE *stream;
    struct synth *synth;
    int64_t sample_count;
    int64_t cut_at; /* the count at the last cut */

    /* The latest samples, in a ring. They are not yet written, because a cut would fade them. */
    int16_t held[SOUNDTRACK_FADE_OUT_SAMPLES];
};

/* `stream` is a regular file. */
struct soundtrack soundtrack_begin(FILE *stream);
void soundtrack_play(struct soundtrack *soundtrack, unsigned sounds, enum music music,
                     int64_t time_us);

/* Fades out up to this moment, ends every sound, and fades in after it. The clip's start and end
 * are cuts too. */
void soundtrack_cut(struct soundtrack *soundtrack, int64_t time_us);
void soundtrack_finish(struct soundtrack *soundtrack, int64_t end_us);
void soundtrack_free(struct soundtrack *soundtrack);

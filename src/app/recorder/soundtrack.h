/* What a recording would sound like, into its WAV outputs. Times are from the start of the clip. */
#pragma once

#include <stdint.h>

#include "ttycade/media/outputs.h"

struct soundtrack {
    const struct outputs *outputs;
    struct synth *synth; /* NULL if no output wants sound */
    int64_t sample_count;
};

struct soundtrack soundtrack_begin(const struct outputs *outputs);
void soundtrack_play(struct soundtrack *soundtrack, unsigned sounds, bool music, int64_t time_us);
void soundtrack_end(struct soundtrack *soundtrack, int64_t time_us);

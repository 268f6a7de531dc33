/* The arcade's sounds and its tune, made with integers: the same samples on every machine. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ttycade/core/sound.h"

/* Samples a second, on one channel. */
enum { SYNTH_RATE = 44100 };

struct synth;

struct synth *synth_new(void);
void synth_free(struct synth *synth);

/* Starts a set of sounds, and says whether the tune plays. A stopped tune resumes where it was. */
void synth_play(struct synth *synth, unsigned sounds, bool music);

/* Cuts off all that is sounding. */
void synth_hush(struct synth *synth);

/* The next samples. They do not depend on how many are asked for at a time. */
void synth_render(struct synth *synth, int16_t *samples, size_t count);

/* True when there will be only zeros until the next synth_play(). */
bool synth_is_silent(const struct synth *synth);

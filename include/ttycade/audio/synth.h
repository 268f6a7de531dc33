/* The arcade's sounds and its tunes, made with integers: the same samples on every machine. */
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

/* Starts a set of sounds, and says which tune plays. One that was only stopped resumes at its next
 * bar; one that follows another starts from its beginning. */
void synth_play(struct synth *synth, unsigned sounds, enum music music);

/* Stops the tune, and fades out all that is sounding in a 25th of a second. */
void synth_hush(struct synth *synth);

/* The next samples: near -16 LUFS while a tune plays, and always under -3 dBFS. They do not depend
 * on how many are asked for at a time. */
void synth_render(struct synth *synth, int16_t *samples, size_t count);

/* True when there will be only zeros until the next synth_play(). */
bool synth_is_silent(const struct synth *synth);

/* One note, and the oscillator that sounds it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum wave {
    WAVE_ROUND, /* nearly a sine */
    WAVE_BELL,
    WAVE_ORGAN, /* mostly overtones, so that a speaker too small for a low note still suggests it */
    WAVE_SQUARE,
    WAVE_PULSE,
    WAVE_NOISE,
};

/* Pitches are MIDI numbers: 60 is middle C and 12 make an octave. Noise gets brighter with them. */
struct note {
    enum wave wave;
    int pitch;
    int slide; /* semitones gained by the end */
    int delay_ms, duration_ms;
    int volume;     /* percent of full scale */
    bool sustained; /* it keeps most of its volume to the end, where others die away at once */
};

/* A zeroed struct is silent. */
struct voice {
    struct note note;
    int32_t age, end;     /* in samples; the age is negative during the delay */
    int64_t share, decay; /* how much of the note is left, and how much less each sample */
    uint32_t phase;
    int64_t step, step_change; /* of the phase, each sample */
    uint32_t noise;
    int32_t noise_from, noise_to;
};

struct voice voice_of(const struct note *note);

/* Adds its next `count` samples to `mix`. */
void voice_mix(struct voice *voice, int32_t *mix, int count);

/* Ends it as soon as it can without a click. */
void voice_release(struct voice *voice);

static inline bool voice_is_busy(const struct voice *voice)
{
    return voice->age < voice->end;
}

/* Waveforms and envelopes. Levels run from -FULL to FULL, and a phase wraps once a cycle. */
#include "voice.h"

#include <stdlib.h>

#include "ttycade/audio/synth.h"
#include "ttycade/core/geometry.h"

enum {
    FULL = 1 << 15,
    ATTACK_SAMPLES = SYNTH_RATE / 500, /* a note that starts or stops at once clicks */
    RELEASE_SAMPLES = SYNTH_RATE / 30,
    EDGE_STEEPNESS = 6, /* upright edges would alias into a harsh whine */
};

static int64_t phase_step(int pitch)
{
    /* The octave of pitches 120 to 131. */
    static const int64_t MILLIHERTZ[12] = {8372018,  8869844,  9397273,  9956063,
                                           10548082, 11175303, 11839822, 12543854,
                                           13289750, 14080000, 14917240, 15804266};
    return (MILLIHERTZ[pitch % 12] << (32 - 10 + pitch / 12)) / (SYNTH_RATE * INT64_C(1000));
}

struct voice voice_of(const struct note *note)
{
    return (struct voice){
        .note = *note,
        .age = -(note->delay_ms * SYNTH_RATE / 1000),
        .length = note->duration_ms * SYNTH_RATE / 1000,
        .first_step = phase_step(note->pitch),
        .last_step = phase_step(note->pitch + note->slide),
        .noise = (uint32_t)note->pitch,
    };
}

/* Glides to a new random level every cycle. */
static int32_t noise_level(struct voice *voice, bool new_cycle)
{
    if (new_cycle) {
        voice->noise = voice->noise * 1664525 + 1013904223;
        voice->noise_from = voice->noise_to;
        voice->noise_to = (int32_t)(voice->noise >> 16) - FULL;
    }
    int32_t progress = (int32_t)(voice->phase >> 24);
    return voice->noise_from + (voice->noise_to - voice->noise_from) * progress / 256;
}

static int32_t wave_level(struct voice *voice, bool new_cycle)
{
    int32_t triangle = FULL - abs((int32_t)(voice->phase >> 15) - 2 * FULL);
    switch (voice->note.wave) {
    case WAVE_ROUND:
        return triangle * (2 * FULL - abs(triangle)) / FULL;
    case WAVE_TRIANGLE:
        return triangle;
    case WAVE_SQUARE:
        return clamp_int(triangle * EDGE_STEEPNESS, -FULL, FULL);
    case WAVE_PULSE: /* high for a quarter of the cycle, and centred on zero */
        return clamp_int((triangle - FULL / 2) * EDGE_STEEPNESS, -FULL, FULL) * 2 / 3 + FULL / 3;
    case WAVE_NOISE:
        return noise_level(voice, new_cycle);
    }
    return 0;
}

static int32_t envelope(const struct voice *voice)
{
    int32_t left = voice->length - voice->age;
    int32_t share = (int32_t)((int64_t)left * FULL / voice->length);
    int32_t level = share * share / FULL;
    if (voice->note.sustained)
        level = (FULL + level) / 2 * min_int(left, RELEASE_SAMPLES) / RELEASE_SAMPLES;
    return level * min_int(voice->age, ATTACK_SAMPLES) / ATTACK_SAMPLES;
}

int32_t voice_next_sample(struct voice *voice)
{
    if (++voice->age <= 0)
        return 0;
    uint32_t before = voice->phase;
    voice->phase += (uint32_t)(voice->first_step +
                               (voice->last_step - voice->first_step) * voice->age / voice->length);
    int32_t level = wave_level(voice, voice->phase < before);
    return level * envelope(voice) / FULL * voice->note.volume / 100;
}

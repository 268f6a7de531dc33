/* Waveforms and envelopes. Levels run from -FULL to FULL, and a phase wraps once a cycle. */
#include "voice.h"

#include <stdlib.h>

#include "ttycade/audio/synth.h"
#include "ttycade/core/geometry.h"

enum {
    FULL = 1 << 15,
    FINE = 1 << 16, /* a voice's share and step are this much finer, to change by tiny amounts */
    ATTACK_SAMPLES = SYNTH_RATE / 250, /* a note that starts or stops at once clicks */
    RELEASE_SAMPLES = SYNTH_RATE / 25,
    EDGE_STEEPNESS = 4, /* upright edges would alias into a harsh whine */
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
    int32_t length = note->duration_ms * SYNTH_RATE / 1000;
    int64_t step = phase_step(note->pitch) * FINE;
    return (struct voice){
        .note = *note,
        .age = -(note->delay_ms * SYNTH_RATE / 1000),
        .end = length,
        .share = (int64_t)FULL * FINE,
        .decay = (int64_t)FULL * FINE / length,
        .step = step,
        .step_change = (phase_step(note->pitch + note->slide) * FINE - step) / length,
        .noise = (uint32_t)note->pitch,
    };
}

/* Glides to a new level every cycle. Each is the difference of two random numbers, one shared with
 * the level before, which leaves little in the low frequencies. */
static int32_t noise_level(struct voice *voice, bool new_cycle)
{
    if (new_cycle) {
        int32_t before = (int32_t)(voice->noise >> 17);
        voice->noise = voice->noise * 1664525 + 1013904223;
        voice->noise_from = voice->noise_to;
        voice->noise_to = (int32_t)(voice->noise >> 17) - before;
    }
    int32_t progress = (int32_t)(voice->phase >> 24);
    return voice->noise_from + (voice->noise_to - voice->noise_from) * progress / 256;
}

/* It starts from zero, as a sine does. */
static int32_t triangle(uint32_t phase)
{
    return FULL - abs((int32_t)((phase + (1U << 30)) >> 15) - 2 * FULL);
}

/* Bends a slope, so that it meets FULL and -FULL without a corner. */
static int32_t rounded(int32_t level)
{
    return level * (2 * FULL - abs(level)) / FULL;
}

static int32_t sine(uint32_t phase)
{
    return rounded(triangle(phase));
}

static int32_t squared(int32_t level)
{
    return rounded(clamp_int(level * EDGE_STEEPNESS, -FULL, FULL));
}

static int32_t wave_level(struct voice *voice, bool new_cycle)
{
    uint32_t phase = voice->phase;
    switch (voice->note.wave) {
    case WAVE_ROUND:
        return sine(phase);
    case WAVE_BELL:
        return (6 * sine(phase) + sine(2 * phase) + sine(4 * phase)) / 7;
    case WAVE_ORGAN:
        return (sine(phase) + 2 * sine(2 * phase) - sine(3 * phase) + sine(4 * phase)) / 4;
    case WAVE_SQUARE:
        return squared(triangle(phase));
    case WAVE_PULSE: /* high for a quarter of the cycle, and centred on zero */
        return squared(triangle(phase) - FULL / 2) * 2 / 3 + FULL / 3;
    case WAVE_NOISE:
        return noise_level(voice, new_cycle);
    }
    return 0;
}

static int32_t envelope(const struct voice *voice)
{
    int32_t share = (int32_t)(voice->share / FINE);
    int32_t level = share * share / FULL;
    if (voice->note.sustained)
        level = (FULL + level) / 2;
    level = level * min_int(voice->age, ATTACK_SAMPLES) / ATTACK_SAMPLES;
    return level * min_int(voice->end - voice->age, RELEASE_SAMPLES) / RELEASE_SAMPLES;
}

void voice_mix(struct voice *voice, int32_t *mix, int count)
{
    for (int i = 0; i < count && voice_is_busy(voice); i++) {
        if (++voice->age <= 0)
            continue;
        uint32_t before = voice->phase;
        voice->phase += (uint32_t)(voice->step / FINE);
        voice->step += voice->step_change;
        voice->share -= voice->decay;
        int32_t level = wave_level(voice, voice->phase < before);
        mix[i] += level * envelope(voice) / FULL * voice->note.volume / 100;
    }
}

void voice_release(struct voice *voice)
{
    voice->end = voice->age <= 0 ? voice->age : min_int(voice->end, voice->age + RELEASE_SAMPLES);
}

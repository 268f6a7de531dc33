/* Hands notes to voices as they fall due, and mixes the voices. */
#include "ttycade/audio/synth.h"

#include <stdlib.h>

#include "music.h"
#include "ttycade/core/memory.h"

enum {
    MAX_VOICES = 32,
    STEP_SAMPLES = TUNE_STEP_MS * SYNTH_RATE / 1000,
    REPEAT_SAMPLES = SYNTH_RATE / 12, /* a sound repeated any sooner would be a buzz */

    /* Levels above the knee are squeezed in under the ceiling, so that nothing ever clips. */
    KNEE = 20000,
    CEILING = 32000,
};

struct synth {
    struct voice voices[MAX_VOICES];
    int voice_count;
    int64_t clock; /* in samples */
    int64_t may_repeat_at[SOUND_COUNT];
    bool music;
    int tune_position; /* in samples */
};

struct synth *synth_new(void)
{
    return memory_new(1, sizeof(struct synth));
}

void synth_free(struct synth *synth)
{
    free(synth);
}

static void start_chord(struct synth *synth, const struct chord *chord)
{
    for (int i = 0; i < CHORD_MAX_NOTES && synth->voice_count < MAX_VOICES; i++) {
        if (chord->notes[i].duration_ms > 0)
            synth->voices[synth->voice_count++] = voice_of(&chord->notes[i]);
    }
}

void synth_play(struct synth *synth, unsigned sounds, bool music)
{
    synth->music = music;
    for (enum sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (sounds & sound_bit(sound) && synth->clock >= synth->may_repeat_at[sound]) {
            start_chord(synth, &SOUND_CHORDS[sound]);
            synth->may_repeat_at[sound] = synth->clock + REPEAT_SAMPLES;
        }
    }
}

void synth_hush(struct synth *synth)
{
    synth->music = false;
    synth->voice_count = 0;
}

static void advance_tune(struct synth *synth)
{
    if (synth->tune_position % STEP_SAMPLES == 0) {
        struct chord chord = tune_chord(synth->tune_position / STEP_SAMPLES);
        start_chord(synth, &chord);
    }
    synth->tune_position = (synth->tune_position + 1) % (TUNE_STEPS * STEP_SAMPLES);
}

static int32_t mix_voices(struct synth *synth)
{
    int32_t sum = 0;
    for (int i = synth->voice_count - 1; i >= 0; i--) {
        sum += voice_next_sample(&synth->voices[i]);
        if (!voice_is_busy(&synth->voices[i]))
            synth->voices[i] = synth->voices[--synth->voice_count];
    }
    return sum;
}

static int16_t limit(int32_t level)
{
    int64_t excess = abs(level) - KNEE;
    if (excess <= 0)
        return (int16_t)level;
    int64_t squeezed = KNEE + excess * (CEILING - KNEE) / (excess + CEILING - KNEE);
    return (int16_t)(level < 0 ? -squeezed : squeezed);
}

void synth_render(struct synth *synth, int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (synth->music)
            advance_tune(synth);
        samples[i] = limit(mix_voices(synth));
    }
    synth->clock += (int64_t)count;
}

bool synth_is_silent(const struct synth *synth)
{
    return !synth->music && synth->voice_count == 0;
}

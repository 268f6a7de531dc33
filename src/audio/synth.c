/* Hands notes to voices as they fall due, mixes the voices, and keeps the mix from getting loud. */
#include "ttycade/audio/synth.h"

#include <stdlib.h>

#include "music.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

enum {
    MAX_VOICES = 32,
    BLOCK_SAMPLES = 256,
    REPEAT_SAMPLES = SYNTH_RATE / 12, /* a sound repeated any sooner would be a buzz */

    /* A tune alone stays about within these. So it makes way for an effect, and a busy game is
     * little louder than a calm one. */
    LOUDEST_AVERAGE = 4600,
    LOUDEST_PEAK = 21900, /* -3.5 dBFS, because AAC and Opus overshoot */
    RECENT_SAMPLES = 4096,
};

struct voices {
    struct voice list[MAX_VOICES];
    int count;
};

struct synth {
    struct voices effects, tune; /* apart, so that effects never take the tune's voices */
    int64_t clock;               /* in samples, like the other times */
    int64_t may_repeat_at[SOUND_COUNT];

    enum music music, last_music; /* the latter is not MUSIC_NONE once anything has played */
    int next_step;
    int64_t next_step_at;

    int64_t average, peak; /* of the sizes of recent samples, times RECENT_SAMPLES */
};

struct synth *synth_new(void)
{
    return memory_new(1, sizeof(struct synth));
}

void synth_free(struct synth *synth)
{
    free(synth);
}

static void start_chord(struct voices *voices, const struct chord *chord)
{
    for (int i = 0; i < CHORD_MAX_NOTES && voices->count < MAX_VOICES; i++) {
        if (chord->notes[i].duration_ms > 0)
            voices->list[voices->count++] = voice_of(&chord->notes[i]);
    }
}

static void release_voices(struct voices *voices)
{
    for (int i = 0; i < voices->count; i++)
        voice_release(&voices->list[i]);
}

static void mix_voices(struct voices *voices, int32_t *mix, int count)
{
    for (int i = voices->count - 1; i >= 0; i--) {
        voice_mix(&voices->list[i], mix, count);
        if (!voice_is_busy(&voices->list[i]))
            voices->list[i] = voices->list[--voices->count];
    }
}

static void change_music(struct synth *synth, enum music music)
{
    release_voices(&synth->tune);
    synth->music = music;
    if (music == MUSIC_NONE)
        return;
    const struct tune *tune = &TUNES[music];
    int next_bar = divide_up(synth->next_step, tune->bar_steps) * tune->bar_steps;
    synth->next_step = music == synth->last_music ? next_bar % tune_length(tune) : 0;
    synth->next_step_at = synth->clock;
    synth->last_music = music;
}

void synth_play(struct synth *synth, unsigned sounds, enum music music)
{
    if (music != synth->music)
        change_music(synth, music);
    for (enum sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (sounds & sound_bit(sound) && synth->clock >= synth->may_repeat_at[sound]) {
            start_chord(&synth->effects, &SOUND_CHORDS[sound]);
            synth->may_repeat_at[sound] = synth->clock + REPEAT_SAMPLES;
        }
    }
}

void synth_hush(struct synth *synth)
{
    change_music(synth, MUSIC_NONE);
    release_voices(&synth->effects);
}

/* Starts the tune's next step if it is due, and returns how long it is until the one after. */
static int64_t advance_tune(struct synth *synth)
{
    const struct tune *tune = &TUNES[synth->music];
    if (synth->clock == synth->next_step_at) {
        struct chord chord = tune_chord(tune, synth->next_step);
        start_chord(&synth->tune, &chord);
        synth->next_step = (synth->next_step + 1) % tune_length(tune);
        synth->next_step_at += tune->step_ms * SYNTH_RATE / 1000;
    }
    return synth->next_step_at - synth->clock;
}

/* Turns the mix down as far as its recent average or its recent peak requires. */
static int16_t limit(struct synth *synth, int32_t level)
{
    int64_t size = abs(level);
    synth->average += size - synth->average / RECENT_SAMPLES;
    synth->peak = max_int64(size * RECENT_SAMPLES, synth->peak - synth->peak / RECENT_SAMPLES);
    int64_t height = max_int64(synth->peak, synth->average * LOUDEST_PEAK / LOUDEST_AVERAGE);
    int64_t room = (int64_t)LOUDEST_PEAK * RECENT_SAMPLES;
    return (int16_t)(height > room ? level * room / height : level);
}

void synth_render(struct synth *synth, int16_t *samples, size_t count)
{
    for (const int16_t *end = samples + count; samples < end;) {
        int32_t mix[BLOCK_SAMPLES] = {0};
        int size = (int)min_int64(end - samples, BLOCK_SAMPLES);
        if (synth->music != MUSIC_NONE)
            size = (int)min_int64(size, advance_tune(synth));
        mix_voices(&synth->tune, mix, size);
        mix_voices(&synth->effects, mix, size);
        for (int i = 0; i < size; i++)
            *samples++ = limit(synth, mix[i]);
        synth->clock += size;
    }
}

bool synth_is_silent(const struct synth *synth)
{
    return synth->music == MUSIC_NONE && synth->tune.count + synth->effects.count == 0;
}

/* The synthesiser: what it sounds like, as far as numbers can say. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "audio/music.h"
#include "support/test.h"
#include "ttycade/audio/synth.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

enum { ALL_SOUNDS = (1 << SOUND_COUNT) - 1, LOUDEST = 23197 /* -3 dBFS */ };

#define FIRST_SECOND_HASH UINT64_C(0xf2ec089ff4385c58)

struct heard {
    int peak;
    int64_t power; /* the mean square */
    uint64_t hash;
};

static struct heard listen_to(struct synth *synth, int count, int at_a_time)
{
    struct heard heard = {.hash = HASH_START};
    int16_t *samples = memory_new((size_t)count, sizeof *samples);
    for (int done = 0; done < count; done += at_a_time)
        synth_render(synth, samples + done, (size_t)min_int(at_a_time, count - done));
    for (int i = 0; i < count; i++) {
        heard.peak = max_int(heard.peak, abs(samples[i]));
        heard.power += (int64_t)samples[i] * samples[i];
        heard.hash = hash_add(heard.hash, samples[i]);
    }
    heard.power /= count;
    free(samples);
    return heard;
}

static struct heard first_second(unsigned sounds, enum music music, int at_a_time)
{
    struct synth *synth = synth_new();
    synth_play(synth, sounds, music);
    struct heard heard = listen_to(synth, SYNTH_RATE, at_a_time);
    synth_free(synth);
    return heard;
}

TEST(nothing_sounds_until_asked)
{
    assert_int_equal(first_second(0, MUSIC_NONE, 100).peak, 0);
}

TEST(each_sound_is_audible_unlike_the_others_and_soon_over)
{
    uint64_t hashes[SOUND_COUNT];
    for (enum sound sound = 0; sound < SOUND_COUNT; sound++) {
        struct synth *synth = synth_new();
        synth_play(synth, sound_bit(sound), MUSIC_NONE);
        assert_false(synth_is_silent(synth));
        struct heard heard = listen_to(synth, 2 * SYNTH_RATE, 1000);
        assert_in_range(heard.peak, 8000, LOUDEST);
        assert_true(synth_is_silent(synth));
        hashes[sound] = heard.hash;
        for (enum sound other = 0; other < sound; other++)
            assert_int_not_equal(hashes[other], heard.hash);
        synth_free(synth);
    }
}

TEST(samples_are_the_same_everywhere_and_in_blocks_of_any_size)
{
    assert_int_equal(first_second(ALL_SOUNDS, MUSIC_RAIN, 1).hash, FIRST_SECOND_HASH);
    assert_int_equal(first_second(ALL_SOUNDS, MUSIC_RAIN, 4097).hash, FIRST_SECOND_HASH);
}

TEST(everything_at_once_does_not_clip)
{
    struct synth *synth = synth_new();
    for (int tick = 0; tick < 120; tick++) {
        synth_play(synth, ALL_SOUNDS, MUSIC_RAIN);
        assert_in_range(listen_to(synth, SYNTH_RATE / 60, 1000).peak, 1, LOUDEST);
    }
    synth_free(synth);
}

TEST(concert_pitch_is_440_hertz)
{
    static int32_t samples[SYNTH_RATE + 10];
    struct voice voice = voice_of(&(struct note){WAVE_ROUND, 69, 0, 0, 2000, 50, true});
    voice_mix(&voice, samples, COUNT_OF(samples));
    int rises = 0;
    for (size_t i = 1; i < COUNT_OF(samples); i++)
        rises += samples[i - 1] < 0 && samples[i] >= 0;
    assert_int_equal(rises, 440);
}

static void assert_bar_is_whole(const struct bar *bar, int steps)
{
    assert_int_equal(strlen(bar->drums), steps);
    assert_int_equal(strspn(bar->drums, "kshw."), steps);
    for (enum part part = 0; part < PART_COUNT; part++) {
        const char *text = bar->parts[part];
        assert_int_equal(strlen(text), steps * 3 - 1);
        for (int i = 0; i < steps * 3; i += 3) {
            bool is_note = strchr("ABCDEFG", text[i]) && strchr("23456", text[i + 1]);
            bool is_held = i > 0 && text[i - 3] != '.' && strncmp(text + i, "--", 2) == 0;
            assert_true(is_note || is_held || strncmp(text + i, "..", 2) == 0);
        }
    }
}

TEST(every_bar_of_every_tune_is_whole)
{
    for (const struct tune *tune = TUNES + 1; tune < TUNES + MUSIC_COUNT; tune++) {
        for (const char *section = tune->form; *section; section++) {
            int number = toupper((unsigned char)*section) - 'A';
            const struct bar *bars = &tune->bars[number * SECTION_BARS];
            for (int i = 0; i < SECTION_BARS; i++)
                assert_bar_is_whole(&bars[i], tune->bar_steps);
        }
    }
}

TEST(each_tune_lasts_over_a_minute_and_loops_without_a_gap_until_it_is_stopped)
{
    for (enum music music = MUSIC_NONE + 1; music < MUSIC_COUNT; music++) {
        const struct tune *tune = &TUNES[music];
        assert_true(tune_length(tune) * tune->step_ms > 60000);
        struct synth *synth = synth_new();
        synth_play(synth, 0, music);
        for (int step = 0; step < tune_length(tune) + tune->bar_steps; step++)
            assert_in_range(listen_to(synth, tune->step_ms * SYNTH_RATE / 1000, 1000).peak, 1000,
                            LOUDEST);
        synth_play(synth, 0, MUSIC_NONE);
        listen_to(synth, SYNTH_RATE / 20, 1000);
        assert_true(synth_is_silent(synth));
        synth_free(synth);
    }
}

TEST(a_tune_that_was_stopped_in_its_last_bar_resumes_at_its_first)
{
    const struct tune *tune = &TUNES[MUSIC_BOSS];
    struct synth *synth = synth_new();
    synth_play(synth, 0, MUSIC_BOSS);
    for (int step = 2; step < tune_length(tune); step++)
        listen_to(synth, tune->step_ms * SYNTH_RATE / 1000, 1000);
    synth_play(synth, 0, MUSIC_NONE);
    listen_to(synth, 2 * SYNTH_RATE, 1000);
    synth_play(synth, 0, MUSIC_BOSS);
    int64_t power = first_second(0, MUSIC_BOSS, 1000).power; /* the limiter may differ a little */
    assert_in_range(listen_to(synth, SYNTH_RATE, 1000).power, power - power / 1000,
                    power + power / 1000);
    synth_free(synth);
}

TEST(an_effect_has_twice_the_power_of_any_tune_unless_it_is_a_landing)
{
    for (enum music music = MUSIC_NONE + 1; music < MUSIC_COUNT; music++) {
        struct synth *synth = synth_new();
        synth_play(synth, 0, music);
        int64_t tune_power = listen_to(synth, 5 * SYNTH_RATE, 1000).power;
        synth_hush(synth);
        for (enum sound sound = 0; sound < SOUND_COUNT; sound++) {
            listen_to(synth, 2 * SYNTH_RATE, 1000);
            synth_play(synth, sound_bit(sound), MUSIC_NONE);
            int64_t power = listen_to(synth, SYNTH_RATE / 25, 1000).power;
            assert_true(power > tune_power * (sound == SOUND_LAND ? 1 : 2));
        }
        synth_free(synth);
    }
}

/* A click is a jump from one sample to the next. Wherever in a wave the change falls, the samples
 * just after it must be nearly what they would have been. */
TEST(changing_or_stopping_a_tune_or_hushing_makes_no_click)
{
    for (int i = 0; i < 60; i++) {
        struct synth *synths[] = {synth_new(), synth_new()};
        int16_t next[2];
        for (int changed = 0; changed < 2; changed++) {
            synth_play(synths[changed], sound_bit(SOUND_LOSE), MUSIC_SEA);
            listen_to(synths[changed], 1 + i * 331, 1000);
            if (changed && i % 3 == 0)
                synth_hush(synths[changed]);
            else if (changed)
                synth_play(synths[changed], 0, i % 3 == 1 ? MUSIC_BOSS : MUSIC_NONE);
            synth_render(synths[changed], &next[changed], 1);
            synth_free(synths[changed]);
        }
        assert_in_range(abs(next[0] - next[1]), 0, 100);
    }
}

/* The synthesiser: what it sounds like, as far as numbers can say. */
#include <stdlib.h>

#include "audio/music.h"
#include "support/test.h"
#include "ttycade/audio/synth.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

enum { ALL_SOUNDS = (1 << SOUND_COUNT) - 1 };

#define FIRST_SECOND_HASH UINT64_C(0x94e083630a37d4a9)

struct heard {
    int peak;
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
        heard.hash = hash_add(heard.hash, samples[i]);
    }
    free(samples);
    return heard;
}

static struct heard first_second(unsigned sounds, bool music, int at_a_time)
{
    struct synth *synth = synth_new();
    synth_play(synth, sounds, music);
    struct heard heard = listen_to(synth, SYNTH_RATE, at_a_time);
    synth_free(synth);
    return heard;
}

TEST(nothing_sounds_until_asked)
{
    assert_int_equal(first_second(0, false, 100).peak, 0);
}

TEST(each_sound_is_audible_unlike_the_others_and_soon_over)
{
    uint64_t hashes[SOUND_COUNT];
    for (enum sound sound = 0; sound < SOUND_COUNT; sound++) {
        struct synth *synth = synth_new();
        synth_play(synth, sound_bit(sound), false);
        assert_false(synth_is_silent(synth));
        struct heard heard = listen_to(synth, 2 * SYNTH_RATE, 1000);
        assert_in_range(heard.peak, 2000, 24000);
        assert_true(synth_is_silent(synth));
        hashes[sound] = heard.hash;
        for (enum sound other = 0; other < sound; other++)
            assert_int_not_equal(hashes[other], heard.hash);
        synth_free(synth);
    }
}

TEST(samples_are_the_same_everywhere_and_in_blocks_of_any_size)
{
    assert_int_equal(first_second(ALL_SOUNDS, true, 1).hash, FIRST_SECOND_HASH);
    assert_int_equal(first_second(ALL_SOUNDS, true, 4097).hash, FIRST_SECOND_HASH);
}

TEST(everything_at_once_does_not_clip)
{
    struct synth *synth = synth_new();
    for (int tick = 0; tick < 120; tick++) {
        synth_play(synth, ALL_SOUNDS, true);
        assert_in_range(listen_to(synth, SYNTH_RATE / 60, 1000).peak, 1, 32000);
    }
    synth_free(synth);
}

TEST(concert_pitch_is_440_hertz)
{
    struct voice voice = voice_of(&(struct note){WAVE_ROUND, 69, 0, 0, 2000, 50, true});
    int rises = 0;
    int32_t last = 0;
    for (int i = 0; i < SYNTH_RATE; i++) {
        int32_t sample = voice_next_sample(&voice);
        rises += last < 0 && sample >= 0;
        last = sample;
    }
    assert_int_equal(rises, 440);
}

TEST(the_tune_loops_without_a_gap_until_it_is_stopped)
{
    int step_samples = TUNE_STEP_MS * SYNTH_RATE / 1000;
    struct synth *synth = synth_new();
    synth_play(synth, 0, true);
    uint64_t second_bar = 0;
    for (int step = 0; step <= TUNE_STEPS + 8; step++) {
        struct heard heard = listen_to(synth, step_samples, step_samples);
        assert_in_range(heard.peak, 1000, 24000);
        if (step == 8)
            second_bar = heard.hash;
        if (step == TUNE_STEPS + 8)
            assert_int_equal(heard.hash, second_bar);
    }
    synth_play(synth, 0, false);
    listen_to(synth, SYNTH_RATE, 1000);
    assert_true(synth_is_silent(synth));
    synth_free(synth);
}

/* A recording's sound: when each tune plays, how loud it is, and the fades at its cuts. */
#include <string.h>

#include "record_helpers.h"
#include "ttycade/audio/synth.h"
#include "ttycade/core/file.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

#define ARCADE "Set Game seabattle Set Option mode arcade Set Seed 4 "
#define BLOCKS "Set Game blocks Set Seed 4 "

enum { WAV_HEADER_SIZE = 44, LOUD = 4000, FAINT = 400 };

/* The largest sample of a.wav between two times. */
static int peak_between(int from_ms, int to_ms)
{
    struct buffer file = {0};
    assert_true(file_read("a.wav", 1 << 24, &file, &(struct error){0}));
    const unsigned char *bytes = (const unsigned char *)file.bytes + WAV_HEADER_SIZE;
    size_t end = (size_t)to_ms * SYNTH_RATE / 1000;
    assert_true(WAV_HEADER_SIZE + 2 * end <= file.size);
    int peak = 0;
    for (size_t i = (size_t)from_ms * SYNTH_RATE / 1000; i < end; i++)
        peak = max_int(peak, abs((int16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8)));
    buffer_free(&file);
    return peak;
}

static void assert_dips_at(int cut_ms)
{
    assert_true(peak_between(cut_ms - 500, cut_ms - 200) > LOUD);
    assert_in_range(peak_between(cut_ms - 3, cut_ms + 1), 0, FAINT);
    assert_true(peak_between(cut_ms, cut_ms + 200) > LOUD);
}

TEST(sound_fades_at_the_start_the_end_and_a_hidden_part)
{
    record("wav", ARCADE "Hide Enter Bot 5 Show Bot 1 Hide Bot 5 Show Bot 1");
    assert_in_range(peak_between(0, 1), 0, FAINT);
    assert_dips_at(1000);
    assert_in_range(peak_between(1997, 2000), 0, FAINT);
}

TEST(sound_fades_into_between_and_out_of_replays)
{
    record("replay", ARCADE "Enter Bot 9");
    output_of("mv a.replay game.replay");
    record("wav", BLOCKS "Sleep 1 Replay game.replay 2 3 Replay game.replay 6 7 Bot 1");
    for (int cut_ms = 1000; cut_ms <= 3000; cut_ms += 1000)
        assert_dips_at(cut_ms);
}

TEST(a_tune_plays_while_the_player_thinks_but_not_while_muted_or_paused)
{
    record("wav", BLOCKS "Sleep 4 Type@1s \"mmpp\"");
    assert_true(peak_between(3000, 3500) > LOUD);
    assert_in_range(peak_between(3997, 4000), 0, FAINT);
    assert_int_equal(peak_between(4000, 5000), 0);
    assert_true(peak_between(5000, 5500) > LOUD);
    assert_int_equal(peak_between(6100, 7000), 0);
    assert_true(peak_between(7000, 7500) > LOUD);
}

/* What follows `label` in the summary that these filters of ffmpeg's print for a.wav. */
static double measured(const char *filters, const char *label)
{
    const char *text = run("ffmpeg -nostdin -nostats -i a.wav -af %s -f null -", filters).err;
    assert_contains(text, label);
    return strtod(strstr(text, label) + strlen(label), NULL);
}

#define LOUDNESS "ebur128=peak=true:framelog=verbose"

TEST(every_game_is_near_16_lufs_with_room_for_peaks_and_little_below_150_hertz)
{
    static const char *const TAPES[] = {
        "Set Game seabattle Set Seed 7 Enter Bot 10",
        ARCADE "Hide Enter Bot 75 Show Bot 10", /* the first boss */
        BLOCKS "Bot 10",
        BLOCKS "Sleep 10",
        "Set Game rain Set Seed 4 Sleep 10",
    };
    skip_without("ffmpeg");
    for (size_t i = 0; i < COUNT_OF(TAPES); i++) {
        record("wav", "%s", TAPES[i]);
        assert_float_equal(measured(LOUDNESS, "  I:"), -16, 1);
        assert_true(measured(LOUDNESS, "Peak:") < -2);
        double low_db = measured("lowpass=150,astats", "RMS level dB:");
        assert_true(low_db < measured("astats", "RMS level dB:") - 9);
    }
}

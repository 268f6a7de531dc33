/* The speaker, with shell scripts for players. */
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"
#include "ttycade/audio/speaker.h"
#include "ttycade/audio/synth.h"
#include "ttycade/core/file.h"

enum { PATIENCE_POLLS = 4000, POLL_MS = 5, POP = 1 << SOUND_POP };

/* Notes its arguments, and keeps what it is sent. */
static const char RECORDER[] = "#!/bin/sh\n"
                               "exec >heard\n"
                               "printf '[%s]' \"$@\" >arguments\n"
                               "exec /bin/cat\n";

static void write_program(const char *path, const char *text)
{
    write_text(path, text);
    assert_int_equal(chmod(path, 0755), 0);
}

static off_t size_of(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 ? facts.st_size : 0;
}

/* Updates, with the clock standing still, until a file has something in it. */
static void await_file(struct speaker *speaker, const char *path)
{
    for (int i = 0; i < PATIENCE_POLLS && size_of(path) == 0; i++) {
        speaker_update(speaker, 0, MUSIC_NONE, SECOND);
        poll(NULL, 0, POLL_MS);
    }
    assert_true(size_of(path) > 0);
}

static void close_and_find_no_child(struct speaker *speaker)
{
    speaker_close(speaker);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
    assert_int_equal(errno, ECHILD);
}

static void assert_fails_with(const char *command, const char *message)
{
    struct speaker *speaker = speaker_open(SPEAKER_PCM, command);
    struct error error = {0};
    for (int i = 0; i < PATIENCE_POLLS && speaker_works(speaker, &error); i++) {
        speaker_update(speaker, POP, MUSIC_RAIN, i * SECOND);
        poll(NULL, 0, POLL_MS);
    }
    assert_contains(error.message, message);
    speaker_update(speaker, POP, MUSIC_RAIN, PATIENCE_POLLS * SECOND);
    assert_int_equal(speaker_deadline_us(speaker), NEVER);
    close_and_find_no_child(speaker);
}

TEST(the_player_hears_the_synthesiser_at_half_its_level_and_a_fade_on_closing)
{
    enum { LEAD = SYNTH_RATE * 80 / 1000, FADE = SYNTH_RATE / 25 };
    write_program("player", RECORDER);
    struct speaker *speaker = speaker_open(SPEAKER_PCM, "./player");
    speaker_update(speaker, POP, MUSIC_SEA, SECOND);
    await_file(speaker, "heard");
    close_and_find_no_child(speaker);

    struct buffer heard = {0};
    assert_true(file_read("heard", SYNTH_RATE, &heard, &(struct error){0}));
    int16_t samples[2 * LEAD], made[LEAD];
    assert_in_range(heard.size, (LEAD + FADE) * sizeof *samples, sizeof samples);
    memcpy(samples, heard.bytes, heard.size);
    struct synth *synth = synth_new();
    synth_play(synth, POP, MUSIC_SEA);
    synth_render(synth, made, LEAD);
    for (int i = 0; i < LEAD; i++)
        assert_int_equal(samples[i], made[i] / 2);
    assert_int_equal(samples[heard.size / sizeof *samples - 1], 0);
    synth_free(synth);
    buffer_free(&heard);
}

TEST(a_command_is_words_and_quotes_and_never_reaches_a_shell)
{
    write_program("my player", RECORDER);
    struct speaker *speaker =
        speaker_open(SPEAKER_PCM, " './my player'  -d\t\"it's on\" '' a'b c' $HOME; >x ");
    await_file(speaker, "arguments");
    close_and_find_no_child(speaker);
    assert_string_equal(read_text("arguments"), "[-d][it's on][][ab c][$HOME;][>x]");
}

TEST(the_player_is_out_of_reach_of_the_terminals_signals)
{
    write_program("player", "#!/bin/sh\necho $$ >pid\nexec /bin/cat\n");
    struct speaker *speaker = speaker_open(SPEAKER_PCM, "./player");
    await_file(speaker, "pid");
    pid_t pid = (pid_t)strtol(read_text("pid"), NULL, 10);
    assert_int_equal(getpgid(pid), pid);
    close_and_find_no_child(speaker);
}

TEST(a_player_that_never_reads_or_leaves_holds_nothing_up)
{
    write_program("player", "#!/bin/sh\ntrap '' TERM\necho >ready\nexec /bin/sleep 600\n");
    struct speaker *speaker = speaker_open(SPEAKER_PCM, "./player");
    await_file(speaker, "ready");
    for (int64_t now_us = SECOND; now_us < 10 * SECOND; now_us += 20 * MILLISECOND) {
        speaker_update(speaker, 0, MUSIC_RAIN, now_us);
        assert_in_range(speaker_deadline_us(speaker) - now_us, 20 * MILLISECOND, 50 * MILLISECOND);
    }
    close_and_find_no_child(speaker);
}

TEST(a_missing_dying_or_garbled_player_is_explained)
{
    assert_fails_with("./absent -q", "cannot run ./absent");
    assert_fails_with("head -c 100", "ended early");
    assert_fails_with("play 'loud", "not a whole command");
    assert_fails_with("  ", "not a whole command");
}

TEST(the_usual_players_are_tried_until_one_works)
{
    write_program("bin/pw-play", "#!/bin/sh\nexit 1\n");
    write_program("bin/aplay", RECORDER);
    char *path = strdup(getenv("PATH"));
    setenv("PATH", "bin", 1);
    struct speaker *speaker = speaker_open(SPEAKER_PCM, NULL);
    speaker_update(speaker, POP, MUSIC_NONE, SECOND);
    await_file(speaker, "heard");
    close_and_find_no_child(speaker);
    assert_contains(read_text("arguments"), "[-r][44100]");

    unlink("bin/aplay");
    assert_fails_with(NULL, "pw-play, paplay, aplay or play");
    setenv("PATH", path, 1);
    free(path);
}

static int wakings_until_quiet(struct speaker *speaker, enum music music)
{
    int count = 0;
    for (; speaker_deadline_us(speaker) != NEVER && count < 1000; count++)
        speaker_update(speaker, 0, music, speaker_deadline_us(speaker));
    return count;
}

TEST(silence_and_muting_need_no_waking)
{
    struct speaker *speaker = speaker_open(SPEAKER_PCM, "cat");
    speaker_update(speaker, 0, MUSIC_NONE, SECOND);
    assert_int_equal(speaker_deadline_us(speaker), NEVER);
    speaker_update(speaker, POP, MUSIC_NONE, SECOND);
    assert_in_range(wakings_until_quiet(speaker, MUSIC_NONE), 1, 10);

    speaker_update(speaker, sound_bit(SOUND_LOSE), MUSIC_RAIN, 10 * SECOND);
    speaker_mute(speaker, true);
    assert_in_range(wakings_until_quiet(speaker, MUSIC_RAIN), 1, 6);
    speaker_mute(speaker, false);
    speaker_update(speaker, 0, MUSIC_RAIN, 20 * SECOND);
    assert_int_equal(wakings_until_quiet(speaker, MUSIC_RAIN), 1000);
    close_and_find_no_child(speaker);
}

static int bells_in_two_seconds(enum speaker_kind kind, enum sound sound, bool muted)
{
    struct speaker *speaker = speaker_open(kind, NULL);
    speaker_mute(speaker, muted);
    int count = 0;
    for (int64_t now_us = 0; now_us < 2 * SECOND; now_us += 10 * MILLISECOND) {
        speaker_update(speaker, sound_bit(sound), MUSIC_RAIN, now_us);
        count += speaker_take_bell(speaker);
        assert_int_equal(speaker_deadline_us(speaker), NEVER);
    }
    speaker_close(speaker);
    return count;
}

TEST(the_bell_rings_at_most_twice_a_second_and_only_when_wanted)
{
    assert_int_equal(bells_in_two_seconds(SPEAKER_BELL, SOUND_EXPLOSION, false), 4);
    assert_int_equal(bells_in_two_seconds(SPEAKER_BELL, SOUND_EXPLOSION, true), 0);
    assert_int_equal(bells_in_two_seconds(SPEAKER_BELL, SOUND_LAND, false), 0);
    assert_int_equal(bells_in_two_seconds(SPEAKER_OFF, SOUND_EXPLOSION, false), 0);
}

TEST(a_player_that_hangs_without_reading_gives_way_to_the_next)
{
    write_program("bin/paplay", "#!/bin/sh\nexec /bin/sleep 60\n");
    write_program("bin/aplay", RECORDER);
    char *path = strdup(getenv("PATH"));
    setenv("PATH", "bin", 1);
    struct speaker *speaker = speaker_open(SPEAKER_PCM, NULL);
    for (int64_t now_us = SECOND; now_us < 3 * SECOND; now_us += 20 * MILLISECOND)
        speaker_update(speaker, 0, MUSIC_RAIN, now_us);
    await_file(speaker, "heard");
    close_and_find_no_child(speaker);
    setenv("PATH", path, 1);
    free(path);
}

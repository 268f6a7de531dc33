/* Systems that lack something: a UTF-8 locale, sextants in it, or a sound player. */
#include "support/pty_game.h"

#include <string.h>

#include "record_helpers.h"
#include "ttycade/term/support.h"

/* Runs what follows where glibc's locales are hidden. */
#define NO_LOCALE "unshare -rm sh -c 'mount -t tmpfs none /usr/lib/locale && exec \"$@\"' sh "

static void need_hidden_locales(void)
{
    if (run("ldd " TTYCADE_PATH " | grep libc.so.6").status != 0 ||
        strcmp(run(NO_LOCALE "locale charmap").out, "ANSI_X3.4-1968\n") != 0) {
        print_message("the locales cannot be hidden here\n");
        skip();
    }
}

TEST(with_no_utf8_locale_doctor_says_so_and_play_is_in_ascii)
{
    need_hidden_locales();
    const char *report = run(NO_LOCALE "ttycade doctor").out;
    assert_contains(report, "UTF-8 locale         none is installed");
    assert_contains(report, "can show unicode     no: no UTF-8 locale is installed");
    assert_contains(report, "ascii, because no UTF-8 locale is installed");

    struct pty *pty = pty_start((struct pty_options){0}, "exec " NO_LOCALE "ttycade seabattle");
    pty_wait_for(pty, "set sail");
    pty_wait_for(pty, "~~");
    pty_quit(pty);
    pty_close(pty);
}

TEST(with_no_utf8_locale_a_cast_of_blocks_is_refused_and_other_recordings_are_the_same)
{
    need_hidden_locales();
    record("ans cast", "Set Graphics ascii " SEA);
    output_of(NO_LOCALE "ttycade record a.tape -o b.cast && cmp a.cast b.cast");
    record("ans", "Set Graphics sextant " SEA);
    output_of(NO_LOCALE "ttycade record a.tape -o b.ans && cmp a.ans b.ans");
    struct outcome outcome = run(NO_LOCALE "ttycade record a.tape -o c.cast");
    assert_contains(outcome.err, "no UTF-8 locale is installed");
    assert_int_equal(outcome.status, 1);
    assert_null(strstr(run("ls").out, "c.cast"));
}

TEST(a_locale_without_sextants_rules_out_only_them)
{
    struct probe probe = probe_environment();
    probe.utf8_locale = ANSWER_YES;
    probe.known = known_terminal_by_id("kitty");
    probe.locale_lacks_sextants = false;
    assert_int_equal(support_sextants(&probe).trust, TRUST_FULL);
    probe.locale_lacks_sextants = true;
    assert_int_equal(support_sextants(&probe).trust, TRUST_NONE);
    assert_int_equal(support_half_blocks(&probe).trust, TRUST_FULL);
}

TEST(doctor_names_the_sound_player_and_the_encoder_or_what_to_install)
{
    const char *report = run("PATH=bin " TTYCADE_PATH " doctor").out;
    assert_contains(report, "sound player         none; install sox\n");
    assert_contains(report, "video encoders       none; install ffmpeg");
    write_text("bin/ffmpeg", "#!/bin/sh\necho ' V..... libopenh264 V..... mpeg4 '\n");
    run("touch bin/play; chmod +x bin/*");
    report = run("PATH=bin " TTYCADE_PATH " doctor").out;
    assert_contains(report, "sound player         play\n");
    assert_contains(report, "video encoders       libopenh264\n");
    write_text(".config/ttycade/config.ini", "sound-player = my player\n");
    assert_contains(run("ttycade doctor").out, "sound player         my player\n");
}

/* An arcade host: real OpenSSH, with the sshd_config from the docs. */
#include "support/pty.h"
#include "support/sshd.h"

#include "ttycade/core/memory.h"

/* One click clears it, for 4 + 1000 points. */
#define TINY_BOARD "[blocks]\nrules = samegame\nsize = 2x2\nkinds = 1\n"

static struct sshd open_arcade(const char *config)
{
    write_text(".config/ttycade/config.ini", config);
    return sshd_start(run("sed -e \"s/User play/User $(id -un)/\" -e 's|/usr/bin/ttycade|%s|' %s",
                          TTYCADE_PATH, SOURCE_ROOT "/docs/sshd_config")
                          .out);
}

static void leave(struct pty *pty)
{
    pty_tap(pty, "Ctrl+C");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}

TEST(a_visitor_may_name_a_game_and_a_seed_and_nothing_else)
{
    static const char *const REFUSED[] = {"sh",
                                          "blocks; touch x",
                                          "blocks --record x",
                                          "blocks --seed 1 --art /",
                                          "rain $(touch x)",
                                          "replay /etc/passwd",
                                          "record -",
                                          "blocks --config=/etc/passwd",
                                          "scp -t x",
                                          "blocks 1 2"};
    struct sshd sshd = open_arcade(TINY_BOARD);
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        struct outcome outcome = run("%s '%s'", sshd.ssh, REFUSED[i]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, "this host only runs games");
    }
    assert_int_not_equal(run("test -e x").status, 0);

    struct pty *pty = pty_start((struct pty_options){0}, "exec %s -t blocks --seed 42", sshd.ssh);
    pty_wait_for(pty, "Moves");
    pty_tap(pty, "Space");
    pty_wait_for(pty, "Type your initials");
    pty_type(pty, "qz\r");
    pty_wait_for(pty, "play again");
    leave(pty);
    assert_contains(run("ttycade scores --json").out, "\"name\":\"QZ\",\"score\":1004");
    assert_contains(run("ttycade scores --json").out, "\"seed\":42");
    sshd_stop(&sshd);
}

TEST(a_visitor_cannot_suspend_or_leave_a_file_for_the_next)
{
    struct sshd sshd = open_arcade("");
    struct pty *pty = pty_start((struct pty_options){0}, "exec %s -t blocks", sshd.ssh);
    pty_wait_for(pty, "moves");
    pty_type(pty, "\t \032\033[24~?");
    pty_wait_for(pty, "Any key resumes");
    assert_false(pty_shows(pty, "suspend"));
    leave(pty);
    assert_string_equal(run("find . -name '*.png' -o -name '*.replay'").out, "");

    pty = pty_start((struct pty_options){0}, "exec %s", sshd.ssh);
    pty_wait_for(pty, "sea battle");
    leave(pty);
    sshd_stop(&sshd);
}

TEST(an_idle_visitor_is_dropped)
{
    struct sshd sshd = open_arcade("idle = 500ms\n");
    struct pty *pty = pty_start((struct pty_options){0}, "exec %s -t rain", sshd.ssh);
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_true(pty_shows(pty, "no key pressed"));
    pty_close(pty);
    sshd_stop(&sshd);
}

TEST(fifty_players_at_once_lose_no_score)
{
    enum { PLAYERS = 50 };
    struct pty *players[PLAYERS];
    write_text(".config/ttycade/config.ini", TINY_BOARD);
    for (int i = 0; i < PLAYERS; i++)
        players[i] = pty_start((struct pty_options){.features.silent = true},
                               "SSH_ORIGINAL_COMMAND='blocks %d' exec ttycade --kiosk --fps 2", i);
    for (int i = 0; i < PLAYERS; i++)
        pty_wait_for(players[i], "moves");
    for (int i = 0; i < PLAYERS; i++)
        pty_tap(players[i], "Space");
    for (int i = 0; i < PLAYERS; i++)
        pty_wait_for(players[i], "clear");
    for (int i = 0; i < PLAYERS; i++)
        pty_hang_up(players[i]);
    for (int i = 0; i < PLAYERS; i++) {
        pty_wait_for_exit(players[i]);
        pty_close(players[i]);
    }
    assert_string_equal(run("awk '$4 == 1004 && !seen[$6]++ { n++ } END { print n }' "
                            ".local/state/ttycade/scores.tsv")
                            .out,
                        "50\n");
}

RUN_TESTS(cmocka_unit_test(a_visitor_may_name_a_game_and_a_seed_and_nothing_else),
          cmocka_unit_test(a_visitor_cannot_suspend_or_leave_a_file_for_the_next),
          cmocka_unit_test(an_idle_visitor_is_dropped),
          cmocka_unit_test(fifty_players_at_once_lose_no_score))

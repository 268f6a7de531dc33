/* An arcade host: real OpenSSH, with the sshd_config from the docs. */
#include <string.h>
#include <unistd.h>

#include "support/pty.h"
#include "support/sshd.h"
#include "support/stored.h"

#include "ttycade/core/memory.h"

/* One click clears it, for 4 + 1000 points. */
#define TINY_BOARD "[blocks]\nrules = samegame\nsize = 2x2\nkinds = 1\n"

/* `edit` is a sed command for the recipe. Each visit adds its process to the file "pids". */
static struct sshd open_arcade_with(const char *config, const char *edit)
{
    write_text(".config/ttycade/config.ini", config);
    return sshd_start(run("sed -e \"s/User play/User $(id -un)/; %s\" -e 's|/usr/bin/ttycade|echo "
                          "$$ >>~/pids; exec %s|' %s",
                          edit, TTYCADE_PATH, SOURCE_ROOT "/docs/sshd_config")
                          .out);
}

/* Everybody is a guest. */
static struct sshd open_arcade(const char *config)
{
    return open_arcade_with(config, "/ExposeAuthInfo/d");
}

/* Only root may run the command as somebody else. */
static struct sshd open_the_door(const char *config)
{
    return open_arcade_with(config, geteuid() == 0 ? "s/#Auth/Auth/"
                                                   : "s/#Auth/Auth/; s/nobody/$(id -un)/");
}

static void sign_in(struct pty *pty, const char *name)
{
    pty_wait_for(pty, "your ssh key signs you in");
    pty_type(pty, name);
    pty_tap(pty, "Enter");
}

/* With a key that the host has never been told of. On its first use they sign in under its name. */
static struct pty *visit(const struct sshd *sshd, const char *name, const char *command)
{
    bool is_first = access(name, F_OK) != 0;
    if (is_first)
        run("ssh-keygen -q -t ed25519 -N '' -f %s", name);
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec %s -i %s -t -- %s", sshd->ssh, name, command);
    if (is_first)
        sign_in(pty, name);
    return pty;
}

/* Waits for text on one terminal while the other goes on answering, as a live link does. */
static void wait_beside(struct pty *pty, struct pty *other, const char *text)
{
    PTY_WAIT_UNTIL(pty, (pty_serve(other), pty_shows(pty, text)));
}

static void leave(struct pty *pty)
{
    pty_tap(pty, "Ctrl+C");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}

TEST(a_guest_may_give_only_what_is_allowed_and_types_initials_for_a_score)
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
                                          "blocks 1 2",
                                          "blocks --board x",
                                          "blocks --mode versus",
                                          "who --arcade /",
                                          "scores --scores x",
                                          "watch a b",
                                          "rain --backdrop x",
                                          "blocks --json",
                                          "doctor"};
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
    pty_wait_for(pty, "Play again");
    leave(pty);
    assert_contains(run("ttycade scores --json").out, "\"name\":\"QZ\",\"score\":1004");
    assert_contains(run("%s scores blocks --json", sshd.ssh).out, "\"seed\":42");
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
    assert_string_equal(run("find . -name '*.png'").out, "");
    assert_string_equal(query("SELECT state FROM games UNION SELECT key FROM players"),
                        "abandoned");

    pty = pty_start((struct pty_options){0}, "exec %s", sshd.ssh);
    pty_wait_for(pty, "sea battle");
    leave(pty);
    sshd_stop(&sshd);
}

TEST(each_key_at_an_open_door_has_its_own_name_save_and_settings)
{
    struct sshd sshd = open_the_door("welcome = Mind the step\n");
    struct pty *pty = visit(&sshd, "ada", "blocks --rules samegame --steering step");
    pty_wait_for(pty, "moves");
    pty_type(pty, "\t po");
    pty_wait_for(pty, "Watchers  off");
    pty_hang_up(pty);
    pty_close(pty);

    pty = visit(&sshd, "bob", "");
    pty_wait_for(pty, "sea battle");
    pty_wait_for(pty, "Mind the step");
    assert_false(pty_shows(pty, "saved"));
    PTY_WAIT_UNTIL(pty, strcmp(run("%s who --json", sshd.ssh).out, "[]\n") == 0);
    leave(pty);

    pty = visit(&sshd, "ada", "blocks samegame");
    pty_wait_for(pty, "Continue your saved game");
    assert_contains(run("%s who", sshd.ssh).out, "ADA    blocks");
    leave(pty);
    pty = visit(&sshd, "ada", "seabattle");
    pty_wait_for(pty, "Mind the step");
    pty_tap(pty, "p");
    pty_wait_for(pty, "tap to step");
    pty_wait_for(pty, "Watchers  off");
    leave(pty);

    assert_string_equal(query("SELECT name FROM players"), "ADA BOB");
    assert_int_equal(run("grep -rF \"$(cut -d' ' -f2 ada.pub)\" .local").status, 1);
    assert_contains(run("%s -i ada -W 127.0.0.1:%d </dev/null", sshd.ssh, sshd.port).err,
                    "forwarding failed");
    sshd_stop(&sshd);
}

TEST(visitors_see_watch_and_play_each_other_until_one_is_killed)
{
    struct sshd sshd = open_the_door("max-visitors = 2\n");
    struct pty *ada = visit(&sshd, "ada", "seabattle --mode versus");
    pty_wait_for(ada, "Waiting for an opponent");
    struct pty *bob = visit(&sshd, "bob", "");
    wait_beside(bob, ada, "ADA waits");
    assert_contains(run("%s blocks", sshd.ssh).err, "the arcade is full");

    pty_tap(bob, "v");
    wait_beside(bob, ada, "ADA is waiting");
    PTY_WAIT_UNTIL(bob, strstr(run("%s who --json", sshd.ssh).out, "\"watchers\":1"));
    pty_tap(bob, "q");
    wait_beside(bob, ada, "ADA waits");
    pty_tap(bob, "Down");
    pty_tap(bob, "Enter");
    wait_beside(ada, bob, "BOB");
    wait_beside(bob, ada, "You are the");

    assert_int_equal(run("kill -9 $(head -n 1 pids)").status, 0);
    pty_wait_for(bob, "ADA has left");
    pty_wait_for(bob, "BOT");
    pty_close(ada);
    assert_string_equal(run("%s who --json", sshd.ssh).out,
                        "[{\"name\":\"BOB\",\"game\":\"seabattle\",\"score\":0,\"watchers\":0}]\n");
    leave(bob);
    assert_string_equal(run("ls .local/state/ttycade/arcade").out, "");
    sshd_stop(&sshd);
}

TEST(friends_meet_in_a_room_and_whichever_is_killed_loses)
{
    static const char *const RESULTS[] = {"Your rating is 1516 (+16)", "Your rating is 1501 (+17)"};
    struct sshd sshd = open_the_door("");
    struct pty *stranger = visit(&sshd, "cy", "seabattle versus");
    pty_wait_for(stranger, "Waiting for an opponent");
    for (int killed = 0; killed < 2; killed++) {
        run("rm pids");
        struct pty *ada = visit(&sshd, "ada", "seabattle versus --room Attic");
        pty_wait_for(ada, "seabattle versus --room Attic");
        struct pty *bob = visit(&sshd, "bob", "seabattle versus --room=aTTIC");
        wait_beside(bob, ada, "You are the");
        PTY_WAIT_UNTIL(bob, (pty_serve(ada), !pty_shows(bob, "You are the")));
        PTY_WAIT_UNTIL(ada, (pty_serve(bob), !pty_shows(ada, "You are the")));
        assert_int_equal(run("kill -9 $(sed -n %dp pids)", 1 + killed).status, 0);
        pty_wait_for(killed ? ada : bob, RESULTS[killed]);
        leave(killed ? ada : bob);
        pty_close(killed ? bob : ada);
    }
    pty_wait_for(stranger, "Waiting for an opponent");
    leave(stranger);
    const char *scores = run("%s scores", sshd.ssh).out;
    assert_contains(scores, " 1  BOB         1     1499  ");
    assert_contains(scores, " 2  ADA         1     1501  ");
    sshd_stop(&sshd);
}

TEST(one_key_cannot_beat_itself)
{
    struct sshd sshd = open_the_door("");
    struct pty *first = visit(&sshd, "ada", "seabattle versus");
    pty_wait_for(first, "Waiting for an opponent");
    struct pty *second = visit(&sshd, "ada", "seabattle versus");
    wait_beside(second, first, "Both players have your ssh key");
    wait_beside(first, second, "You are the");
    PTY_WAIT_UNTIL(first, (pty_serve(second), !pty_shows(first, "You are the")));
    leave(second);
    pty_wait_for(first, "Unranked: both players are you");
    leave(first);
    assert_string_equal(run("ttycade scores --json").out, "[]\n");
    sshd_stop(&sshd);
}

TEST(an_idle_visitor_is_dropped)
{
    struct sshd sshd = open_arcade("idle = 500ms\n");
    struct pty *pty = pty_start((struct pty_options){0}, "exec %s -t rain", sshd.ssh);
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_wait_for(pty, "no key pressed");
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
        pty_wait_for(players[i], "1004");
    for (int i = 0; i < PLAYERS; i++)
        pty_hang_up(players[i]);
    for (int i = 0; i < PLAYERS; i++) {
        pty_wait_for_exit(players[i]);
        pty_close(players[i]);
    }
    assert_string_equal(query("SELECT count(DISTINCT seed) FROM games WHERE score = 1004"), "50");
}

/* Comes and goes with the key in the file "key", and its certificate if it has one. */
static void come_as(const struct sshd *sshd, const char *name, bool is_new)
{
    struct pty *pty = pty_start((struct pty_options){0}, "exec %s -i key -t blocks", sshd->ssh);
    if (is_new)
        sign_in(pty, name);
    pty_wait_for(pty, is_new ? "moves" : safe_text("Welcome back, %s", name).text);
    leave(pty);
}

TEST(a_key_is_one_visitor_whether_bare_or_in_any_certificate)
{
    static const char *const TYPES[] = {"ed25519", "rsa -b 2048", "ecdsa -b 256", "ecdsa -b 384",
                                        "ecdsa -b 521"};
    run("ssh-keygen -q -t ed25519 -N '' -f ca");
    struct sshd sshd =
        open_arcade_with("", "s|#AuthorizedKeysCommand .*|TrustedUserCAKeys $PWD/ca.pub|");
    for (int i = 0; i < (int)COUNT_OF(TYPES); i++) {
        struct safe_text name = safe_text("K%d", i);
        run("rm -f key*; ssh-keygen -q -t %s -N '' -f key", TYPES[i]);
        for (int serial = 0; serial < 2; serial++) {
            run("ssh-keygen -q -s ca -I me -n \"$(id -un)\" -z %d key.pub", serial);
            come_as(&sshd, name.text, serial == 0);
        }
        run("rm key-cert.pub; cat key.pub >>sshd/user.pub");
        come_as(&sshd, name.text, false);
        const char *fingerprint =
            run("ssh-keygen -l -f key.pub | cut -d ' ' -f 2 | tr -d '\\n'").out;
        assert_contains(read_text("sshd/log"), fingerprint);
        assert_contains(run("ttycade host players | grep '^K%d'", i).out, fingerprint);
    }
    assert_string_equal(query("SELECT count(*) FROM players"), "5");
    sshd_stop(&sshd);
}

TEST(visitors_whom_earlier_releases_knew_by_a_certificate_have_what_they_had)
{
    run("ssh-keygen -q -t ed25519 -N '' -f ca; mkdir -p .local/state;"
        "cp -r " SOURCE_ROOT "/tests/golden/state-1.1-kiosk " STATE_FOLDER ";"
        "ssh-keygen -q -t ed25519 -N '' -f key; ssh-keygen -q -s ca -I me -n \"$(id -un)\" key.pub;"
        "id=$(cut -d ' ' -f 1,2 key-cert.pub | tr -d '\\n' | sha256sum | head -c 32);"
        "cd " STATE_FOLDER "visitors; mv 9bda* $id");
    struct sshd sshd =
        open_arcade_with("", "s|#AuthorizedKeysCommand .*|TrustedUserCAKeys $PWD/ca.pub|");
    come_as(&sshd, "BOB", false);
    run("ssh-keygen -q -s ca -I renewed -n \"$(id -un)\" key.pub");
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec %s -i key -t blocks samegame", sshd.ssh);
    pty_wait_for(pty, "Continue your saved game");
    leave(pty);
    assert_string_equal(query("SELECT name FROM players WHERE key != '' ORDER BY 1"), "ADA BOB");
    sshd_stop(&sshd);
}

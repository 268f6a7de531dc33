/* Playing through real OpenSSH, on links that are slow, stall or drop. */
#include "build_config.h"
#include "support/relay.h"
#include "support/stored.h"

#define RAIN TTYCADE_PATH " rain --bot --duration 30s"

static const struct pty_features RICH = {.sixel = true, .direct_color = true};
static const struct shape NEAR = {.round_trip_us = 20 * MILLISECOND};

struct visit {
    struct sshd sshd;
    struct relay *relay;
    struct pty *pty;
};

static struct visit arrive(struct shape shape, struct pty_features features, const char *arguments)
{
    struct visit visit = {sshd_start("")};
    struct buffer command = {0};
    buffer_format(&command, "%s %s", TTYCADE_PATH, arguments);
    visit.relay = relay_start(&visit.sshd);
    visit.pty = relay_run(visit.relay, &visit.sshd, shape, features, command.bytes);
    buffer_free(&command);
    return visit;
}

static void leave(struct visit *visit)
{
    relay_stop(visit->relay);
    pty_close(visit->pty);
    sshd_stop(&visit->sshd);
}

static bool has_sent_direct_color(const struct pty *pty)
{
    return pty_has_sent(pty, "38;2;");
}

TEST(a_modem_gets_one_paint_in_cells_and_a_prompt_clean_exit)
{
    struct visit visit = arrive(SHAPE_MODEM, RICH, "seabattle --bot");
    pty_wait_for(visit.pty, "score");
    pty_run_for(visit.pty, 2 * SECOND);
    pty_tap(visit.pty, "q");
    assert_int_equal(pty_wait_for_exit(visit.pty), 0);
    assert_int_equal(pty_count_sent(visit.pty, "\033[2J"), 1);
    assert_int_equal(visit.pty->screen.images, 0);
    assert_false(has_sent_direct_color(visit.pty));
    pty_assert_restored(visit.pty);
    leave(&visit);
}

TEST(an_explicit_depth_is_kept_on_a_modem)
{
    struct visit visit = arrive(SHAPE_MODEM, RICH, "seabattle --bot --color 24bit");
    pty_run_for(visit.pty, 3 * SECOND);
    buffer_clear(&visit.pty->output);
    PTY_WAIT_UNTIL(visit.pty, has_sent_direct_color(visit.pty));
    assert_false(pty_has_sent(visit.pty, "38;5;"));
    leave(&visit);
}

TEST(colour_returns_with_the_bandwidth)
{
    struct visit visit =
        arrive(SHAPE_MODEM, (struct pty_features){.direct_color = true}, "seabattle --bot");
    pty_wait_for(visit.pty, "score");
    pty_run_for(visit.pty, 2 * SECOND);
    assert_false(has_sent_direct_color(visit.pty));
    visit.relay->shape.rate = 0;
    PTY_WAIT_UNTIL(visit.pty, has_sent_direct_color(visit.pty));
    leave(&visit);
}

TEST(sixel_gives_way_to_cells_when_the_bandwidth_goes)
{
    if (!HAVE_SIXEL)
        skip();
    struct visit visit = arrive(NEAR, RICH, "seabattle --bot");
    PTY_WAIT_UNTIL(visit.pty, visit.pty->screen.images > 20);
    pty_wait_for_no(visit.pty, "score");
    visit.relay->shape.rate = 2 * MODEM_RATE;
    pty_wait_for(visit.pty, "score");
    leave(&visit);
}

static struct visit arrive_in_battle(void)
{
    struct visit visit = arrive(NEAR, (struct pty_features){0}, "seabattle");
    pty_wait_for(visit.pty, "enter");
    pty_tap(visit.pty, "Enter");
    pty_wait_for_no(visit.pty, "enter");
    pty_wait_for_frames(visit.pty);
    return visit;
}

TEST(a_stall_pauses_the_battle_until_a_key)
{
    struct visit visit = arrive_in_battle();
    visit.relay->shape.is_stalled = true;
    pty_run_for(visit.pty, 3 * SECOND / 2);
    visit.relay->shape.is_stalled = false;
    pty_wait_for(visit.pty, "paused");
    pty_wait_for_quiet(visit.pty, SECOND / 4);
    pty_tap(visit.pty, "Left");
    pty_wait_for_no(visit.pty, "paused");
    pty_tap(visit.pty, "q");
    assert_int_equal(pty_wait_for_exit(visit.pty), 0);
    leave(&visit);
}

/* Cuts the connection, and expects the game to be offered at the next start. */
static void assert_saved_when_dropped(struct visit *visit, const char *game)
{
    relay_stop(visit->relay);
    PTY_WAIT_UNTIL(visit->pty,
                   *query("SELECT 1 FROM games WHERE game = '%s' AND state = 'open'", game));
    pty_close(visit->pty);
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec %s -t %s %s", visit->sshd.ssh, TTYCADE_PATH, game);
    pty_wait_for(pty, "continue your saved game");
    pty_close(pty);
    sshd_stop(&visit->sshd);
}

TEST(a_dropped_battle_is_saved)
{
    struct visit visit = arrive_in_battle();
    assert_saved_when_dropped(&visit, "seabattle");
}

TEST(a_dropped_puzzle_is_saved)
{
    struct visit visit = arrive(NEAR, (struct pty_features){0}, "blocks");
    pty_wait_for(visit.pty, "moves");
    pty_tap(visit.pty, "Tab");
    pty_tap(visit.pty, "Space");
    pty_run_for(visit.pty, SECOND / 2);
    pty_wait_for_quiet(visit.pty, SECOND / 4);
    assert_saved_when_dropped(&visit, "blocks");
}

/* Unpaced, this much of the rain would take the modem a minute. Only Linux shows the socket. */
static void assert_multiplexer_keeps_up(const char *program, const char *command)
{
    skip_without(program);
    if (run("[ $(uname) = Linux ]").status != 0)
        skip();
    struct sshd sshd = sshd_start("");
    struct relay *relay = relay_start_unbuffered(&sshd);
    struct pty *pty = relay_run(relay, &sshd, SHAPE_MODEM, RICH, command);
    PTY_WAIT_UNTIL(pty, pty->output.size > 3 * MODEM_RATE);
    assert_true(relay->queued < 3 * MODEM_RATE);
    relay->shape.rate = 0;
    pty_tap(pty, "q");
    pty_wait_for_exit(pty);
    leave(&(struct visit){sshd, relay, pty});
}

TEST(behind_tmux_frames_are_paced_to_the_ssh_connection)
{
    assert_multiplexer_keeps_up("tmux", "tmux -S socket -f /dev/null new-session " RAIN);
}

TEST(behind_screen_frames_are_paced_to_the_ssh_connection)
{
    run("mkdir -m 700 sockets");
    assert_multiplexer_keeps_up("screen",
                                "env SCREENDIR=$HOME/sockets screen -q -c /dev/null " RAIN);
}

/* However the program ends or is stopped, the terminal is left as it was. */
#include "support/pty_game.h"

#include <signal.h>
#include <string.h>

#include "ttycade/core/memory.h"

/* The hardest case: key releases to switch off, and replies still on their way. */
static const struct pty_options FAR_KITTY = {.features.kitty = true,
                                             .latency_us = 60 * MILLISECOND};

static struct pty *start_round(struct pty_options options)
{
    struct pty *pty = pty_start(options, "echo earlier output; exec ttycade seabattle --seed 1");
    pty_set_sail(pty);
    assert_false(pty_shows(pty, "earlier output"));
    assert_false(pty->screen.modes[PTY_MODE_CURSOR]);
    assert_int_equal(pty_screen_key_flags(&pty->screen) != 0, options.features.kitty);
    return pty;
}

/* Returns the exit status. */
static int finish(struct pty *pty)
{
    int status = pty_wait_for_exit(pty);
    pty_assert_restored(pty);
    pty_assert_no_input_left(pty);
    assert_false(pty_shows(pty, "Score"));
    assert_false(pty_shows(pty, "^[")); /* an echo of input that came too late */
    pty_close(pty);
    return status;
}

TEST(quitting_brings_back_the_screen_and_the_cursor)
{
    struct pty *pty = start_round((struct pty_options){0});
    pty_quit(pty);
    const char *screen = pty_screen_text(&pty->screen);
    assert_memory_equal(screen, "earlier output", strlen("earlier output"));
    screen += strlen("earlier output");
    screen += strspn(screen, " \n");
    assert_memory_equal(screen, "Your game", strlen("Your game"));
    screen += strcspn(screen, "\n");
    assert_int_equal(strspn(screen, " \n"), strlen(screen));
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->screen.vterm), &cursor);
    assert_true(cursor.row == 2 && cursor.col == 0);
    pty_close(pty);
}

TEST(the_release_of_the_quit_key_does_not_reach_the_shell)
{
    struct pty *pty = start_round(FAR_KITTY);
    pty_key(pty, "Right", PHASE_PRESS);
    pty_key(pty, "q", PHASE_PRESS);
    pty_run_for(pty, 30 * MILLISECOND);
    pty_key(pty, "q", PHASE_RELEASE);
    pty_key(pty, "Right", PHASE_RELEASE);
    assert_int_equal(finish(pty), 0);
}

TEST(ctrl_c_quits_in_both_protocols)
{
    for (int kitty = 0; kitty < 2; kitty++) {
        struct pty *pty = start_round(kitty ? FAR_KITTY : (struct pty_options){0});
        pty_tap(pty, "Ctrl+C");
        assert_int_equal(finish(pty), 0);
    }
}

TEST(quitting_before_the_first_replies_have_come_swallows_them)
{
    struct pty_options options = {.features.kitty = true, .latency_us = 200 * MILLISECOND};
    struct pty *pty = pty_start(options, "exec ttycade seabattle");
    PTY_WAIT_UNTIL(pty, pty->screen.modes[PTY_MODE_ALTERNATE_SCREEN]);
    pty_signal(pty, SIGTERM);
    assert_int_equal(finish(pty), 128 + SIGTERM);
}

TEST(a_signal_to_end_restores_the_terminal_and_is_passed_on)
{
    static const int SIGNALS[] = {SIGTERM, SIGQUIT, SIGINT, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct pty *pty = start_round(FAR_KITTY);
        pty_signal(pty, SIGNALS[i]);
        assert_int_equal(finish(pty), 128 + SIGNALS[i]);
    }
}

TEST(a_crash_restores_the_terminal)
{
    struct pty *pty = start_round(FAR_KITTY);
    pty_signal(pty, SIGABRT);
    assert_int_equal(finish(pty), 128 + SIGABRT);

    pty = start_round(FAR_KITTY);
    pty_signal(pty, SIGSEGV);
    assert_int_not_equal(finish(pty), 0); /* a sanitizer exits in its own way */
}

TEST(mouse_reporting_is_switched_off_again)
{
    enum { SGR_MOUSE = 1006 };
    struct pty *pty = pty_start(FAR_KITTY, "exec ttycade blocks");
    PTY_WAIT_UNTIL(pty, pty->screen.modes[SGR_MOUSE]);
    pty_tap(pty, "q");
    pty_click(pty, 1, 1);
    assert_int_equal(finish(pty), 0);
}

static void suspend(struct pty *pty, bool by_key)
{
    if (by_key)
        pty_tap(pty, "Ctrl+Z");
    else
        pty_signal(pty, SIGTSTP);
    pty_wait_for(pty, "Stopped");
    PTY_WAIT_UNTIL(pty, pty_count(pty, PTY_PROMPT) == 2);
    pty_assert_restored(pty);
}

/* The shell takes a command as it was typed, with no stray bytes before it. */
static void assert_shell_is_unharmed(struct pty *pty)
{
    PTY_WAIT_UNTIL(pty, !pty->screen.modes[PTY_MODE_ALTERNATE_SCREEN] &&
                            pty_count(pty, PTY_PROMPT) == 3);
    pty_type(pty, "echo \"status $?.\"\r");
    pty_wait_for(pty, "status 0.");
    pty_assert_restored(pty);
    assert_false(pty_shows(pty, "^[") || pty_shows(pty, "Paused") || pty_shows(pty, "▀"));
}

TEST(ctrl_z_gives_the_terminal_back_and_fg_returns_to_a_pause)
{
    for (int by_key = 0; by_key < 2; by_key++) {
        struct pty *pty = pty_start_shell(FAR_KITTY);
        pty_type(pty, "ttycade seabattle --seed 1\r");
        pty_set_sail(pty);
        suspend(pty, by_key);
        pty_resize(pty, 100, 30);
        pty_type(pty, "fg\r");
        pty_wait_for(pty, "Paused");
        assert_int_not_equal(pty_screen_key_flags(&pty->screen), 0);
        PTY_WAIT_UNTIL(pty, pty_is_painted(pty, 99, 28));
        pty_tap(pty, "q");
        assert_shell_is_unharmed(pty);
        pty_close(pty);
    }
}

TEST(a_suspended_game_can_be_killed_from_the_shell)
{
    struct pty *pty = pty_start_shell((struct pty_options){0});
    pty_type(pty, "ttycade seabattle\r");
    pty_set_sail(pty);
    suspend(pty, true);
    pty_type(pty, "kill %1; bg; wait %1; echo \"status $?.\"\r");
    pty_wait_for(pty, "status 143.");
    pty_assert_restored(pty);
    pty_close(pty);
}

/* The bot is not paused by a stop, so only the clock stands between it and a jump. */
TEST(time_spent_stopped_is_not_game_time)
{
    for (int is_warned = 0; is_warned < 2; is_warned++) {
        struct pty *pty = pty_start_shell((struct pty_options){0});
        int64_t started_us = clock_now_us();
        pty_type(pty, "ttycade seabattle --bot --record game.replay\r");
        pty_wait_for(pty, "Score");
        pty_signal(pty, is_warned ? SIGTSTP : SIGSTOP);

        /* An unwarned stop leaves the cursor anywhere, so the shell's words may not fit there. */
        PTY_WAIT_UNTIL(pty, strstr(pty->output.bytes, "Stopped"));
        pty_run_for(pty, SECOND);
        buffer_clear(&pty->output);
        pty_type(pty, "\nfg\n"); /* an unwarned stop can leave a reply on the first line */
        PTY_WAIT_UNTIL(pty, strstr(pty->output.bytes, "Score"));
        pty_wait_for_no(pty, "Stopped");
        pty_wait_for(pty, "Score");
        pty_tap(pty, "q");
        PTY_WAIT_UNTIL(pty, !pty->screen.modes[PTY_MODE_ALTERNATE_SCREEN]);
        int64_t running_us = clock_now_us() - started_us - SECOND;
        assert_in_range(replay_number("game.replay", "ticks"), 1, running_us * 60 / SECOND + 1);
        pty_close(pty);
    }
}

TEST(a_game_in_the_background_stops_and_can_be_killed)
{
    for (int was_playing = 0; was_playing < 2; was_playing++) {
        struct pty *pty = pty_start_shell((struct pty_options){0});
        pty_type(pty, was_playing ? "ttycade seabattle\r" : "ttycade seabattle &\r");
        if (was_playing) {
            pty_set_sail(pty);
            suspend(pty, true);
            pty_type(pty, "bg; ");
        }
        /* The empty line is input that waits for the shell, and that the game must not read. */
        pty_type(pty, "until jobs >jobs; grep -q 'tty output' jobs; do sleep 0.05; done; "
                      "kill %1; bg; wait %1; printf '\\nstatus %d.' $?\r\r");
        pty_wait_for(pty, "status 143.");
        pty_assert_restored(pty);
        pty_close(pty);
    }
}

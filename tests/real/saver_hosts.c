/* The screensaver under real tmux, screen and zsh, set up by the lines in its documentation, and
 * the egg in a real tmux pane. Each server has a socket in the test's own folder. */
#include "support/pty.h"

#include <string.h>

#define SAVER "the page behind"
#define TMUX "tmux -S ./socket"
#define SHELL "env PS1='" PTY_PROMPT "' sh -i"

/* Copies the documented lines that match, with five minutes cut to two seconds. */
static void configure(const char *program, const char *pattern, const char *path)
{
    skip_without(program);
    write_text("page", SAVER "\n");
    write_text(".config/ttycade/config.ini", "backdrop = ~/page\n");
    run("grep -E '^    (%s)' %s | sed 's/300/2/' >%s", pattern, SOURCE_ROOT "/docs/screensaver.md",
        path);
}

static void leave(struct pty *pty)
{
    pty_type(pty, "exit\r");
    pty_wait_for_exit(pty);
    pty_close(pty);
}

static void assert_sleeps_through_reports(struct pty *pty)
{
    pty_wait_for(pty, SAVER);
    pty_type(pty, "\033[O\033[I\033[0n\033[?62;22c");
    pty_run_for(pty, SECOND / 2);
    assert_false(pty_shows(pty, PTY_PROMPT));
}

/* The server ends with its client, even if the test fails. */
static struct pty *start_tmux(void)
{
    return pty_start((struct pty_options){0}, "exec " TMUX " -f tmux.conf new-session \"" SHELL
                                              "\" ';' set destroy-unattached on");
}

static void assert_paste_is_swallowed(struct pty *pty)
{
    pty_type(pty, "touch leaked\r");
    pty_wait_for(pty, PTY_PROMPT);
    pty_run_for(pty, SECOND / 2);
    pty_type(pty, "echo aw''ake\r");
    pty_wait_for(pty, "awake");
    assert_false(pty_shows(pty, "leaked"));
    assert_int_not_equal(run("test -e leaked").status, 0);
}

TEST(as_tmuxs_lock_command)
{
    configure("tmux", "set -g ", "tmux.conf");
    struct pty *pty = start_tmux();
    assert_sleeps_through_reports(pty);
    assert_paste_is_swallowed(pty);
    leave(pty);
}

TEST(as_tmuxs_lock_command_over_the_pane_of_its_own_client)
{
    configure("tmux", "set -gF", "tmux.conf");
    struct pty *pty = start_tmux();
    pty_type(pty, "echo my''work\r");
    pty_wait_for(pty, "mywork");
    pty_wait_for(pty, "[0]");

    /* Left to itself, tmux would pick the newest session. A locked session counts as unattached,
     * so here it is that newest one which ends the server if the test fails. */
    run(TMUX " set -t 0: destroy-unattached off ';' "
             "new-session -d 'echo elsewhere; sleep 30; " TMUX " kill-server' ';' "
             "lock-session -t 0:");
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "mywork") && strstr(pty_screen_text(&pty->screen), "▄"));
    assert_false(pty_shows(pty, SAVER) || pty_shows(pty, "elsewhere"));
    pty_tap(pty, "x");
    pty_wait_for_no(pty, "▄");
    run(TMUX " kill-server");
    pty_wait_for_exit(pty);
    pty_close(pty);
}

/* Whether some output, played to a fresh screen, passes through the very picture of `window`. */
static bool passes_through(const char *output, const struct pty_screen *window)
{
    struct pty_screen screen;
    pty_screen_init(&screen, 80, 24, (struct pty_features){0});
    bool is_alike = false;
    for (size_t size; *output && !is_alike; output += size) {
        size = 1 + strcspn(output + 1, "\033");
        pty_screen_write(&screen, output, size);
        is_alike = pty_screen_difference(&screen, window) < 0;
    }
    pty_screen_free(&screen);
    return is_alike;
}

static void assert_first_frame_is_the_window(struct pty_features features, const char *commands)
{
    struct pty *pty = pty_start((struct pty_options){.features = features},
                                "exec " TMUX " -u -T RGB -f tmux.conf new-session 'sh show' ';' "
                                "split-window -h 'sh show' ';' split-window 'sh show' ';' %s",
                                commands);
    PTY_WAIT_UNTIL(pty, strcmp(run("cat shown | wc -l | tr -d ' '").out, "3\n") == 0);
    pty_wait_for(pty, "theend");
    pty_wait_for_quiet(pty, SECOND / 2);
    struct pty_screen window;
    pty_screen_init(&window, 80, 24, (struct pty_features){0});
    pty_screen_write(&window, pty->output.bytes, pty->output.size);

    buffer_clear(&pty->output);
    run(TMUX " lock-client");
    PTY_WAIT_UNTIL(pty, pty_has_sent(pty, "theend"));
    pty_wait_for_frames(pty);
    bool has_shown_it = passes_through(pty->output.bytes, &window);
    pty_tap(pty, "x");
    PTY_WAIT_UNTIL(pty, strcmp(run(TMUX " list-clients -F x").out, "x\n") == 0);
    run("rm shown; " TMUX " kill-server");
    assert_true(has_shown_it);
    pty_screen_free(&window);
    pty_wait_for_exit(pty);
    pty_close(pty);
}

TEST(the_first_frame_over_tmux_is_its_window_as_it_was)
{
    configure("tmux", "set -gF", "tmux.conf");
    if (run("tmux -V | grep -Ev ' ([12]\\.|3\\.[01]([^0-9]|$))'").status != 0)
        skip();
    run("echo \"set -g status-right '#[fg=colour208,bold]right'\" >>tmux.conf; "
        "echo 'set -g automatic-rename off' >>tmux.conf");
    write_text(".config/ttycade/config.ini", "color = 24bit\n");
    write_text("show", "printf '\033[1;31mred \033[0;92mbright \033[38;5;208mof256\033[m\n"
                       "\033[3;48;2;1;2;3mdirect\033[m \033[7mrev\033[m \033[4mline\033[m\n"
                       "日本語 e\u0301 🎉 \033(0lqk\033(B\n\033[44mto the edge\033[K\033[m\n'\n"
                       "seq -s ' ' 30; echo theend; echo >>shown; exec sleep 60\n");
    const struct pty_features cells = {0};
    assert_first_frame_is_the_window(cells, "select-pane -t 0");
    assert_first_frame_is_the_window(cells, "resize-pane -Z");
    assert_first_frame_is_the_window(cells, "set status-position top ';' set pane-border-status "
                                            "top ';' set window-style bg=colour236");
    assert_first_frame_is_the_window((struct pty_features){.kitty_graphics = true},
                                     "select-pane -t 0");
    assert_first_frame_is_the_window((struct pty_features){.sixel = true}, "select-pane -t 0");
}

TEST(as_screens_blanker)
{
    enum { MODE_CLICKS = 1000, MODE_FOCUS = 1004 };
    configure("screen", "blankerprg|idle", "screenrc");
    struct pty *pty = pty_start((struct pty_options){.features.kitty = true},
                                "mkdir -m 700 sockets; echo autodetach off >>screenrc; "
                                "SCREENDIR=$PWD/sockets exec screen -q -c screenrc " SHELL);
    pty_wait_for(pty, SAVER);
    pty_run_for(pty, SECOND);
    assert_false(pty_shows(pty, PTY_PROMPT));
    assert_paste_is_swallowed(pty);
    assert_int_equal(pty_screen_key_flags(&pty->screen), 0);
    assert_false(pty->screen.modes[MODE_CLICKS] || pty->screen.modes[MODE_FOCUS]);
    assert_true(pty->screen.modes[PTY_MODE_CURSOR] && pty->screen.modes[PTY_MODE_AUTOWRAP]);
    leave(pty);
}

TEST(on_zshs_timeout)
{
    configure("zsh", "TMOUT|TRAPALRM", ".zshrc");
    struct pty *pty = pty_start((struct pty_options){0},
                                "echo \"PS1='" PTY_PROMPT "'\" >>.zshrc; exec zsh -d -i");
    assert_sleeps_through_reports(pty);
    assert_paste_is_swallowed(pty);
    leave(pty);
}

TEST(in_tmux_the_egg_lies_on_the_panes_text_unless_given_a_backdrop)
{
    configure("tmux", "nothing", "tmux.conf");
    write_text(".config/ttycade/config.ini", "");
    struct pty *pty = start_tmux();
    pty_type(pty,
             "echo my''work; ttycade egg pokemon; ttycade egg --backdrop page pokemon; exit\r");
    pty_wait_for(pty, "Enter");
    pty_wait_for(pty, "mywork");
    pty_tap(pty, "x");
    pty_wait_for(pty, SAVER);
    pty_wait_for_no(pty, "mywork");
    pty_tap(pty, "x");
    pty_wait_for_exit(pty);
    pty_close(pty);
}

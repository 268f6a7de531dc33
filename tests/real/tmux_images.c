/* The kitty look through a real tmux, whose client runs in a terminal that says it is kitty. The
 * images are not drawn here; ./dev terminals looks at them. */
#include "support/pty_game.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "support/relay.h"
#include "ttycade/core/memory.h"

#define TMUX "tmux -S \"$HOME/socket\" -f \"$HOME/tmux.conf\""
#define PLACEHOLDER "\U0010eeee"
#define BATTLE "ttycade seabattle --bot"
#define ALLOWED "set -g allow-passthrough on"

static const struct pty_options KITTY = {100, 30, .features.kitty_graphics = true};

/* Passthrough can be allowed from release 3.3. */
static void configure_tmux(const char *configuration)
{
    if (run("tmux -V | grep -Ev ' ([12]\\.|3\\.[012]([^0-9]|$))'").status != 0)
        skip();
    write_text("tmux.conf", configuration);
}

/* With a shell in its pane. The server ends with its last client, even if the test fails. */
static struct pty *start_tmux(const char *configuration)
{
    configure_tmux(configuration);
    struct pty *pty = pty_start(KITTY, "exec " TMUX " new-session \"env PS1='" PTY_PROMPT
                                       "' sh -i\" ';' set destroy-unattached on");
    pty_wait_for(pty, PTY_PROMPT);
    PTY_WAIT_UNTIL(pty, strstr(run(TMUX " list-clients -F '#{client_termtype}'").out, "kitty"));
    return pty;
}

static void end_tmux(struct pty *pty)
{
    run(TMUX " kill-server");
    pty_wait_for_exit(pty);
    pty_close(pty);
}

/* Until the anchor is on the screen, and images have been sent and placed since the last call. */
static void wait_for_images(struct pty *pty)
{
    PTY_WAIT_UNTIL(pty, pty_shows(pty, PLACEHOLDER) && pty_has_sent(pty, "U=1") &&
                            pty_has_sent(pty, "_Ga=t") && pty_has_sent(pty, "_Ga=p"));
    buffer_clear(&pty->output);
}

static struct pty *start_battle_in_images(void)
{
    struct pty *pty = start_tmux(ALLOWED);
    pty_type(pty, BATTLE "\r");
    wait_for_images(pty);
    return pty;
}

static void wait_for_cells(struct pty *pty)
{
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "score") && !pty_shows(pty, PLACEHOLDER));
}

static bool pane_has_own_option(void)
{
    return *run(TMUX " show-options -p -t %%0 allow-passthrough").out;
}

TEST(images_are_the_default_where_passthrough_is_allowed_and_are_deleted_on_leaving)
{
    struct pty *pty = start_battle_in_images();
    assert_false(pane_has_own_option());
    pty_tap(pty, "q");
    PTY_WAIT_UNTIL(pty, pty_shows(pty, PTY_PROMPT) && pty_has_sent(pty, "d=R,x=10000,y=19999"));
    assert_false(pty_has_sent(pty, "d=A") || pty_shows(pty, PLACEHOLDER));
    end_tmux(pty);
}

TEST(the_saver_keeps_its_anchor_out_of_the_panes_text_and_its_images_over_it)
{
    struct pty *pty = start_tmux(ALLOWED);
    pty_type(pty, "clear; yes $(printf %099d 0) | head -25; ttycade saver --pane\r");
    PTY_WAIT_UNTIL(pty, pty_shows(pty, PLACEHOLDER) && pty_has_sent(pty, "_Ga=p"));
    assert_false(pty_has_sent(pty, "z=-"));
    for (int i = 0; i < 25 * 99; i++)
        PTY_WAIT_UNTIL(pty, pty_screen_cell(&pty->screen, i % 99, i / 99).chars[0] == '0');
    end_tmux(pty);
}

TEST(passthrough_is_not_allowed_unasked_and_doctor_gives_the_line)
{
    struct pty *pty = start_tmux("");
    pty_type(pty, "ttycade doctor >doctor; clear; " BATTLE "\r");
    wait_for_cells(pty);
    pty_run_for(pty, SECOND);
    assert_false(pane_has_own_option() || pty_has_sent(pty, "\033_G"));
    assert_contains(read_text("doctor"), "set -g allow-passthrough ");

    assert_int_equal(run("grep -o 'set -g .*' doctor | " TMUX " source-file -").status, 0);
    pty_tap(pty, "q");
    pty_wait_for(pty, PTY_PROMPT);
    pty_type(pty, BATTLE "\r");
    wait_for_images(pty);
    end_tmux(pty);
}

TEST(the_look_key_allows_passthrough_for_the_pane_until_the_program_ends_in_any_way)
{
    static const int SIGNALS[] = {SIGTERM, SIGKILL, SIGTSTP};
    struct pty *pty = start_tmux("");
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        pty_type(pty, "stty sane; clear; sh -c 'echo $$ >pid; exec " BATTLE "'\n");
        wait_for_cells(pty);
        PTY_WAIT_UNTIL(pty, pty_shows(pty, "\U0001fb2d"));
        pty_tap(pty, "g");
        wait_for_images(pty);
        assert_true(pane_has_own_option());
        assert_contains(run(TMUX " show-options -g allow-passthrough").out, "off");
        kill((pid_t)strtol(read_text("pid"), NULL, 10), SIGNALS[i]);
        PTY_WAIT_UNTIL(pty, !pane_has_own_option() && pty_shows(pty, PTY_PROMPT));
    }
    pty_type(pty, "fg\n");
    wait_for_images(pty);
    end_tmux(pty);
}

TEST(images_are_sent_again_after_the_pane_was_hidden)
{
    static const char *const WAYS[][2] = {
        {"new-window cat", "kill-window"},
        {"split-window -Z cat", "kill-pane"},
        {"copy-mode", "send-keys -X cancel"},
    };
    struct pty *pty = start_battle_in_images();
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        assert_int_equal(run(TMUX " %s", WAYS[i][0]).status, 0);
        PTY_WAIT_UNTIL(pty, strstr(run(TMUX " capture-pane -p -t %%0").out, "Score"));
        pty_wait_for_no(pty, PLACEHOLDER);
        buffer_clear(&pty->output);
        assert_int_equal(run(TMUX " %s", WAYS[i][1]).status, 0);
        wait_for_images(pty);
    }
    end_tmux(pty);
}

TEST(all_get_cells_while_a_client_that_cannot_show_images_is_attached)
{
    struct pty *pty = start_battle_in_images();
    struct pty *plain = pty_start((struct pty_options){100, 30}, "exec " TMUX " attach");
    PTY_WAIT_UNTIL(pty, (pty_serve(plain), pty_shows(plain, "score")));
    wait_for_cells(pty);
    buffer_clear(&pty->output);
    pty_close(plain);
    wait_for_images(pty);
    end_tmux(pty);
}

TEST(a_second_kitty_is_sent_the_images_too)
{
    struct pty *pty = start_battle_in_images();
    struct pty *second = pty_start(KITTY, "exec " TMUX " attach");
    PTY_WAIT_UNTIL(pty, (pty_serve(second), pty_has_sent(second, "U=1")));
    wait_for_images(second);
    pty_close(second);
    end_tmux(pty);
}

TEST(each_pane_has_ids_of_its_own)
{
    struct pty *pty = start_tmux(ALLOWED);
    pty_type(pty, BATTLE "\r");
    run(TMUX " split-window -h " BATTLE);
    PTY_WAIT_UNTIL(pty, pty_count(pty, PLACEHOLDER) == 2 && pty_has_sent(pty, "a=p,i=10001,") &&
                            pty_has_sent(pty, "a=p,i=20001,"));
    assert_false(pty_has_sent(pty, "d=A"));
    end_tmux(pty);
}

/* Only Linux shows the socket. Unpaced, the aquarium's images would need five times the modem. */
TEST(images_are_paced_to_the_ssh_connection)
{
    configure_tmux(ALLOWED);
    if (run("[ $(uname) = Linux ]").status != 0)
        skip();
    struct sshd sshd = sshd_start("");
    struct relay *relay = relay_start_unbuffered(&sshd);
    struct pty *pty = relay_run_on(relay, &sshd, (struct shape){0}, KITTY,
                                   TMUX " new-session " TTYCADE_PATH
                                        " saver aquarium --graphics kitty --duration 40s");
    wait_for_images(pty);
    PTY_WAIT_UNTIL(pty, pty->output.size > 10 * MODEM_RATE);
    relay->shape = SHAPE_MODEM;
    buffer_clear(&pty->output);
    PTY_WAIT_UNTIL(pty, pty->output.size > 5 * MODEM_RATE);
    assert_true(relay->queued < 3 * MODEM_RATE);
    assert_true(pty_shows(pty, PLACEHOLDER));
    relay->shape.rate = 0;
    end_tmux(pty);
    relay_stop(relay);
    sshd_stop(&sshd);
}

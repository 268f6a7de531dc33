/* What the terminal's answers lead to in a running game, and input that comes late or in pieces. */
#include "support/pty_game.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "build_config.h"
#include "ttycade/core/memory.h"

#define BATTLE "ttycade seabattle"
#define VTE "65;7006;1"
#define SEXTANT_START "\xf0\x9f\xac"

static const struct pty_options KITTY = {.features = {.kitty = true, .kitty_graphics = true}};

static void assert_doctor_says(struct pty_options options, const char *variables, const char *text)
{
    struct pty *pty = pty_start(options, "exec env %s ttycade doctor >report", variables);
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_contains(read_text("report"), text);
    pty_assert_no_input_left(pty);
    pty_close(pty);
}

TEST(doctor_names_the_terminal_and_the_reason)
{
    struct pty_options vte = {.features.model = VTE, .latency_us = 100 * MILLISECOND};
    assert_doctor_says(vte, "", "VTE\n");
    assert_doctor_says(vte, "", "sextant, because the terminal draws sextants itself");
}

TEST(with_no_locale_a_utf8_terminal_gets_half_blocks)
{
    assert_doctor_says((struct pty_options){0}, "-u LANG -u LC_ALL -u LC_CTYPE",
                       "unicode, because");
}

/* With LOCPATH, glibc's newlocale() leaks. */
TEST(a_locale_that_is_utf8_need_not_say_so_in_its_name)
{
    if (run("mkdir locales && cp -r /usr/lib/locale/C.utf8 locales/en_IN").status != 0)
        skip();
    assert_doctor_says((struct pty_options){.features.model = VTE},
                       "ASAN_OPTIONS=detect_leaks=0 LOCPATH=locales LC_ALL=en_IN",
                       "UTF-8 locale         yes");
}

TEST(the_look_key_is_remembered_for_that_terminal_only)
{
    struct pty_options vte = {.features.model = VTE};
    struct pty *pty = pty_start(vte, "exec " BATTLE);
    PTY_WAIT_UNTIL(pty, pty_has_sent(pty, SEXTANT_START));
    pty_tap(pty, "g");
    pty_wait_for(pty, "Look: unicode");
    pty_quit(pty);
    pty_close(pty);
    assert_doctor_says(vte, "", "unicode, because it was last chosen");
    assert_doctor_says((struct pty_options){.features.model = "0;2501;1"}, "", "sextant, because");
}

TEST(kitty_images_are_deleted_however_the_look_is_left)
{
    if (!HAVE_PNG)
        skip();
    static const struct {
        int signal;
        const char *key;
    } WAYS[] = {{0, "q"}, {SIGTERM}, {SIGSEGV}, {SIGTSTP}, {0, "g"}};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        struct pty *pty = pty_start(KITTY, "ulimit -c 0; exec " BATTLE);
        PTY_WAIT_UNTIL(pty, pty_has_sent(pty, "a=p,"));
        buffer_clear(&pty->output);
        if (WAYS[i].key)
            pty_tap(pty, WAYS[i].key);
        else
            pty_signal(pty, WAYS[i].signal);
        PTY_WAIT_UNTIL(pty, pty_has_sent(pty, "a=d,d=A"));
        const char *left = strstr(pty->output.bytes, "\033[?1049l");
        assert_true(!left || left > strstr(pty->output.bytes, "a=d,d=A"));
        pty_close(pty);
    }
}

/* As kitty's reset key does. */
static void reset_terminal(struct pty *pty)
{
    static const char LEAVE_ALL[] = "\033[<u\033[?1049l\033[2J";
    pty_screen_write(&pty->screen, LEAVE_ALL, strlen(LEAVE_ALL));
    assert_false(pty_shows(pty, "score"));
    pty_wait_for(pty, "score");
    assert_true(pty->screen.modes[PTY_MODE_ALTERNATE_SCREEN]);
    assert_int_not_equal(pty_screen_key_flags(&pty->screen), 0);
}

TEST(the_picture_returns_after_the_terminal_is_reset)
{
    struct pty *pty = pty_start((struct pty_options){.features.kitty = true}, "exec " BATTLE);
    pty_set_sail(pty);
    reset_terminal(pty);

    pty_pause(pty);
    pty_wait_for_quiet(pty, SECOND / 2);
    pty_type(pty, "\033[57442;5u\033[57441;6u"); /* Ctrl, then Shift */
    reset_terminal(pty);
    pty_quit(pty);
    pty_close(pty);
}

TEST(late_replies_never_reach_the_shell)
{
    struct pty *pty =
        pty_start((struct pty_options){.latency_us = 800 * MILLISECOND}, "exec " BATTLE);
    pty_wait_for(pty, "set sail");
    pty_signal(pty, SIGTERM);
    pty_wait_for_exit(pty);
    pty_assert_no_input_left(pty);
    pty_close(pty);
}

TEST(a_key_that_wakes_the_saver_in_two_parts_goes_no_further)
{
    static const char *const PARTS[][2] = {{"\033", "[A"}, {"\xc3", "\xa9"}};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade saver seabattle");
        pty_wait_for(pty, "score");
        pty_type(pty, PARTS[i][0]);
        pty_run_for(pty, 350 * MILLISECOND);
        pty_type(pty, PARTS[i][1]);
        assert_int_equal(pty_wait_for_exit(pty), 0);
        pty_assert_no_input_left(pty);
        pty_close(pty);
    }
}

TEST(the_inherited_terminal_serves_a_user_who_cannot_open_it)
{
    if (geteuid() != 0 || run("command -v setpriv").status != 0)
        skip();
    struct pty *pty = pty_start((struct pty_options){0},
                                "cp " TTYCADE_PATH " game && chmod -R a+rwX . && exec setsid -w "
                                "setpriv --reuid=65534 ./game seabattle");
    pty_set_sail(pty);
    pty_quit(pty);
    pty_close(pty);
}

static void reattach(const char *redraw_method)
{
    struct pty *first =
        pty_start((struct pty_options){0}, "exec dtach -c socket " BATTLE " --bot --duration 60s");
    pty_wait_for(first, "score");
    pty_hang_up(first);
    pty_wait_for_exit(first);
    pty_close(first);

    struct pty_options another = {.features.model = VTE};
    struct pty *pty = pty_start(another, "sleep 0.3; exec dtach -a socket -r %s", redraw_method);
    PTY_WAIT_UNTIL(pty, pty_has_sent(pty, SEXTANT_START) && pty_shows(pty, "score"));
    assert_true(pty->screen.modes[PTY_MODE_ALTERNATE_SCREEN]);
    assert_false(pty->screen.modes[PTY_MODE_CURSOR]);
    pty_tap(pty, "q");
    pty_wait_for_exit(pty);
    pty_close(pty);
}

TEST(a_terminal_that_dtach_attaches_is_set_up_and_probed_afresh)
{
    skip_without("dtach");
    reattach("ctrl_l");
    reattach("winch");
}

/* Old, odd, unknown and missing terminals. */
#include "support/pty_game.h"

#include <string.h>

#include "ttycade/core/memory.h"

/* Plays a little, with the help shown once, and returns the pty after the exit. */
static struct pty *play(struct pty_options options, const char *environment)
{
    struct pty *pty =
        pty_start(options, "exec env %s ttycade seabattle --seed 1 --record r", environment);
    pty_set_sail(pty);
    pty_tap(pty, "Space");
    pty_tap(pty, "Left");
    pty_wait_for_frames(pty);
    pty_tap(pty, "?");
    pty_wait_for(pty, "depth charge");
    pty_quit(pty);
    assert_contains(read_text("r"), " fire\n");
    return pty;
}

static bool is_seven_bit(const struct buffer *output)
{
    for (size_t i = 0; i < output->size; i++)
        if ((unsigned char)output->bytes[i] > 0x7f)
            return false;
    return true;
}

/* Whether any SGR sequence has a parameter that sets a colour, as those from 30 up do. */
static bool has_color(const struct buffer *output)
{
    for (const char *rest = output->bytes; (rest = strstr(rest, "\033["));) {
        rest += 2;
        const char *end = rest + strspn(rest, "0123456789;:");
        for (; *end == 'm' && rest < end; rest += strcspn(rest, ";m") + 1)
            if ((*rest == '3' || *rest == '4') && rest[1] >= '0' && rest[1] <= '8')
                return true;
    }
    return false;
}

static void assert_refuses(struct pty *pty, const char *message)
{
    assert_int_equal(pty_wait_for_exit(pty), 1);
    assert_contains(pty->output.bytes, message);
    assert_null(strchr(pty->output.bytes, '\033'));
    assert_ptr_equal(strchr(pty->output.bytes, '\n'), pty->output.bytes + pty->output.size - 1);
    pty_assert_restored(pty);
    pty_close(pty);
}

TEST(an_unknown_terminal_plays_in_colour)
{
    struct pty *pty = play((struct pty_options){.term = "xterm-ghostty"}, "");
    assert_true(has_color(&pty->output));
    assert_false(is_seven_bit(&pty->output));
    assert_false(pty_shows(pty, "ttycade:"));
    pty_close(pty);
}

TEST(a_terminal_that_cannot_be_played_on_gets_one_line)
{
    struct pty_options usual = {0};
    assert_refuses(pty_start(usual, "unset TERM; exec ttycade seabattle"), "TERM is not set");
    assert_refuses(pty_start(usual, "TERM= exec ttycade seabattle"), "TERM is not set");
    assert_refuses(pty_start(usual, "TERM=dumb exec ttycade seabattle"), "TERM=dumb");
    assert_refuses(pty_start(usual, "exec ttycade seabattle </dev/null"), "needs a terminal");
    assert_refuses(pty_start(usual, "exec ttycade seabattle >out"), "needs a terminal");
    assert_string_equal(read_text("out"), "");
}

TEST(a_vt100_gets_plain_ascii_and_no_padding_marks)
{
    struct pty *pty = play((struct pty_options){.term = "vt100"}, "");
    assert_true(is_seven_bit(&pty->output));
    assert_false(has_color(&pty->output));
    assert_null(strstr(pty->output.bytes, "$<"));
    assert_int_equal(strlen(pty->output.bytes), pty->output.size);
    pty_close(pty);
}

TEST(the_linux_console_gets_eight_colours_and_nothing_it_would_print)
{
    static const char *const UNKNOWN_TO_IT[] = {"\033P", "\033]1", "\033[>", "$p", "8;5;", "8;2;"};
    struct pty *pty = play((struct pty_options){.term = "linux"}, "");
    assert_true(has_color(&pty->output));
    for (size_t i = 0; i < COUNT_OF(UNKNOWN_TO_IT); i++)
        assert_null(strstr(pty->output.bytes, UNKNOWN_TO_IT[i]));
    pty_close(pty);
}

TEST(no_color_means_no_colour_and_no_images)
{
    struct pty_options able = {.features = {.sixel = true, .direct_color = true}};
    struct pty *pty = play(able, "NO_COLOR=1 COLORTERM=truecolor");
    assert_false(has_color(&pty->output));
    assert_int_equal(pty->screen.images, 0);
    pty_close(pty);
}

TEST(the_c_locale_gets_no_byte_above_ascii_in_any_game_or_look)
{
    static const char *const GAMES[] = {"seabattle --bot", "blocks", "rain"};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        struct pty *pty =
            pty_start((struct pty_options){0}, "exec env LC_ALL=C ttycade %s", GAMES[i]);
        PTY_WAIT_UNTIL(pty, pty->screen.modes[PTY_MODE_ALTERNATE_SCREEN]);
        pty_run_for(pty, 300 * MILLISECOND);
        pty_tap(pty, "g");
        pty_wait_for(pty, "Look:");
        pty_tap(pty, "?");
        pty_wait_for(pty, "show this help");
        pty_quit(pty);
        assert_true(is_seven_bit(&pty->output));
        pty_close(pty);
    }
}

TEST(a_terminal_that_never_answers_gets_its_picture_and_is_not_taken_for_a_stalled_one)
{
    struct pty *pty =
        pty_start((struct pty_options){.features.silent = true}, "exec ttycade seabattle");
    pty_set_sail(pty);
    pty_run_for(pty, 1300 * MILLISECOND);
    buffer_clear(&pty->output);
    pty_tap(pty, "Left");
    PTY_WAIT_UNTIL(pty, pty->output.size > 2000);
    pty_quit(pty);
    pty_close(pty);
}

TEST(a_paused_game_writes_nothing)
{
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade seabattle");
    pty_set_sail(pty);
    pty_pause(pty);
    pty_wait_for_quiet(pty, 600 * MILLISECOND);
    pty_quit(pty);
    pty_close(pty);
}

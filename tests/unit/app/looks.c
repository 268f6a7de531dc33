/* What is chosen for each terminal, from its real replies, and what a slow link gives up. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "app/live/looks.h"
#include "build_config.h"
#include "ttycade/core/memory.h"
#include "ttycade/input/parser.h"

static const struct looks_asked NOTHING = {AUTOMATIC, AUTOMATIC};
static const struct terminal_size SIZE = {80, 24, 804, 484};

#define XTERM_PEN "\033P1$r0;48:2::1:2:3m\033\\"
#define VT340 XTERM_PEN "\033[?1;0;1024S\033[?63;1;2;4;6;9;15;16;22;28c"

static struct probe hear(const char *term, const char *replies)
{
    setenv("TERM", term, 1);
    struct probe probe = probe_environment();
    struct parser *parser = parser_new();
    size_t size = strlen(replies);
    for (struct event event; parser_next(parser, &replies, &size, 0, &event);)
        probe_take(&probe, &event.reply);
    parser_free(parser);
    return probe;
}

TEST(each_terminal_gets_the_best_it_can_show)
{
    enum look pixels = HAVE_SIXEL ? LOOK_SIXEL : LOOK_UNICODE;
    const struct {
        const char *term, *replies;
        enum look look;
        enum depth depth;
    } cases[] = {
        {"xterm", XTERM_PEN "\033[?64;1;2;6;9;15c", LOOK_UNICODE, DEPTH_24BIT},
        {"xterm", VT340, pixels, DEPTH_24BIT},
        {"xterm", "\033[?1;0;16S\033[?63;4c", LOOK_UNICODE, DEPTH_8},
        {"mlterm", "\033P1$r48;5;16m\033\\\033[6;17;8t\033[?63;1;2;3;4;7c", pixels, DEPTH_256},
        {"xterm-256color", "\033[?4;6c", LOOK_UNICODE, DEPTH_256},
        {"tmux-256color", "\033[?1;2c", LOOK_UNICODE, DEPTH_256},
        {"never-heard-of", "", LOOK_UNICODE, DEPTH_256},
        {"vt100", "", LOOK_ASCII, DEPTH_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct probe probe = hear(cases[i].term, cases[i].replies);
        struct display_mode mode = looks_choose(NOTHING, &probe, SIZE).mode;
        assert_int_equal(mode.look, cases[i].look);
        assert_int_equal(mode.depth, cases[i].depth);
    }
}

static void assert_economies(struct looks_asked asked, const char *replies, const char *expected)
{
    struct probe probe = hear("xterm", replies);
    struct looks_choice choice = looks_choose(asked, &probe, SIZE);
    struct buffer steps = {0};
    while (looks_economize(&choice, asked, &probe)) {
        assert_true(choice.slow_link);
        buffer_format(&steps, "%s/%s ", LOOK_NAMES[choice.mode.look],
                      DEPTH_NAMES[choice.mode.depth]);
    }
    assert_string_equal(steps.bytes, expected);
    buffer_free(&steps);
}

TEST(effects_go_first_then_colours_then_the_look)
{
    assert_economies(NOTHING, XTERM_PEN, "unicode/24bit unicode/256 unicode/8 ascii/8 ");
}

TEST(what_was_asked_for_is_never_given_up)
{
    assert_economies((struct looks_asked){LOOK_SIXEL, AUTOMATIC}, VT340, "sixel/24bit ");
    assert_economies((struct looks_asked){LOOK_UNICODE, DEPTH_256}, VT340, "unicode/256 ");
    assert_economies((struct looks_asked){AUTOMATIC, DEPTH_256}, "", "unicode/256 ascii/256 ");
}

TEST(the_look_key_offers_only_what_the_terminal_can_show)
{
    struct display_mode ascii = {LOOK_ASCII, DEPTH_256, 80, 24};
    struct probe probe = hear("xterm", VT340);
    assert_int_equal(looks_next(&ascii, &probe, SIZE), HAVE_SIXEL ? LOOK_SIXEL : LOOK_UNICODE);
    probe = hear("xterm", "");
    assert_int_equal(looks_next(&ascii, &probe, SIZE), LOOK_UNICODE);
    probe.is_utf8 = false;
    assert_int_equal(looks_next(&ascii, &probe, SIZE), LOOK_ASCII);
}

RUN_TESTS(cmocka_unit_test(each_terminal_gets_the_best_it_can_show),
          cmocka_unit_test(effects_go_first_then_colours_then_the_look),
          cmocka_unit_test(what_was_asked_for_is_never_given_up),
          cmocka_unit_test(the_look_key_offers_only_what_the_terminal_can_show))

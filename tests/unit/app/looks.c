/* What is chosen for each terminal, from its real replies, and what a slow link gives up. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/live/choose_look.h"
#include "build_config.h"
#include "terminal_answers.h"
#include "ttycade/core/memory.h"
#include "ttycade/input/parser.h"

static const struct looks_asked NOTHING = {AUTOMATIC, AUTOMATIC, AUTOMATIC};
static const struct terminal_size SIZE = {80, 24, 804, 484};

/* Every query that was sent while the replies were heard. */
static char asked[1024];

/* `variables` is like "TERM=xterm LANG=C". LANG is C.UTF-8 unless it is given. */
static struct probe hear(const char *variables, const char *replies)
{
    static const char *const UNSET[] = {"LC_ALL", "LC_CTYPE", "COLORTERM",   "NO_COLOR",
                                        "TMUX",   "ZELLIJ",   "TERM_PROGRAM"};
    for (size_t i = 0; i < COUNT_OF(UNSET); i++)
        unsetenv(UNSET[i]);
    setenv("LANG", "C.UTF-8", 1);
    char *text = memory_copy_text(variables);
    for (char *name = strtok(text, " "); name; name = strtok(NULL, " ")) {
        char *equals = strchr(name, '=');
        *equals = '\0';
        setenv(name, equals + 1, 1);
    }
    free(text);

    struct probe probe = probe_environment();
    struct parser *parser = parser_new();
    struct buffer queries = {0};
    buffer_add_text(&queries, "");
    probe_ask(&probe, SIZE, &queries);
    size_t size = strlen(replies);
    for (struct event event; parser_next(parser, &replies, &size, 0, &event);) {
        assert_int_equal(event.kind, EVENT_REPLY);
        probe_take(&probe, &event.reply, SIZE, true, &queries);
    }
    snprintf(asked, sizeof asked, "%s", queries.bytes);
    buffer_free(&queries);
    parser_free(parser);
    return probe;
}

static enum look look_of(const struct probe *probe)
{
    return looks_choose(NOTHING, probe, SIZE).mode.look;
}

/* `expected` is the terminal's id, the look and the depth. */
static void assert_chosen(const char *variables, const char *replies, const char *expected)
{
    struct probe probe = hear(variables, replies);
    struct display_mode mode = looks_choose(NOTHING, &probe, SIZE).mode;
    char chosen[64];
    snprintf(chosen, sizeof chosen, "%s %s %s", probe.known->id, LOOK_NAMES[mode.look],
             DEPTH_NAMES[mode.depth]);
    assert_string_equal(chosen, expected);
}

static void skip_without_images(void)
{
    if (!HAVE_SIXEL)
        skip();
    if (!HAVE_PNG)
        skip();
}

/* With TERM alone, as on the far side of ssh. */
TEST(each_terminal_gets_the_best_it_can_show)
{
    static const char *const CASES[][3] = {
        {"TERM=xterm", XTERM, "xterm unicode 24bit"},
        {"TERM=xterm", XTERM_VT340, "xterm sixel 24bit"},
        {"TERM=xterm", XTERM_CJK, "xterm ascii 24bit"},
        {"TERM=xterm", XTERM_LATIN1, "xterm ascii 24bit"},
        {"TERM=mlterm", MLTERM, "mlterm sixel 256"},
        {"TERM=foot", FOOT, "foot sixel 24bit"},
        {"TERM=xterm-kitty", KITTY, "kitty kitty 24bit"},
        {"TERM=xterm-256color", KONSOLE, "konsole kitty 24bit"},
        {"TERM=xterm-256color", VTE, "vte sextant 24bit"},
        {"TERM=alacritty", ALACRITTY_0_11, "alacritty unicode 24bit"},
        {"TERM=alacritty", ALACRITTY_0_13_1, "alacritty unicode 24bit"},
        {"TERM=alacritty", ALACRITTY_0_13_2, "alacritty sextant 24bit"},
        {"TERM=xterm-256color", XTERM_JS, "xtermjs unicode 24bit"},
        {"TERM=xterm-256color", XTERM_JS_IMAGES, "xtermjs unicode 24bit"},
        {"TERM=xterm-256color", URXVT, "unknown unicode 256"},
        {"TERM=xterm", PUTTY, "putty unicode 8"},
        {"TERM=xterm-256color", TMUX_3_3, "tmux unicode 256"},
        {"TERM=xterm-256color", TMUX_3_6, "tmux unicode 256"},
        {"TERM=screen-256color", TMUX_3_6, "tmux unicode 256"},
        {"TERM=xterm-256color COLORTERM=truecolor", SCREEN, "screen unicode 256"},
        {"TERM=xterm-256color", ZELLIJ, "zellij unicode 256"},
        {"TERM=xterm-ghostty", GHOSTTY, "ghostty kitty 24bit"},
        {"TERM=xterm-256color", WEZTERM, "wezterm sixel 24bit"},
        {"TERM=xterm-256color", ITERM2, "iterm2 unicode 24bit"},
        {"TERM=xterm-256color", ITERM2_3_6_7, "iterm2 sextant 24bit"},
        {"TERM=xterm-256color", WINDOWS_TERMINAL, "windows sixel 24bit"},
        {"TERM=xterm-256color", TERMINAL_APP, "apple unicode 256"},
        {"TERM=xterm-256color", VTE_0_76, "vte sextant 24bit"},
        {"TERM=xterm-256color", MOSH, "mosh unicode 256"},
        {"TERM=linux", "", "linux ascii 8"},
        {"TERM=screen.linux", SCREEN, "screen ascii 8"},
        {"TERM=never-heard-of", "", "unknown unicode 256"},
        {"TERM=vt100", "", "unknown ascii none"},
    };
    skip_without_images();
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_chosen(CASES[i][0], CASES[i][1], CASES[i][2]);
}

TEST(answers_count_for_more_than_inherited_variables)
{
    assert_chosen("TERM=xterm TMUX=/tmp/old,1,0", XTERM, "xterm unicode 24bit");
    assert_chosen("TERM=foot TERM_PROGRAM=WezTerm", ZELLIJ, "zellij unicode 256");
    assert_chosen("TERM=xterm-256color ZELLIJ=0", "\033[6;20;10t\033[?62;4c", "zellij unicode 256");
}

TEST(sixel_needs_a_known_terminal_that_passes_every_check)
{
    static const char *const DOUBTFUL[] = {
        "\033[6;20;10t\033[?62;4c\033[4;1R\033[?62;4c",
        "\033[>24;279;0c\033P>|Other 1.0\033\\\033[?62;4c\033[?62;4c",
        "\033P>|XTerm(379)\033\\\033[?62;4c\033[6;1R\033[?62;4c",
        "\033P>|XTerm(379)\033\\\033[?1;0;16S\033[?62;4c\033[?62;4c",
        "\033P>|XTerm(379)\033\\\033[6;2;128t\033[?62;4c\033[?62;4c",
        "\033P>|XTerm(379)\033\\\033[6;128;3t\033[?62;4c\033[?62;4c",
        "\033P>|XTerm(379)\033\\\033[?4;6c\033[?4;6c",
    };
    for (size_t i = 0; i < COUNT_OF(DOUBTFUL); i++) {
        struct probe probe = hear("TERM=xterm-256color", DOUBTFUL[i]);
        assert_int_equal(look_of(&probe), LOOK_UNICODE);
    }
}

TEST(a_pen_that_reports_no_colour_says_nothing)
{
    assert_chosen("TERM=xterm-256color COLORTERM=truecolor", "\033[?1;2c\033P1$r0m\033\\",
                  "unknown unicode 24bit");
}

TEST(where_the_locale_does_not_tell_the_terminal_is_measured)
{
    assert_chosen("TERM=xterm LANG=", XTERM, "xterm unicode 24bit");
    assert_chosen("TERM=xterm LANG=xx_YY", XTERM, "xterm unicode 24bit");
    assert_chosen("TERM=xterm LANG=", XTERM_LATIN1, "xterm ascii 24bit");
    assert_chosen("TERM=xterm LANG=", "", "unknown ascii 8");
    assert_chosen("TERM=xterm LANG=xx_YY.ISO-8859-1", "", "unknown ascii 8");
    assert_null(strstr(asked, "▀"));
}

TEST(under_tmux_the_terminal_outside_decides_on_glyphs_and_colours)
{
    struct probe probe = hear("TERM=tmux-256color", TMUX_3_6);
    probe.outer.known = known_terminal_by_version("kitty(0.26.5)");
    assert_int_equal(look_of(&probe), LOOK_SEXTANT);
    probe.outer.known = known_terminal_by_version("tmux 3.3a");
    assert_int_equal(look_of(&probe), LOOK_UNICODE);
    probe.claims_24bit = true;
    assert_int_equal(looks_choose(NOTHING, &probe, SIZE).mode.depth, DEPTH_24BIT);
    strcpy(probe.outer.limiting_term, "screen");
    probe.outer.gets_256 = true;
    assert_int_equal(looks_choose(NOTHING, &probe, SIZE).mode.depth, DEPTH_256);
    probe.outer.gets_256 = false;
    assert_int_equal(looks_choose(NOTHING, &probe, SIZE).mode.depth, DEPTH_8);
    probe.outer.utf8 = ANSWER_NO;
    assert_int_equal(look_of(&probe), LOOK_ASCII);
}

TEST(no_terminal_is_sent_a_query_that_it_would_print)
{
    static const char *const CAREFUL[] = {"", TERMINAL_APP, PUTTY, TMUX_3_6, SCREEN};
    for (size_t i = 0; i < COUNT_OF(CAREFUL); i++) {
        hear("TERM=xterm-256color", CAREFUL[i]);
        assert_null(strchr(asked, '$'));
        assert_null(strstr(asked, "\033P"));
        assert_null(strstr(asked, "\033_"));
    }
    hear("TERM=rxvt-unicode-256color", URXVT);
    assert_null(strstr(asked, "\033_"));
    hear("TERM=xterm-kitty", KITTY);
    assert_contains(asked, "\033_Gi=31");
}

static void assert_economies(struct looks_asked wanted, const char *replies, const char *expected)
{
    struct probe probe = hear("TERM=xterm", replies);
    struct looks_choice choice = looks_choose(wanted, &probe, SIZE);
    struct buffer steps = {0};
    while (looks_economize(&choice, wanted, &probe)) {
        assert_true(choice.slow_link);
        buffer_format(&steps, "%s/%s ", LOOK_NAMES[choice.mode.look],
                      DEPTH_NAMES[choice.mode.depth]);
    }
    assert_string_equal(steps.bytes, expected);
    buffer_free(&steps);
}

TEST(a_slow_link_gives_up_one_thing_at_a_time)
{
    assert_economies(NOTHING, XTERM, "unicode/24bit unicode/256 unicode/8 ascii/8 ");
    assert_economies(NOTHING, VTE, "sextant/24bit sextant/256 unicode/256 unicode/8 ascii/8 ");
    skip_without_images();
    assert_economies(NOTHING, KITTY, "kitty/24bit unicode/24bit unicode/256 unicode/8 ascii/8 ");
    assert_economies(NOTHING, FOOT,
                     "sixel/24bit sextant/24bit sextant/256 unicode/256 unicode/8 ascii/8 ");
}

TEST(what_was_asked_for_is_never_given_up)
{
    assert_economies((struct looks_asked){LOOK_SIXEL, AUTOMATIC}, XTERM_VT340, "sixel/24bit ");
    assert_economies((struct looks_asked){LOOK_UNICODE, DEPTH_256}, XTERM_VT340, "unicode/256 ");
    assert_economies((struct looks_asked){AUTOMATIC, DEPTH_256, AUTOMATIC}, "",
                     "unicode/256 ascii/256 ");
}

static void assert_cycle(const char *variables, const char *replies, const char *expected)
{
    struct probe probe = hear(variables, replies);
    struct buffer names = {0};
    enum look look = LOOK_ASCII;
    do {
        look = looks_next(look, NOTHING, &probe, SIZE);
        buffer_format(&names, "%s ", LOOK_NAMES[look]);
    } while (look != LOOK_ASCII);
    assert_string_equal(names.bytes, expected);
    buffer_free(&names);
}

TEST(the_look_key_offers_what_may_work_and_nothing_known_to_be_broken)
{
    assert_cycle("TERM=xterm", TMUX_3_6, "sextant unicode ascii ");
    assert_cycle("TERM=xterm", XTERM_CJK, "ascii ");
    assert_cycle("TERM=xterm LANG=", "", "unicode ascii ");
    assert_cycle("TERM=linux", "", "unicode ascii ");
    skip_without_images();
    assert_cycle("TERM=xterm", KONSOLE, "kitty sextant unicode ascii ");
    assert_cycle("TERM=xterm", ITERM2_3_6_7, "sixel sextant unicode ascii ");
    assert_cycle("TERM=xterm", XTERM_JS_KITTY, "sixel sextant unicode ascii ");
}

TEST(a_remembered_look_is_used_unless_it_would_be_broken)
{
    struct looks_asked remembered = {AUTOMATIC, AUTOMATIC, LOOK_SEXTANT};
    struct probe probe = hear("TERM=xterm", XTERM);
    assert_int_equal(looks_choose(remembered, &probe, SIZE).mode.look, LOOK_SEXTANT);
    probe = hear("TERM=xterm", XTERM_CJK);
    assert_int_equal(looks_choose(remembered, &probe, SIZE).mode.look, LOOK_ASCII);
    remembered.remembered = LOOK_KITTY;
    probe = hear("TERM=xterm", ITERM2_3_6_7);
    assert_int_equal(looks_choose(remembered, &probe, SIZE).mode.look, LOOK_SEXTANT);
    probe = hear("TERM=xterm", XTERM_JS_KITTY);
    assert_int_equal(looks_choose(remembered, &probe, SIZE).mode.look, LOOK_UNICODE);
}

TEST(releases_are_compared_as_numbers)
{
    assert_false(known_terminal_by_version("iTerm2 3.6.6")->traits & DRAWS_SEXTANTS);
    assert_true(known_terminal_by_version("iTerm2 3.6.10")->traits & DRAWS_SEXTANTS);
    assert_true(known_terminal_by_version("iTerm2 4")->traits & DRAWS_SEXTANTS);
    assert_string_equal(known_terminal_by_version("iTerm2")->id, "iterm2");
}

TEST(ghostty_is_spared_the_moves_that_it_leaks)
{
    skip_without_images();
    struct probe probe = hear("TERM=xterm", GHOSTTY);
    assert_true(looks_choose(NOTHING, &probe, SIZE).mode.kitty.deletes_before_moving);
    probe = hear("TERM=xterm", KITTY);
    assert_false(looks_choose(NOTHING, &probe, SIZE).mode.kitty.deletes_before_moving);
}

TEST(a_kiosk_bounds_the_picture_whatever_the_visitor_reports)
{
    struct probe probe = hear("TERM=xterm", "\033P>|XTerm(379)\033\\\033[6;128;64t\033[?62;4c");
    struct terminal_size huge = {1000, 300};
    struct looks_asked visitor = {AUTOMATIC, AUTOMATIC, AUTOMATIC, .is_kiosk = true};
    struct display_mode mode = looks_choose(visitor, &probe, huge).mode;
    assert_int_equal(mode.look, LOOK_UNICODE);
    assert_int_equal(mode.columns * mode.rows, 250 * 80);
    visitor.look = LOOK_SIXEL;
    mode = looks_choose(visitor, &probe, huge).mode;
    assert_in_range(mode.columns * mode.cell_width * mode.rows * mode.cell_height, 2000000,
                    4000000);
}

/* Bytes to events. Events are compared as text, and every example is tried split at every byte. */
#include "ttycade/input/parser.h"

#include <string.h>

#include "support/test.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

#define KITTY "\033[?31u"
#define KITTY_SEEN "keyboard:31 "

struct listener {
    struct parser *parser;
    int64_t now_us;
    struct buffer heard;
};

static void describe_key(struct buffer *text, const struct event *event)
{
    static const char *const PHASES[] = {
        [PHASE_TYPED] = "", [PHASE_PRESS] = "+", [PHASE_REPEAT] = "*", [PHASE_RELEASE] = "-"};
    char name[KEY_NAME_SIZE];
    buffer_format(text, "%s%s", PHASES[event->phase],
                  event->key.code == KEYCODE_MODIFIER  ? "modifier"
                  : event->key.code == KEYCODE_UNKNOWN ? "unknown"
                                                       : key_format(event->key, name));
    assert_false(event->key.code >= 'A' && event->key.code <= 'Z');
}

static void describe(struct buffer *text, const struct event *event)
{
    static const char *const MOUSE[] = {"move", "press", "release", "up", "down"};
    static const char *const REPLIES[] = {"status", "attributes", "model", "version", "position",
                                          "kitty",  "keyboard",   "mode",  "sixel",   "window",
                                          "pen",    "background", "other"};
    if (event->kind == EVENT_KEY) {
        describe_key(text, event);
    } else if (event->kind == EVENT_MOUSE) {
        buffer_format(text, "%s@%d,%d", MOUSE[event->mouse.kind], event->mouse.column,
                      event->mouse.row);
    } else if (event->kind == EVENT_REPLY) {
        buffer_add_text(text, REPLIES[event->reply.kind]);
        for (int i = 0; event->reply.kind != REPLY_OTHER && i < event->reply.count; i++)
            buffer_format(text, ":%d", event->reply.values[i]);
        buffer_format(text, "%s%s", *event->reply.text ? ":" : "", event->reply.text);
    } else if (event->kind == EVENT_FOCUS) {
        buffer_add_text(text, event->focused ? "focus" : "blur");
    } else {
        buffer_add_text(text, "paste");
    }
    buffer_add_text(text, " ");
}

static struct listener new_listener(void)
{
    struct listener listener = {.parser = parser_new(), .now_us = SECOND};
    buffer_add_text(&listener.heard, "");
    return listener;
}

static void feed(struct listener *listener, const char *bytes, size_t size)
{
    struct event event;
    while (parser_next(listener->parser, &bytes, &size, listener->now_us, &event))
        describe(&listener->heard, &event);
    assert_int_equal(size, 0);
}

static void type(struct listener *listener, const char *text)
{
    feed(listener, text, strlen(text));
}

static void pass(struct listener *listener, int64_t duration_us)
{
    listener->now_us += duration_us;
    int64_t deadline_us = parser_deadline_us(listener->parser);
    struct event event;
    if (deadline_us <= listener->now_us && parser_expire(listener->parser, deadline_us, &event))
        describe(&listener->heard, &event);
    feed(listener, "", 0);
}

/* Ends the listener. Each expected event is followed by a space. */
static void assert_heard(struct listener *listener, const char *expected)
{
    pass(listener, 10 * SECOND);
    assert_true(parser_deadline_us(listener->parser) == NEVER);
    assert_string_equal(listener->heard.bytes, expected);
    parser_free(listener->parser);
    buffer_free(&listener->heard);
}

static void assert_parses(const char *bytes, const char *expected)
{
    for (size_t split = 0; split < strlen(bytes); split++) {
        struct listener listener = new_listener();
        feed(&listener, bytes, split);
        pass(&listener, 10 * MILLISECOND);
        type(&listener, bytes + split);
        assert_heard(&listener, expected);
    }
}

TEST(characters_are_keys_in_either_case)
{
    assert_parses("aZ? 7\r\n\t\177\b", "a z ? Space 7 Enter Enter Tab Backspace Backspace ");
    assert_parses("\003\014\032\034", "Ctrl+C Ctrl+L Ctrl+Z Ctrl+\\ ");
    assert_parses("é€😀", "é € 😀 ");
}

TEST(broken_utf8_costs_no_later_key)
{
    assert_parses("\xe9q\xbfp\xc0\x80x\xe2\x82", "unknown q unknown p unknown x unknown ");
}

TEST(every_terminals_function_keys_are_known)
{
    assert_parses("\033[A\033OB\033[1;5C\033[d\033[Z", "Up Down Ctrl+Right Shift+Left Shift+Tab ");
    assert_parses("\033[H\033[1~\033[7~\033OF\033[4~\033[8~", "Home Home Home End End End ");
    assert_parses("\033[2~\033[3;3~\033[5~\033[6~", "Insert Alt+Delete PageUp PageDown ");
    assert_parses("\033OP\033[1;2S\033[15~\033[17~\033[24~", "F1 Shift+F4 F5 F6 F12 ");
    assert_parses("\033[[A\033[[Eq", "F1 F5 q ");
    assert_parses("\033OM\033Ot\033[99~\033[2$q", "Enter 4 unknown unknown q ");
}

TEST(escape_before_a_key_is_alt)
{
    assert_parses("\033x\033é\033]q", "Alt+X Alt+é Alt+] q ");
    assert_parses("\033[", "Alt+[ ");
    assert_parses("\033\033\033[A\033\003", "Escape Escape Up Escape Ctrl+C ");
}

TEST(a_lone_escape_is_a_key_within_an_eighth_of_a_second)
{
    struct listener listener = new_listener();
    type(&listener, "\033");
    pass(&listener, 125 * MILLISECOND);
    assert_string_equal(listener.heard.bytes, "Escape ");
    type(&listener, "q");
    assert_heard(&listener, "Escape q ");
}

TEST(escape_waits_for_a_reply_that_is_owed_and_no_longer)
{
    struct listener listener = new_listener();
    parser_expect(listener.parser, true, 0);
    type(&listener, "\033");
    pass(&listener, 500 * MILLISECOND);
    type(&listener, "\033[0n");
    parser_expect(listener.parser, false, 0);
    pass(&listener, 0);
    assert_string_equal(listener.heard.bytes, "status:0 Escape ");
    assert_heard(&listener, "status:0 Escape ");
}

static void assert_split_arrow(int64_t round_trip_us, int64_t gap_us, const char *rest,
                               const char *expected)
{
    struct listener listener = new_listener();
    parser_expect(listener.parser, false, round_trip_us);
    type(&listener, "\033");
    pass(&listener, gap_us);
    type(&listener, rest);
    assert_heard(&listener, expected);
}

TEST(a_split_arrow_is_one_key_even_around_a_reply)
{
    assert_split_arrow(0, 100 * MILLISECOND, "[A", "Up ");
    assert_split_arrow(0, 100 * MILLISECOND, "\033[0n[A", "status:0 Up ");
}

TEST(the_wait_for_the_rest_grows_with_the_round_trip_up_to_a_bound)
{
    assert_split_arrow(200 * MILLISECOND, 200 * MILLISECOND, "[A", "Up ");
    assert_split_arrow(60 * SECOND, 250 * MILLISECOND, "[A", "Escape Up ");
}

TEST(escape_keeps_its_place_before_other_keys)
{
    assert_parses("\033\033[A\033\033\033[201~q", "Escape Up Escape Escape q ");
}

TEST(names_and_kitty_graphics_answers_are_replies)
{
    assert_parses("\033_Gi=31;OK\033\\\033P>|k\xc2\x9b\033\\\033_a",
                  "kitty:i=31;OK version:k?? Alt+_ a ");
}

TEST(kitty_keys_are_pressed_repeated_and_released)
{
    assert_parses(KITTY "\033[D\033[97;;97u\033[1;1:2D\033[97;1:3u\033[1;1:3D\033[27u",
                  KITTY_SEEN "+Left +a *Left -a -Left +Escape ");
}

TEST(keys_are_typed_until_the_terminal_shows_that_it_reports_releases)
{
    assert_parses("\033[D\033[1;1:3D\033[D", "Left -Left +Left ");
    assert_parses("\033[?1u\033[D", "keyboard:1 Left ");
    assert_parses(KITTY "a\033[0;;233u", KITTY_SEEN "a é ");
}

TEST(shift_and_the_locks_give_the_character_typed)
{
    assert_parses(KITTY "\033[57441;2u\033[47:63;2;63u", KITTY_SEEN "+modifier +? ");
    assert_parses(KITTY "\033[223:63:45;2;63u\033[246::59;;246u", KITTY_SEEN "+? +ö ");
    assert_parses(KITTY "\033[113;65;81u\033[119:87;2;87u\033[1;129A", KITTY_SEEN "+q +w +Up ");
    assert_parses(KITTY "\033[9;2u\033[99;69u\033[113;9u", KITTY_SEEN "+Shift+Tab +Ctrl+C +Alt+Q ");
}

TEST(a_non_latin_layout_gives_the_keys_in_the_same_places)
{
    assert_parses(KITTY "\033[1092::97;;1092u\033[1089::99;5u\033[1081:1049:113;2;1049u",
                  KITTY_SEEN "+a +Ctrl+C +q ");
}

TEST(the_keypad_gives_the_keys_it_is_labelled_with)
{
    assert_parses(KITTY "\033[57417u\033[57414u\033[57403;129;52u\033[57426u\033[57428u",
                  KITTY_SEEN "+Left +Enter +4 +Delete +unknown ");
}

TEST(a_release_matches_its_press_whatever_the_modifiers)
{
    assert_parses(KITTY "\033[47:63;2;63u\033[47;1:3u\033[47;;47u", KITTY_SEEN "+? -? +/ ");
    assert_parses(KITTY "\033[99;5u\033[99;1:3u\033[D\033[1;5:3D",
                  KITTY_SEEN "+Ctrl+C -Ctrl+C +Left -Left ");
}

#define P_DOWN "\033[112;;112u"
#define P_UP "\033[112;1:3u"

TEST(a_press_of_a_key_that_is_still_down_is_a_repeat)
{
    assert_parses(KITTY P_DOWN P_DOWN P_DOWN P_UP P_DOWN, KITTY_SEEN "+p *p *p -p +p ");
    assert_parses(KITTY "\033[27u\033[27u\033[D\033[D", KITTY_SEEN "+Escape *Escape +Left *Left ");
    assert_parses("\033[27u\033[27u\033[D\033[D", "Escape Escape Left Left ");
}

TEST(a_key_stays_down_while_others_come_and_go)
{
    assert_parses(KITTY "\033[D" P_DOWN "\033[1;1:3D" P_DOWN "\033[57441;2u\033[112:80;2;80u",
                  KITTY_SEEN "+Left +p -Left *p +modifier *p ");
}

TEST(a_key_stays_down_for_as_long_as_it_repeats)
{
    struct listener listener = new_listener();
    type(&listener, KITTY);
    for (int i = 0; i < 4; i++) {
        type(&listener, P_DOWN);
        pass(&listener, SECOND);
    }
    assert_heard(&listener, KITTY_SEEN "+p *p *p *p ");
}

TEST(a_lost_release_costs_no_later_press)
{
    assert_parses(KITTY P_DOWN "\033[O\033[I" P_DOWN, KITTY_SEEN "+p blur focus +p ");

    struct listener listener = new_listener();
    type(&listener, KITTY P_DOWN);
    pass(&listener, 2 * SECOND);
    type(&listener, P_DOWN);
    parser_release_keys(listener.parser);
    type(&listener, P_DOWN);
    parser_forget_keyboard(listener.parser);
    type(&listener, KITTY P_DOWN);
    assert_heard(&listener, KITTY_SEEN "+p +p +p " KITTY_SEEN "+p ");
}

TEST(a_key_that_comes_up_under_another_name_can_be_pressed_again)
{
    assert_parses(KITTY "\033[63:63;2;63u\033[47;1:3u\033[63:63;2;63u", KITTY_SEEN "+? -/ +? ");
}

TEST(enter_tab_and_backspace_are_not_taken_to_be_down_until_one_release_has_come)
{
    assert_parses(KITTY "\033[13u\033[13u\033[9u\033[9u\033[127u\033[127u",
                  KITTY_SEEN "+Enter +Enter +Tab +Tab +Backspace +Backspace ");
    assert_parses(KITTY "\033[13;1:3u\033[13u\033[13u\033[9u\033[9u",
                  KITTY_SEEN "-Enter +Enter *Enter +Tab +Tab ");
}

TEST(the_mouse_and_focus_are_reported)
{
    assert_parses("\033[<0;1;1M\033[<32;1000;300M\033[<35;5;6M\033[<0;5;6m\033[I\033[O",
                  "press@0,0 move@999,299 move@4,5 release@4,5 focus blur ");
    assert_parses("\033[<64;2;2M\033[<65;2;2M\033[<66;2;2M", "up@1,1 down@1,1 ");
    assert_parses("\033[M qp\033[M#qp", "press@80,79 release@80,79 ");
}

static const char *const REPLIES[][2] = {
    {"\033[0n", "status:0 "},
    {"\033[?63;1;4c", "attributes:63:1:4 "},
    {"\033[?0u", "keyboard:0 "},
    {"\033[?2026;2$y", "mode:2026:2 "},
    {"\033[?2;0;1000;900S", "sixel:2:0:1000:900 "},
    {"\033[6;20;10t", "window:6:20:10 "},
    {"\033P1$r0;48:2::1:2:3m\033\\", "pen:0:48:2:1:2:3 "},
    {"\033]11;rgb:ffff/8080/0000\033\\", "background:255:128:0 "},
    {"\033]11;rgb:f/80/000\a", "background:255:128:0 "},
    {"\033]11;rgb:nonsense\a", "other "},
    {"\033P0$r\033\\", "other "},
    {"\033P>|quiet(1.0)\033\\", "version:quiet(1.0) "},
    {"\033[>41;379;0c", "model:41:379:0 "},
    {"\033[24;80R", "position:24:80 "},
};

TEST(replies_carry_their_values)
{
    for (size_t i = 0; i < COUNT_OF(REPLIES); i++)
        assert_parses(REPLIES[i][0], REPLIES[i][1]);
}

TEST(a_reply_split_by_a_slow_link_is_not_taken_for_keys)
{
    for (size_t i = 0; i < COUNT_OF(REPLIES); i++) {
        for (size_t split = 1; REPLIES[i][0][split]; split++) {
            struct listener listener = new_listener();
            parser_expect(listener.parser, true, 0);
            feed(&listener, REPLIES[i][0], split);
            pass(&listener, split == 1 ? 900 * MILLISECOND : 1500 * MILLISECOND);
            type(&listener, REPLIES[i][0] + split);
            assert_heard(&listener, REPLIES[i][1]);
        }
    }
}

TEST(the_rest_of_a_reply_is_recognised_even_after_its_escape_was_given_out)
{
    struct listener listener = new_listener();
    type(&listener, "\033");
    pass(&listener, SECOND);
    type(&listener, "P1$r0m\033\\");
    assert_heard(&listener, "Escape pen:0 ");
}

TEST(nothing_pasted_is_a_key)
{
    assert_parses("\033[200~q\r\033[A\033[201\033\033[201~p\033[201~", "paste p ");
}

TEST(a_long_paste_over_a_slow_link_has_the_time_it_needs)
{
    struct listener listener = new_listener();
    type(&listener, "\033[200~");
    for (int i = 0; i < 2000; i++) {
        type(&listener, "rm -rf quite a lot of text, at a kilobyte a second");
        pass(&listener, 50 * MILLISECOND);
    }
    type(&listener, "\033[201~q");
    assert_heard(&listener, "paste q ");
}

TEST(typing_gets_through_a_paste_or_a_string_that_never_ends)
{
    static const char *const OPENINGS[] = {"\033[200~text", "\033]11;", "\033P1$r"};
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        struct listener listener = new_listener();
        type(&listener, OPENINGS[i]);
        for (int typed = 0; typed < 30; typed++) {
            buffer_clear(&listener.heard);
            type(&listener, "q");
            pass(&listener, 100 * MILLISECOND);
        }
        assert_heard(&listener, "q ");
    }
    assert_parses("\033]11;\003\033P1\033[A\033[1;\003", "Ctrl+C Up Ctrl+C ");
}

TEST(an_endless_sequence_is_still_one_event)
{
    struct listener listener = new_listener();
    type(&listener, "\033[=");
    for (int i = 0; i < 10000; i++)
        type(&listener, "99999999999:1:2:3:4;");
    type(&listener, "cq");
    assert_heard(&listener, "other q ");
}

TEST(noise_reads_the_same_however_it_is_split_and_leaves_the_parser_listening)
{
    static const char ALPHABET[] = "\033\033\033[[[OP]_G;;:<?$0122309~uMmnAy\\\a\xc3\xa9\xf0";
    struct random random = {1};
    for (int round = 0; round < 3000; round++) {
        char noise[40];
        struct listener whole = new_listener();
        struct listener split = new_listener();
        for (size_t i = 0; i < sizeof noise; i++) {
            noise[i] = ALPHABET[random_between(&random, 0, sizeof ALPHABET - 1)];
            feed(&split, &noise[i], 1);
        }
        feed(&whole, noise, sizeof noise);
        pass(&whole, 10 * SECOND);
        assert_heard(&split, whole.heard.bytes);
        buffer_clear(&whole.heard);
        type(&whole, "q");
        assert_heard(&whole, "q ");
    }
}

TEST(what_is_no_printable_character_is_an_unknown_key)
{
    assert_parses("\xc2\x9b\033[155u\033[97;1;0u\xf4\x90\x80\x80\033[1114112u",
                  "unknown unknown a unknown unknown ");
    assert_parses("\xe2\x80\xa8\033[8232u\033[8238u\033[55296u",
                  "unknown unknown unknown unknown ");
}

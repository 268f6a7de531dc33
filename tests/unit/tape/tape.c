/* The tape language: what each command becomes, and how mistakes are reported. */
#include "ttycade/tape/tape.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"
#include "ttycade/core/memory.h"

static struct tape parse(const char *text)
{
    char *copy = memory_copy_text(text);
    struct tape tape = tape_parse(copy, "a.tape");
    free(copy);
    return tape;
}

static struct tape parse_cleanly(const char *text)
{
    struct tape tape = parse(text);
    if (tape.problem_count > 0)
        fail_msg("%s", tape.problems[0].error.message);
    return tape;
}

static void assert_refused(const char *text, const char *message)
{
    struct tape tape = parse(text);
    assert_true(tape.failed);
    assert_int_equal(tape.problem_count, 1);
    assert_contains(tape.problems[0].error.message, message);
    tape_free(&tape);
}

TEST(times_take_vhss_forms)
{
    static const struct {
        const char *text;
        int ms;
    } CASES[] = {
        {"Sleep 2", 2000},         {"Sleep .5", 500},         {"sleep 500MS", 500},
        {"Sleep 500 ms", 500},     {"Sleep 1m# why", 60000},  {"Enter", 50},
        {"Left@100ms 3", 300},     {"Left @ 0.1 3", 300},     {"Left 0", 0},
        {"Type \"a#b\"", 150},     {"Type@1s 'a' `b`", 3000}, {"Type \u201c\u00e9\u201d", 50},
        {"Hold Right 1.5s", 1500}, {"Bot\u00a08s", 8000},     {"Type\"a\" Sleep 1 Up Up", 1150},
        {"Ctrl+@@1s", 1000},       {"Copy \"ab\" Paste", 0},  {"Up\nSet TypingSpeed 1\nUp", 1050},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct tape tape = parse_cleanly(CASES[i].text);
        assert_int_equal(tape.length_us, CASES[i].ms * MILLISECOND);
        tape_free(&tape);
    }
}

TEST(settings_and_steps_are_read_in_any_case_after_a_bom)
{
    struct tape tape = parse_cleanly("\xef\xbb\xbfoutput \"my clip.gif\"\r\nSET GAME blocks \r\n"
                                     "Set Option --level 3\r\nSet Option soluble # yes\r\n"
                                     "set playbackspeed 0.5\r\nCTRL+l\r\nType 'Q'\r\nClick 80 1");
    assert_string_equal(tape.outputs.list[0].text, "my clip.gif");
    assert_string_equal(tape.game.text, "blocks");
    assert_string_equal(tape.option_names.list[0].text, "level");
    assert_string_equal(tape.option_values.list[0].text, "3");
    assert_null(tape.option_values.list[1].text);
    assert_int_equal(tape.speed_us, SECOND / 2);
    assert_true(tape.steps[0].key.code == 'l' && tape.steps[0].key.modifiers == MODIFIER_CTRL);
    assert_int_equal(tape.steps[1].key.code, 'q');
    assert_true(tape.steps[2].mouse.column == 79 && tape.steps[2].mouse.row == 0);
    tape_free(&tape);
}

TEST(a_look_does_not_reach_back_to_an_earlier_screenshot)
{
    struct tape tape =
        parse_cleanly("Set Graphics ascii Screenshot a.txt Set Graphics sextant Set Color 8");
    assert_string_equal(tape.graphics.text, "ascii");
    assert_int_equal(tape.count, 3);
    assert_true(tape.steps[1].kind == STEP_GRAPHICS && tape.steps[2].kind == STEP_COLOR);
    tape_free(&tape);
}

TEST(every_error_is_reported_with_its_place_and_a_suggestion)
{
    static const char *const EXPECTED[] = {
        "a.tape:1:1: unknown command 'Slep'; did you mean Sleep?",
        "a.tape:2:7: unknown setting 'Colums'; did you mean Columns?",
        "a.tape:3:6: unknown key 'Rihgt'; did you mean Right?",
        "a.tape:4:16: expected a time such as 500ms, 2s or 1.5, not 'soon'",
        "a.tape:5:6: this string never ends; add a \"",
        "a.tape:6:9: expected a whole number from 1 to 24, not '25'",
        "a.tape:7:4: expected a time, as in: Bot 8s",
        "a.tape:8:1: unknown command 'q'; to type it, use Type \"q\"",
        "a.tape:9:6: bad pattern",
        "a.tape:10:1: unknown command '?[2J'",
    };
    struct tape tape = parse("Slep 1\n  Set Colums 3\nHold Rihgt 1s\nType \"\u00e9\" Sleep soon\n"
                             "Type \"a\nClick 1 25\nBot\nq\nWait /(/\n\033[2J\nEnter\n");
    assert_int_equal(tape.problem_count, COUNT_OF(EXPECTED));
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++)
        assert_contains(tape.problems[i].error.message, EXPECTED[i]);
    tape_free(&tape);
}

TEST(what_only_vhs_does_is_named_once_in_one_warning)
{
    write_text("b.tape", "Set Shell fish\nSet FontSize 9");
    struct tape tape =
        parse("\nRequire git\nrequire gh\nEnv A \"b\"\nSet FontSize 46\nSource b.tape\n"
              "Wait\nPageUp\nWait+Line\nSet cursorblink false\n");
    assert_false(tape.failed);
    assert_int_equal(tape.problem_count, 1);
    assert_string_equal(tape.problems[0].error.message,
                        "a.tape:2:1: warning: ignoring what applies only to VHS: Require, Env, "
                        "FontSize (try Set Scale), Shell (try Set Game), Wait with no pattern, "
                        "CursorBlink");
    assert_int_equal(tape.count, 1);
    tape_free(&tape);
}

TEST(a_setting_that_cannot_be_used_has_a_warning_of_its_own)
{
    struct tape tape = parse("Set Width 10%\nSet Theme {\n\"red\": \"#f00\"\n}\nUp\nSet Seed 5\n");
    assert_false(tape.failed);
    assert_int_equal(tape.problem_count, 3);
    assert_contains(tape.problems[2].error.message, "a.tape:6:5: warning: Seed is ignored once");
    assert_int_equal(tape.seed, 1);
    tape_free(&tape);
}

TEST(commands_after_an_ignored_one_on_its_line_still_count)
{
    static const char *const CASES[] = {
        "Require tab Sleep 1",
        "Env HOME end Sleep 1",
        "Set FontFamily Space Mono Sleep 1",
        "Set Theme Rose Pine Sleep 1",
        "Wait Sleep 1",
        "Sleep .5 Set Option level 3 Set MarginFill #fff Sleep .5",
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct tape tape = parse(CASES[i]);
        assert_false(tape.failed);
        assert_int_equal(tape.length_us, SECOND);
        tape_free(&tape);
    }
}

TEST(patterns_are_read_as_the_manual_says)
{
    /* A tape, a screen that it matches, and one that it does not. */
    static const char *const CASES[][3] = {
        /* Wait's forms. */
        {"Wait+Line/1\\/2/", "1/2", "1 2"},
        {"Wait+Screen@1s /game\\sover/", "game over", "GAME OVER"},
        {"Set WaitPattern /\\D\\>/\nWait", "a>", "1>"},
        /* PCRE2's syntax and flags. */
        {"Wait /^[\\d\\-\\]]+?\\b(?:x|\\.)/", "]-1.", "a1."},
        {"Wait /(?<=a)(.)\\1(?!c)/", "abb", "abbc"},
        {"Wait /\\Q[^a]\\D/", "[^a]\\D", "bb"},
        {"Wait /a\\s+b/", "a\nb", "ab"},
        {"Wait /(?i)^\\w\u00c9.$/", "\u754c\u00e9\u2580", "\u2580\u00e9\u2580"},
        {"Wait /(?s)a.b/", "a\nb", "ab"},
        /* ^ and $ at each row. */
        {"Wait /^SCORE +\\d{3}$/", "a\nSCORE  120\nb\n", "SCORE 1200\na SCORE 120\n"},
        {"Wait /^$/", "a\n\nb\n", "a\nb\n"},
        /* A negated class stays within a row. */
        {"Wait /a.b|a[^x]b|a\\Db|a\\Wb/", "a b", "a\nb"},
        {"Wait /a[^]x]+b/", "a  b", "a \nb a]b"},
        {"Wait /a[^[:]b[^x]c/", "a b c", "a b\nc"},
        {"Wait /a[^[:digit:]\\]x]{2}b/", "a  b", "a \nb a x b"},
        {"Wait /\\[^a|[[^]b\\\\D/", "^b\\D", "[a"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct tape tape = parse_cleanly(CASES[i][0]);
        assert_int_equal(tape_pattern_matches(tape.steps[0].pattern, CASES[i][1]), TAPE_MATCH);
        assert_int_equal(tape_pattern_matches(tape.steps[0].pattern, CASES[i][2]), TAPE_NO_MATCH);
        tape_free(&tape);
    }
}

TEST(a_caption_of_bare_words_is_told_to_be_quoted)
{
    assert_refused("Caption One life left", "put the words in quotes");
    assert_refused("Caption 3s 'Hi'", "and any time after them");
}

TEST(a_pattern_that_pcre2_refuses_is_refused)
{
    assert_refused("Wait /:)/", "bad pattern: unmatched closing parenthesis");
    assert_refused("Wait /a)(b/", "bad pattern: unmatched closing parenthesis");
    assert_refused("Wait /[[.-.]]/", "bad pattern");
}

TEST(a_pattern_has_up_to_200_bytes)
{
    char text[256];
    snprintf(text, sizeof text, "Wait /%0200d/", 0);
    struct tape tape = parse_cleanly(text);
    tape_free(&tape);
    snprintf(text, sizeof text, "Wait /%0201d/", 0);
    assert_refused(text, "from 1 to 200 bytes");
}

TEST(what_is_past_a_limit_is_refused_once)
{
    assert_refused("Sleep 61m", "the limit is 60 minutes");
    assert_refused("Sleep 40m\nSleep 40m\nSleep 40m", ":2:1: the tape is too long");
    assert_refused("Left@1h 100000", "the tape is too long");
    assert_refused("Set PlaybackSpeed 0.01\nSleep 1m", "the clip is too long");
    assert_refused("Set PlaybackSpeed 0", "from 0.01 to 100");
    assert_refused("Left@0 100000\nLeft@0", "too many keystrokes");
    assert_refused("Set Columns 501", "from 1 to 500");
    assert_refused("Resize 80 -1", "from 1 to 200");
    assert_refused("Wait /((ab){400}){400}/", "too large");
}

TEST(a_source_is_found_beside_its_tape_and_then_in_the_working_folder)
{
    struct tape tape;
    struct error error;
    write_text("demos/main.tape", "Output main.gif\nSource part.tape\nSource top.tape\nUp");
    write_text("demos/part.tape", "Output part.gif\nSleep 1\nSlep");
    write_text("part.tape", "Sleep 100");
    write_text("top.tape", "Sleep 2");
    assert_true(tape_load(&tape, "demos/main.tape", &error));
    assert_int_equal(tape.length_us, 3050 * MILLISECOND);
    assert_int_equal(tape.outputs.count, 1);
    assert_string_equal(tape.outputs.list[0].text, "main.gif");
    assert_contains(tape.problems[0].error.message, "demos/part.tape:3:1: ");
    tape_free(&tape);
}

TEST(sources_that_never_end_are_refused)
{
    write_text("a.tape", "");
    write_text("b.tape", "Source ./a.tape");
    assert_refused("Source b.tape", "b.tape:1:8: ./a.tape is already being read");
    assert_refused("Source gone.tape", "a.tape:1:8: cannot read gone.tape");
    assert_refused("Source .", "is not a file");
    write_text("0", "");
    for (char name[] = "1", text[64]; name[0] <= '9'; name[0]++) {
        int inner = name[0] - 1;
        snprintf(text, sizeof text, "Source %c Source %c Source %c", inner, inner, inner);
        write_text(name, text);
    }
    assert_refused("Source 9", "too much is sourced");
}

TEST(a_tape_from_memory_touches_no_file)
{
    write_text("b.tape", "Sleep 1");
    struct tape tape = tape_parse((char[]){"Source b.tape"}, NULL);
    assert_true(tape.failed);
    assert_int_equal(tape.count, 0);
    tape_free(&tape);
}

static enum tape_match match_rows_of_words(const char *text)
{
    struct buffer screen = {0};
    for (int row = 0; row < 24; row++)
        buffer_add_text(&screen, "the quick brown fox jumps over the lazy dog\n");
    buffer_add_text(&screen, "- the end!\n");
    struct tape_pattern *pattern = tape_pattern_new(text, &(struct error){0});
    enum tape_match match = tape_pattern_matches(pattern, screen.bytes);
    tape_pattern_free(pattern);
    buffer_free(&screen);
    return match;
}

TEST(nested_repeats_get_an_answer_or_a_refusal_and_never_hang)
{
    assert_int_equal(match_rows_of_words("(\\w+ ?)+!"), TAPE_MATCH);
    assert_int_equal(match_rows_of_words("(\\w+ ?)+-"), TAPE_NO_MATCH);
    assert_int_equal(match_rows_of_words("(\\w+ ?)+\\1-"), TAPE_MATCH_TOO_COSTLY);
}

static void assert_keys(const char *text, const char *expected)
{
    struct tape tape = parse_cleanly(text);
    struct buffer keys = {0};
    for (size_t i = 0; i < tape.count; i++)
        buffer_format(&keys, "%s ", key_format(tape.steps[i].key, (char[KEY_NAME_SIZE]){""}));
    assert_string_equal(keys.bytes, expected);
    buffer_free(&keys);
    tape_free(&tape);
}

TEST(keys_take_vhss_forms)
{
    assert_keys("Type hi yo 'u' Enter # no", "h i Space y o Space u Enter ");
    assert_keys("Alt+\"1\" Ctrl+'c' Ctrl + L ctrl +Shift+ Tab",
                "Alt+1 Ctrl+C Ctrl+L Ctrl+Shift+Tab ");
    assert_keys("Ctrl+\" Type \"a\" Alt++ Ctrl+#", "Ctrl+\" a Alt++ Ctrl+# ");
    assert_keys("Type a Ctrl + C Hold Alt + Up 1", "a Ctrl+C Alt+Up ");

    struct tape tape = parse("Type 'a' Slep 1");
    assert_contains(tape.problems[0].error.message,
                    "warning: 'Slep' is typed; did you mean Sleep?");
    tape_free(&tape);
}

TEST(dressing_takes_vhss_forms)
{
    struct tape tape = parse_cleanly(
        "Set Width 1200 Set Height '600' Set MarginFill #674EFF # purple\nSet LoopOffset 12.5 %\n"
        "Set Theme {\n\"background\": \"#123\"\n} Set WindowBar ringsright Set Framerate 144");
    const struct dressing *dressing = &tape.style.dressing;
    assert_true(dressing->width == 1200 && dressing->height == 600);
    assert_int_equal(dressing->margin_color, 0x674eff);
    assert_int_equal(dressing->background, 0x112233);
    assert_int_equal(dressing->bar, BAR_RINGS_RIGHT);
    assert_int_equal(tape.style.loop_permille, 125);
    assert_int_equal(tape.style.framerate, 144);
    tape_free(&tape);
}

TEST(a_theme_has_vhss_background_and_never_that_of_one_named_like_it)
{
    static const struct {
        const char *name;
        rgb background;
        const char *warning;
    } CASES[] = {
        {"Dracula", 0x1e1f29},
        {"Dracula+", 0x212121},
        {"Monokai Pro", 0x403e41},
        {"OneDark", 0x1e2127},
        {"TokyoNight", 0x16161e},
        {"tokyonight", 0x1a1b26},
        {"TokyoNightStorm", 0x1f2335},
        {"tokyonight-storm", 0x24283b},
        {"dracula", 0x1e1f29},
        {"catppuccin-mocha", 0x1e1e2e},
        {"Tokyo Night Day", 0xe1e2e7},
        {"Tokyo Night", DEFAULT_BACKGROUND, "TokyoNight and tokyonight are different themes"},
        {"tokyonightstorm", DEFAULT_BACKGROUND, "TokyoNightStorm and tokyonight-storm are"},
        {"nord-light", DEFAULT_BACKGROUND, "Theme is ignored: expected a theme"},
        {"Nord+", DEFAULT_BACKGROUND, "Theme is ignored: expected a theme"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char text[64];
        snprintf(text, sizeof text, "Set Theme '%s'", CASES[i].name);
        struct tape tape = parse(text);
        assert_int_equal(tape.style.dressing.background, CASES[i].background);
        assert_int_equal(tape.problem_count, CASES[i].warning != NULL);
        if (CASES[i].warning)
            assert_contains(tape.problems[0].error.message, CASES[i].warning);
        tape_free(&tape);
    }
}

TEST(a_replay_takes_the_time_of_its_part_of_the_game)
{
    struct tape tape = parse_cleanly("Replay a 1:30 2m Replay b .5 Caption hi 9s Replay c");
    assert_true(tape_time_replay(&tape, &tape.steps[0], 100 * SECOND));
    assert_true(tape_time_replay(&tape, &tape.steps[1], 2 * SECOND));
    assert_int_equal(tape.length_us, 11500 * MILLISECOND);
    assert_false(tape_time_replay(&tape, &tape.steps[0], 90 * SECOND));
    assert_false(tape_time_replay(&tape, &tape.steps[3], TAPE_MAX_US));
    tape_free(&tape);
    assert_refused("Replay a 5 5", "the end must come after the start");

    tape = parse_cleanly("Replay a 1s 5s");
    assert_true(tape.steps[0].from_us == SECOND && tape.steps[0].to_us == 5 * SECOND);
    tape_free(&tape);
}

/* A recording that goes wrong says why, and leaves every file as it was. */
#include <signal.h>
#include <string.h>

#include "build_config.h"
#include "support/pty.h"
#include "ttycade/core/memory.h"

#define LONG_TAPE "Output old.cast Set Game seabattle Set Framerate 120 Set Columns 500 Bot 59m"

static void prepare(const char *tape)
{
    write_text("a.tape", tape);
    write_text("old.cast", "old");
    write_text("old.txt", "old");
}

static void assert_nothing_changed(void)
{
    assert_string_equal(run("ls; cat old.*").out, "a.tape\nold.cast\nold.txt\noldold");
}

TEST(all_mistakes_are_reported_together_in_the_order_of_their_lines)
{
    static const char *const EXPECTED[] = {
        "a.tape:1:8: cannot make a.gfi; did you mean .gif?",
        "a.tape:2:11: warning: Width is ignored",
        "a.tape:4:12: unknown option 'levle'; did you mean level?",
        "a.tape:5:1: unknown command 'Slep'",
        "a.tape:6:18: ",
        "a.tape:7:14: 'pixels' is not one of ascii, unicode, ",
        "a.tape:8:9: ",
        "a.tape:9:12: expected a value, as in: Set Option board FILE",
        "a.tape:10:12: a screenshot is one frame",
        "a.tape:11:8: cannot write old.txt/a.txt: Not a directory",
        "a.tape:12:1: pictures of 6400x3840 are too large",
    };
    prepare("Output a.gfi\nSet Width wide\nSet Game blocks\nSet Option levle 2\nSlep 1\n"
            "Set Option level 99\nSet Graphics pixels\nSet Art gone\nSet Option board\n"
            "Screenshot old.cast\nOutput old.txt/a.txt\nSet Scale 8\nOutput new/deep/a.txt\n");
    struct outcome outcome = run("ttycade record a.tape");
    assert_int_equal(outcome.status, 1);
    const char *line = outcome.err;
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++, line = strchr(line, '\n') + 1)
        assert_memory_equal(line + strlen("ttycade: "), EXPECTED[i], strlen(EXPECTED[i]));
    assert_string_equal(line, "");
    assert_nothing_changed();
}

TEST(a_vhs_tape_runs_with_warnings_and_runs_no_program)
{
    write_text("a.tape", "Output demo.cast\nOutput demo.ascii\nRequire echo\nSet Shell \"bash\"\n"
                         "Set FontSize 32\nType \"touch made\" Sleep 500ms Enter\nSleep 1s\n");
    struct outcome outcome = run("ttycade record a.tape && ls");
    assert_string_equal(outcome.out, "a.tape\ndemo.ascii\ndemo.cast\n");
    assert_string_equal(outcome.err,
                        "ttycade: a.tape:3:1: warning: ignoring what applies only to VHS: "
                        "Require, Shell (try Set Game), FontSize (try Set Scale)\n");
}

TEST(outputs_on_the_command_line_replace_the_tapes_own)
{
    prepare("Output old.txt Output bad.name");
    assert_int_equal(run("ttycade record a.tape -o new.txt && rm new.txt").status, 0);
    assert_int_equal(run("ttycade record a.tape -o new.doc").status, 2);
    assert_contains(run("echo Sleep 1 | ttycade record -").err, "nothing to make");
    assert_nothing_changed();
}

TEST(what_the_aquarium_cannot_do_is_named)
{
    static const char *const CASES[][2] = {
        {"Set Game aquarim", "did you mean aquarium?"},
        {"Set Game lancher", "did you mean launcher?"},
        {"Set Game aquarium Set Option densty 3", "did you mean density?"},
        {"Set Game aquarium Set Option density 11", "from 1 to 10"},
        {"Set Game aquarium Set Option level 3", "no option 'level' for aquarium"},
        {"Set Game aquarium Set Option rules-version 2", "aquarium has no version 2"},
        {"Set Game aquarium Output a.replay Bot 1", "the aquarium, so it has no replay"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        prepare(CASES[i][0]);
        struct outcome outcome = run("ttycade record a.tape");
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, CASES[i][1]);
        assert_nothing_changed();
    }
}

TEST(a_window_too_small_to_play_in_is_warned_of)
{
    struct outcome outcome = run("echo Set Game blocks Set Rows 2 | ttycade record - -o a.txt");
    assert_contains(outcome.err, "stdin:1:10: warning: blocks cannot start in 80x2");
    assert_contains(read_text("a.txt"), "too small");
}

TEST(a_wait_times_out_with_its_line)
{
    prepare("Output old.cast\nScreenshot old.txt\n  Wait@2s /never/\n");
    struct outcome outcome = run("ttycade record a.tape");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "a.tape:3:3: timed out after 2 s of waiting for /never/");
    assert_nothing_changed();
}

TEST(one_failed_write_keeps_back_every_output)
{
    prepare("Output old.txt Output old.cast Set Game seabattle Bot 30");
    struct outcome outcome = run("ulimit -f 100; ttycade record a.tape");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "old.cast: File too large");
    assert_nothing_changed();
}

TEST(a_long_run_shows_progress_and_tidies_up_when_it_is_stopped)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM};
    prepare(LONG_TAPE);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade record a.tape");
        pty_wait_for(pty, "Recording [");
        pty_signal(pty, SIGNALS[i]);
        assert_int_equal(pty_wait_for_exit(pty), 128 + SIGNALS[i]);
        assert_false(pty_shows(pty, "%"));
        pty_close(pty);
        assert_nothing_changed();
    }
}

TEST(a_format_is_made_or_its_missing_library_is_named)
{
    static const struct {
        const char *extension, *library, *start;
        bool is_built;
    } CASES[] = {{"gif", "cgif", "GIF89a", HAVE_GIF},
                 {"png", "libpng", "\x89PNG", HAVE_PNG},
                 {"six", "libsixel", "\033P", HAVE_SIXEL}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *extension = CASES[i].extension;
        struct outcome outcome =
            run("ttycade record - -o a.%s && head -c 6 a.%s", extension, extension);
        assert_contains(CASES[i].is_built ? outcome.out : outcome.err,
                        CASES[i].is_built ? CASES[i].start : CASES[i].library);
    }
}

TEST(an_output_that_is_also_an_input_is_refused)
{
    static const char *const COMMANDS[] = {
        "ttycade record old.txt -o old.txt",
        "ttycade record - -o old.txt <old.txt",
        "ttycade record old.txt -o new/../old.txt",
        "ttycade record old.txt -o soft.txt",
        "ttycade record soft.txt -o hard.txt",
        "echo Source old.txt Screenshot '~/old.txt' | ttycade record -",
        "echo Set Game rain Set Option backdrop old.txt | ttycade record - -o old.txt",
        "echo Set Game blocks Set Option board board.txt | ttycade record - -o board.txt",
        "echo Set Game rain Set Art pack | ttycade record - -o pack/a.ans",
        "echo Replay a.replay | ttycade record - -o a.replay",
        "ttycade replay a.replay -o ./a.replay",
        "ttycade replay a.replay --backdrop old.txt -o old.txt",
    };
    write_text("old.txt", "Sleep 0\n");
    write_text("board.txt", "11\n");
    write_text("pack/a.ans", "\033[38;5;9m\u2580\u2584\u2580\033[0m\n");
    run("ln -s old.txt soft.txt; ln old.txt hard.txt;"
        "echo Set Game rain Sleep 1 | ttycade record - -o a.replay");
    const char *survey = "find . | sort; cat *.txt *.replay pack/*";
    const char *before = run("%s", survey).out;
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        struct outcome outcome = run("%s", COMMANDS[i]);
        assert_contains(outcome.err, "which this recording reads");
        assert_int_equal(outcome.status, 1);
        assert_string_equal(run("%s", survey).out, before);
    }
}

TEST(text_that_reorders_a_line_is_never_passed_on)
{
    /* NOLINTBEGIN(misc-misleading-bidirectional) */
    write_text("a.tape", "Marker a\xe2\x80\xaez Caption b\xe2\x80\xaez Sleep .1");
    run("ttycade record a.tape -o a.cast -o a.txt");
    assert_contains(read_text("a.cast"), "\"a?z\"");
    assert_contains(read_text("a.cast"), "b?z");
    assert_contains(read_text("a.txt"), "b?z");
    assert_contains(run("ttycade record a.tape -o c\xe2\x80\xaez").err, "c?z");
    /* NOLINTEND(misc-misleading-bidirectional) */
}

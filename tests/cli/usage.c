/* The command line: help, exit codes, one-line errors, and the config file. */
#include "support/test.h"

#include <string.h>

#include "app/commands/commands.h"
#include "ttycade/core/memory.h"

TEST(every_command_and_game_has_help)
{
    for (const struct command *const *command = COMMANDS; *command; command++) {
        struct outcome outcome = run("ttycade %s --help", (*command)->name);
        assert_int_equal(outcome.status, 0);
        assert_contains(outcome.out, (*command)->summary);
    }
    for (const struct game *const *game = GAMES; *game; game++)
        assert_contains(run("ttycade -h %s", (*game)->name).out, (*game)->summary);
    assert_contains(run("ttycade --version").out, "ttycade ");
}

TEST(a_mistake_gets_one_line_and_its_exit_code)
{
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } CASES[] = {
        {"seabatle", 2, "unknown command 'seabatle'; did you mean seabattle?"},
        {"rain --grahpics ascii", 2, "did you mean --graphics?"},
        {"rain --re x", 2, "--re could be --reduced-motion or --refuse-initials; write it in full"},
        {"rain -x", 2, "unknown option -x"},
        {"rain --seed", 2, "--seed needs a value"},
        {"rain --bot=1", 2, "--bot takes no value"},
        {"rain --seed -1", 2, "--seed: '-1' is not a whole number"},
        {"rain --color 16", 2, "--color: '16' is not one of none, 8, 256, 24bit, auto"},
        {"rain --level 2", 2, "--level does not apply here; see `ttycade rain --help`"},
        {"rain now", 2, "unexpected 'now'"},
        {"seabattle --mode \"$(printf '\\033[2J')\"", 2, "'?[2J'"},
        {"replay", 2, "usage: ttycade replay FILE"},
        {"replay a --to 5 -o b.replay", 2, "always of the whole game"},
        {"blocks --scores new --record ./new", 1, "also read"},
        {"seabattle --mo arcade --ste step", 1, "needs a terminal"},
        {"seabattle --m arcade", 2, "--m could be --max-visitors or --mode"},
        {"blocks --rules chess", 2, "--rules: 'chess'"},
        {"scores blocks -o", 2, "-o needs a value"},
        {"saver seabattle --rules-version 2", 1, "needs a terminal"},
        {"saver all --rules-version 2", 1, "needs a terminal"},
        {"--rules-version 2", 1, "needs a terminal"},
        {"blocks --rules-version 2", 2, "blocks has no version 2 of its rules; the newest is 1"},
        {"--rules-version 9", 2, "this ttycade has no version 9"},
        {"scores chess", 2, "there is no game 'chess'"},
        {"replay gone --json", 1, "cannot read gone"},
        {"rain --config gone", 1, "gone"},
        {"rain --record gone/file", 1, "cannot write gone/file"},
        {"--seed 3 monsterhouse", 1, "needs a terminal"},
        {"--help >/dev/full", 1, "cannot write the output"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct outcome outcome = run("ttycade %s", CASES[i].arguments);
        assert_contains(outcome.err, CASES[i].message);
        assert_int_equal(outcome.status, CASES[i].status);
        assert_ptr_equal(strchr(outcome.err, '\n'), outcome.err + strlen(outcome.err) - 1);
        assert_string_equal(outcome.out, "");
    }
}

TEST(a_visitor_is_told_what_is_allowed_even_after_a_good_mode)
{
    static const char *const CASES[][2] = {
        {"seabattle --fps 5", "this host only runs games"},
        {"seabattle --mode arcade --fps 5", "this host only runs games"},
        {"seabattle --mode hard", "--mode: 'hard' is not one of"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(run("SSH_ORIGINAL_COMMAND='%s' ttycade --kiosk", CASES[i][0]).err,
                        CASES[i][1]);
}

TEST(flags_win_over_the_config_file)
{
    write_text(".config/ttycade/config.ini",
               "\xef\xbb\xbf; mine\r\n[General]\r\nGraphics = ASCII \r\ncolor = 8\r\n");
    const char *report = run("TERM=dumb ttycade doctor --color 256").out;
    assert_contains(report, "ascii, because it was asked for");
    assert_contains(report, "256, because it was asked for");
}

TEST(an_unknown_name_in_the_config_is_a_warning_with_its_line)
{
    write_text("my.ini", "colour = 8\n[keys.seabattle]\nfier = x\n[blokcs]\nlevel = 2\n");
    struct outcome outcome = run("ttycade scores --config my.ini");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "my.ini:1: unknown setting 'colour'; did you mean color?");
    assert_contains(outcome.err, "my.ini:3: unknown control 'fier'; did you mean fire?");
    assert_contains(outcome.err, "my.ini:5: unknown section 'blokcs'; did you mean blocks?");
}

TEST(a_bad_value_in_the_config_is_an_error_with_its_line)
{
    write_text("my.ini", "[seabattle]\n\nmode = hard\n");
    struct outcome outcome = run("ttycade seabattle --config my.ini");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "my.ini:3: mode: ");
}

/* Fails unless a line of the manual matches, with the name as a whole word. */
static void assert_documented(const char *start, const char *name)
{
    if (run("grep -Eq '%s%s([ ,]|$)' " SOURCE_ROOT "/man/ttycade.6", start, name).status != 0)
        fail_msg("the manual has no line like '%s%s'", start, name);
}

TEST(the_manual_has_an_entry_for_every_game_command_option_and_control)
{
    for (const struct setting *setting = SETTINGS; setting->option.name; setting++)
        assert_documented("^[.](It )?Fl -", setting->option.name);
    for (const struct command *const *command = COMMANDS; *command; command++) {
        assert_documented("^[.]It Cm ", (*command)->name);
        for (const struct command_option *own = (*command)->options; own && own->name; own++)
            assert_documented("Fl -", own->name);
    }
    for (const struct game *const *game = GAMES; *game; game++) {
        struct keys keys;
        keys_init(&keys, (*game)->controls);
        assert_documented("^[.]Ss ", (*game)->name);
        for (int verb = 0; verb < keys.count; verb++)
            if (keys.controls[verb].keys)
                assert_documented("^[.]It Li ", keys.controls[verb].name);
        for (const struct option_spec *option = (*game)->options; option && option->name; option++)
            assert_documented("^[.]It Fl -", option->name);
    }
}

TEST(a_config_from_a_pipe_keeps_its_game_sections)
{
    write_text("my.ini", "[seabattle]\nmode = hard\n");
    assert_contains(run("cat my.ini | ttycade seabattle --config /dev/stdin").err, ":2: mode: ");
}

TEST(help_shows_only_what_applies_but_the_rest_is_still_accepted)
{
    const char *help = run("ttycade blocks --help").out;
    assert_null(strstr(help, "--steering"));
    assert_null(strstr(help, "--backdrop"));
    assert_contains(run("ttycade seabattle --help").out, "--steering");
    assert_contains(run("ttycade rain --help").out, "--backdrop");
    write_text("page", "text");
    assert_contains(run("ttycade blocks --steering step --backdrop page").err, "needs a terminal");
}

TEST(a_bad_value_in_a_games_section_is_never_silent)
{
    write_text("my.ini", "[seabattle]\nfps = banana\n");
    assert_contains(run("ttycade --config my.ini").err, "ttycade: my.ini:2: fps: 'banana'");
    struct outcome outcome = run("ttycade scores --config my.ini");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "warning: my.ini:2: fps: 'banana'");
}

TEST(a_missing_file_in_the_config_stops_only_what_uses_it)
{
    write_text(".config/ttycade/config.ini", "backdrop = gone\n[blocks]\nboard = lost\n");
    write_text("board", "11\n");
    assert_string_equal(run("ttycade scores blocks").err, "");
    assert_contains(run("ttycade seabattle").err, "needs a terminal");
    assert_contains(run("ttycade").err, "needs a terminal");
    assert_contains(run("ttycade blocks --board board").err, "needs a terminal");
    assert_contains(run("ttycade blocks").err, "config.ini:3: board: cannot read lost");
    assert_contains(run("ttycade rain").err, "config.ini:1: backdrop: cannot read gone");
}

TEST(a_variable_that_is_not_set_makes_no_folder)
{
    write_text("my.ini", "scores = $NOT_SET/s.tsv\n");
    assert_contains(run("ttycade scores --config my.ini").err,
                    "my.ini:1: scores: $NOT_SET is not set");
}

TEST(a_recording_may_not_replace_a_file_that_is_read)
{
    write_text("board", "11\n");
    write_text("my.ini", "");
    assert_contains(run("ttycade blocks --board board --record ./board").err, "also read");
    assert_contains(run("ln -s my.ini link; ttycade --config my.ini --record link").err,
                    "also read");
}

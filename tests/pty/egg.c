/* Which texts trigger the egg, and what it does then. */
#include "support/pty_game.h"

#include <string.h>

#include "ttycade/core/memory.h"

#define GUMMI "Enter"

TEST(other_text_gets_silence_and_status_1_even_with_a_broken_config)
{
    static const char *const TEXTS[] = {"", "''", "sl -l", "poke mon", "pok\303", "pok\u00e8mon"};
    write_text(CONFIG_PATH, "[[[\nfps = many\n");
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        struct outcome outcome = run("ttycade egg -- %s", TEXTS[i]);
        assert_int_equal(outcome.status, 1);
        assert_string_equal(outcome.out, "");
        assert_string_equal(outcome.err, "");
    }
}

TEST(any_case_and_either_form_of_the_accent_brings_the_gummi_in_any_locale)
{
    static const char *const TEXTS[] = {"pokemon",      "catch all PoKeMoNs", "Pok\u00e9mon!",
                                        "POK\u00c9MON", "poke\u0301mon",      "POKE\u0301MON"};
    static const char *const LEAVING_KEYS[] = {"x", "Escape", "?", "Space", "g", "q"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        struct pty *pty =
            pty_start((struct pty_options){0}, "exec env LC_ALL=C ttycade egg %s", TEXTS[i]);
        pty_wait_for(pty, GUMMI);
        pty_tap(pty, LEAVING_KEYS[i]);
        assert_int_equal(pty_wait_for_exit(pty), 0);
        pty_assert_restored(pty);
        pty_close(pty);
    }
}

TEST(creatures_fall_over_the_backdrop_whose_escapes_are_not_passed_on)
{
    write_text("page", "\357\273\277top \033[31mline\033]0;title\a\r\n\tindented\r\n");
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec ttycade egg --backdrop page pokemon");
    pty_wait_for(pty, GUMMI);
    pty_wait_for(pty, "        indented");
    assert_memory_equal(pty_screen_text(&pty->screen), "top line ", 9);
    assert_null(strstr(pty->output.bytes, "title"));
    pty_tap(pty, "Enter");
    pty_wait_for_no(pty, "indented");
    assert_int_equal(pty->status, -1);
    pty_close(pty);
}

TEST(a_tmux_that_fails_leaves_the_backdrop_empty)
{
    write_text("bin/tmux", "#!/bin/sh\necho complaint >&2\nexit 1\n");
    struct pty *pty =
        pty_start((struct pty_options){0},
                  "chmod +x bin/tmux; PATH=bin:$PATH TMUX=none TMUX_PANE=%%0 ttycade egg pokemon");
    pty_wait_for(pty, GUMMI);
    assert_null(strstr(pty->output.bytes, "complaint"));
    pty_close(pty);
}

/* With no terminal, text that triggers the egg gets a complaint, and other text gets none. */
static bool triggers(const char *arguments)
{
    return *run("ttycade egg %s", arguments).err;
}

TEST(triggers_from_flags_and_the_config_add_whole_words_in_any_case)
{
    write_text(CONFIG_PATH, "trigger = sl\r\n[general]\ntrigger = gti, Évoli \n");
    assert_true(triggers("SL") && triggers("'a gti!'") && triggers("éVOLI") && triggers("pokemon"));
    assert_false(triggers("slack") || triggers("isl") || triggers("--trigger '' x"));
    assert_true(triggers("--trigger one --trigger two ONE"));
    assert_true(triggers("--trigger one --trigger two sl"));
    assert_false(triggers("--trigger one --trigger two three"));
}

TEST(once_the_rain_has_begun_it_says_how_to_leave)
{
    write_text(CONFIG_PATH, "[keys]\nquit = z\n");
    struct pty *pty = pty_start((struct pty_options){0},
                                "exec ttycade egg --style downpour --density 9 --speed 9 pokemon");
    pty_wait_for(pty, GUMMI);
    pty_tap(pty, "Enter");
    pty_wait_for(pty, "z to leave");
    pty_tap(pty, "z");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}

TEST(a_hook_is_only_for_a_shell_that_has_one)
{
    struct outcome outcome = run("ttycade egg --hook csh");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "bash, zsh or fish");
}

/* The egg's hooks in real bash, zsh and fish. */
#include "support/pty.h"

#include <string.h>

#include "ttycade/core/memory.h"

#define GUMMI "Enter" /* from the hint that is shown with it */

static const struct shell {
    const char *name, *interactive;
    const char *load, *status;
    const char *usual;
    const char *handler; /* of the user's own */
    const char *wrapper; /* another tool's, round whichever is there */
} SHELLS[] = {
    {"bash", "bash --norc -i", "eval \"$(ttycade egg --hook bash)\"", "$?",
     "bash: typo: command not found",
     "command_not_found_handle() { echo \"mine:$1:$2\"; return 127; }",
     "old=$(declare -f command_not_found_handle); eval \"inner${old#*handle}\"; "
     "command_not_found_handle() { inner \"$@\"; }"},
    {"zsh", "zsh -f -i", "eval \"$(ttycade egg --hook zsh)\"", "$?", "zsh: command not found: typo",
     "command_not_found_handler() { echo \"mine:$1:$2\"; return 127; }",
     "functions -c command_not_found_handler inner; "
     "command_not_found_handler() { inner \"$@\"; }"},
    {"fish", "fish -i", "ttycade egg --hook fish | source", "$status", "Unknown command: typo",
     "function fish_command_not_found; echo mine:$argv[1]:$argv[2]; end",
     "functions -c fish_command_not_found inner; "
     "function fish_command_not_found; inner $argv; end"},
};

static void require(const struct shell *shell)
{
    skip_without(shell->name);

    /* Without this folder, fish would set about reading every man page. */
    write_text(".local/share/fish/generated_completions/none", "");
}

/* Runs a line at the prompt, and has the shell say `LABEL=STATUS` after it. */
static void enter(struct pty *pty, const struct shell *shell, const char *line, const char *label)
{
    struct buffer typed = {0};
    buffer_format(&typed, "%s; echo %s=%s\r", line, label, shell->status);
    pty_type(pty, typed.bytes);
    buffer_free(&typed);
}

/* Does the steps, then loads the hook twice. */
static struct pty *start_hooked(const struct shell *shell, const char *steps)
{
    require(shell);
    write_text("steps", steps);
    write_text("load", shell->load);
    struct pty *pty = pty_start((struct pty_options){.rows = 50}, "exec %s", shell->interactive);
    enter(pty, shell, "source ./steps; source ./load; source ./load", "loaded");
    pty_wait_for(pty, "loaded=0");
    return pty;
}

TEST(a_mistyped_pokemon_brings_the_gummi_and_other_typos_the_usual_message)
{
    for (const struct shell *shell = SHELLS; shell < SHELLS + COUNT_OF(SHELLS); shell++) {
        struct pty *pty = start_hooked(shell, "");
        enter(pty, shell, "typo --help '$(touch x)' '; touch x' '(touch x)'", "first");
        pty_wait_for(pty, "first=127");
        assert_contains(pty_screen_text(&pty->screen), shell->usual);

        enter(pty, shell, "catch --version '$(touch x)' Pokemon", "second");
        pty_wait_for(pty, GUMMI);
        pty_tap(pty, "x");
        pty_wait_for(pty, "second=127");
        assert_false(pty_shows(pty, "catch: command") || pty_shows(pty, ": catch"));
        assert_int_not_equal(run("test -e x").status, 0);
        pty_close(pty);
    }
}

TEST(triggers_go_into_the_hook_as_text)
{
    for (const struct shell *shell = SHELLS; shell < SHELLS + COUNT_OF(SHELLS); shell++) {
        write_text("word", "it's\\$(touch x)\\");
        run("ttycade egg --hook %s --trigger \"$(cat word)\" --trigger gti >hook", shell->name);
        struct pty *pty = start_hooked(shell, "");
        enter(pty, shell, "source ./hook; gti status", "first");
        pty_wait_for(pty, GUMMI);
        pty_tap(pty, "x");
        pty_wait_for(pty, "first=127");
        assert_int_not_equal(run("test -e x").status, 0);
        pty_close(pty);
    }
}

TEST(an_existing_handler_is_kept)
{
    for (const struct shell *shell = SHELLS; shell < SHELLS + COUNT_OF(SHELLS); shell++) {
        struct pty *pty = start_hooked(shell, shell->handler);
        enter(pty, shell, "typo 'a b'", "first");
        pty_wait_for(pty, "first=127");
        pty_wait_for(pty, "mine:typo:a b");
        enter(pty, shell, "pokemon", "second");
        pty_wait_for(pty, GUMMI);
        pty_close(pty);
    }
}

TEST(loading_it_again_over_another_tools_wrapper_makes_no_loop)
{
    for (const struct shell *shell = SHELLS; shell < SHELLS + COUNT_OF(SHELLS); shell++) {
        struct buffer steps = {0};
        buffer_format(&steps, "%s\n%s\n", shell->load, shell->wrapper);
        struct pty *pty = start_hooked(shell, steps.bytes);
        enter(pty, shell, "typo", "first");
        pty_wait_for(pty, "first=127");
        assert_contains(pty_screen_text(&pty->screen), shell->usual);
        pty_close(pty);
        buffer_free(&steps);
    }
}

TEST(with_no_terminal_pokemon_is_a_typo_like_any_other)
{
    for (const struct shell *shell = SHELLS; shell < SHELLS + COUNT_OF(SHELLS); shell++) {
        require(shell);
        struct outcome outcome = run("%s -c '%s; typo pokemon'", shell->name, shell->load);
        assert_int_equal(outcome.status, 127);
        assert_contains(outcome.err, shell->usual);
        assert_null(strstr(outcome.err, "ttycade:"));
    }
}

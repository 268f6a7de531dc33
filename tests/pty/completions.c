/* Tab completion, in each real shell. */
#include "support/pty.h"

#include "ttycade/core/memory.h"

static void assert_completes(const char *shell)
{
    static const char *const CASES[][2] = {
        {"ttycade seab\t", "ttycade seabattle"},
        {"ttycade blocks --solu\t", "blocks --soluble"},
        {"ttycade rain --graphics uni\t", "--graphics unicode"},
        {"ttycade scores blo\t", "scores blocks"},
        {"ttycade replay best.r\t", "replay best.replay"},
    };
    write_text("best.replay", "");
    struct pty *pty = pty_start((struct pty_options){.columns = 120, .rows = 24}, "exec %s", shell);
    pty_wait_for(pty, PTY_PROMPT);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        pty_type(pty, CASES[i][0]);
        pty_wait_for(pty, CASES[i][1]);
        pty_type(pty, "\025");
        pty_wait_for_no(pty, CASES[i][1]);
    }
    pty_close(pty);
}

TEST(bash_completes_commands_options_values_and_files)
{
    write_text("rc", "PS1='" PTY_PROMPT "'; . " SOURCE_ROOT "/completions/ttycade.bash\n");
    assert_completes("bash --rcfile rc");
}

TEST(zsh_completes_commands_options_values_and_files)
{
    write_text("functions/_ttycade", read_text(SOURCE_ROOT "/completions/ttycade.zsh"));
    write_text(".zshrc", "fpath+=(~/functions); autoload -U compinit; compinit -u -D; bindkey -e\n"
                         "PS1='" PTY_PROMPT "'\n");
    assert_completes("zsh -d");
}

TEST(fish_completes_commands_options_values_and_files)
{
    assert_completes("fish --no-config -C 'set fish_autosuggestion_enabled 0; "
                     "function fish_prompt; echo \"" PTY_PROMPT "\"; end; "
                     "source " SOURCE_ROOT "/completions/ttycade.fish'");
}

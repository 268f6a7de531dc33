/* `ttycade egg TEXT...` and `ttycade egg --hook SHELL`. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "../live/live.h"
#include "../play/play.h"
#include "commands.h"
#include "tmux_pane.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

extern const struct embedded_file EMBEDDED_HOOKS[];

static bool mentions_pokemon(const char *text)
{
    /* Only ASCII is matched in any case, and an accent may be typed as a character of its own. */
    static const char *const SPELLINGS[] = {"pokemon", "pok\u00e9mon", "pok\u00c9mon",
                                            "poke\u0301mon"};
    for (; *text; text++)
        for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++)
            if (strncasecmp(text, SPELLINGS[i], strlen(SPELLINGS[i])) == 0)
                return true;
    return false;
}

static enum status print_hook(const char *shell, struct error *error)
{
    for (const struct embedded_file *hook = EMBEDDED_HOOKS; hook->name; hook++) {
        if (text_is(shell, file_extension(hook->name))) {
            fputs(hook->bytes, stdout);
            return STATUS_OK;
        }
    }
    error_set(error, "--hook takes bash, zsh or fish, not '%s'", shell);
    return STATUS_USAGE;
}

static const struct game *subject(const struct invocation *invocation)
{
    (void)invocation;
    return game_find("rain", &(struct error){0});
}

static enum status show_egg(struct invocation *invocation, struct error *error)
{
    const struct game *rain = invocation->game;
    struct settings *settings = &invocation->settings;
    enum status status = invocation_configure(invocation, error);
    if (status != STATUS_OK)
        return status;
    settings_set(settings, rain, "gummi", "true", error);
    struct game_setup setup = settings_setup(settings, rain);
    char *pane =
        setup.values[option_index(rain->options, "backdrop")].text ? NULL : tmux_pane_capture();
    if (pane)
        game_set_option(rain, &setup, "backdrop", pane, error);

    struct host host = {{settings}};
    host.activity = play_start(&host.environment, rain, setup, "");
    status = live_run(invocation, &host, rain->sheets, error);
    free(pane);
    return status;
}

static enum status run_egg(struct invocation *invocation, struct error *error)
{
    const char *shell = invocation_value(invocation, "hook");
    if (shell && invocation->operand_count > 0) {
        error_set(error, "--hook takes no TEXT; see `ttycade egg --help`");
        return STATUS_USAGE;
    }
    if (shell)
        return print_hook(shell, error);
    for (int i = 0; i < invocation->operand_count; i++)
        if (mentions_pokemon(invocation->operands[i]))
            return show_egg(invocation, error);
    *error = (struct error){""};
    return STATUS_FAILED;
}

static const struct command_option OPTIONS[] = {
    {"hook", "bash|zsh|fish", "print a snippet that does this for mistyped commands"},
    {0},
};

const struct command EGG_COMMAND = {
    .name = "egg",
    .operands = "TEXT...",
    .summary = "Show the easter egg, if TEXT mentions pokemon",
    .max_operands = INT_MAX,
    .options = OPTIONS,
    .groups = GROUP_LOOK | GROUP_SEED | GROUP_SOUND | GROUP_ART,
    .configures_itself = true,
    .subject = subject,
    .run = run_egg,
};

/* `ttycade saver [GAME|aquarium|all]`. */
#include "../activities/saver.h"
#include "../live/live.h"
#include "commands.h"
#include "tmux_capture.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

static const char *asked_for(const struct invocation *invocation)
{
    return invocation->operand_count > 0 ? invocation->operands[0] : "rain";
}

static const struct game *subject(const struct invocation *invocation)
{
    return game_find(asked_for(invocation), &(struct error){0});
}

static enum status run_saver(struct invocation *invocation, struct error *error)
{
    struct settings *settings = &invocation->settings;
    const char *name = asked_for(invocation);
    bool shows_all = text_is(name, "all");
    const struct game *shown = shows_all ? NULL : saver_find(name, error);
    if (!shown && !shows_all)
        return STATUS_USAGE;

    /* In a window too small for the one that was asked for, another game is shown. */
    if (!(settings_check(settings, invocation->game, error) &&
          settings_check(settings, NULL, error)))
        return STATUS_USAGE;
    static const char *const FOR_RAIN[] = {"pane", "backdrop", "scenery"};
    for (size_t i = 0; i < COUNT_OF(FOR_RAIN); i++)
        if (shown && option_index(shown->options, "backdrop") < 0 &&
            invocation_value(invocation, FOR_RAIN[i]))
            buffer_format(&invocation->warnings, "--%s applies only to the rain\n", FOR_RAIN[i]);
    if (invocation_value(invocation, "pane") &&
        !tmux_take_covered_window(settings, invocation_value(invocation, "tmux-socket")) &&
        !tmux_take_own_pane(settings))
        buffer_add_text(&invocation->warnings, "--pane: tmux has no pane on this terminal\n");
    struct host host = {{settings}, saver_start(settings, shown), saver_backdrop(settings, shown)};
    return live_run(invocation, &host, NULL, error);
}

static const struct command_option OPTIONS[] = {
    {"pane", NULL, "rain over what tmux shows"},
    {"tmux-socket", "FILE", "the server to ask for --pane, from a lock command"},
    {0},
};

const struct command SAVER_COMMAND = {
    .name = "saver",
    .operands = "[NAME]",
    .summary = "Run a screensaver: a game, aquarium, or all",
    .details = "`ttycade saver GAME --help` lists that game's own options.\n"
               "The aquarium takes the rain's --density and --speed.\n",
    .max_operands = 1,
    .options = OPTIONS,
    .groups = GROUP_LOOK | GROUP_SEED | GROUP_SOUND | GROUP_ART,
    .is_saver = true,
    .takes_game_options = true,
    .subject = subject,
    .run = run_saver,
};

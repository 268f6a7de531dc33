/* `ttycade saver [GAME|all]`. */
#include "../activities/saver.h"
#include "../live/live.h"
#include "commands.h"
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
    if (!text_is(asked_for(invocation), "all") && !game_find(asked_for(invocation), error))
        return STATUS_USAGE;
    if (!settings_check(&invocation->settings, NULL, error))
        return STATUS_USAGE;
    struct host host = {{&invocation->settings},
                        saver_start(&invocation->settings, invocation->game)};
    return live_run(invocation, &host, NULL, error);
}

const struct command SAVER_COMMAND = {
    .name = "saver",
    .operands = "[GAME|all]",
    .summary = "Run a screensaver, which any key or click ends",
    .max_operands = 1,
    .groups = GROUP_LOOK | GROUP_SEED | GROUP_SOUND | GROUP_ART,
    .is_saver = true,
    .takes_game_options = true,
    .subject = subject,
    .run = run_saver,
};

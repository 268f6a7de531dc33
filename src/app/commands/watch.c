/* `ttycade watch [NAME]`. */
#include "../activities/watch.h"
#include "../live/live.h"
#include "commands.h"

static enum status run_watch(struct invocation *invocation, struct error *error)
{
    const char *name = invocation->operand_count > 0 ? invocation->operands[0] : NULL;
    struct host host = {
        {&invocation->settings, .arcade = settings_arcade_folder(&invocation->settings)}};
    struct listing listing;
    if (!watch_find(host.environment.arcade, name, &listing, error))
        return STATUS_FAILED;
    host.activity = watch_start(&host.environment, &listing, name);
    return live_run(invocation, &host, NULL, error);
}

const struct command WATCH_COMMAND = {
    .name = "watch",
    .operands = "[NAME]",
    .summary = "Watch somebody who is playing",
    .max_operands = 1,
    .groups = GROUP_LOOK | GROUP_SOUND | GROUP_ART | GROUP_ARCADE,
    .run = run_watch,
};

/* `ttycade replay FILE`. */
#include <inttypes.h>
#include <stdio.h>

#include "json.h"
#include "live.h"
#include "watch.h"

static void print_json(const struct match *match)
{
    char hash[24];
    snprintf(hash, sizeof hash, "%016" PRIx64, match->game->hash(match->state));
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "game", match->game->name);
    json_add_exact(object, "seed", match->log.seed);
    cJSON_AddNumberToObject(object, "ticks", (double)match->ticks);
    cJSON_AddNumberToObject(object, "score", (double)match->status.score);
    cJSON_AddStringToObject(object, "hash", hash);
    cJSON *state = cJSON_AddObjectToObject(object, "state");
    for (int i = 0; i < GAME_MAX_FACTS && match->status.facts[i].name; i++)
        cJSON_AddNumberToObject(state, match->status.facts[i].name,
                                (double)match->status.facts[i].value);
    json_print(object);
}

static enum status run_replay(struct invocation *invocation, struct error *error)
{
    const char *path = invocation->operands[0];
    struct match match;
    if (!match_load(&match, path, &invocation->settings, error))
        return STATUS_FAILED;

    enum status status = STATUS_OK;
    if (!match_seek(&match, match.log.ticks, error)) {
        error_set(error, "%s: %s", path, error->message);
        status = STATUS_FAILED;
    } else if (invocation_value(invocation, "json")) {
        print_json(&match);
    } else {
        struct host host = {.settings = &invocation->settings};
        match_seek(&match, 0, error);
        status = live_run(invocation, &host, match.game->sheets, watch_start(&host, &match, true),
                          error);
    }
    match_free(&match);
    return status;
}

static const struct command_option OPTIONS[] = {
    {"json", NULL, "check it, and print how it ended"},
    {0},
};

const struct command REPLAY_COMMAND = {
    .name = "replay",
    .operands = "FILE",
    .summary = "Watch, check or render a played game",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS,
    .groups = GROUP_LOOK | GROUP_SOUND | GROUP_ART | GROUP_BACKDROP,
    .run = run_replay,
};

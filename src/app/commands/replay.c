/* `ttycade replay FILE`. */
#include <inttypes.h>
#include <stdio.h>

#include "../activities/replay_viewer.h"
#include "../live/live.h"
#include "../recorder/recording.h"
#include "commands.h"
#include "json.h"
#include "ttycade/core/text.h"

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

/* To the recorder, a played game is a tape that only lets its time pass. */
static enum status render(struct match *match, struct invocation *invocation, struct error *error)
{
    struct settings *settings = &invocation->settings;
    const char *window = invocation_value(invocation, "window");
    int64_t length_us = earlier(match->log.ticks * match->game->tick_us,
                                settings->duration_us ? settings->duration_us : NEVER);
    struct tape tape = tape_blank();
    if (window && (!text_to_size(window, TAPE_MAX_COLUMNS, &tape.columns, &tape.rows) ||
                   tape.rows > TAPE_MAX_ROWS || tape.columns < match->game->min_columns ||
                   tape.rows < match->game->min_rows)) {
        error_set(error, "--window: '%s' is not a size from %dx%d to %dx%d", window,
                  match->game->min_columns, match->game->min_rows, TAPE_MAX_COLUMNS, TAPE_MAX_ROWS);
        return STATUS_USAGE;
    }
    if (length_us > TAPE_MAX_US) {
        error_set(error, "%s: too long to render; give a --duration of up to %dm",
                  invocation->operands[0], TAPE_MAX_MINUTES);
        return STATUS_FAILED;
    }
    tape.framerate = invocation_value(invocation, "fps") ? settings->fps : tape.framerate;
    tape_add_step(&tape, (struct tape_step){STEP_SLEEP, .duration_us = length_us, .count = 1});
    enum status status =
        recording_run(&(struct recording){&tape, settings, match->game, match}, invocation, error);
    tape_free(&tape);
    return status;
}

static enum status run_replay(struct invocation *invocation, struct error *error)
{
    const char *path = invocation->operands[0];
    struct match match;
    if (!match_load(&match, path, error))
        return STATUS_FAILED;

    enum status status = STATUS_OK;
    if (!match_seek(&match, match.log.ticks, error)) {
        error_set(error, "%s: %s", path, error->message);
        status = STATUS_FAILED;
    } else if (invocation_value(invocation, "json") || invocation_value(invocation, "output")) {
        if (invocation_value(invocation, "json"))
            print_json(&match);
        if (invocation_value(invocation, "output"))
            status = render(&match, invocation, error);
    } else {
        match_seek(&match, 0, error);
        struct host host = {{&invocation->settings},
                            replay_viewer_start(&invocation->settings, &match, true)};
        status = live_run(invocation, &host, match.game->sheets, error);
    }
    match_free(&match);
    return status;
}

static const struct command_option OPTIONS[] = {
    {"json", NULL, "check it, and print how it ended"},
    {"output", "FILE", "render it, as `record` does; may be repeated", 'o'},
    {"window", "COLSxROWS", "the size to render it at (80x24)"},
    {0},
};

const struct command REPLAY_COMMAND = {
    .name = "replay",
    .operands = "FILE",
    .summary = "Watch, check or render a played game",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS,
    .groups = GROUP_LOOK | GROUP_SOUND | GROUP_ART,
    .run = run_replay,
};

/* `ttycade replay FILE`. */
#include <inttypes.h>
#include <stdio.h>

#include "../activities/replay_viewer.h"
#include "../live/live.h"
#include "../recorder/recording.h"
#include "commands.h"
#include "json.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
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

static bool read_time(const struct invocation *invocation, const char *name, int64_t *time_us,
                      struct error *error)
{
    const char *text = invocation_value(invocation, name);
    return !text || tape_read_time(text, time_us) ||
           error_set(error, "--%s: '%s' is not a time, such as 40s, 2m or 1:30", name, text);
}

/* Whether the result is the whole game, whatever part is asked for. */
static bool gives_whole_game(const struct invocation *invocation)
{
    for (const struct given_option *given = invocation->given;
         given < invocation->given + invocation->given_count; given++)
        if (text_is(given->name, "output") && text_is(file_extension(given->value), "replay"))
            return true;
    return invocation_value(invocation, "json") && !invocation_value(invocation, "output");
}

static bool read_view(const struct invocation *invocation, struct replay_view *view,
                      struct error *error)
{
    static const char *const SIZES[] = {"scale", "width", "height"};
    const char *speed = invocation_value(invocation, "speed");
    *view = (struct replay_view){0, NEVER, SECOND};
    if (speed && !tape_read_speed(speed, &view->speed_us))
        return error_set(error, "--speed: '%s' is not a number from 0.01 to 100", speed);
    for (size_t i = 0; !invocation_value(invocation, "output") && i < COUNT_OF(SIZES); i++) {
        if (invocation_value(invocation, SIZES[i]))
            return error_set(error, "--%s sizes the pictures of -o FILE; add that, or drop it",
                             SIZES[i]);
    }
    if ((invocation_value(invocation, "from") || invocation_value(invocation, "to")) &&
        gives_whole_game(invocation))
        return error_set(
            error, "--from and --to cut a clip; --json and a .replay are always of the whole game");
    return read_time(invocation, "from", &view->from_us, error) &&
           read_time(invocation, "to", &view->to_us, error) &&
           (view->from_us < view->to_us || error_set(error, "--to must come after --from"));
}

static bool read_size(const struct invocation *invocation, const char *name, int most, int *size,
                      struct error *error)
{
    const char *text = invocation_value(invocation, name);
    return !text || text_to_int(text, 1, most, size) ||
           error_set(error, "--%s: '%s' is not a number from 1 to %d", name, text, most);
}

/* Gives the usual window more rows or more columns, until it has the picture's shape. */
static void shape_window(const struct game *game, struct tape *tape)
{
    int width = tape->style.dressing.width;
    int height = tape->style.dressing.height;
    int columns = game->narrow_columns ? game->narrow_columns : tape->columns;
    tape->rows = clamp_int((columns * height + width) / (2 * width), tape->rows, TAPE_MAX_ROWS);
    if (2 * tape->rows * width > (columns + 1) * height)
        columns = (2 * tape->rows * width + height / 2) / height;
    tape->columns = min_int(columns, TAPE_MAX_COLUMNS);
}

static bool read_picture_options(const struct invocation *invocation, const struct game *game,
                                 struct tape *tape, struct error *error)
{
    const char *window = invocation_value(invocation, "window");
    struct dressing *dressing = &tape->style.dressing;
    if (!read_size(invocation, "scale", TAPE_MAX_SCALE, &dressing->scale, error) ||
        !read_size(invocation, "width", PICTURE_MAX_SIDE, &dressing->width, error) ||
        !read_size(invocation, "height", PICTURE_MAX_SIDE, &dressing->height, error))
        return false;
    if (dressing->scale && (dressing->width || dressing->height))
        return error_set(error, "give the size with --scale, or with --width and --height");
    if (dressing->width && dressing->height)
        shape_window(game, tape);
    if (window && (!text_to_size(window, TAPE_MAX_COLUMNS, &tape->columns, &tape->rows) ||
                   tape->rows > TAPE_MAX_ROWS || tape->columns < game->min_columns ||
                   tape->rows < game->min_rows))
        return error_set(error, "--window: '%s' is not a size from %dx%d to %dx%d", window,
                         game->min_columns, game->min_rows, TAPE_MAX_COLUMNS, TAPE_MAX_ROWS);
    if (invocation_value(invocation, "fps"))
        tape->style.framerate = invocation->settings.fps;
    tape->style.has_soundtrack =
        invocation_value(invocation, "sound") && invocation->settings.sound == SOUND_CHOICE_ON;
    return true;
}

/* To the recorder, a played game is a tape of one Replay command. */
static enum status render(struct match *match, const char *path, struct replay_view view,
                          struct invocation *invocation, struct error *error)
{
    struct settings *settings = &invocation->settings;
    struct tape tape = tape_blank();
    if (!read_picture_options(invocation, match->game, &tape, error))
        return STATUS_USAGE;
    int64_t length_us = earlier(view.to_us, match->log.ticks * match->game->tick_us) - view.from_us;
    length_us = earlier(length_us, settings->duration_us ? settings->duration_us : NEVER);
    tape.speed_us = view.speed_us;
    tape_add_input(&tape, path);
    struct tape_step step = {STEP_REPLAY, .duration_us = length_us, .count = 1,
                             .from_us = view.from_us, .to_us = view.to_us};
    struct recording recording = {&tape, settings, match->game, match, 1, .is_only_replay = true};
    enum status status = STATUS_FAILED;
    if (tape_add_step(&tape, step))
        status = recording_run(&recording, invocation, error);
    else
        error_set(error, "%s: too long to render; choose up to %dm with --from and --to", path,
                  TAPE_MAX_MINUTES);
    tape_free(&tape);
    return status;
}

static enum status show(struct match *match, const char *path, struct replay_view view,
                        struct invocation *invocation, struct error *error)
{
    int64_t game_us = match->log.ticks * match->game->tick_us;
    if (!match_seek(match, match->log.ticks, error)) {
        error_set(error, "%s: %s", path, error->message);
        return STATUS_FAILED;
    }
    if (view.from_us > 0 && view.from_us >= game_us) {
        error_set(error, "--from: the game ends at %.1f s", (double)game_us / SECOND);
        return STATUS_FAILED;
    }
    if (invocation_value(invocation, "json"))
        print_json(match);
    if (invocation_value(invocation, "output"))
        return render(match, path, view, invocation, error);
    if (invocation_value(invocation, "json"))
        return STATUS_OK;
    view.has_controls = true;
    struct host host = {{&invocation->settings},
                        replay_viewer_start(&invocation->settings, match, view)};
    return live_run(invocation, &host, match->game->sheets, error);
}

static enum status run_replay(struct invocation *invocation, struct error *error)
{
    struct replay_view view;
    struct match match;
    if (!read_view(invocation, &view, error))
        return STATUS_USAGE;
    const char *name = invocation->operands[0];
    if (!load_named_replay(invocation, name, &match, error))
        return STATUS_FAILED;
    enum status status = show(&match, name, view, invocation, error);
    match_free(&match);
    return status;
}

static const struct command_option OPTIONS[] = {
    {"json", NULL, "check it, and print how it ended"},
    {"output", "FILE", "render it, as `record` does; may be repeated", 'o'},
    {"from", "TIME", "begin this far into the game, as in 40s or 1:30"},
    {"to", "TIME", "end at this time in the game"},
    {"speed", "N", "so many times as fast, from 0.01 to 100"},
    {"scale", "N", "enlarge rendered pictures, from 1 to 8 times"},
    {"width", "N", "of rendered pictures, in pixels"},
    {"height", "N", "likewise; with both, the game takes that shape"},
    {"window", "COLSxROWS", "the size to render it at (80x24, or that shape)"},
    {0},
};

const struct command REPLAY_COMMAND = {
    .name = "replay",
    .operands = "FILE|last|best",
    .summary = "Watch, check or render a played game",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS,
    .groups = GROUP_LOOK | GROUP_SOUND | GROUP_ART | GROUP_SCORES,
    .run = run_replay,
};

/* Checks a recording's files and art, then plays its tape once for each of the clip's passes. */
#include "recording.h"

#include <stdio.h>
#include <string.h>

#include "../activities/saver.h"
#include "../launcher/launcher.h"
#include "../play/play.h"
#include "tape_runner.h"

/* False for a name that is bad usage. */
static bool take_output_flags(struct tape *tape, const struct invocation *invocation,
                              struct error *error)
{
    if (invocation_value(invocation, "output"))
        tape->outputs.count = 0;
    for (int i = 0; i < invocation->given_count; i++) {
        const struct given_option *given = &invocation->given[i];
        enum format format;
        if (strcmp(given->name, "output") != 0)
            continue;
        if (!format_of(given->value, &format, error))
            return false;
        if (!format_is_available(format, error))
            return error_set(error, "cannot make %s: %s", given->value, error->message);
        tape_add_word(&tape->outputs, (struct tape_word){given->value});
    }
    return true;
}

/* tape_prepare() has done the same for the files that the tape itself names. */
static void protect_settings_files(const struct recording *recording, const struct outputs *outputs)
{
    struct error error;
    for (size_t i = 0; !recording->tape->failed && i < outputs->count; i++) {
        const char *path = outputs->list[i].path;
        if (settings_reads(recording->settings, path) &&
            !outputs_refuse_overwrite(outputs, ~0U, path, &error))
            tape_fail(recording->tape, (struct tape_word){0}, "%s", error.message);
    }
}

static bool uses_pixels(const struct recording *recording)
{
    const struct tape *tape = recording->tape;
    bool found = look_has_pixels(recording->settings->look);
    for (size_t i = 0; i < tape->count; i++)
        found |= tape->steps[i].kind == STEP_GRAPHICS && look_has_pixels(tape->steps[i].meaning);
    return found;
}

static void load_art(const struct recording *recording, struct art *art)
{
    bool is_one_game = recording->game && (recording->is_only_replay || !recording->replay_count);
    struct error error;
    if (!art_load(art, is_one_game ? recording->game->sheets : NULL, &recording->settings->pack,
                  &error))
        tape_fail(recording->tape, recording->tape->art, "%s", error.message);
    else if (error_is_set(&art->warning))
        tape_warn(recording->tape, recording->tape->art, "%s", art->warning.message);
}

static struct activity *start_game(const struct recording *recording,
                                   const struct environment *environment)
{
    const struct game *game = recording->game;
    if (recording->is_only_replay)
        return NULL;
    if (recording_is_of_scene(recording))
        return saver_start(recording->settings, game);
    return game ? play_start(environment, game, settings_setup(recording->settings, game))
                : launcher_start(environment);
}

/* The last game that the tape played itself; failing that, the last that it showed. */
static bool write_replay(const struct recording *recording, struct buffer *played,
                         const struct atomic_file *file, struct error *error)
{
    if (played->size == 0 && recording->replay_count > 0)
        replay_format(&recording->replays[recording->replay_count - 1].log, played);
    if (played->size == 0 && recording_is_of_scene(recording))
        return error_set(
            error, "cannot make %s: nobody plays the %s, so it has no replay; try a .gif or .cast",
            file->path, recording->game->name);
    if (played->size == 0)
        return error_set(error, "cannot make %s: no game was played; add Set Game", file->path);
    fwrite(played->bytes, 1, played->size, file->stream);
    return true;
}

static bool play_pass(const struct recording *recording, const struct art *art, struct clip *clip,
                      struct progress *progress, struct error *error)
{
    const struct tape *tape = recording->tape;
    const struct atomic_file *replay_file = clip_replay_file(clip);
    struct buffer replay = {0};
    struct environment environment = {recording->settings, art, .player = &(struct player){0},
                                      .replay = replay_file ? &replay : NULL};
    struct headless headless = {
        .game = {{environment}, recording->is_only_replay},
        .replay = {{environment}},
        .clip = clip,
        .framerate = tape->style.framerate,
        .columns = tape->columns,
        .rows = tape->rows,
        .look = recording->settings->look,
        .depth = recording->settings->depth,
        .speed_us = SECOND,
    };
    headless.game.host.activity = start_game(recording, &headless.game.host.environment);
    bool ok = clip_begin_pass(clip, error) &&
              tape_runner_play(tape, recording->replays, &headless, progress, error);
    struct report report = headless_close(&headless);
    ok = ok && (!replay_file || write_replay(recording, &replay, replay_file, error));
    report_free(&report);
    buffer_free(&replay);
    return ok;
}

enum status recording_run(const struct recording *recording, struct invocation *invocation,
                          struct error *error)
{
    struct tape *tape = recording->tape;
    struct settings *settings = recording->settings;
    if (!take_output_flags(tape, invocation, error))
        return STATUS_USAGE;
    settings->look = settings->look == AUTOMATIC ? LOOK_UNICODE : settings->look;
    settings->depth = settings->depth == AUTOMATIC ? DEPTH_24BIT : settings->depth;

    struct progress progress = progress_begin(tape->length_us);
    struct outputs outputs = {0};
    struct art art = {0};
    load_art(recording, &art);
    struct clip_setup setup =
        tape_prepare(tape, settings->pack.path, uses_pixels(recording), &outputs);
    protect_settings_files(recording, &outputs);
    for (size_t i = 0; i < tape->problem_count; i++)
        fprintf(stderr, "ttycade: %s\n", tape->problems[i].error.message);

    *error = (struct error){""};
    struct clip *clip = tape->failed ? NULL : clip_open(&setup, error);
    bool ok = clip != NULL;
    progress.total *= ok ? clip_pass_count(clip) : 1;
    while (ok && clip_next_pass(clip))
        ok = play_pass(recording, &art, clip, &progress, error);
    clip_close(clip);
    ok = ok && progress_note(&progress, 0) && outputs_publish(&outputs, error);
    outputs_discard(&outputs);
    art_free(&art);
    invocation->ending_signal = progress_end(&progress);
    return ok ? STATUS_OK : STATUS_FAILED;
}

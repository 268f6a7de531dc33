/* Checks a recording's files and art, then plays its tape: once, or twice for pixels and cells. */
#include "recording.h"

#include <stdio.h>
#include <string.h>

#include "../activities/replay_viewer.h"
#include "../launcher/launcher.h"
#include "../play/play.h"
#include "tape_runner.h"

enum { MAX_MEGAPIXELS = 20 };

struct production {
    const struct recording *recording;
    struct frame_writer_setup frame;
    struct outputs outputs;
    struct art art;
    struct progress progress;
};

/* False for a name that is bad usage. */
static bool take_output_flags(struct tape *tape, const struct invocation *invocation,
                              struct error *error)
{
    if (invocation_value(invocation, "output"))
        tape->outputs.count = 0;
    for (int i = 0; i < invocation->given_count; i++) {
        const struct given_option *given = &invocation->given[i];
        if (strcmp(given->name, "output") != 0)
            continue;
        if (!format_of(given->value, &(enum format){0}, error))
            return false;
        tape_add_word(&tape->outputs, (struct tape_word){given->value});
    }
    return true;
}

static void open_output(struct production *production, struct tape_word path,
                        const struct tape_step *screenshot)
{
    struct tape *tape = production->recording->tape;
    struct error error;
    enum format format;
    if (!screenshot && format_is_video(path.text))
        tape_warn(tape, path, "%s is ignored: only VHS makes video; try a .gif", path.text);
    else if (screenshot && format_of(path.text, &format, &error) && !format_is_still(format))
        tape_fail(tape, path, "a screenshot is one frame; make it a .png, .six, .txt or .ans");
    else if (!outputs_add(&production->outputs, path.text, screenshot, &error))
        tape_fail(tape, path, "%s", error.message);
}

static void open_outputs(struct production *production)
{
    struct tape *tape = production->recording->tape;
    for (size_t i = 0; i < tape->outputs.count; i++)
        open_output(production, tape->outputs.list[i], NULL);
    for (size_t i = 0; i < tape->count; i++) {
        if (tape->steps[i].kind == STEP_SCREENSHOT)
            open_output(production, tape->steps[i].word, &tape->steps[i]);
    }
    if (production->outputs.count == 0 && !tape->failed)
        tape_fail(tape, (struct tape_word){0},
                  "nothing to make; add a line such as Output demo.gif, or give -o FILE");
}

static void load_art(struct production *production)
{
    const struct recording *recording = production->recording;
    struct error error;
    if (!art_load(&production->art, recording->game ? recording->game->sheets : NULL,
                  &recording->settings->pack, &error))
        tape_fail(recording->tape, recording->tape->art, "%s", error.message);
}

/* The clip's pictures hold the last window, and every other that is shown for some time. */
static void measure_frame(struct production *production)
{
    struct tape *tape = production->recording->tape;
    struct rect window = {0, 0, tape->columns, tape->rows};
    struct rect shown = {0};
    struct rect any = window;
    bool is_hidden = false;
    size_t clip_end = tape_clip_end(tape);
    for (size_t i = 0; i < tape->count; i++) {
        const struct tape_step *step = &tape->steps[i];
        struct rect resized = {0, 0, step->columns, step->rows};
        any = rect_enclose(any, resized);
        if (step->kind == STEP_RESIZE && i < clip_end)
            window = resized;
        if (step->kind == STEP_HIDE || step->kind == STEP_SHOW)
            is_hidden = step->kind == STEP_HIDE;
        if (step->duration_us > 0 && !is_hidden)
            shown = rect_enclose(shown, window);
    }
    shown = rect_enclose(shown, window);
    production->frame.columns = shown.width;
    production->frame.rows = shown.height;

    int width = any.width * USUAL_CELL_WIDTH * tape->scale;
    int height = any.height * USUAL_CELL_HEIGHT * tape->scale;
    if ((int64_t)width * height > MAX_MEGAPIXELS * INT64_C(1000000))
        tape_fail(tape, tape->scale_word,
                  "pictures of %dx%d are too large; the limit is %d million "
                  "pixels, so lower Scale",
                  width, height, MAX_MEGAPIXELS);
}

static struct activity *start_activity(const struct recording *recording,
                                       const struct environment *environment, struct error *error)
{
    const struct game *game = recording->game;
    if (recording->replay)
        return match_seek(recording->replay, 0, error)
                   ? replay_viewer_start(recording->settings, recording->replay, false)
                   : NULL;
    return game ? play_start(environment, game, settings_setup(recording->settings, game), "")
                : launcher_start(environment);
}

static bool write_replays(const struct outputs *outputs, const struct buffer *replay,
                          struct error *error)
{
    for (size_t i = 0; i < outputs->count; i++) {
        const struct atomic_file *file = &outputs->list[i].file;
        if (outputs->list[i].format != FORMAT_REPLAY)
            continue;
        if (replay->size == 0)
            return error_set(error, "cannot make %s: no game was played; add Set Game", file->path);
        fwrite(replay->bytes, 1, replay->size, file->stream);
    }
    return true;
}

/* One showing of the tape. Sound and replays are made by the first. */
static bool shoot(struct production *production, bool is_first, struct error *error)
{
    const struct recording *recording = production->recording;
    const struct outputs *outputs = &production->outputs;
    bool keeps_log = is_first && outputs_have(outputs, FORMAT_REPLAY);
    struct headless headless = {
        .host = {{recording->settings, &production->art, .wants_replay = keeps_log}},
        .writer = frame_writer_open(&production->frame, outputs, error),
        .soundtrack = is_first ? soundtrack_begin(outputs) : (struct soundtrack){0},
        .look = recording->settings->look,
        .framerate = recording->tape->framerate,
        .speed_us = recording->tape->speed_us,
    };
    headless.host.activity =
        headless.writer ? start_activity(recording, &headless.host.environment, error) : NULL;
    bool ok = headless.host.activity &&
              tape_runner_play(recording->tape, &headless, &production->progress, error);
    struct report report = headless_close(&headless);
    if (recording->replay && keeps_log)
        replay_format(&recording->replay->log, &report.replay);
    ok = ok && (!keeps_log || write_replays(outputs, &report.replay, error));
    report_free(&report);
    return ok;
}

static bool produce(struct production *production, struct error *error)
{
    bool has_cells = false;
    bool has_others = false;
    for (size_t i = 0; i < production->outputs.count; i++) {
        bool needs_cells = format_needs_cells(production->outputs.list[i].format);
        has_cells |= needs_cells;
        has_others |= !needs_cells;
    }
    if (production->recording->settings->look != LOOK_SIXEL)
        return shoot(production, true, error);

    production->progress.total *= has_cells + has_others;
    production->frame.share = SHARE_PICTURES;
    if (has_others && !shoot(production, true, error))
        return false;
    production->frame.share = SHARE_CELLS;
    return !has_cells || shoot(production, false, error);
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

    struct production production = {
        .recording = recording,
        .frame = {.depth = settings->depth, .scale = tape->scale},
        .progress = progress_begin(tape->length_us),
    };
    measure_frame(&production);
    load_art(&production);
    open_outputs(&production);
    for (size_t i = 0; i < tape->problem_count; i++)
        fprintf(stderr, "ttycade: %s\n", tape->problems[i].error.message);

    *error = (struct error){""};
    bool ok = !tape->failed && produce(&production, error) &&
              progress_note(&production.progress, 0) && outputs_publish(&production.outputs, error);
    outputs_discard(&production.outputs);
    art_free(&production.art);
    invocation->ending_signal = progress_end(&production.progress);
    return ok ? STATUS_OK : STATUS_FAILED;
}

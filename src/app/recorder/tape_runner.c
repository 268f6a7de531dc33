/* What each of a tape's steps does. */
#include "tape_runner.h"

#include "../activities/replay_viewer.h"

#define PRESS_US (50 * MILLISECOND)
#define REPEAT_DELAY_US (400 * MILLISECOND)
#define REPEAT_INTERVAL_US (40 * MILLISECOND)
#define WAIT_INTERVAL_US (20 * MILLISECOND) /* not a frame, so that Framerate changes no game */

struct tape_runner {
    struct headless *headless;
    struct progress *progress;
    struct error *error;
    struct match *replays;
    struct key repeating; /* the key that went down last */
    int64_t repeat_due_us;
    struct mouse pointer;
};

static void send_key(struct tape_runner *runner, struct key key, enum key_phase phase,
                     bool shows_key)
{
    int64_t now_us = runner->headless->now_us;
    if (phase != PHASE_RELEASE) {
        runner->repeating = key;
        runner->repeat_due_us =
            now_us + (phase == PHASE_PRESS ? REPEAT_DELAY_US : REPEAT_INTERVAL_US);
    } else if (key_equals(key, runner->repeating)) {
        runner->repeat_due_us = NEVER;
    }
    struct event event = {EVENT_KEY, .key = key, .phase = phase};
    headless_send(runner->headless, &event, shows_key || phase == PHASE_RELEASE);
}

static void send_mouse(struct tape_runner *runner, enum mouse_kind kind, bool shows_key)
{
    runner->pointer.kind = kind;
    headless_send(runner->headless, &(struct event){EVENT_MOUSE, .mouse = runner->pointer},
                  shows_key);
}

static bool pass_time(struct tape_runner *runner, int64_t duration_us)
{
    struct headless *headless = runner->headless;
    for (int64_t end_us = headless->now_us + duration_us; headless->now_us < end_us;) {
        int64_t from_us = headless->now_us;
        if (runner->repeat_due_us == from_us)
            send_key(runner, runner->repeating, PHASE_REPEAT, false);
        if (!headless_step(headless, earlier(end_us, runner->repeat_due_us), runner->error) ||
            !progress_note(runner->progress, headless->now_us - from_us))
            return false;
    }
    return true;
}

static bool do_sleep(struct tape_runner *runner, const struct tape_step *step)
{
    return pass_time(runner, step->duration_us);
}

static bool do_key_down(struct tape_runner *runner, const struct tape_step *step)
{
    send_key(runner, step->key, PHASE_PRESS, step->shows_key);
    return true;
}

static bool do_key_up(struct tape_runner *runner, const struct tape_step *step)
{
    send_key(runner, step->key, PHASE_RELEASE, step->shows_key);
    return true;
}

static bool do_press(struct tape_runner *runner, const struct tape_step *step)
{
    int64_t down_us = earlier(step->duration_us, step->kind == STEP_HOLD ? NEVER : PRESS_US);
    return do_key_down(runner, step) && pass_time(runner, down_us) && do_key_up(runner, step) &&
           pass_time(runner, step->duration_us - down_us);
}

/* The wheel turns wherever the pointer already is. */
static bool do_mouse(struct tape_runner *runner, const struct tape_step *step)
{
    enum mouse_kind kind = step->mouse.kind;
    int64_t down_us = earlier(step->duration_us, PRESS_US);
    if (kind == MOUSE_MOVE || kind == MOUSE_PRESS)
        runner->pointer = step->mouse;
    if (kind == MOUSE_PRESS)
        send_mouse(runner, MOUSE_MOVE, false);
    send_mouse(runner, kind, step->shows_key);
    if (!pass_time(runner, down_us))
        return false;
    if (kind == MOUSE_PRESS)
        send_mouse(runner, MOUSE_RELEASE, step->shows_key);
    return pass_time(runner, step->duration_us - down_us);
}

static bool do_bot(struct tape_runner *runner, const struct tape_step *step)
{
    runner->headless->game.host.environment.bot_stands_in = true;
    bool ok = pass_time(runner, step->duration_us);
    runner->headless->game.host.environment.bot_stands_in = false;
    return ok;
}

static bool do_wait(struct tape_runner *runner, const struct tape_step *step)
{
    struct buffer screen = {0};
    int64_t left_us = step->duration_us;
    bool ok = true;
    while (ok) {
        headless_read(runner->headless, &screen);
        enum tape_match match = tape_pattern_matches(step->pattern, screen.bytes);
        if (match == TAPE_MATCH_TOO_COSTLY)
            ok = error_at(runner->error, step->word.file, step->word.line,
                          "the pattern repeats too much; simplify it");
        if (match != TAPE_NO_MATCH)
            break;
        int64_t pause_us = earlier(left_us, WAIT_INTERVAL_US);
        ok = left_us > 0 ? pass_time(runner, pause_us)
                         : error_set(runner->error,
                                     "%s:%d:%d: timed out after %g s of waiting for /%s/; check it "
                                     "against a Screenshot FILE.txt, or allow more with Wait@TIME",
                                     step->word.file, step->word.line, step->word.column,
                                     (double)step->duration_us / SECOND, step->word.text);
        left_us -= pause_us;
    }
    buffer_free(&screen);
    return ok && progress_note(runner->progress, left_us);
}

static bool do_hide_or_show(struct tape_runner *runner, const struct tape_step *step)
{
    runner->headless->is_hidden = step->kind == STEP_HIDE;
    return true;
}

static bool do_screenshot(struct tape_runner *runner, const struct tape_step *step)
{
    struct headless *headless = runner->headless;
    return clip_screenshot(headless->clip, headless_scene(headless), step, runner->error);
}

static bool do_window_change(struct tape_runner *runner, const struct tape_step *step)
{
    struct headless *headless = runner->headless;
    if (step->kind == STEP_GRAPHICS) {
        headless->look = step->meaning;
    } else if (step->kind == STEP_COLOR) {
        headless->depth = step->meaning;
    } else {
        headless->columns = step->columns;
        headless->rows = step->rows;
    }
    headless_refresh(headless);
    return true;
}

static bool do_marker(struct tape_runner *runner, const struct tape_step *step)
{
    struct headless *headless = runner->headless;
    return clip_mark(headless->clip, &headless_scene(headless)->stage, step->word.text,
                     headless_clip_us(headless), runner->error);
}

static bool do_caption(struct tape_runner *runner, const struct tape_step *step)
{
    struct headless *headless = runner->headless;
    headless->caption = step->word.text;
    headless->caption_until_us =
        step->to_us == NEVER ? NEVER : headless_clip_us(headless) + step->to_us;
    return true;
}

static bool do_replay(struct tape_runner *runner, const struct tape_step *step)
{
    struct headless *headless = runner->headless;
    const struct settings *settings = headless->replay.host.environment.settings;
    struct replay_view view = {step->from_us, NEVER, SECOND};
    runner->repeat_due_us = NEVER;
    headless_show_replay(headless,
                         replay_viewer_start(settings, &runner->replays[step->meaning], view));
    bool ok = pass_time(runner, step->duration_us);
    headless->replay.is_frozen = true;
    return ok;
}

static bool (*const STEPS[])(struct tape_runner *runner, const struct tape_step *step) = {
    [STEP_SLEEP] = do_sleep,
    [STEP_TAP] = do_press,
    [STEP_HOLD] = do_press,
    [STEP_KEY_DOWN] = do_key_down,
    [STEP_KEY_UP] = do_key_up,
    [STEP_MOUSE] = do_mouse,
    [STEP_BOT] = do_bot,
    [STEP_WAIT] = do_wait,
    [STEP_HIDE] = do_hide_or_show,
    [STEP_SHOW] = do_hide_or_show,
    [STEP_SCREENSHOT] = do_screenshot,
    [STEP_RESIZE] = do_window_change,
    [STEP_GRAPHICS] = do_window_change,
    [STEP_COLOR] = do_window_change,
    [STEP_MARKER] = do_marker,
    [STEP_CAPTION] = do_caption,
    [STEP_REPLAY] = do_replay,
};

/* A replay's last frame stays until the tape's own game is played again. */
static void begin_step(struct headless *headless, const struct tape_step *step)
{
    enum step_kind kind = step->kind;
    headless_set_speed(headless, step->speed_us);
    if (headless->shows_replay && (kind == STEP_TAP || kind == STEP_HOLD || kind == STEP_KEY_DOWN ||
                                   kind == STEP_KEY_UP || kind == STEP_MOUSE || kind == STEP_BOT)) {
        headless->shows_replay = false;
        clip_cut(headless->clip, headless_clip_us(headless));
        headless_refresh(headless);
    }
}

static bool perform(struct tape_runner *runner, const struct tape *tape, size_t from, size_t to)
{
    bool ok = true;
    for (size_t i = from; ok && i < to; i++) {
        const struct tape_step *step = &tape->steps[i];
        begin_step(runner->headless, step);
        for (int time = 0; ok && time < step->count; time++)
            ok = STEPS[step->kind](runner, step) && progress_note(runner->progress, 0);
    }
    return ok;
}

bool tape_runner_play(const struct tape *tape, struct match *replays, struct headless *headless,
                      struct progress *progress, struct error *error)
{
    struct tape_runner runner = {headless, progress, error, replays, .repeat_due_us = NEVER};
    size_t clip_end = tape_clip_end(tape);
    headless_refresh(headless);
    return perform(&runner, tape, 0, clip_end) &&
           clip_finish_pass(headless->clip, headless_scene(headless), headless_clip_us(headless),
                            error) &&
           perform(&runner, tape, clip_end, tape->count);
}

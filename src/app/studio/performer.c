/* What each of a tape's steps does. */
#include "performer.h"

#define PRESS_US (50 * MILLISECOND)
#define REPEAT_DELAY_US (400 * MILLISECOND)
#define REPEAT_INTERVAL_US (40 * MILLISECOND)
#define GLANCE_INTERVAL_US (20 * MILLISECOND) /* not a frame, so that Framerate changes no game */

struct performer {
    struct studio *studio;
    struct vigil *vigil;
    struct error *error;
    struct key repeating; /* the key that went down last */
    int64_t repeat_due_us;
    struct mouse pointer;
};

static void send_key(struct performer *performer, struct key key, enum key_phase phase,
                     bool is_captioned)
{

    int64_t now_us = performer->studio->now_us;
    if (phase != PHASE_RELEASE) {
        performer->repeating = key;
        performer->repeat_due_us =
            now_us + (phase == PHASE_PRESS ? REPEAT_DELAY_US : REPEAT_INTERVAL_US);
    } else if (key_equals(key, performer->repeating)) {
        performer->repeat_due_us = NEVER;
    }
    struct event event = {EVENT_KEY, .key = key, .phase = phase};
    studio_send(performer->studio, &event, is_captioned || phase == PHASE_RELEASE);
}

static void send_mouse(struct performer *performer, enum mouse_kind kind, bool is_captioned)
{
    performer->pointer.kind = kind;
    studio_send(performer->studio, &(struct event){EVENT_MOUSE, .mouse = performer->pointer},
                is_captioned);
}

static bool pass_time(struct performer *performer, int64_t duration_us)
{
    struct studio *studio = performer->studio;
    for (int64_t end_us = studio->now_us + duration_us; studio->now_us < end_us;) {
        int64_t from_us = studio->now_us;
        if (performer->repeat_due_us == from_us)
            send_key(performer, performer->repeating, PHASE_REPEAT, false);
        if (!studio_step(studio, earlier(end_us, performer->repeat_due_us), performer->error) ||
            !vigil_note(performer->vigil, studio->now_us - from_us))
            return false;
    }
    return true;
}

static bool do_sleep(struct performer *performer, const struct tape_step *step)
{
    return pass_time(performer, step->duration_us);
}

static bool do_key_down(struct performer *performer, const struct tape_step *step)
{
    send_key(performer, step->key, PHASE_PRESS, step->captioned);
    return true;
}

static bool do_key_up(struct performer *performer, const struct tape_step *step)
{
    send_key(performer, step->key, PHASE_RELEASE, step->captioned);
    return true;
}

static bool do_press(struct performer *performer, const struct tape_step *step)
{
    int64_t down_us = earlier(step->duration_us, step->kind == STEP_HOLD ? NEVER : PRESS_US);
    return do_key_down(performer, step) && pass_time(performer, down_us) &&
           do_key_up(performer, step) && pass_time(performer, step->duration_us - down_us);
}

/* The wheel turns wherever the pointer already is. */
static bool do_mouse(struct performer *performer, const struct tape_step *step)
{
    enum mouse_kind kind = step->mouse.kind;
    int64_t down_us = earlier(step->duration_us, PRESS_US);
    if (kind == MOUSE_MOVE || kind == MOUSE_PRESS)
        performer->pointer = step->mouse;
    if (kind == MOUSE_PRESS)
        send_mouse(performer, MOUSE_MOVE, false);
    send_mouse(performer, kind, step->captioned);
    if (!pass_time(performer, down_us))
        return false;
    if (kind == MOUSE_PRESS)
        send_mouse(performer, MOUSE_RELEASE, step->captioned);
    return pass_time(performer, step->duration_us - down_us);
}

static bool do_bot(struct performer *performer, const struct tape_step *step)
{
    performer->studio->host.bot_stands_in = true;
    bool ok = pass_time(performer, step->duration_us);
    performer->studio->host.bot_stands_in = false;
    return ok;
}

static bool do_wait(struct performer *performer, const struct tape_step *step)
{
    struct buffer screen = {0};
    int64_t left_us = step->duration_us;
    bool ok = true;
    while (ok) {
        studio_read(performer->studio, &screen);
        if (regexec(step->pattern, screen.bytes, 0, NULL, 0) == 0)
            break;
        int64_t glance_us = earlier(left_us, GLANCE_INTERVAL_US);
        ok = left_us > 0 ? pass_time(performer, glance_us)
                         : error_set(performer->error,
                                     "%s:%d:%d: timed out after %g s of waiting for /%s/; check it "
                                     "against a Screenshot FILE.txt, or allow more with Wait@TIME",
                                     step->word.file, step->word.line, step->word.column,
                                     (double)step->duration_us / SECOND, step->word.text);
        left_us -= glance_us;
    }
    buffer_free(&screen);
    return ok && vigil_note(performer->vigil, left_us);
}

static bool do_hide_or_show(struct performer *performer, const struct tape_step *step)
{
    performer->studio->is_hidden = step->kind == STEP_HIDE;
    return true;
}

static bool do_screenshot(struct performer *performer, const struct tape_step *step)
{
    return camera_snap(performer->studio->camera, studio_scene(performer->studio), step,
                       performer->error);
}

static bool do_resize(struct performer *performer, const struct tape_step *step)
{
    studio_resize(performer->studio, step->columns, step->rows);
    return true;
}

static bool do_marker(struct performer *performer, const struct tape_step *step)
{
    struct studio *studio = performer->studio;
    return camera_mark(studio->camera, &studio->host.stage, step->word.text, studio_clip_us(studio),
                       performer->error);
}

static bool (*const STEPS[])(struct performer *performer, const struct tape_step *step) = {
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
    [STEP_RESIZE] = do_resize,
    [STEP_MARKER] = do_marker,
};

static bool perform(struct performer *performer, const struct tape *tape, size_t from, size_t to)
{
    bool ok = true;
    for (size_t i = from; ok && i < to; i++) {
        const struct tape_step *step = &tape->steps[i];
        for (int time = 0; ok && time < step->count; time++)
            ok = STEPS[step->kind](performer, step) && vigil_note(performer->vigil, 0);
    }
    return ok;
}

bool performer_play(const struct tape *tape, struct studio *studio, struct vigil *vigil,
                    struct error *error)
{
    struct performer performer = {studio, vigil, error, .repeat_due_us = NEVER};
    size_t clip_end = tape_clip_end(tape);
    studio_resize(studio, tape->columns, tape->rows);
    return perform(&performer, tape, 0, clip_end) &&
           camera_finish(studio->camera, studio_scene(studio), studio_clip_us(studio), error) &&
           perform(&performer, tape, clip_end, tape->count);
}

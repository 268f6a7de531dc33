/* What each of a tape's steps does. */
#include "player.h"

#define PRESS_US (50 * MILLISECOND)
#define REPEAT_DELAY_US (400 * MILLISECOND)
#define REPEAT_INTERVAL_US (40 * MILLISECOND)
#define GLANCE_INTERVAL_US (20 * MILLISECOND) /* not a frame, so that Framerate changes no game */

struct player {
    struct studio *studio;
    struct vigil *vigil;
    struct error *error;
    struct key repeating; /* the key that went down last */
    int64_t repeat_due_us;
    struct mouse pointer;
};

static void send_key(struct player *player, struct key key, enum key_phase phase, bool is_captioned)
{
    bool is_repeating =
        key.code == player->repeating.code && key.modifiers == player->repeating.modifiers;
    int64_t now_us = player->studio->now_us;
    if (phase != PHASE_RELEASE) {
        player->repeating = key;
        player->repeat_due_us =
            now_us + (phase == PHASE_PRESS ? REPEAT_DELAY_US : REPEAT_INTERVAL_US);
    } else if (is_repeating) {
        player->repeat_due_us = NEVER;
    }
    struct event event = {EVENT_KEY, .key = key, .phase = phase};
    studio_send(player->studio, &event, is_captioned || phase == PHASE_RELEASE);
}

static void send_mouse(struct player *player, enum mouse_kind kind, bool is_captioned)
{
    player->pointer.kind = kind;
    studio_send(player->studio, &(struct event){EVENT_MOUSE, .mouse = player->pointer},
                is_captioned);
}

static bool pass_time(struct player *player, int64_t duration_us)
{
    struct studio *studio = player->studio;
    for (int64_t end_us = studio->now_us + duration_us; studio->now_us < end_us;) {
        int64_t from_us = studio->now_us;
        if (player->repeat_due_us == from_us)
            send_key(player, player->repeating, PHASE_REPEAT, false);
        if (!studio_step(studio, earlier(end_us, player->repeat_due_us), player->error) ||
            !vigil_note(player->vigil, studio->now_us - from_us))
            return false;
    }
    return true;
}

static bool do_sleep(struct player *player, const struct tape_step *step)
{
    return pass_time(player, step->duration_us);
}

static bool do_key_down(struct player *player, const struct tape_step *step)
{
    send_key(player, step->key, PHASE_PRESS, step->captioned);
    return true;
}

static bool do_key_up(struct player *player, const struct tape_step *step)
{
    send_key(player, step->key, PHASE_RELEASE, step->captioned);
    return true;
}

static bool do_press(struct player *player, const struct tape_step *step)
{
    int64_t down_us = earlier(step->duration_us, step->kind == STEP_HOLD ? NEVER : PRESS_US);
    return do_key_down(player, step) && pass_time(player, down_us) && do_key_up(player, step) &&
           pass_time(player, step->duration_us - down_us);
}

/* The wheel turns wherever the pointer already is. */
static bool do_mouse(struct player *player, const struct tape_step *step)
{
    enum mouse_kind kind = step->mouse.kind;
    int64_t down_us = earlier(step->duration_us, PRESS_US);
    if (kind == MOUSE_MOVE || kind == MOUSE_PRESS)
        player->pointer = step->mouse;
    if (kind == MOUSE_PRESS)
        send_mouse(player, MOUSE_MOVE, false);
    send_mouse(player, kind, step->captioned);
    if (!pass_time(player, down_us))
        return false;
    if (kind == MOUSE_PRESS)
        send_mouse(player, MOUSE_RELEASE, step->captioned);
    return pass_time(player, step->duration_us - down_us);
}

static bool do_bot(struct player *player, const struct tape_step *step)
{
    player->studio->host.bot_stands_in = true;
    bool ok = pass_time(player, step->duration_us);
    player->studio->host.bot_stands_in = false;
    return ok;
}

static bool do_wait(struct player *player, const struct tape_step *step)
{
    struct buffer screen = {0};
    int64_t left_us = step->duration_us;
    bool ok = true;
    while (ok) {
        studio_read(player->studio, &screen);
        if (regexec(step->pattern, screen.bytes, 0, NULL, 0) == 0)
            break;
        int64_t glance_us = earlier(left_us, GLANCE_INTERVAL_US);
        ok = left_us > 0 ? pass_time(player, glance_us)
                         : error_set(player->error,
                                     "%s:%d:%d: timed out after %g s of waiting for /%s/; check it "
                                     "against a Screenshot FILE.txt, or allow more with Wait@TIME",
                                     step->word.file, step->word.line, step->word.column,
                                     (double)step->duration_us / SECOND, step->word.text);
        left_us -= glance_us;
    }
    buffer_free(&screen);
    return ok && vigil_note(player->vigil, left_us);
}

static bool do_hide_or_show(struct player *player, const struct tape_step *step)
{
    player->studio->is_hidden = step->kind == STEP_HIDE;
    return true;
}

static bool do_screenshot(struct player *player, const struct tape_step *step)
{
    return camera_snap(player->studio->camera, studio_scene(player->studio), step, player->error);
}

static bool do_resize(struct player *player, const struct tape_step *step)
{
    studio_resize(player->studio, step->columns, step->rows);
    return true;
}

static bool do_marker(struct player *player, const struct tape_step *step)
{
    struct studio *studio = player->studio;
    return camera_mark(studio->camera, &studio->host.stage, step->word.text, studio_clip_us(studio),
                       player->error);
}

static bool (*const PERFORMERS[])(struct player *player, const struct tape_step *step) = {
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

static bool perform(struct player *player, const struct tape *tape, size_t from, size_t to)
{
    bool ok = true;
    for (size_t i = from; ok && i < to; i++) {
        const struct tape_step *step = &tape->steps[i];
        for (int time = 0; ok && time < step->count; time++)
            ok = PERFORMERS[step->kind](player, step) && vigil_note(player->vigil, 0);
    }
    return ok;
}

bool player_play(const struct tape *tape, struct studio *studio, struct vigil *vigil,
                 struct error *error)
{
    struct player player = {studio, vigil, error, .repeat_due_us = NEVER};
    size_t clip_end = tape_clip_end(tape);
    studio_resize(studio, tape->columns, tape->rows);
    return perform(&player, tape, 0, clip_end) &&
           camera_finish(studio->camera, studio_scene(studio), studio_clip_us(studio), error) &&
           perform(&player, tape, clip_end, tape->count);
}

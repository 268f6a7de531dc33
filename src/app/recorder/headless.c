/* Advances an activity from one deadline to the next, taking frames and playing its sounds. */
#include "headless.h"

static struct headless_screen *screen_of(struct headless *headless)
{
    return headless->shows_replay ? &headless->replay : &headless->game;
}

int64_t headless_clip_us(const struct headless *headless)
{
    return headless->speed_since_us + headless->shown_us * SECOND / headless->speed_us;
}

void headless_set_speed(struct headless *headless, int64_t speed_us)
{
    if (speed_us == headless->speed_us)
        return;
    headless->speed_since_us = headless_clip_us(headless);
    headless->shown_us = 0;
    headless->speed_us = speed_us;
}

/* How much play is left to show before the next frame. */
static int64_t until_frame_us(const struct headless *headless)
{
    int64_t frame_us = headless->frame_count * headless->speed_us / headless->framerate;
    return later(0, frame_us - headless->speed_since_us * headless->speed_us / SECOND -
                        headless->shown_us);
}

static void set_stage(struct headless *headless)
{
    struct environment *environment = &screen_of(headless)->host.environment;
    environment->stage = clip_stage(headless->clip, headless->look, headless->depth,
                                    headless->columns, headless->rows);
    environment->stage.reduced_motion = environment->settings->reduced_motion;
    headless->looks |= look_bit(LOOK_ASCII) | look_bit(LOOK_UNICODE) | look_bit(headless->look);
}

static void serve(struct headless *headless, struct result result)
{
    struct headless_screen *screen = screen_of(headless);
    screen->is_frozen |= (result.requests & REQUEST_CLOSE) != 0;
    headless->is_muted ^= (result.requests & REQUEST_MUTE) != 0;
    if (result.requests & REQUEST_LOOK) {
        headless->look = look_next(headless->look, headless->looks);
        set_stage(headless);
    }
    if (result.requests & REQUEST_MUTE)
        clip_cut(headless->clip, headless_clip_us(headless));
    if (!headless->is_hidden && !headless->is_muted)
        clip_play(headless->clip, result.sounds, screen->is_frozen ? MUSIC_NONE : headless->music,
                  headless_clip_us(headless));
}

static void advance(struct headless *headless)
{
    struct headless_screen *screen = screen_of(headless);
    struct result result =
        screen->is_frozen ? (struct result){.next_us = NEVER} : host_advance(&screen->host);
    headless->change_us = result.next_us;
    headless->music = result.music;
    serve(headless, result);
}

void headless_refresh(struct headless *headless)
{
    set_stage(headless);
    advance(headless);
}

void headless_send(struct headless *headless, const struct event *event, bool shows_key)
{
    struct headless_screen *screen = screen_of(headless);
    if (shows_key)
        key_overlay_note(&headless->overlay, event, headless->now_us);
    advance(headless);
    screen->is_frozen |= event_is_interrupt(event);
    if (!screen->is_frozen)
        serve(headless, host_event(&screen->host, event));
    advance(headless);
}

const struct scene *headless_scene(struct headless *headless)
{
    struct scene *scene = host_draw(&screen_of(headless)->host);
    bool has_caption = headless_clip_us(headless) < headless->caption_until_us;
    clip_caption(headless->clip, has_caption ? headless->caption : NULL, scene);
    key_overlay_draw(&headless->overlay, scene, headless->now_us);
    return scene;
}

void headless_read(struct headless *headless, struct buffer *text)
{
    canvas_paint(&headless->canvas, host_draw(&screen_of(headless)->host));
    buffer_clear(text);
    canvas_text(&headless->canvas, text);
}

bool headless_step(struct headless *headless, int64_t until_us, struct error *error)
{
    struct environment *environment = &screen_of(headless)->host.environment;
    advance(headless);
    if (!headless->is_hidden && until_frame_us(headless) == 0) {
        int64_t clip_us = headless->frame_count++ * SECOND / headless->framerate;
        if (!clip_add_frame(headless->clip, headless_scene(headless), clip_us, error))
            return false;
    }
    int64_t passing_us =
        earlier(until_us - headless->now_us, later(headless->change_us - environment->now_us, 1));
    if (headless->is_hidden) {
        clip_cut(headless->clip, headless_clip_us(headless));
    } else {
        passing_us = earlier(passing_us, until_frame_us(headless));
        headless->shown_us += passing_us;
    }
    headless->now_us += passing_us;
    environment->now_us += passing_us;
    advance(headless);
    return true;
}

static void end_replay(struct headless *headless)
{
    struct host *host = &headless->replay.host;
    struct report report = {0};
    if (host->activity)
        host->activity->end(host->activity, &host->environment, &report);
    report_free(&report);
}

void headless_show_replay(struct headless *headless, struct activity *viewer)
{
    end_replay(headless);
    scene_forget_scenery(&headless->replay.host.scene);
    headless->replay.host.activity = viewer;
    headless->replay.is_frozen = false;
    headless->shows_replay = true;
    clip_cut(headless->clip, headless_clip_us(headless));
    headless_refresh(headless);
}

struct report headless_close(struct headless *headless)
{
    end_replay(headless);
    scene_free(&headless->replay.host.scene);
    canvas_free(&headless->canvas);
    return host_end(&headless->game.host);
}

/* Advances an activity from one deadline to the next, shooting frames and playing its sounds. */
#include "headless.h"

int64_t headless_clip_us(const struct headless *headless)
{
    return headless->shown_us * SECOND / headless->speed_us;
}

static void set_stage(struct headless *headless, int columns, int rows)
{
    headless->host.stage = frame_writer_stage(headless->writer, headless->look, columns, rows);
    headless->host.stage.reduced_motion = headless->host.settings->reduced_motion;
}

/* In the order of live play, on a terminal that has sixel only if the recording began with it. */
static void next_look(struct headless *headless)
{
    if (headless->look == LOOK_ASCII && headless->host.settings->look == LOOK_SIXEL)
        headless->look = LOOK_SIXEL;
    else
        headless->look = headless->look == LOOK_UNICODE ? LOOK_ASCII : LOOK_UNICODE;
    set_stage(headless, headless->host.stage.columns, headless->host.stage.rows);
}

static void serve_requests(struct headless *headless)
{
    struct host *host = &headless->host;
    headless->has_quit |= (host->requests & REQUEST_QUIT) != 0;
    headless->is_muted ^= (host->requests & REQUEST_MUTE) != 0;
    if (host->requests & REQUEST_LOOK)
        next_look(headless);
    bool is_heard = !headless->is_hidden && !headless->is_muted;
    soundtrack_play(&headless->soundtrack, is_heard ? host->sounds : 0,
                    is_heard && host->music && !headless->has_quit, headless_clip_us(headless));
    host->requests = host->sounds = 0;
}

static void advance(struct headless *headless)
{
    headless->change_us = headless->has_quit ? NEVER
                                             : activity_advance(headless->activity, &headless->host,
                                                                headless->now_us);
    serve_requests(headless);
}

void headless_resize(struct headless *headless, int columns, int rows)
{
    set_stage(headless, columns, rows);
    advance(headless);
}

void headless_send(struct headless *headless, const struct event *event, bool shows_key)
{
    if (shows_key)
        key_overlay_note(&headless->overlay, event, headless->now_us);
    advance(headless);
    headless->has_quit |= event_is_interrupt(event);
    if (!headless->has_quit)
        headless->activity->event(headless->activity, event, headless->now_us);
    serve_requests(headless);
    advance(headless);
}

const struct scene *headless_scene(struct headless *headless)
{
    activity_draw(headless->activity, &headless->host, &headless->scene);
    key_overlay_draw(&headless->overlay, &headless->scene, headless->now_us);
    return &headless->scene;
}

void headless_read(struct headless *headless, struct buffer *text)
{
    activity_draw(headless->activity, &headless->host, &headless->scene);
    canvas_paint(&headless->canvas, &headless->scene);
    buffer_clear(text);
    canvas_text(&headless->canvas, text);
}

/* How much play is left to show before the next frame. */
static int64_t until_frame_us(const struct headless *headless)
{
    return headless->frame_count * headless->speed_us / headless->framerate - headless->shown_us;
}

bool headless_step(struct headless *headless, int64_t until_us, struct error *error)
{
    advance(headless);
    if (!headless->is_hidden && until_frame_us(headless) == 0) {
        int64_t clip_us = headless->frame_count++ * SECOND / headless->framerate;
        if (!frame_writer_add(headless->writer, headless_scene(headless), clip_us, error))
            return false;
    }
    int64_t passing_us = earlier(until_us, later(headless->change_us, headless->now_us + 1));
    passing_us -= headless->now_us;
    if (!headless->is_hidden) {
        passing_us = earlier(passing_us, until_frame_us(headless));
        headless->shown_us += passing_us;
    }
    headless->now_us += passing_us;
    advance(headless);
    if (error_is_set(&headless->host.failure))
        *error = headless->host.failure;
    return !error_is_set(&headless->host.failure);
}

void headless_close(struct headless *headless)
{
    if (headless->activity)
        headless->activity->end(headless->activity);
    soundtrack_end(&headless->soundtrack, headless_clip_us(headless));
    frame_writer_close(headless->writer);
    scene_free(&headless->scene);
    canvas_free(&headless->canvas);
}

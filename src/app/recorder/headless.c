/* Advances an activity from one deadline to the next, shooting frames and playing its sounds. */
#include "headless.h"

int64_t headless_clip_us(const struct headless *headless)
{
    return headless->shown_us * SECOND / headless->speed_us;
}

static void set_stage(struct headless *headless, int columns, int rows)
{
    headless->host.environment.stage =
        frame_writer_stage(headless->writer, headless->look, columns, rows);
    headless->host.environment.stage.reduced_motion =
        headless->host.environment.settings->reduced_motion;
}

/* In the order of live play, on a terminal that has sixel only if the recording began with it. */
static void next_look(struct headless *headless)
{
    if (headless->look == LOOK_ASCII && headless->host.environment.settings->look == LOOK_SIXEL)
        headless->look = LOOK_SIXEL;
    else
        headless->look = headless->look == LOOK_UNICODE ? LOOK_ASCII : LOOK_UNICODE;
    set_stage(headless, headless->host.environment.stage.columns,
              headless->host.environment.stage.rows);
}

static void serve(struct headless *headless, struct result result)
{
    headless->has_quit |= (result.requests & REQUEST_CLOSE) != 0;
    headless->is_muted ^= (result.requests & REQUEST_MUTE) != 0;
    if (result.requests & REQUEST_LOOK)
        next_look(headless);
    bool is_heard = !headless->is_hidden && !headless->is_muted;
    soundtrack_play(&headless->soundtrack, is_heard ? result.sounds : 0,
                    is_heard && headless->has_music && !headless->has_quit,
                    headless_clip_us(headless));
}

static void advance(struct headless *headless)
{
    struct result result =
        headless->has_quit ? (struct result){.next_us = NEVER} : host_advance(&headless->host);
    headless->change_us = result.next_us;
    headless->has_music = result.music;
    serve(headless, result);
}

void headless_resize(struct headless *headless, int columns, int rows)
{
    set_stage(headless, columns, rows);
    advance(headless);
}

void headless_send(struct headless *headless, const struct event *event, bool shows_key)
{
    if (shows_key)
        key_overlay_note(&headless->overlay, event, headless->host.environment.now_us);
    advance(headless);
    headless->has_quit |= event_is_interrupt(event);
    if (!headless->has_quit)
        serve(headless, host_event(&headless->host, event));
    advance(headless);
}

const struct scene *headless_scene(struct headless *headless)
{
    struct scene *scene = host_draw(&headless->host);
    key_overlay_draw(&headless->overlay, scene, headless->host.environment.now_us);
    return scene;
}

void headless_read(struct headless *headless, struct buffer *text)
{
    canvas_paint(&headless->canvas, host_draw(&headless->host));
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
    int64_t passing_us =
        earlier(until_us, later(headless->change_us, headless->host.environment.now_us + 1));
    passing_us -= headless->host.environment.now_us;
    if (!headless->is_hidden) {
        passing_us = earlier(passing_us, until_frame_us(headless));
        headless->shown_us += passing_us;
    }
    headless->host.environment.now_us += passing_us;
    advance(headless);
    return true;
}

struct report headless_close(struct headless *headless)
{
    soundtrack_end(&headless->soundtrack, headless_clip_us(headless));
    frame_writer_close(headless->writer);
    canvas_free(&headless->canvas);
    return host_end(&headless->host);
}

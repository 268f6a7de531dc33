/* Advances an activity from one deadline to the next, shooting frames and playing its sounds. */
#include "studio.h"

int64_t studio_clip_us(const struct studio *studio)
{
    return studio->shown_us * SECOND / studio->speed_us;
}

static void set_stage(struct studio *studio, int columns, int rows)
{
    studio->host.stage = camera_stage(studio->camera, studio->look, columns, rows);
    studio->host.stage.calm = studio->host.settings->reduced_motion;
}

/* In the order of live play, on a terminal that has sixel only if the recording began with it. */
static void next_look(struct studio *studio)
{
    if (studio->look == LOOK_ASCII && studio->host.settings->look == LOOK_SIXEL)
        studio->look = LOOK_SIXEL;
    else
        studio->look = studio->look == LOOK_UNICODE ? LOOK_ASCII : LOOK_UNICODE;
    set_stage(studio, studio->host.stage.columns, studio->host.stage.rows);
}

static void serve_requests(struct studio *studio)
{
    struct host *host = &studio->host;
    studio->has_quit |= (host->requests & REQUEST_QUIT) != 0;
    studio->is_muted ^= (host->requests & REQUEST_MUTE) != 0;
    if (host->requests & REQUEST_LOOK)
        next_look(studio);
    bool is_heard = !studio->is_hidden && !studio->is_muted;
    soundtrack_play(&studio->soundtrack, is_heard ? host->sounds : 0,
                    is_heard && host->music && !studio->has_quit, studio_clip_us(studio));
    host->requests = host->sounds = 0;
}

static void advance(struct studio *studio)
{
    studio->change_us = studio->has_quit
                            ? NEVER
                            : activity_advance(studio->activity, &studio->host, studio->now_us);
    serve_requests(studio);
}

void studio_resize(struct studio *studio, int columns, int rows)
{
    set_stage(studio, columns, rows);
    advance(studio);
}

void studio_send(struct studio *studio, const struct event *event, bool is_captioned)
{
    if (is_captioned)
        caption_note(&studio->caption, event, studio->now_us);
    advance(studio);
    studio->has_quit |= event_is_interrupt(event);
    if (!studio->has_quit)
        studio->activity->event(studio->activity, event, studio->now_us);
    serve_requests(studio);
    advance(studio);
}

const struct scene *studio_scene(struct studio *studio)
{
    activity_draw(studio->activity, &studio->host, &studio->scene);
    caption_draw(&studio->caption, &studio->scene, studio->now_us);
    return &studio->scene;
}

void studio_read(struct studio *studio, struct buffer *text)
{
    activity_draw(studio->activity, &studio->host, &studio->scene);
    canvas_paint(&studio->canvas, &studio->scene);
    buffer_clear(text);
    canvas_text(&studio->canvas, text);
}

/* How much play is left to show before the next frame. */
static int64_t until_frame_us(const struct studio *studio)
{
    return studio->frame_count * studio->speed_us / studio->framerate - studio->shown_us;
}

bool studio_step(struct studio *studio, int64_t until_us, struct error *error)
{
    advance(studio);
    if (!studio->is_hidden && until_frame_us(studio) == 0) {
        int64_t clip_us = studio->frame_count++ * SECOND / studio->framerate;
        if (!camera_shoot(studio->camera, studio_scene(studio), clip_us, error))
            return false;
    }
    int64_t passing_us = earlier(until_us, later(studio->change_us, studio->now_us + 1));
    passing_us -= studio->now_us;
    if (!studio->is_hidden) {
        passing_us = earlier(passing_us, until_frame_us(studio));
        studio->shown_us += passing_us;
    }
    studio->now_us += passing_us;
    advance(studio);
    if (error_is_set(&studio->host.failure))
        *error = studio->host.failure;
    return !error_is_set(&studio->host.failure);
}

void studio_close(struct studio *studio)
{
    if (studio->activity)
        studio->activity->end(studio->activity);
    soundtrack_end(&studio->soundtrack, studio_clip_us(studio));
    camera_close(studio->camera);
    scene_free(&studio->scene);
    canvas_free(&studio->canvas);
}

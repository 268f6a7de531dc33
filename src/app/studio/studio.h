/* Hosts an activity on a virtual clock, in front of a camera: the recorder's live loop. */
#pragma once

#include "../activities/activity.h"
#include "camera.h"
#include "caption.h"
#include "soundtrack.h"

/* Fill in the first group, and zero the rest. */
struct studio {
    struct host host;
    struct activity *activity;
    struct camera *camera;
    struct soundtrack soundtrack;
    enum look look;
    int framerate;
    int64_t speed_us; /* as in struct tape */

    int64_t now_us, change_us;
    int64_t shown_us; /* how much of the time so far is in the clip */
    int64_t frame_count;
    bool is_hidden, is_muted, has_quit;
    struct caption caption;
    struct scene scene;
    struct canvas canvas; /* for reading the screen */
};

/* The first call starts the clock. */
void studio_resize(struct studio *studio, int columns, int rows);
void studio_send(struct studio *studio, const struct event *event, bool is_captioned);

/* Lets time pass up to the next thing that happens, or `until_us` if that is sooner. A frame is
 * shot as time leaves its moment, so that it shows all that was done in it. */
bool studio_step(struct studio *studio, int64_t until_us, struct error *error);

/* The present moment, as the clip would show it. */
const struct scene *studio_scene(struct studio *studio);

/* Replaces `text` with what the activity itself has written on the screen. */
void studio_read(struct studio *studio, struct buffer *text);
int64_t studio_clip_us(const struct studio *studio);

/* Ends all that it was given. */
void studio_close(struct studio *studio);

/* Hosts an activity on a virtual clock, for a frame writer: the recorder's live loop. */
#pragma once

#include "../activities/host.h"
#include "frame_writer.h"
#include "key_overlay.h"
#include "soundtrack.h"

/* Fill in the first group, and zero the rest. */
struct headless {
    struct host host;
    struct frame_writer *writer;
    struct soundtrack soundtrack;
    enum look look;
    int framerate;
    int64_t speed_us; /* as in struct tape */

    int64_t change_us;
    int64_t shown_us; /* how much of the time so far is in the clip */
    int64_t frame_count;
    bool has_music, is_hidden, is_muted, has_quit;
    struct key_overlay overlay;
    struct canvas canvas; /* for reading the screen */
};

/* The first call starts the clock. */
void headless_resize(struct headless *headless, int columns, int rows);
void headless_send(struct headless *headless, const struct event *event, bool shows_key);

/* Lets time pass up to the next thing that happens, or `until_us` if that is sooner. A frame is
 * shot as time leaves its moment, so that it shows all that was done in it. */
bool headless_step(struct headless *headless, int64_t until_us, struct error *error);

/* The present moment, as the clip would show it. */
const struct scene *headless_scene(struct headless *headless);

/* Replaces `text` with what the activity itself has written on the screen. */
void headless_read(struct headless *headless, struct buffer *text);
int64_t headless_clip_us(const struct headless *headless);

/* Ends all that it was given, and returns the activity's report. */
struct report headless_close(struct headless *headless);

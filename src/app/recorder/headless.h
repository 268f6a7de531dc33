/* Hosts activities on a virtual clock, for a clip: the recorder's live loop. */
#pragma once

#include "../activities/host.h"
#include "ttycade/media/clip.h"
#include "ttycade/media/key_overlay.h"

/* An activity with its own clock, which runs only while it is on the screen. */
struct headless_screen {
    struct host host;
    bool is_frozen; /* it has closed, or there is none: time passes it by */
};

/* Fill in the first group, and zero the rest. */
struct headless {
    struct headless_screen game, replay; /* the tape's own game, and what Replay shows */
    struct clip *clip;
    int framerate;
    int columns, rows;
    enum look look;
    enum depth depth;

    bool shows_replay;
    int64_t now_us, change_us;
    enum music music;
    bool is_hidden, is_muted;
    unsigned looks; /* the set that the look key goes through */

    int64_t speed_us;       /* as in struct tape */
    int64_t speed_since_us; /* the time in the clip when that was set */
    int64_t shown_us;       /* how much play has gone into the clip since */
    int64_t frame_count;

    struct key_overlay overlay;
    const char *caption;
    int64_t caption_until_us; /* in the clip */
    struct canvas canvas;     /* for reading the screen */
};

/* Acts on a change to the window's size, its look or what it shows. Call it first of all, too. */
void headless_refresh(struct headless *headless);
void headless_set_speed(struct headless *headless, int64_t speed_us);
void headless_send(struct headless *headless, const struct event *event, bool shows_key);

/* Lets time pass up to the next thing that happens, or `until_us` if that is sooner. A frame is
 * taken as time leaves its moment, so that it shows all that was done in it. */
bool headless_step(struct headless *headless, int64_t until_us, struct error *error);

/* The present moment, as the clip would show it. */
const struct scene *headless_scene(struct headless *headless);

/* Replaces `text` with what the activity itself has written on the screen. */
void headless_read(struct headless *headless, struct buffer *text);
int64_t headless_clip_us(const struct headless *headless);

/* Puts a replay viewer on the screen, in place of any earlier one. */
void headless_show_replay(struct headless *headless, struct activity *viewer);

/* Ends both activities, and returns the game's report. */
struct report headless_close(struct headless *headless);

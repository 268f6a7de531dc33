/* An activity is whatever is on the screen: a game, a replay, the launcher. Events and the time go
 * in and a scene comes out. It has no terminal and no clock, so its host may be the live loop or
 * the recorder, or another activity. */
#pragma once

#include "../options/settings.h"
#include "ttycade/core/clock.h"

enum {
    REQUEST_QUIT = 1,
    REQUEST_LOOK = 2,
    REQUEST_MUTE = 4,
    REQUEST_SNAPSHOT = 8,
    REQUEST_REPAINT = 16,
    REQUEST_SUSPEND = 32,
    REQUEST_SOUND = 64, /* the player has asked for sound */
};

struct host {
    /* For activities to read. */
    const struct settings *settings;
    struct art art; /* loaded before an activity is first advanced, but after it is started */
    struct stage stage;
    bool keeps_files;          /* whether scores and saves are read and written */
    bool is_saver;             /* any input ends it all, without reaching the activity */
    bool is_stalled;           /* the player cannot see what happens */
    bool bot_stands_in;        /* for the player, while this is set */
    struct buffer *transcript; /* if set, a game that ends replaces this with its replay */

    /* For activities to write. The host clears the first two as it deals with them. */
    unsigned requests, sounds;
    bool music;
    bool wants_mouse;
    int min_columns, min_rows;
    char initials[MAX_INITIALS + 1]; /* as last typed, for the games that follow */

    /* Through the functions below. */
    char notice[160];
    int64_t notice_until_us;
    struct error warning, failure; /* the first of each; empty if none */
};

/* The first member of each activity's own struct. Time starts with the first `advance`, which
 * comes before any event and before `draw`, and again just before each event. */
struct activity {
    void (*event)(struct activity *self, const struct event *event, int64_t now_us);

    /* Catches up with the time. Returns when it will next change by itself, or NEVER. */
    int64_t (*advance)(struct activity *self, int64_t now_us);
    void (*draw)(struct activity *self, struct scene *scene);

    /* Stores what must be kept, and frees it. */
    void (*end)(struct activity *self);
};

/* For hosts: `advance` and `draw`, with the notice and the "too small" message looked after. */
int64_t activity_advance(struct activity *activity, struct host *host, int64_t now_us);
void activity_draw(struct activity *activity, struct host *host, struct scene *scene);

/* The window is below the minimum: nothing is drawn, and game time should stand still. */
bool host_is_cramped(const struct host *host);

/* Passes on a press of one of the common keys that are the host's business. False for others. */
bool host_request(struct host *host, int verb, const struct event *event);

/* Shows a line at the foot of the screen for a moment. */
PRINTF_LIKE(3) void host_notice(struct host *host, int64_t now_us, const char *format, ...);

/* For telling the user once the screen is given back. A failure also asks to quit. */
void host_warn(struct host *host, const struct error *error);
void host_fail(struct host *host, const struct error *error);

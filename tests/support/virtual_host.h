/* Runs an activity on a made-up clock, with no terminal. */
#pragma once

#include "app/activities/host.h"
#include "support/test.h"
#include "ttycade/render/canvas.h"

struct virtual_host {
    struct settings settings;
    struct player player;
    bool has_store;
    bool runs_ahead_of_store; /* otherwise each write has been done before anything else happens */
    const char *visitor_key;
    struct art art;
    struct host host;
    struct result result; /* the latest, but with every request and sound so far */
    struct canvas canvas;
    struct buffer text;
};

struct stage ascii_stage(int columns, int rows);

/* With seed 0, and a store. Change its settings, then start something. */
struct virtual_host *virtual_new(struct stage stage);
void virtual_set(struct virtual_host *host, const char *name, const char *value);

/* Opens the player by the settings, for an activity that is about to be started. */
const struct environment *virtual_environment(struct virtual_host *host);
struct virtual_host *virtual_launch(struct virtual_host *host);
struct virtual_host *virtual_start(struct virtual_host *host, struct activity *activity);
struct virtual_host *virtual_play(struct virtual_host *host, const char *game);

/* Ends the activity and frees the host. The caller frees the report. */
struct report virtual_end(struct virtual_host *host);

/* The same, but fails on a warning. */
void virtual_free(struct virtual_host *host);

/* Returns when the picture will next change. */
int64_t virtual_wait(struct virtual_host *host, int64_t span_us);

/* An event, at this very moment. */
void virtual_send(struct virtual_host *host, struct event event);

/* Types the keys, named between blanks, 50 ms apart. */
void virtual_press(struct virtual_host *host, const char *names);

/* Presses a key, lets it repeat once, and releases it. */
void virtual_hold(struct virtual_host *host, const char *name);

/* A mouse event at the place where some text is shown, and then 50 ms. */
void virtual_point(struct virtual_host *host, enum mouse_kind kind, const char *text);

/* What is written on the screen, valid until the next call. */
const char *virtual_text(struct virtual_host *host);
bool virtual_shows(struct virtual_host *host, const char *text);

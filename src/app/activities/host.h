/* Runs the outermost activity: the part that the live loop and the recorder share. */
#pragma once

#include "activity.h"

/* Fill in the first three, and zero the rest. The owner keeps the stage and the time up to date. */
struct host {
    struct environment environment;
    struct activity *activity;
    const char *backdrop; /* shown instead of the bar while art loads; or NULL */

    struct scene scene;
    struct safe_text notice;
    int64_t notice_until_us;
};

/* As the activity's own functions, with the notice and the scene looked after. */
struct result host_event(struct host *host, const struct event *event);
struct result host_advance(struct host *host);
struct scene *host_draw(struct host *host);

/* Shows a line at the foot of the screen for a moment, or for longer if it is long. */
void host_notice(struct host *host, const char *text);

/* Ends the activity, if there is one. The caller frees the report. */
struct report host_end(struct host *host);

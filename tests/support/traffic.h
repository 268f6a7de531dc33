/* A made-up game sending frames over a simulated link, paced and governed as the real one is. */
#pragma once

#include "support/lane.h"
#include "ttycade/term/governor.h"

enum { TRAFFIC_FPS = 30 };

/* Set the first two, and the governor's levels; the rest starts zeroed. */
struct traffic {
    struct shape shape;
    int demands[GOVERNOR_MAX_LEVELS]; /* bytes a second at each level; frames vary about this */

    struct link link;
    struct governor governor;
    int64_t now_us;

    /* Private. */
    struct lane down, up;
    struct random random;
    int64_t next_frame_us;
    int painted_level;
};

struct traffic_summary {
    int fps;
    int64_t longest_queue_us;
    int level_changes;
    bool has_stalled;
};

struct traffic_summary traffic_run(struct traffic *traffic, int seconds);
void traffic_free(struct traffic *traffic);

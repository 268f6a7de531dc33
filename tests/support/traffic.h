/* A made-up game sending frames over a simulated link, paced and governed as the real one is. */
#pragma once

#include "support/simulated_link.h"
#include "ttycade/term/quality.h"

enum { TRAFFIC_FPS = 30 };

/* Set the first three, and the quality's levels; the rest starts zeroed. */
struct traffic {
    struct shape shape;
    int demands[QUALITY_MAX_LEVELS]; /* bytes a second at each level; frames vary about this */
    bool is_padded; /* as by OpenSSH 9.5 and later, which take an acknowledgement for a keystroke */

    struct link link;
    struct quality quality;
    int64_t now_us;

    /* Private. */
    struct simulated_link down, up;
    struct random random;
    int64_t next_frame_us, padded_until_us;
    int unsent_acks;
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

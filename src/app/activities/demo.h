/* A game that its bot plays for show. It takes no input, keeps no score and writes nothing. */
#pragma once

#include "activity.h"
#include "ttycade/match/ticker.h"

/* A zeroed struct has no game. */
struct demo {
    struct match match;
    struct ticker ticker;
    struct stage stage;     /* the game's own */
    bool is_preview;        /* as in struct game_window */
    struct scene scene;     /* for when only a part is shown */
    struct actions actions; /* for the next tick */
};

/* Ends the previous game, if any, and starts this one, unattended. */
void demo_start(struct demo *demo, const struct game *game, struct game_setup setup);
void demo_free(struct demo *demo);

/* Gives it a window of this size, or its minimum unless it is a preview. Comes before anything
 * below. */
void demo_fit(struct demo *demo, const struct environment *environment, int columns, int rows);

/* Plays on without the clock, to where there is something to see. */
void demo_skip(struct demo *demo, int64_t span_us);

/* Catches up with the time, or resumes after demo_hold(). */
struct result demo_advance(struct demo *demo, int64_t now_us);
void demo_hold(struct demo *demo);

/* Shows the middle of the game's window in some cells of a scene. */
void demo_draw_part(struct demo *demo, const struct environment *environment, struct scene *scene,
                    struct rect cells);

/* Takes the whole scene, static layers too. */
void demo_draw(struct demo *demo, const struct environment *environment, struct scene *scene);

/* A game that its bot plays for show. It takes no input, keeps no score and writes nothing. */
#pragma once

#include "activity.h"
#include "match.h"

/* A zeroed struct has no game. Like its match, it is not to be copied. */
struct demo {
    struct match match;
    const struct art *art;
    struct stage stage;     /* the game's own */
    bool is_preview;        /* as in struct game_window */
    struct scene scene;     /* for when only a part is shown */
    struct actions actions; /* for the next tick */
    int64_t next_tick_us;   /* NEVER while it is held */
    unsigned sounds;        /* raised so far, for the owner to take or leave */
};

/* Ends the previous game, if any, and starts one as the settings have it. */
bool demo_start(struct demo *demo, const struct game *game, const struct settings *settings,
                struct error *error);
void demo_free(struct demo *demo);

/* Gives it a window of this size, or its minimum unless it is a preview. Comes before anything
 * below. */
void demo_fit(struct demo *demo, const struct host *host, int columns, int rows);

/* Plays on without the clock, to where there is something to see. */
void demo_skip(struct demo *demo, int64_t span_us);

/* Catches up with the time, or resumes. Returns when the next tick is due. */
int64_t demo_advance(struct demo *demo, int64_t now_us);
void demo_hold(struct demo *demo);

/* Shows the middle of the game's window in some cells of a scene. */
void demo_draw_part(struct demo *demo, struct scene *scene, struct rect cells);

/* Takes the whole scene, static layers too. */
void demo_draw(struct demo *demo, struct scene *scene);

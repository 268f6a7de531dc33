/* What a downpour is made of, and what there is to stand on.
 *
 * Positions are in 256ths of a column and of a row, from the window's top left. Speeds and
 * distances follow from the size of a creature, so that every look moves alike. */
#pragma once

#include "ttycade/core/geometry.h"
#include "ttycade/core/random.h"
#include "verbs.h"

enum {
    CELL = 256,
    WORLD_MAX_COLUMNS = 1024,
    WORLD_MAX_ROWS = 256,
    WORLD_MAX_WALKERS = 256,
    WORLD_MAX_CLOUDS = 12,
    NOBODY = -1,
};

enum walker_state {
    WALKER_ABSENT,
    WALKER_FALLING,  /* or on the way up from a jump */
    WALKER_FLOATING, /* away, under a balloon */
    WALKER_BEAMED,   /* up to the saucer */

    /* From here on, it stands on something. */
    WALKER_LANDING,
    WALKER_STANDING,
    WALKER_WALKING,
    WALKER_GREETING,
    WALKER_DOZING,
};

struct footing {
    enum { ON_NOTHING, ON_GROUND, ON_TEXT, ON_CLOUD, ON_WALKER } kind;
    int index; /* of the cloud or the walker */
};

/* One creature of a downpour. */
struct walker {
    enum walker_state state;
    int ticks, duration; /* in this state: so far, and in all */
    int x, y;            /* of the middle of its feet */
    int speed_x, speed_y;
    int direction; /* -1 or 1 */
    int pace;      /* a percentage of the usual walking speed */
    struct footing footing;
    int lands_below; /* in the air, it passes in front of whatever is higher than this */
    int species;     /* any number: the view takes it modulo what is loaded */
    int64_t arrived_at, greeted_at; /* ticks */
    bool wants_ledge; /* in the air, it passes the lines of text that have text just above */
    bool is_leaving, has_balloon, is_golden;
};

struct cloud {
    int x, y; /* of the left end of its top */
    int width, speed;
    int shape; /* any number */
};

struct saucer {
    enum { SAUCER_ABSENT, SAUCER_SEARCHING, SAUCER_BEAMING, SAUCER_LEAVING } state;
    int x, y; /* of the middle of its underside */
    int speed;
    int passenger, beam_bottom;
};

struct world {
    struct random random;
    int64_t tick;
    int width, height;           /* 0 until the window is known */
    int body_width, body_height; /* of a creature */

    bool has_text;                                         /* without any, there is a landscape */
    uint64_t text[WORLD_MAX_ROWS][WORLD_MAX_COLUMNS / 64]; /* a bit for each cell */

    int cloud_count;
    struct cloud clouds[WORLD_MAX_CLOUDS];
    int next_species;
    int walker_limit; /* from this index on, all are absent */
    struct walker walkers[WORLD_MAX_WALKERS];
    struct saucer saucer;
    bool has_landing; /* in the last tick */
};

static inline bool walker_is_settled(const struct walker *walker)
{
    return walker->state >= WALKER_LANDING;
}

/* Marks some cells of a row as a line of text. Any numbers will do. */
void world_add_text(struct world *world, int column, int row, int length);
bool world_has_text_at(const struct world *world, int column, int row);

/* The height of the ground's surface. */
int world_ground(const struct world *world);

/* Whether a point that is level with a footing is still over it. The ground has no end. */
bool world_supports(const struct world *world, struct footing footing, int x, int y);

/* The first thing to stand on that a walker meets on its way down to `*y`, which is then set to
 * that thing's height. */
struct footing world_find_landing(const struct world *world, const struct walker *walker, int *y);

/* The walker on this one's head, or NOBODY. */
int world_rider(const struct world *world, const struct walker *walker);

/* The nearest settled walker that is level with this one and within `reach` ahead, or NOBODY. */
int world_neighbour(const struct world *world, const struct walker *walker, int direction,
                    int reach);

/* walker.c: how one creature moves, and what it decides to do. */

enum { WALKER_LANDING_TICKS = 8 };

/* Starts a creature falling from a point. NULL if the world has no room for another. */
struct walker *walker_add(struct world *world, int x, int y);

/* One tick. The walker is not absent. */
void walker_step(struct world *world, struct walker *walker);

/* Takes it off its footing, into a state that has none. Whoever stood on it falls. */
void walker_lift(struct world *world, struct walker *walker, enum walker_state state);

/* Moves it sideways, along with whoever stands on it. */
void walker_shift(struct world *world, struct walker *walker, int distance);

/* saucer.c: the rare visitor, which crosses the window and takes one creature away. */

void saucer_call(struct world *world);

/* One tick. The saucer is not absent. */
void saucer_step(struct world *world);

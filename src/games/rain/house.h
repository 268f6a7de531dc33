/* The rules of `--style house`: a sweet to click (the gummi), a banner, and then creatures that
 * drop into a grid of slots. A downpour opens in the same way. They know nothing of the art. */
#pragma once

#include "ttycade/core/random.h"
#include "verbs.h"

enum {
    RAIN_MAX_CREATURES = 1000,
    RAIN_MAX_FALLING = 5,
    RAIN_MAX_SIDE = 256, /* of the grid, in slots */
    RAIN_FACINGS = 8,
    RAIN_SLOT_HEIGHT = 32, /* the unit of a fall */
    RAIN_FALL_SPEED = 50,
    RAIN_BANNER_TICKS = 30,
    RAIN_FULL_TICKS = 333, /* of a full house, when nobody is watching */
    RAIN_LEAVING_TICKS = 12,
};

enum rain_phase {
    RAIN_WAITING, /* for the gummi to be clicked */
    RAIN_DECLINED,
    RAIN_BANNER,
    RAIN_FILLING,
    RAIN_FULL,
    RAIN_CLEARING,
    RAIN_DOWNPOUR, /* the other style has taken over */
};

struct creature {
    int column, row;
    int species; /* any number: the view takes it modulo what is loaded */
    int facing;
    int height;        /* above its slot; 0 once it has landed */
    int64_t landed_at; /* a tick */
};

struct house {
    struct random random;
    enum rain_phase after_banner;
    bool refills; /* a full house clears by itself */
    enum rain_phase phase;
    int64_t tick, phase_began;
    int64_t banner_ends; /* a tick; 0 if there has been no banner */
    bool clicked;
    bool has_landing; /* in the last tick */
    int columns, rows;
    int count;
    struct creature creatures[RAIN_MAX_CREATURES];
    bool taken[RAIN_MAX_SIDE][RAIN_MAX_SIDE]; /* by row and column */
};

/* `house` is zeroed. Nothing falls until a RAIN_GRID action has come. */
void house_begin(struct house *house, uint64_t seed, enum rain_phase phase, bool refills);
void house_step(struct house *house, const struct actions *actions);

/* For how many ticks a creature has been leaving; negative if its turn has not come. */
int house_leaving_ticks(const struct house *house, const struct creature *creature);
uint64_t house_hash(const struct house *house);

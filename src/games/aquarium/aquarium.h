/* The life of the aquarium: groups of creatures that come, stay a while and go, and bubbles.
 *
 * It lies on sea battle's field. Places and speeds are in TANK_FINE parts of that field's units. */
#pragma once

#include "../seabattle/battle.h"
#include "ttycade/art/art.h"
#include "ttycade/core/scene.h"

enum {
    TANK_TICKS_A_SECOND = 20,
    TANK_FINE = 64,
    TANK_WATERLINE = 110, /* in units, at half tide */
    TANK_FLOOR = 430,     /* in units, on average */
    TANK_LONERS = 4, /* the first groups, which are there at any density; the rest are schools */
    TANK_USUAL_SCHOOLS = 5,
    TANK_MAX_SCHOOLS = 32,
    TANK_GROUPS = TANK_LONERS + TANK_MAX_SCHOOLS,
    TANK_MAX_MEMBERS = 11,
    TANK_MAX_BUBBLES = 12,
};

enum species {
    SPECIES_BOAT,
    SPECIES_WHALE,
    SPECIES_SUBMARINE,
    SPECIES_SHARK,
    SPECIES_TURTLE,
    SPECIES_JELLYFISH,
    SPECIES_SARDINE,
    SPECIES_ANTHIAS,
    SPECIES_TANG,
    SPECIES_ANGELFISH,
    SPECIES_CLOWNFISH,
    SPECIES_CRAB,
    SPECIES_COUNT,
};

struct point {
    int x, y;
};

struct creature {
    struct point at, speed;
    struct point place; /* in its group, from the middle */
    bool leftwards;
    int strokes; /* of its fins, bell or legs, in TANK_FINE parts */
};

/* Its members follow a point, which makes for one goal after another. */
struct group {
    enum species species;
    int count; /* 0 while it is away */
    struct creature members[TANK_MAX_MEMBERS];
    struct point middle, goal;
    int ticks_left; /* before it leaves or, while it is away, before the next comes */
    int rest_ticks;
    bool is_far; /* so it looks smaller, dimmer and slower */
};

struct tank {
    struct random random;
    int64_t ticks;
    int schools; /* any more leave in their own time, and do not come back */
    struct group groups[TANK_GROUPS];
    int bubble_count;
    struct bubble {
        struct point at;
        bool is_large;
    } bubbles[TANK_MAX_BUBBLES];
    int vent_x, vent_ticks; /* where on the floor bubbles rise from, and for how much longer */
};

/* Already full of life. */
struct tank tank_new(uint64_t seed, int schools);
void tank_step(struct tank *tank);
uint64_t tank_hash(const struct tank *tank);

/* view.c: the tank in sea battle's scenery, under a light that goes round the day. */

enum { AQUARIUM_DAY_SECONDS = 12 * 60 };

/* `floor` has FIELD_WIDTH depths. The seed sets the time of day at which it starts. */
void aquarium_draw(const struct tank *tank, const int *floor, uint64_t seed, const struct art *art,
                   struct scene *scene);

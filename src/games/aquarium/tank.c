/* How the aquarium's creatures school, wander, flee and take turns. */
#include "aquarium.h"

#include <limits.h>
#include <stdlib.h>

#include "ttycade/core/memory.h"

enum {
    SECOND_TICKS = TANK_TICKS_A_SECOND,
    OFF_STAGE = 190, /* in units: far enough past a side to hide the largest */
    SIDE_MARGIN = 60,
    DEEPEST_PLACE = 38, /* from the middle of a group */
    FRIGHT_REACH = 95,
    BUBBLE_SPEED = 2 * TANK_FINE,
    HEAD_START_TICKS = 25 * SECOND_TICKS,
};

/* Lengths are in units, and speeds in units a second. */
static const struct habits {
    int fewest, most;
    int speed;
    int top, bottom;
    int spread;       /* of the group, to each side */
    int stay_seconds; /* 0 for what only passes through */
    int rest_seconds; /* the longest pause between goals */
    int strokes_a_minute;
    bool frightens, flees;
} HABITS[SPECIES_COUNT] = {
    [SPECIES_BOAT] = {1, 1, 16, TANK_WATERLINE, TANK_WATERLINE},
    [SPECIES_WHALE] = {1, 1, 26, 185, 260, .strokes_a_minute = 40, .frightens = true},
    [SPECIES_SUBMARINE] = {1, 1, 42, 170, 300, .strokes_a_minute = 300, .frightens = true},
    [SPECIES_SHARK] = {1, 1, 62, 170, 310, .strokes_a_minute = 90, .frightens = true},
    [SPECIES_TURTLE] = {1, 2, 28, 170, 300, 120, .strokes_a_minute = 70},
    [SPECIES_JELLYFISH] = {2, 3, 10, 190, 320, 110, 70, 0, 70},
    [SPECIES_SARDINE] = {8, 11, 68, 165, 330, 105, 70, 0, 200, .flees = true},
    [SPECIES_ANTHIAS] = {3, 5, 46, 170, 360, 110, 50, 2, 160, .flees = true},
    [SPECIES_TANG] = {2, 4, 40, 170, 350, 105, 50, 2, 130, .flees = true},
    [SPECIES_ANGELFISH] = {2, 2, 24, 190, 360, 70, 60, 4, 90, .flees = true},
    [SPECIES_CLOWNFISH] = {2, 3, 32, 325, 380, 95, 60, 4, 170, .flees = true},
    [SPECIES_CRAB] = {1, 2, 20, TANK_FLOOR, TANK_FLOOR, 130, 90, 6},
};

/* Each group is filled again and again from a range of species. */
static const struct turn {
    enum species first, last;
    int longest_absence_seconds;
} TURNS[TANK_LONERS + TANK_USUAL_SCHOOLS] = {
    {SPECIES_BOAT, SPECIES_BOAT, 120},        {SPECIES_WHALE, SPECIES_TURTLE, 25},
    {SPECIES_TURTLE, SPECIES_JELLYFISH, 70},  {SPECIES_CRAB, SPECIES_CRAB, 15},
    {SPECIES_ANTHIAS, SPECIES_CLOWNFISH, 6},  {SPECIES_SARDINE, SPECIES_SARDINE, 10},
    {SPECIES_ANTHIAS, SPECIES_CLOWNFISH, 6},  {SPECIES_JELLYFISH, SPECIES_JELLYFISH, 40},
    {SPECIES_ANTHIAS, SPECIES_CLOWNFISH, 20},
};

/* Of the schools beyond the usual ones, which swim farther off. */
static const struct turn FAR_TURN = {SPECIES_SARDINE, SPECIES_CLOWNFISH, 6};

static int fine_between(struct tank *tank, int low, int high)
{
    return random_between(&tank->random, low * TANK_FINE, high * TANK_FINE);
}

static int tick_speed(const struct group *group)
{
    return HABITS[group->species].speed * TANK_FINE / SECOND_TICKS / (1 + group->is_far);
}

/* Past the left side or the right. */
static int off_stage_x(const struct habits *habits, bool is_right)
{
    int beyond = OFF_STAGE / (habits->frightens ? 1 : 3) + habits->spread;
    return (is_right ? FIELD_WIDTH + beyond : -beyond) * TANK_FINE;
}

static bool is_past_side(struct point point)
{
    return point.x < 0 || point.x > FIELD_WIDTH * TANK_FINE;
}

static bool is_present(const struct tank *tank, enum species species)
{
    for (int i = 0; i < (int)COUNT_OF(TURNS); i++)
        if (tank->groups[i].count > 0 && tank->groups[i].species == species)
            return true;
    return false;
}

/* Members keep to their own shares of the group's length, so that they seldom overlap. */
static struct point pick_place(struct tank *tank, const struct group *group, int member)
{
    const struct habits *habits = &HABITS[group->species];
    int share = 2 * habits->spread * TANK_FINE / group->count / (1 + group->is_far);
    int depth = min_int(DEEPEST_PLACE, (habits->bottom - habits->top) / 3) / (1 + group->is_far);
    int side = member % 2 ? 1 : -1;
    return (struct point){(2 * member + 1 - group->count) * share / 2,
                          side * fine_between(tank, depth / 4, depth)};
}

static void enter(struct tank *tank, struct group *group, enum species species, bool is_far)
{
    const struct habits *habits = &HABITS[species];
    bool from_right = random_one_in(&tank->random, 2);
    *group = (struct group){species, random_between(&tank->random, habits->fewest, habits->most),
                            .is_far = is_far};
    group->middle = (struct point){off_stage_x(habits, from_right),
                                   fine_between(tank, habits->top, habits->bottom)};
    group->goal = group->middle;
    group->ticks_left =
        random_between(&tank->random, habits->stay_seconds / 2, habits->stay_seconds) *
        SECOND_TICKS;
    if (habits->stay_seconds == 0)
        group->goal = (struct point){off_stage_x(habits, !from_right),
                                     fine_between(tank, habits->top, habits->bottom)};
    for (int i = 0; i < group->count; i++) {
        struct point place = pick_place(tank, group, i);
        group->members[i] =
            (struct creature){{group->middle.x + place.x, group->middle.y + place.y},
                              .place = place,
                              from_right,
                              fine_between(tank, 0, 2)};
    }
}

/* How far a point is from the nearest place where another group is going. */
static int room_at(const struct tank *tank, const struct group *group, struct point point)
{
    int room = INT_MAX;
    for (const struct group *other = tank->groups; other < tank->groups + TANK_GROUPS; other++)
        if (other != group && other->count > 0)
            room = min_int(room, abs(other->goal.x - point.x) + 2 * abs(other->goal.y - point.y));
    return room;
}

/* The next goal is the roomiest of a few places in view or, once the group's time is up, past the
 * nearer side. */
static void pick_goal(struct tank *tank, struct group *group)
{
    enum { TRIES = 4 };
    const struct habits *habits = &HABITS[group->species];
    for (int i = 0; i < TRIES; i++) {
        struct point place = {fine_between(tank, SIDE_MARGIN, FIELD_WIDTH - SIDE_MARGIN)};
        place.y = fine_between(tank, habits->top, habits->bottom);
        if (i == 0 || room_at(tank, group, place) > room_at(tank, group, group->goal))
            group->goal = place;
    }
    if (group->ticks_left == 0)
        group->goal.x = off_stage_x(habits, group->middle.x > FIELD_WIDTH * TANK_FINE / 2);
    group->rest_ticks = random_between(&tank->random, 0, habits->rest_seconds * SECOND_TICKS);
    int restless = random_between(&tank->random, 0, group->count - 1);
    group->members[restless].place = pick_place(tank, group, restless);
}

/* Returns whether the middle has reached the goal. */
static bool move_middle(struct group *group)
{
    int speed = tick_speed(group);
    int across = group->goal.x - group->middle.x;
    int steps = divide_up(abs(across), speed);
    if (steps == 0)
        return true;
    group->middle.x += clamp_int(across, -speed, speed);
    group->middle.y += clamp_int((group->goal.y - group->middle.y) / steps, -speed / 2, speed / 2);
    return false;
}

/* How far a creature wants to get above (less than 0) or below whatever large thing is near. */
static int fright(const struct tank *tank, const struct creature *creature)
{
    enum { REACH = FRIGHT_REACH * TANK_FINE };
    for (const struct group *other = tank->groups; other < tank->groups + TANK_LONERS; other++) {
        int down = creature->at.y - other->middle.y;
        if (other->count > 0 && HABITS[other->species].frightens && abs(down) < REACH &&
            abs(creature->at.x - other->middle.x) < 2 * REACH)
            return (down < 0 ? -REACH : REACH) - down;
    }
    return 0;
}

/* Each member answers a little later than the last, so a turn ripples through a school. */
static void move_member(const struct tank *tank, struct group *group, int member)
{
    enum { CATCH_UP_TICKS = 16, LEAST_INERTIA = 5, INERTIAS = 7, BOB = 14, STRIDE = 5 };
    enum { SHALLOWEST = TANK_WATERLINE + 40, DEEPEST = TANK_FLOOR - 35 };
    const struct habits *habits = &HABITS[group->species];
    struct creature *creature = &group->members[member];
    struct point goal = {group->middle.x + creature->place.x, group->middle.y + creature->place.y};
    if (habits->flees && !group->is_far)
        goal.y = clamp_int(goal.y + fright(tank, creature) * 3 / 2, SHALLOWEST * TANK_FINE,
                           DEEPEST * TANK_FINE);
    if (group->species == SPECIES_JELLYFISH) /* it rises as its bell closes, and then sinks */
        goal.y += (creature->strokes / TANK_FINE % 2 ? -BOB : BOB) * TANK_FINE;

    int fastest = 2 * tick_speed(group);
    int inertia = LEAST_INERTIA + member * 3 % INERTIAS;
    struct point wanted = {
        clamp_int((goal.x - creature->at.x) / CATCH_UP_TICKS, -fastest, fastest),
        clamp_int((goal.y - creature->at.y) / CATCH_UP_TICKS, -fastest, fastest)};
    creature->speed.x += (wanted.x - creature->speed.x) / inertia;
    creature->speed.y += (wanted.y - creature->speed.y) / inertia;
    creature->at.x += creature->speed.x;
    creature->at.y += creature->speed.y;
    if (abs(creature->speed.x) > fastest / 4 && group->species != SPECIES_JELLYFISH)
        creature->leftwards = creature->speed.x < 0;

    int strokes = habits->strokes_a_minute * TANK_FINE / (60 * SECOND_TICKS);
    if (group->species == SPECIES_CRAB)
        strokes = abs(creature->speed.x) > fastest / 4 ? TANK_FINE / STRIDE : 0;
    creature->strokes = (creature->strokes + strokes) % (2 * TANK_FINE);
}

/* The groups that are in view, and not yet leaving. */
static int count_settled(const struct tank *tank)
{
    int count = 0;
    for (const struct group *group = tank->groups; group < tank->groups + TANK_GROUPS; group++)
        count += group->count > 0 && !group->is_far && group->ticks_left > 0 &&
                 !is_past_side(group->middle);
    return count;
}

static void step_group(struct tank *tank, int index)
{
    enum { FEWEST_SETTLED = 3 };
    struct group *group = &tank->groups[index];
    bool is_far = index >= (int)COUNT_OF(TURNS);
    const struct turn *turn = is_far ? &FAR_TURN : &TURNS[index];
    if (group->count == 0 && index >= TANK_LONERS + tank->schools)
        return;
    bool must_stay =
        group->count > 0 && group->ticks_left == 1 && count_settled(tank) <= FEWEST_SETTLED;
    if (group->ticks_left > 0 && !must_stay)
        group->ticks_left--;
    if (group->count == 0) {
        enum species species =
            (enum species)random_between(&tank->random, (int)turn->first, (int)turn->last);
        if (group->ticks_left == 0 && (is_far || !is_present(tank, species)))
            enter(tank, group, species, is_far);
        return;
    }
    for (int i = 0; i < group->count; i++)
        move_member(tank, group, i);
    if (group->rest_ticks > 0) {
        group->rest_ticks--;
    } else if (move_middle(group)) {
        if (group->ticks_left > 0 || !is_past_side(group->goal))
            pick_goal(tank, group);
        else if (abs(group->members[0].speed.x) < tick_speed(group) / 2)
            *group = (struct group){
                .ticks_left = random_between(&tank->random, SECOND_TICKS,
                                             turn->longest_absence_seconds * SECOND_TICKS)};
    }
}

static void add_bubble(struct tank *tank, struct point at)
{
    if (tank->bubble_count < TANK_MAX_BUBBLES && !is_past_side(at))
        tank->bubbles[tank->bubble_count++] = (struct bubble){at, random_one_in(&tank->random, 3)};
}

/* They come from a vent in the floor that moves about, and now and then from a swimmer. */
static void step_bubbles(struct tank *tank)
{
    enum { VENT_TICKS = 14 * SECOND_TICKS, VENT_OPEN_TICKS = 3 * SECOND_TICKS, VENT_ODDS = 9 };
    enum { SWIMMER_ODDS = 25, WOBBLE = TANK_FINE / 2, BURST_Y = TANK_WATERLINE + 18 };
    int kept = 0;
    for (int i = 0; i < tank->bubble_count; i++) {
        struct bubble bubble = tank->bubbles[i];
        bubble.at.x += random_between(&tank->random, -WOBBLE, WOBBLE);
        bubble.at.y -= bubble.is_large ? BUBBLE_SPEED * 4 / 3 : BUBBLE_SPEED;
        if (bubble.at.y > BURST_Y * TANK_FINE)
            tank->bubbles[kept++] = bubble;
    }
    tank->bubble_count = kept;

    if (--tank->vent_ticks <= 0) {
        tank->vent_ticks = VENT_TICKS;
        tank->vent_x = fine_between(tank, 0, FIELD_WIDTH);
    }
    if (tank->vent_ticks < VENT_OPEN_TICKS && random_one_in(&tank->random, VENT_ODDS))
        add_bubble(tank, (struct point){tank->vent_x, TANK_FLOOR * TANK_FINE});
    const struct group *group =
        &tank->groups[random_between(&tank->random, 0, (int)COUNT_OF(TURNS) - 1)];
    if (group->count > 0 && group->species != SPECIES_BOAT &&
        random_one_in(&tank->random, SWIMMER_ODDS))
        add_bubble(tank, group->members[0].at);
}

void tank_step(struct tank *tank)
{
    tank->ticks++;
    for (int i = 0; i < TANK_GROUPS; i++)
        step_group(tank, i);
    step_bubbles(tank);
}

struct tank tank_new(uint64_t seed, int schools)
{
    struct tank tank = {{seed}, .schools = schools};
    for (int i = 0; i < TANK_GROUPS; i++)
        tank.groups[i].ticks_left = random_between(&tank.random, 0, HEAD_START_TICKS / 2);
    while (tank.ticks < HEAD_START_TICKS)
        tank_step(&tank);
    return tank;
}

uint64_t tank_hash(const struct tank *tank)
{
    uint64_t hash = hash_add(HASH_START, tank->ticks);
    for (const struct group *group = tank->groups; group < tank->groups + TANK_GROUPS; group++)
        for (int i = 0; i < group->count; i++)
            hash = hash_add(hash_add(hash, group->members[i].at.x), group->members[i].at.y);
    return hash;
}

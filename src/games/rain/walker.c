/* Falling, landing, and the life of a creature from then until it leaves. */
#include "world.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"

enum {
    GOLDEN_ONE_IN = 150,
    BALLOON_ONE_IN = 4,
    MAX_PILE = 4,
    NARROW_BODIES = 5, /* in a narrower window, walking out would leave too many half hidden */

    /* In thousandths of a body's width or height, each tick. */
    GRAVITY = 20,
    FASTEST_FALL = 320,
    HARD_LANDING = 195,
    HOP = 130,
    LEAP = 230, /* high enough to clear another creature */
    LEAP_FORWARD = 62,
    STROLL = 12,
    SHUFFLE = 80,
    BALLOON_RISE = 60,
    BEAM_RISE = 40,

    TICKS_A_SHUFFLE = 4,
    GREETING_TICKS = 50,
    TICKS_BETWEEN_GREETINGS = 330,
};

enum pastime { STAND, WALK, JUMP, CLIMB, DOZE };

/* What a creature does next, out of 100, and for how many ticks. */
static const struct {
    int chance, shortest, longest;
} PASTIMES[] = {
    [STAND] = {40, 50, 150}, [WALK] = {40, 50, 170}, [JUMP] = {10},
    [CLIMB] = {4},           [DOZE] = {6, 170, 400},
};

static int across(const struct world *world, int thousandths)
{
    return world->body_width * thousandths / 1000;
}

static int down(const struct world *world, int thousandths)
{
    return world->body_height * thousandths / 1000;
}

static int either_way(struct world *world)
{
    return random_one_in(&world->random, 2) ? -1 : 1;
}

static void enter(struct walker *walker, enum walker_state state, int duration)
{
    walker->state = state;
    walker->ticks = 0;
    walker->duration = duration;
}

/* Mostly short steps through the list, so that few of a kind are in the window together. */
static int next_species(struct world *world)
{
    if (world->walker_limit == 1 || random_one_in(&world->random, 16))
        world->next_species = random_between(&world->random, 0, RAIN_LAST_SPECIES);
    return world->next_species += random_one_in(&world->random, 3) ? 2 : 1;
}

struct walker *walker_add(struct world *world, int x, int y)
{
    int index = 0;
    while (index < world->walker_limit && world->walkers[index].state != WALKER_ABSENT)
        index++;
    if (index == WORLD_MAX_WALKERS)
        return NULL;
    world->walker_limit = max_int(world->walker_limit, index + 1);
    struct walker *walker = &world->walkers[index];
    *walker = (struct walker){WALKER_FALLING, .x = x, .y = y, .arrived_at = world->tick,
                              .greeted_at = -TICKS_BETWEEN_GREETINGS};
    walker->direction = either_way(world);
    walker->pace = random_between(&world->random, 75, 130);
    walker->species = next_species(world);
    walker->has_balloon = random_one_in(&world->random, BALLOON_ONE_IN);
    walker->is_golden = random_one_in(&world->random, GOLDEN_ONE_IN);
    return walker;
}

void walker_lift(struct world *world, struct walker *walker, enum walker_state state)
{
    int index = world_rider(world, walker);
    enter(walker, state, 0);
    walker->footing = (struct footing){ON_NOTHING};
    walker->speed_x = walker->speed_y = walker->lands_below = 0;
    walker->wants_ledge = false;
    if (index == NOBODY)
        return;
    struct walker *rider = &world->walkers[index];
    walker_lift(world, rider, WALKER_FALLING);
    rider->direction = either_way(world);
    rider->speed_x = rider->direction * across(world, LEAP_FORWARD);
}

void walker_shift(struct world *world, struct walker *walker, int distance)
{
    walker->x += distance;
    int rider = world_rider(world, walker);
    if (rider != NOBODY)
        walker_shift(world, &world->walkers[rider], distance);
}

/* It never jumps so high that its head would leave the window. */
static void jump(struct world *world, struct walker *walker, int up, int forward)
{
    int speed = down(world, up);
    int headroom = max_int(0, walker->y - world->body_height);
    while (speed > 0 && speed * speed > 2 * down(world, GRAVITY) * headroom)
        speed = speed * 7 / 8;
    walker_lift(world, walker, WALKER_FALLING);
    walker->speed_y = -speed;
    walker->speed_x = walker->direction * across(world, forward);
}

static bool is_narrow(const struct world *world)
{
    return world->width < NARROW_BODIES * world->body_width;
}

/* Whether another step this way would take it out of the window, and it may not go. */
static bool is_at_edge(const struct world *world, const struct walker *walker)
{
    int room = walker->direction < 0 ? walker->x : world->width - walker->x;
    return (!walker->is_leaving || is_narrow(world)) && room <= world->body_width / 2;
}

static int pile_height(const struct world *world, const struct walker *top)
{
    int height = 1;
    for (; top->footing.kind == ON_WALKER; height++)
        top = &world->walkers[top->footing.index];
    return height;
}

static void land(struct world *world, struct walker *walker, struct footing footing)
{
    bool is_hard = walker->speed_y >= down(world, HARD_LANDING);
    if (footing.kind == ON_WALKER) {
        struct walker *carrier = &world->walkers[footing.index];
        if (world_rider(world, carrier) != NOBODY || pile_height(world, carrier) >= MAX_PILE ||
            walker->y < world->body_height * 9 / 8) {
            walker->direction = walker->x < carrier->x ? -1 : 1;
            jump(world, walker, HOP, LEAP_FORWARD);
            walker->lands_below = walker->y + 1;
            return;
        }
        int lean = world->body_width / 5;
        walker->x = clamp_int(walker->x, carrier->x - lean, carrier->x + lean);
        enter(carrier, WALKER_LANDING, WALKER_LANDING_TICKS);
    }
    walker->footing = footing;
    world->has_landing |= is_hard;
    if (is_hard)
        enter(walker, WALKER_LANDING, WALKER_LANDING_TICKS);
    else
        enter(walker, WALKER_STANDING, WALKER_LANDING_TICKS);
}

static void fall(struct world *world, struct walker *walker)
{
    if (is_at_edge(world, walker) && walker->speed_x != 0) {
        walker->direction = -walker->direction;
        walker->speed_x = -walker->speed_x;
    }
    walker->x += walker->speed_x;
    walker->speed_y = min_int(walker->speed_y + down(world, GRAVITY), down(world, FASTEST_FALL));
    int y = walker->y + walker->speed_y;
    struct footing footing =
        walker->speed_y > 0 ? world_find_landing(world, walker, &y) : walker->footing;
    walker->y = y;
    if (footing.kind != ON_NOTHING)
        land(world, walker, footing);
}

static bool would_greet(const struct world *world, const struct walker *walker)
{
    return !walker->is_leaving && world->tick - walker->greeted_at >= TICKS_BETWEEN_GREETINGS &&
           (walker->state == WALKER_STANDING || walker->state == WALKER_WALKING);
}

static void meet(struct world *world, struct walker *walker, struct walker *other)
{
    bool can_leap = walker->y >= world->body_height * 5 / 2;
    if (would_greet(world, walker) && would_greet(world, other)) {
        other->direction = -walker->direction;
        walker->greeted_at = other->greeted_at = world->tick;
        enter(walker, WALKER_GREETING, GREETING_TICKS);
        enter(other, WALKER_GREETING, GREETING_TICKS);
    } else if (can_leap && (walker->is_leaving || random_one_in(&world->random, 4))) {
        jump(world, walker, LEAP, LEAP_FORWARD);
    } else if (walker->is_leaving) {
        walker_lift(world, walker, WALKER_FLOATING);
    } else {
        walker->direction = -walker->direction;
        enter(walker, WALKER_STANDING, PASTIMES[STAND].shortest);
    }
}

static void walk(struct world *world, struct walker *walker)
{
    int speed = across(world, STROLL) * (walker->pace + (walker->is_leaving ? 50 : 0)) / 100;
    int step = walker->direction * max_int(1, speed);
    int other = world_neighbour(world, walker, walker->direction, world->body_width * 11 / 10);
    bool is_at_end = !world_supports(world, walker->footing, walker->x + step, walker->y);
    if (other != NOBODY)
        meet(world, walker, &world->walkers[other]);
    else if (is_at_edge(world, walker) ||
             (is_at_end && !walker->is_leaving && !random_one_in(&world->random, 3)))
        walker->direction = -walker->direction;
    else if (is_at_end)
        jump(world, walker, HOP / 2, LEAP_FORWARD / 2);
    else
        walker_shift(world, walker, step);
}

static enum pastime pick_pastime(struct world *world)
{
    int roll = random_between(&world->random, 0, 99);
    size_t pastime = 0;
    while (pastime + 1 < COUNT_OF(PASTIMES) && roll >= PASTIMES[pastime].chance)
        roll -= PASTIMES[pastime++].chance;
    return (enum pastime)pastime;
}

static void leave(struct world *world, struct walker *walker)
{
    walker->direction = walker->x < world->width / 2 ? -1 : 1;
    if (walker->has_balloon || is_narrow(world))
        walker_lift(world, walker, WALKER_FLOATING);
    else if (walker->footing.kind == ON_WALKER)
        jump(world, walker, HOP, LEAP_FORWARD);
    else
        enter(walker, WALKER_WALKING, PASTIMES[WALK].longest);
}

static void choose_pastime(struct world *world, struct walker *walker)
{
    enum pastime pastime = pick_pastime(world);
    bool is_riding = walker->footing.kind == ON_WALKER;
    bool is_carrying = world_rider(world, walker) != NOBODY;
    if (walker->state == WALKER_GREETING)
        walker->direction = -walker->direction;
    else if (random_one_in(&world->random, 3))
        walker->direction = either_way(world);

    /* Piles last a while: only the top one leaves lightly. */
    if ((is_riding && pastime == WALK) ||
        (is_carrying && pastime != DOZE && !random_one_in(&world->random, 3)))
        pastime = is_carrying || random_one_in(&world->random, 2) ? STAND : JUMP;

    int duration =
        random_between(&world->random, PASTIMES[pastime].shortest, PASTIMES[pastime].longest);
    if (pastime == JUMP || pastime == CLIMB)
        jump(world, walker, pastime == JUMP ? HOP : LEAP,
             is_riding          ? LEAP_FORWARD * 5 / 4
             : pastime == CLIMB ? LEAP_FORWARD / 2
                                : 0);
    else if (pastime == WALK)
        enter(walker, WALKER_WALKING, duration);
    else
        enter(walker, pastime == DOZE ? WALKER_DOZING : WALKER_STANDING, duration);
}

/* Two that overlap shuffle apart, and one that a cloud has brought to the edge jumps off. */
static void keep_clear(struct world *world, struct walker *walker)
{
    if (walker->footing.kind == ON_CLOUD && !walker->is_leaving &&
        walker->x > world->width - world->body_width / 3) {
        walker->direction = -1;
        jump(world, walker, HOP, LEAP_FORWARD);
        walker->lands_below = walker->y + 1;
    }
    if (world->tick % TICKS_A_SHUFFLE != 0)
        return;
    int reach = world->body_width * 9 / 10;
    int away = (world_neighbour(world, walker, -1, reach) != NOBODY) -
               (world_neighbour(world, walker, 1, reach) != NOBODY);
    int step = away * across(world, SHUFFLE);
    int room = away < 0 ? walker->x : world->width - walker->x;
    if (away != 0 && room > world->body_width / 2 &&
        world_supports(world, walker->footing, walker->x + step, walker->y))
        walker_shift(world, walker, step);
}

void walker_step(struct world *world, struct walker *walker)
{
    walker->ticks++;
    if (walker_is_settled(walker))
        keep_clear(world, walker);
    if (walker->state == WALKER_FALLING)
        fall(world, walker);
    else if (walker->state == WALKER_FLOATING)
        walker->y -= down(world, clamp_int(2 * walker->ticks - 16, 0, BALLOON_RISE));
    else if (walker->state == WALKER_BEAMED)
        walker->y -= down(world, clamp_int(walker->ticks - 20, 0, BEAM_RISE));
    else if (walker->ticks >= walker->duration && walker->is_leaving)
        leave(world, walker);
    else if (walker->ticks >= walker->duration)
        choose_pastime(world, walker);
    else if (walker->state == WALKER_WALKING)
        walk(world, walker);

    bool is_outside = abs(walker->x - world->width / 2) > (world->width + world->body_width) / 2;
    if (is_outside || (walker->state == WALKER_FLOATING && walker->y < 0))
        walker_lift(world, walker, WALKER_ABSENT);
}

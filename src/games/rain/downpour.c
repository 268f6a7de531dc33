/* The weather, arrivals and departures, and the clouds. */
#include "downpour.h"

#include <string.h>

#include "ttycade/core/memory.h"

enum {
    MAX_BODY = 256 * CELL,
    MAX_CROWD = WORLD_MAX_WALKERS / 2,

    /* In ticks. */
    SHORTEST_SHOWER = 200,
    LONGEST_SHOWER = 330,
    SHORTEST_LULL = 800,
    LONGEST_LULL = 1700,
    LULL_FILL = 1400,  /* how long it takes for a whole crowd to arrive, between showers */
    SHOWER_FILL = 280, /* and in one */
    EMPTY_FILL = 80,   /* and while the window is nearly empty */
    SHORTEST_REST = 20,
    SHORTEST_SAUCER_WAIT = 3000,
    LONGEST_SAUCER_WAIT = 9000,
    TICKS_TO_DRIFT_A_BODY = 330,
};

static int between(struct downpour *downpour, int low, int high)
{
    return random_between(&downpour->world.random, low, max_int(low, high));
}

static void set_weather(struct downpour *downpour, bool is_showering)
{
    downpour->showers += downpour->is_showering && !is_showering;
    downpour->is_showering = is_showering;
    downpour->weather_began = downpour->next_arrival = downpour->world.tick;
    downpour->weather_ends =
        downpour->world.tick + (is_showering ? between(downpour, SHORTEST_SHOWER, LONGEST_SHOWER)
                                             : between(downpour, SHORTEST_LULL, LONGEST_LULL));
}

void downpour_begin(struct downpour *downpour, uint64_t seed, int density)
{
    downpour->world.random = (struct random){seed};
    downpour->density = density;
    downpour->next_saucer = between(downpour, SHORTEST_SAUCER_WAIT / 2, SHORTEST_SAUCER_WAIT * 2);
    set_weather(downpour, true);
}

static bool has_window(const struct world *world)
{
    return world->width > 0 && world->body_width > 0;
}

int downpour_usual_crowd(const struct downpour *downpour)
{
    const struct world *world = &downpour->world;
    if (!has_window(world))
        return 0;
    int tenths_across = world->width * 10 / world->body_width;
    int tenths_down = world->height * 10 / world->body_height;
    int crowd = tenths_across * (tenths_down + 60) / 100 * downpour->density;
    return clamp_int(divide_up(crowd, 13 * DOWNPOUR_USUAL_DENSITY), 1, MAX_CROWD);
}

int downpour_count(const struct downpour *downpour)
{
    int count = 0;
    for (int i = 0; i < downpour->world.walker_limit; i++)
        count += downpour->world.walkers[i].state != WALKER_ABSENT;
    return count;
}

/* Each has a band of the sky to itself, with room for a creature above it and another below. */
static void renew_cloud(struct downpour *downpour, int index)
{
    struct world *world = &downpour->world;
    struct cloud *cloud = &world->clouds[index];
    int top = world->body_height * 9 / 8;
    int band = (world_ground(world) - world->body_height * 7 / 4 - top) / world->cloud_count;
    int usual_speed = world->body_width / TICKS_TO_DRIFT_A_BODY + 1;
    cloud->y = divide_up(top + band * index + between(downpour, 0, band), CELL) * CELL;
    cloud->width = world->body_width * between(downpour, 18, 30) / 10;
    cloud->speed = between(downpour, usual_speed * 2 / 3 + 1, usual_speed * 4 / 3);
    cloud->shape = between(downpour, 0, INT16_MAX);
    cloud->x = -cloud->width;
}

/* Lays the sky out afresh, and lets everyone drop to whatever is under them now. */
static void rearrange(struct downpour *downpour)
{
    struct world *world = &downpour->world;
    world->saucer.state = SAUCER_ABSENT;
    world->cloud_count = 0;
    if (!has_window(world))
        return;
    for (int i = 0; i < world->walker_limit; i++)
        if (world->walkers[i].state != WALKER_ABSENT)
            walker_lift(world, &world->walkers[i], WALKER_FALLING);
    int levels = world_ground(world) / world->body_height;
    if (world->has_text || levels < 3)
        return;
    int room = world->width / world->body_width * (levels + 3);
    world->cloud_count = clamp_int(room / 26, 1, WORLD_MAX_CLOUDS);
    for (int i = 0; i < world->cloud_count; i++) {
        renew_cloud(downpour, i);
        /* Steps of 5/13 of the width keep neighbouring bands' clouds apart. */
        world->clouds[i].x = world->width / 13 * ((2 + 5 * i) % 13);
    }
}

static void set_window(struct downpour *downpour, int columns, int rows)
{
    struct world *world = &downpour->world;
    int width = clamp_int(columns, 1, WORLD_MAX_COLUMNS) * CELL;
    int height = clamp_int(rows, 1, WORLD_MAX_ROWS) * CELL;
    for (int i = 0; i < world->walker_limit; i++) {
        struct walker *walker = &world->walkers[i];
        walker->x = (int)((int64_t)clamp_int(walker->x, 0, world->width) * width / world->width);
        walker->y = (int)((int64_t)max_int(walker->y, 0) * height / world->height) - 1;
    }
    world->width = width;
    world->height = height;
    world->has_text = false;
    downpour->text_hash = 0;
    memset(world->text, 0, sizeof world->text);
    rearrange(downpour);
}

static void add_line(struct downpour *downpour, struct action action)
{
    bool had_text = downpour->world.has_text;
    world_add_text(&downpour->world, action.x % RAIN_LINE_ROW, action.x / RAIN_LINE_ROW, action.y);
    downpour->text_hash = hash_add(hash_add(downpour->text_hash, action.x), action.y);
    if (downpour->world.has_text != had_text)
        rearrange(downpour);
}

static void drop_at(struct world *world, int column, int row)
{
    int x = clamp_int(column, 0, world->width / CELL - 1) * CELL + CELL / 2;
    int y = clamp_int(row, 0, world->height / CELL - 1) * CELL + (CELL + world->body_height) / 2;
    walker_add(world, x, min_int(y, world_ground(world) - 1));
}

static void start_again(struct downpour *downpour)
{
    struct world *world = &downpour->world;
    for (int i = 0; i < world->walker_limit; i++) {
        if (walker_is_settled(&world->walkers[i]) || world->walkers[i].state == WALKER_FALLING) {
            world->walkers[i].is_leaving = true;
            walker_lift(world, &world->walkers[i], WALKER_FLOATING);
        }
    }
    set_weather(downpour, true);
}

void downpour_act(struct downpour *downpour, struct action action)
{
    struct world *world = &downpour->world;
    if (action.verb == RAIN_WINDOW) {
        set_window(downpour, action.x, action.y);
    } else if (action.verb == RAIN_BODY) {
        world->body_width = clamp_int(action.x, CELL, MAX_BODY);
        world->body_height = clamp_int(action.y, CELL, MAX_BODY);
        rearrange(downpour);
    } else if (action.verb == RAIN_LINE) {
        add_line(downpour, action);
    } else if (action.verb == RAIN_DROP && has_window(world)) {
        drop_at(world, action.x, action.y);
    } else if (action.verb == RAIN_AGAIN) {
        start_again(downpour);
    }
}

/* If more than `limit` mean to stay, the one that has stayed longest is told to go. */
static void send_one_away(struct world *world, int limit)
{
    struct walker *oldest = NULL;
    int staying = 0;
    for (int i = 0; i < world->walker_limit; i++) {
        struct walker *walker = &world->walkers[i];
        if (!walker_is_settled(walker) || walker->is_leaving)
            continue;
        staying++;
        oldest = !oldest || walker->arrived_at < oldest->arrived_at ? walker : oldest;
    }
    if (oldest && staying > limit)
        oldest->is_leaving = true;
}

static void arrive(struct downpour *downpour)
{
    struct world *world = &downpour->world;
    int crowd = max_int(1, downpour_usual_crowd(downpour));
    int count = downpour_count(downpour);

    /* A tiny window is full before it has its crowd, so there one must go for another to come. */
    int room = max_int(1, world->width / world->body_width) *
               max_int(1, world_ground(world) * 8 / 9 / world->body_height);
    bool is_brisk = downpour->is_showering || count < crowd || count >= room;
    int wait = (count < crowd / 2 ? EMPTY_FILL : is_brisk ? SHOWER_FILL : LULL_FILL) / crowd;
    downpour->next_arrival = world->tick + between(downpour, wait / 3, wait * 5 / 3);
    if (count >= room)
        send_one_away(world, room - 1);
    if (count >= room || count > crowd * 3 / 2)
        return;
    int margin = min_int(world->body_width, world->width) / 2;
    struct walker *walker = walker_add(world, between(downpour, margin, world->width - margin), 0);
    if (!walker)
        return;
    walker->speed_y = world->body_height / 8;

    /* Inside a paragraph it would hide the lines above it. And some pass in front of the upper
     * lines, or the lower ones would stay empty. */
    walker->wants_ledge = !random_one_in(&world->random, 8);
    if (world->has_text && !random_one_in(&world->random, 3))
        walker->lands_below = between(downpour, 0, world->height - world->body_height);
}

/* If everyone is at rest, the one that has stood longest thinks of something else to do. */
static void stir(struct world *world)
{
    struct walker *idlest = NULL;
    for (int i = 0; i < world->walker_limit; i++) {
        struct walker *walker = &world->walkers[i];
        if (walker->state == WALKER_STANDING)
            idlest = !idlest || walker->ticks > idlest->ticks ? walker : idlest;
        else if (walker->state != WALKER_ABSENT && walker->state != WALKER_DOZING)
            return;
    }
    if (idlest)
        idlest->duration = min_int(idlest->duration, SHORTEST_REST);
}

static void drift_clouds(struct downpour *downpour)
{
    struct world *world = &downpour->world;
    for (int i = 0; i < world->cloud_count; i++) {
        world->clouds[i].x += world->clouds[i].speed;
        if (world->clouds[i].x > world->width + world->body_width)
            renew_cloud(downpour, i);
    }
    for (int i = 0; i < world->walker_limit; i++) {
        struct walker *walker = &world->walkers[i];
        if (walker->footing.kind == ON_CLOUD)
            walker_shift(world, walker, world->clouds[walker->footing.index].speed);
    }
}

void downpour_step(struct downpour *downpour)
{
    struct world *world = &downpour->world;
    if (!has_window(world))
        return;
    world->tick++;
    world->has_landing = false;
    if (world->tick >= downpour->weather_ends)
        set_weather(downpour, !downpour->is_showering);
    if (world->tick >= downpour->next_arrival)
        arrive(downpour);
    if (!downpour->is_showering)
        send_one_away(world, downpour_usual_crowd(downpour));

    stir(world);
    drift_clouds(downpour);
    for (int i = 0; i < world->walker_limit; i++)
        if (world->walkers[i].state != WALKER_ABSENT)
            walker_step(world, &world->walkers[i]);
    if (world->saucer.state != SAUCER_ABSENT) {
        saucer_step(world);
    } else if (world->tick >= downpour->next_saucer && !downpour->is_showering) {
        saucer_call(world);
        downpour->next_saucer =
            world->tick + between(downpour, SHORTEST_SAUCER_WAIT, LONGEST_SAUCER_WAIT);
    }
}

uint64_t downpour_hash(const struct downpour *downpour)
{
    const struct world *world = &downpour->world;
    const int64_t whole[] = {(int64_t)world->random.state,
                             (int64_t)downpour->text_hash,
                             world->tick,
                             world->width,
                             world->height,
                             world->body_width,
                             world->body_height,
                             world->saucer.state,
                             world->saucer.x};
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < COUNT_OF(whole); i++)
        hash = hash_add(hash, whole[i]);
    for (int i = 0; i < world->cloud_count; i++)
        hash = hash_add(hash_add(hash, world->clouds[i].x), world->clouds[i].y);
    for (int i = 0; i < world->walker_limit; i++) {
        const struct walker *walker = &world->walkers[i];
        hash = hash_add(hash_add(hash, walker->state), walker->species);
        hash = hash_add(hash_add(hash, walker->x), walker->y);
    }
    return hash;
}

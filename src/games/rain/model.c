/* Filling the slots with creatures, and clearing them again. */
#include "model.h"

#include "ttycade/core/geometry.h"

enum {
    LAST_SPECIES = (1 << 30) - 1,
    WAVE_TICKS = 3, /* between one diagonal of the crowd leaving and the next */
};

static void enter(struct rain *rain, enum rain_phase phase)
{
    rain->phase = phase;
    rain->phase_began = rain->tick;
    if (phase == RAIN_BANNER)
        rain->banner_ends = rain->tick + RAIN_BANNER_TICKS;
}

void rain_begin(struct rain *rain, uint64_t seed, enum rain_phase phase, bool endless)
{
    rain->random = (struct random){seed};
    rain->endless = endless;
    enter(rain, phase);
}

int rain_leaving_ticks(const struct rain *rain, const struct creature *creature)
{
    if (rain->phase != RAIN_CLEARING)
        return -1;
    return (int)(rain->tick - rain->phase_began) - (creature->column + creature->row) * WAVE_TICKS;
}

/* Forgets the creatures that have left, or whose slots are no longer in the grid. */
static void remove_the_absent(struct rain *rain)
{
    int kept = 0;
    for (int i = 0; i < rain->count; i++) {
        struct creature creature = rain->creatures[i];
        if (creature.column < rain->columns && creature.row < rain->rows &&
            rain_leaving_ticks(rain, &creature) < RAIN_LEAVING_TICKS)
            rain->creatures[kept++] = creature;
        else
            rain->taken[creature.row][creature.column] = false;
    }
    rain->count = kept;
}

static bool has_room(const struct rain *rain)
{
    return rain->count < min_int(RAIN_MAX_CREATURES, rain->columns * rain->rows);
}

static void set_grid(struct rain *rain, int columns, int rows)
{
    rain->columns = clamp_int(columns, 0, RAIN_MAX_SIDE);
    rain->rows = clamp_int(rows, 0, RAIN_MAX_SIDE);
    remove_the_absent(rain);
    if (rain->phase == RAIN_FULL && has_room(rain))
        enter(rain, RAIN_FILLING);
}

static void act(struct rain *rain, struct action action)
{
    if (action.verb == RAIN_GRID) {
        set_grid(rain, action.x, action.y);
    } else if (rain->phase == RAIN_WAITING) {
        rain->clicked = action.verb == RAIN_CLICK;
        enter(rain, rain->clicked || action.verb == RAIN_START ? RAIN_BANNER : RAIN_DECLINED);
    } else if (action.verb == RAIN_AGAIN &&
               (rain->phase == RAIN_FILLING || rain->phase == RAIN_FULL)) {
        enter(rain, RAIN_CLEARING);
    }
}

/* Returns how many are still in the air. */
static int fall(struct rain *rain)
{
    int falling = 0;
    for (int i = 0; i < rain->count; i++) {
        struct creature *creature = &rain->creatures[i];
        if (creature->height == 0)
            continue;
        creature->height = max_int(0, creature->height - RAIN_FALL_SPEED);
        if (creature->height > 0) {
            falling++;
        } else {
            creature->landed_at = rain->tick;
            rain->has_landing = true;
        }
    }
    return falling;
}

static void add_creature(struct rain *rain)
{
    int passed_over =
        random_between(&rain->random, 0, rain->columns * rain->rows - rain->count - 1);
    int slot = 0;
    while (rain->taken[slot / rain->columns][slot % rain->columns] || passed_over-- > 0)
        slot++;

    struct creature creature = {.column = slot % rain->columns, .row = slot / rain->columns};
    creature.species = random_between(&rain->random, 0, LAST_SPECIES);
    creature.facing = random_between(&rain->random, 0, RAIN_FACINGS - 1);
    creature.height = (creature.row + 1) * RAIN_SLOT_HEIGHT;
    rain->taken[creature.row][creature.column] = true;
    rain->creatures[rain->count++] = creature;
}

static void fill(struct rain *rain)
{
    int falling = fall(rain);
    if (has_room(rain) && falling < RAIN_MAX_FALLING)
        add_creature(rain);
    else if (falling == 0)
        enter(rain, RAIN_FULL);
}

static void clear(struct rain *rain)
{
    fall(rain);
    remove_the_absent(rain);
    if (rain->count == 0)
        enter(rain, RAIN_FILLING);
}

void rain_step(struct rain *rain, const struct actions *actions)
{
    rain->tick++;
    rain->has_landing = false;
    for (int i = 0; i < actions->count; i++)
        act(rain, actions->list[i]);

    if (rain->phase == RAIN_BANNER && rain->tick >= rain->banner_ends)
        enter(rain, RAIN_FILLING);
    if (rain->phase == RAIN_FULL && rain->endless &&
        rain->tick - rain->phase_began >= RAIN_LINGER_TICKS)
        enter(rain, RAIN_CLEARING);

    if (rain->phase == RAIN_FILLING)
        fill(rain);
    else if (rain->phase == RAIN_CLEARING)
        clear(rain);
}

uint64_t rain_hash(const struct rain *rain)
{
    uint64_t hash = hash_add(HASH_START, (int64_t)rain->random.state);
    hash = hash_add(hash_add(hash, rain->phase), rain->tick - rain->phase_began);
    hash = hash_add(hash_add(hash, rain->columns), rain->rows);
    for (int i = 0; i < rain->count; i++) {
        const struct creature *creature = &rain->creatures[i];
        hash = hash_add(hash_add(hash, creature->column), creature->row);
        hash = hash_add(hash_add(hash, creature->species), creature->facing);
        hash = hash_add(hash_add(hash, creature->height), creature->landed_at);
    }
    return hash;
}

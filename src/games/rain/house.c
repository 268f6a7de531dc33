/* Filling the slots with creatures, and clearing them again. */
#include "house.h"

#include "ttycade/core/geometry.h"

enum { WAVE_TICKS = 3 }; /* between one diagonal of the crowd leaving and the next */

static void enter(struct house *house, enum rain_phase phase)
{
    house->phase = phase;
    house->phase_began = house->tick;
    if (phase == RAIN_BANNER)
        house->banner_ends = house->tick + RAIN_BANNER_TICKS;
}

void house_begin(struct house *house, uint64_t seed, enum rain_phase phase, bool refills)
{
    house->random = (struct random){seed};
    house->after_banner = RAIN_FILLING;
    house->refills = refills;
    enter(house, phase);
}

int house_leaving_ticks(const struct house *house, const struct creature *creature)
{
    if (house->phase != RAIN_CLEARING)
        return -1;
    return (int)(house->tick - house->phase_began) -
           (creature->column + creature->row) * WAVE_TICKS;
}

/* Forgets the creatures that have left, or whose slots are no longer in the grid. */
static void remove_departed(struct house *house)
{
    int kept = 0;
    for (int i = 0; i < house->count; i++) {
        struct creature creature = house->creatures[i];
        if (creature.column < house->columns && creature.row < house->rows &&
            house_leaving_ticks(house, &creature) < RAIN_LEAVING_TICKS)
            house->creatures[kept++] = creature;
        else
            house->taken[creature.row][creature.column] = false;
    }
    house->count = kept;
}

static bool has_room(const struct house *house)
{
    return house->count < min_int(RAIN_MAX_CREATURES, house->columns * house->rows);
}

static void set_grid(struct house *house, int columns, int rows)
{
    house->columns = clamp_int(columns, 0, RAIN_MAX_SIDE);
    house->rows = clamp_int(rows, 0, RAIN_MAX_SIDE);
    remove_departed(house);
    if (house->phase == RAIN_FULL && has_room(house))
        enter(house, RAIN_FILLING);
}

static void act(struct house *house, struct action action)
{
    if (action.verb == RAIN_GRID) {
        set_grid(house, action.x, action.y);
    } else if (house->phase == RAIN_WAITING && action.verb < RAIN_GRID) {
        house->clicked = action.verb == RAIN_CLICK;
        enter(house, house->clicked || action.verb == RAIN_START ? RAIN_BANNER : RAIN_DECLINED);
    } else if (action.verb == RAIN_AGAIN &&
               (house->phase == RAIN_FILLING || house->phase == RAIN_FULL)) {
        enter(house, RAIN_CLEARING);
    }
}

/* Returns how many are still in the air. */
static int fall(struct house *house)
{
    int falling = 0;
    for (int i = 0; i < house->count; i++) {
        struct creature *creature = &house->creatures[i];
        if (creature->height == 0)
            continue;
        creature->height = max_int(0, creature->height - RAIN_FALL_SPEED);
        if (creature->height > 0) {
            falling++;
        } else {
            creature->landed_at = house->tick;
            house->has_landing = true;
        }
    }
    return falling;
}

static void add_creature(struct house *house)
{
    int passed_over =
        random_between(&house->random, 0, house->columns * house->rows - house->count - 1);
    int slot = 0;
    while (house->taken[slot / house->columns][slot % house->columns] || passed_over-- > 0)
        slot++;

    struct creature creature = {.column = slot % house->columns, .row = slot / house->columns};
    creature.species = random_between(&house->random, 0, RAIN_LAST_SPECIES);
    creature.facing = random_between(&house->random, 0, RAIN_FACINGS - 1);
    creature.height = (creature.row + 1) * RAIN_SLOT_HEIGHT;
    house->taken[creature.row][creature.column] = true;
    house->creatures[house->count++] = creature;
}

static void fill(struct house *house)
{
    int falling = fall(house);
    if (has_room(house) && falling < RAIN_MAX_FALLING)
        add_creature(house);
    else if (falling == 0)
        enter(house, RAIN_FULL);
}

static void clear(struct house *house)
{
    fall(house);
    remove_departed(house);
    if (house->count == 0)
        enter(house, RAIN_FILLING);
}

void house_step(struct house *house, const struct actions *actions)
{
    house->tick++;
    house->has_landing = false;
    for (int i = 0; i < actions->count; i++)
        act(house, actions->list[i]);

    if (house->phase == RAIN_BANNER && house->tick >= house->banner_ends)
        enter(house, house->after_banner);
    if (house->phase == RAIN_FULL && house->refills &&
        house->tick - house->phase_began >= RAIN_FULL_TICKS)
        enter(house, RAIN_CLEARING);

    if (house->phase == RAIN_FILLING)
        fill(house);
    else if (house->phase == RAIN_CLEARING)
        clear(house);
}

uint64_t house_hash(const struct house *house)
{
    uint64_t hash = hash_add(HASH_START, (int64_t)house->random.state);
    hash = hash_add(hash_add(hash, house->phase), house->tick - house->phase_began);
    hash = hash_add(hash_add(hash, house->columns), house->rows);
    for (int i = 0; i < house->count; i++) {
        const struct creature *creature = &house->creatures[i];
        hash = hash_add(hash_add(hash, creature->column), creature->row);
        hash = hash_add(hash_add(hash, creature->species), creature->facing);
        hash = hash_add(hash_add(hash, creature->height), creature->landed_at);
    }
    return hash;
}

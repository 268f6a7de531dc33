/* The aquarium as the saver sees it. */
#include <stdlib.h>

#include "../seabattle/rules.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/games/game.h"
#include "view.h"

struct aquarium {
    uint64_t seed;
    int floor[FIELD_WIDTH];
    struct tank tank;
};

static const struct control NO_CONTROLS[] = {{0}};
static const struct option_spec NO_OPTIONS[] = {{0}};

static struct game_rules rules(UNUSED const struct game_setup *setup)
{
    return (struct game_rules){1};
}

static void *create(const struct game_setup *setup)
{
    struct aquarium *aquarium = memory_new(1, sizeof *aquarium);
    aquarium->seed = setup->seed;

    /* A battle's floor, but lower and flatter, to leave more room to swim. */
    struct battle battle = battle_new(BATTLE_CLASSIC, 1, setup->seed);
    for (int x = 0; x < FIELD_WIDTH; x++)
        aquarium->floor[x] = TANK_FLOOR + (battle.floor[x] - FLOOR_START) / 2;
    aquarium->tank = tank_new(setup->seed);
    return aquarium;
}

static void step(void *self, UNUSED const struct actions *actions)
{
    struct aquarium *aquarium = self;
    tank_step(&aquarium->tank);
}

static void draw(void *self, const struct game_window *window, struct scene *scene)
{
    const struct aquarium *aquarium = self;
    aquarium_draw(&aquarium->tank, aquarium->floor, aquarium->seed, window->art, scene);
}

static struct game_status status(UNUSED const void *self)
{
    return (struct game_status){GAME_READY};
}

static uint64_t hash(const void *self)
{
    const struct aquarium *aquarium = self;
    return tank_hash(&aquarium->tank);
}

const struct game AQUARIUM = {
    .name = "aquarium",
    .title = "Aquarium",
    .summary = "The sea at peace",
    .sheets = "seabattle aquarium",
    .rules_version = 1,
    .tick_us = SECOND / TANK_TICKS_A_SECOND,
    .min_columns = 1,
    .min_rows = 1,
    .controls = NO_CONTROLS,
    .options = NO_OPTIONS,
    .rules = rules,
    .create = create,
    .destroy = free,
    .step = step,
    .draw = draw,
    .status = status,
    .hash = hash,
};

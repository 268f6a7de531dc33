/* The aquarium as the saver sees it. */
#include "aquarium.h"

#include <stdlib.h>

#include "../seabattle/rules.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/games/game.h"

enum { OPTION_DENSITY, OPTION_SPEED };
enum { VERB_WINDOW }; /* with its columns and rows */

struct aquarium {
    uint64_t seed;
    int density;
    int speed_percent, progress_percent; /* the tank steps each time that the progress is 100 */
    bool has_begun;
    int floor[FIELD_WIDTH];
    struct tank tank;
};

static const struct control CONTROLS[] = {[VERB_WINDOW] = {"window"}, {0}};

static const struct option_spec OPTIONS[] = {
    [OPTION_DENSITY] = {"density", OPTION_NUMBER, .low = 1, GAME_MAX_DENSITY},
    [OPTION_SPEED] = {"speed", OPTION_NUMBER, .low = 1, GAME_MAX_SPEED},
    {0},
};

static struct game_rules rules(UNUSED const struct game_setup *setup)
{
    return (struct game_rules){1};
}

static void *create(const struct game_setup *setup)
{
    struct aquarium *aquarium = memory_new(1, sizeof *aquarium);
    aquarium->seed = setup->seed;
    aquarium->density = setup->values[OPTION_DENSITY].number;
    aquarium->speed_percent = game_speed_percent(setup->values[OPTION_SPEED].number);

    /* A battle's floor, but lower and flatter, to leave more room to swim. */
    struct battle battle = battle_new(BATTLE_CLASSIC, 1, setup->seed);
    for (int x = 0; x < FIELD_WIDTH; x++)
        aquarium->floor[x] = TANK_FLOOR + (battle.floor[x] - FLOOR_START) / 2;
    aquarium->tank = tank_new(setup->seed, TANK_USUAL_SCHOOLS);
    return aquarium;
}

/* A large window's fish are larger too, so the schools grow with its side and not with its area. */
static int schools_for(int density, int columns, int rows)
{
    enum { USUAL_DENSITY = 5, USUAL_SIDES = 80 + 2 * 24 };
    int sides = max_int(USUAL_SIDES, columns + 2 * rows);
    int schools = TANK_USUAL_SCHOOLS * (density ? density : USUAL_DENSITY) * sides /
                  (USUAL_DENSITY * USUAL_SIDES);
    return min_int(schools, TANK_MAX_SCHOOLS);
}

static void step(void *self, const struct actions *actions)
{
    struct aquarium *aquarium = self;
    for (int i = 0; i < actions->count; i++)
        aquarium->tank.schools =
            schools_for(aquarium->density, actions->list[i].x, actions->list[i].y);
    if (!aquarium->has_begun)
        aquarium->tank = tank_new(aquarium->seed, aquarium->tank.schools);
    aquarium->has_begun = true;
    aquarium->progress_percent += aquarium->speed_percent;
    for (; aquarium->progress_percent >= 100; aquarium->progress_percent -= 100)
        tank_step(&aquarium->tank);
}

static void interpret(UNUSED void *self, const struct game_window *window,
                      const struct event *event, struct actions *actions)
{
    if (!event)
        actions_add(actions, VERB_WINDOW, window->stage->columns, window->stage->rows);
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
    .controls = CONTROLS,
    .options = OPTIONS,
    .rules = rules,
    .create = create,
    .destroy = free,
    .step = step,
    .interpret = interpret,
    .draw = draw,
    .status = status,
    .hash = hash,
};

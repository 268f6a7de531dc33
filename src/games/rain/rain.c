/* The rain, as the engine sees it. */
#include <stdlib.h>

#include "backdrop.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "view.h"

enum { OPTION_GUMMI, OPTION_SLOT };

enum {
    MIN_ASKED_SLOT = 8,
    MAX_ASKED_SLOT = 128,
    PATTER_TICKS = 3, /* a sound for every landing would be a buzz */
};

static const struct control CONTROLS[] = {
    [RAIN_START] = {"start", "Enter", "take the gummi", CONTROL_TAP},
    [RAIN_AGAIN] = {"again", "Space", "clear and rain again", CONTROL_TAP},
    [RAIN_CLICK] = {"click"},
    [RAIN_DECLINE] = {"decline"},
    [RAIN_GRID] = {"grid"},
    {0},
};

static const struct game_option OPTIONS[] = {
    [OPTION_GUMMI] = {"gummi", NULL, "wait for a click on a gummi, or Enter"},
    [OPTION_SLOT] = {"slot", "N", "the most room for a creature, in pixels (8 to 128)"},
    {0},
};

struct rain_game {
    struct rain rain;
    struct cast cast;
    const char *backdrop;
};

static void *create(const struct game_setup *setup, struct error *error)
{
    const char *slot = setup->values[OPTION_SLOT];
    int asked_slot = 0;
    if (slot && !text_to_int(slot, MIN_ASKED_SLOT, MAX_ASKED_SLOT, &asked_slot)) {
        error_set(error, "slot must be from %d to %d, not '%s'", MIN_ASKED_SLOT, MAX_ASKED_SLOT,
                  slot);
        return NULL;
    }
    struct rain_game *game = memory_new(1, sizeof *game);
    game->cast.asked_slot = asked_slot;
    game->backdrop = setup->backdrop;
    enum rain_phase opening = setup->values[OPTION_GUMMI] ? RAIN_WAITING : RAIN_BANNER;
    rain_begin(&game->rain, setup->seed, setup->unattended ? RAIN_FILLING : opening,
               setup->unattended);
    return game;
}

static void destroy(void *self)
{
    struct rain_game *game = self;
    cast_free(&game->cast);
    free(game);
}

static void step(void *self, const struct actions *actions)
{
    struct rain_game *game = self;
    rain_step(&game->rain, actions);
}

static void think(void *self, bool playing, struct actions *actions)
{
    const struct rain_game *game = self;
    if (playing && game->rain.phase == RAIN_WAITING)
        actions_add(actions, RAIN_START, 0, 0);
}

static void interpret(void *self, const struct game_window *window, const struct event *event,
                      struct actions *actions)
{
    struct rain_game *game = self;
    if (!event) {
        cast_update(&game->cast, window);
        actions_add(actions, RAIN_GRID, game->cast.columns, game->cast.rows);
    } else if (game->rain.phase != RAIN_WAITING) {
        return;
    } else if (event_is_keystroke(event)) {
        actions_add(actions, RAIN_DECLINE, 0, 0);
    } else if (event->kind == EVENT_MOUSE && event->mouse.kind == MOUSE_PRESS &&
               rain_gummi_is_at(window, event->mouse.column, event->mouse.row)) {
        actions_add(actions, RAIN_CLICK, 0, 0);
    }
}

static void draw(void *self, const struct game_window *window, struct scene *scene)
{
    struct rain_game *game = self;
    if (scene_needs_scenery(scene, 0) && game->backdrop)
        backdrop_draw(game->backdrop, scene);
    cast_update(&game->cast, window);
    rain_draw(&game->rain, &game->cast, window, scene);
}

static struct game_status status(const void *self)
{
    const struct rain *rain = &((const struct rain_game *)self)->rain;
    return (struct game_status){
        .sounds = rain->has_landing && rain->tick % PATTER_TICKS == 0 ? sound_bit(SOUND_LAND) : 0,
        .music = rain->phase != RAIN_WAITING && rain->phase != RAIN_DECLINED,
        .sound_wanted = rain->clicked,
        .inviting = rain->phase == RAIN_WAITING,
        .dismissed = rain->phase == RAIN_DECLINED,
        .facts = {{"creatures", rain->count}},
    };
}

static uint64_t hash(const void *self)
{
    const struct rain_game *game = self;
    return rain_hash(&game->rain);
}

const struct game RAIN = {
    .name = "rain",
    .alias = "monsterhouse",
    .title = "Creature Rain",
    .summary = "Watch creatures rain down and fill the window",
    .sheets = "rain creatures",
    .rules_version = 1,
    .tick_us = RAIN_TICK_MS * MILLISECOND,
    .min_columns = 10,
    .min_rows = 5,
    .uses_mouse = true,
    .controls = CONTROLS,
    .options = OPTIONS,
    .create = create,
    .destroy = destroy,
    .step = step,
    .think = think,
    .interpret = interpret,
    .draw = draw,
    .status = status,
    .hash = hash,
};

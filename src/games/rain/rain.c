/* The rain, as the engine sees it. */
#include <stdlib.h>

#include "backdrop.h"
#include "house_view.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"

enum { OPTION_GUMMI, OPTION_SLOT, OPTION_BACKDROP };

enum {
    MIN_ASKED_SLOT = 8,
    MAX_ASKED_SLOT = 128,
    LANDING_SOUND_TICKS = 3, /* a sound for every landing would be a buzz */
};

static const struct control CONTROLS[] = {
    [RAIN_START] = {"start", "Enter", "take the gummi", CONTROL_TAP},
    [RAIN_AGAIN] = {"again", "Space", "clear and rain again", CONTROL_TAP},
    [RAIN_CLICK] = {"click"},
    [RAIN_DECLINE] = {"decline"},
    [RAIN_GRID] = {"grid"},
    {0},
};

static const struct option_spec OPTIONS[] = {
    [OPTION_GUMMI] = {"gummi", OPTION_FLAG, "wait for a click on a gummi, or Enter"},
    [OPTION_SLOT] = {"slot", OPTION_NUMBER, "the most room for a creature, in pixels (8 to 128)",
                     MIN_ASKED_SLOT, MAX_ASKED_SLOT},
    [OPTION_BACKDROP] = {"backdrop", OPTION_FILE, "text for the rain to fall over"},
    {0},
};

struct rain_game {
    struct house house;
    struct species species;
    const char *backdrop;
};

static struct game_rules rules(UNUSED const struct game_setup *setup)
{
    return (struct game_rules){1};
}

/* Left to itself, the rain would make a crowd of its smallest drawings. */
static struct game_preview preview(const struct stage *shown)
{
    int slot = stage_has_pixels(shown) ? 32 : 0;
    return (struct game_preview){
        shown->columns, shown->rows, {[OPTION_SLOT] = {slot > 0, slot}}, SECOND / 3};
}

static void *create(const struct game_setup *setup)
{
    struct rain_game *game = memory_new(1, sizeof *game);
    game->species.asked_slot = setup->values[OPTION_SLOT].number;
    game->backdrop = setup->values[OPTION_BACKDROP].text;
    enum rain_phase opening = setup->values[OPTION_GUMMI].is_given ? RAIN_WAITING : RAIN_BANNER;
    house_begin(&game->house, setup->seed, setup->unattended ? RAIN_FILLING : opening,
                setup->unattended);
    return game;
}

static void destroy(void *self)
{
    struct rain_game *game = self;
    species_free(&game->species);
    free(game);
}

static void step(void *self, const struct actions *actions)
{
    struct rain_game *game = self;
    house_step(&game->house, actions);
}

static void think(void *self, unsigned players, struct actions *actions)
{
    bool playing = players & 1;
    const struct rain_game *game = self;
    if (playing && game->house.phase == RAIN_WAITING)
        actions_add(actions, RAIN_START, 0, 0);
}

static void interpret(void *self, const struct game_window *window, const struct event *event,
                      struct actions *actions)
{
    struct rain_game *game = self;
    if (!event) {
        species_update(&game->species, window);
        actions_add(actions, RAIN_GRID, game->species.columns, game->species.rows);
    } else if (game->house.phase != RAIN_WAITING) {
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
    species_update(&game->species, window);
    house_draw(&game->house, &game->species, window, scene);
}

static struct game_status status(const void *self)
{
    const struct house *house = &((const struct rain_game *)self)->house;
    enum game_phase phase = house->phase == RAIN_WAITING    ? GAME_ASKING
                            : house->phase == RAIN_DECLINED ? GAME_DECLINED
                                                            : GAME_READY;
    return (struct game_status){
        .phase = phase,
        .sounds = house->has_landing && house->tick % LANDING_SOUND_TICKS == 0
                      ? sound_bit(SOUND_LAND)
                      : 0,
        .music = phase != GAME_READY ? MUSIC_OFF
                 : house->clicked    ? MUSIC_REQUESTED
                                     : MUSIC_ON,
        .facts = {{"creatures", house->count}},
    };
}

static uint64_t hash(const void *self)
{
    const struct rain_game *game = self;
    return house_hash(&game->house);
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
    .shows_pack = true,
    .controls = CONTROLS,
    .options = OPTIONS,
    .rules = rules,
    .preview = preview,
    .create = create,
    .destroy = destroy,
    .step = step,
    .think = think,
    .interpret = interpret,
    .draw = draw,
    .status = status,
    .hash = hash,
};

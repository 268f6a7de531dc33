/* Sea battle as the engine sees it. */
#include <stdlib.h>

#include "bot.h"
#include "rules.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "view/view.h"

struct seabattle {
    struct battle battle;
    struct sea_bot bot;
    struct sea_view view;
    bool bot_playing;
};

static const struct control CONTROLS[] = {
    [BATTLE_LEFT] = {"left", "Left a h", "sail left", CONTROL_LEFT},
    [BATTLE_RIGHT] = {"right", "Right d l", "sail right", CONTROL_RIGHT},
    [BATTLE_STOP] = {"stop", "Down s j", "stop", CONTROL_STOP},
    [BATTLE_FIRE] = {"fire", "Space Up w k", "drop a depth charge", CONTROL_TAP},
    [BATTLE_START] = {"start", "Enter", "start a round", CONTROL_TAP},
    {0},
};

enum { OPTION_MODE };

static const char *const MODE_NAMES[] = {
    [BATTLE_CLASSIC] = "classic", [BATTLE_ARCADE] = "arcade", NULL};

static const struct option_spec OPTIONS[] = {
    [OPTION_MODE] = {"mode", OPTION_CHOICE, "one submarine a round, or waves of them",
                     .choices = MODE_NAMES},
    {0},
};

static const unsigned SOUNDS[INCIDENT_KINDS] = {
    [INCIDENT_DROP] = 1U << SOUND_SPLASH,
    [INCIDENT_CHARGE_GROUNDED] = 1U << SOUND_LAND,
    [INCIDENT_SUBMARINE_HIT] = 1U << SOUND_EXPLOSION,
    [INCIDENT_SHIP_HIT] = 1U << SOUND_EXPLOSION,
    [INCIDENT_EXTRA_LIFE] = 1U << SOUND_BIG_POP,
    [INCIDENT_VICTORY] = 1U << SOUND_WIN,
    [INCIDENT_GAME_OVER] = 1U << SOUND_LOSE,
};

static struct game_rules rules(const struct game_setup *setup)
{
    return (struct game_rules){1, MODE_NAMES[setup->values[OPTION_MODE].number]};
}

/* A wider sea gets larger vessels, and the arcade keeps some of them in view. */
static struct game_preview preview(const struct stage *shown)
{
    enum { WIDTH_PERCENT = 140 };
    return (struct game_preview){shown->columns * WIDTH_PERCENT / 100,
                                 shown->rows,
                                 {[OPTION_MODE] = {true, BATTLE_ARCADE}},
                                 4 * SECOND};
}

static void *create(const struct game_setup *setup)
{
    struct seabattle *game = memory_new(1, sizeof *game);
    game->view.seed = setup->seed;
    game->battle = battle_new((enum battle_mode)setup->values[OPTION_MODE].number, setup->seed);
    game->bot.plays_on = game->bot_playing = setup->unattended;
    return game;
}

static bool is_still(const struct seabattle *game)
{
    return battle_is_waiting(&game->battle) && sea_view_is_still(&game->view) && !game->bot_playing;
}

static void step(void *self, const struct actions *actions)
{
    struct seabattle *game = self;
    battle_step(&game->battle, actions);
    if (!is_still(game))
        sea_view_step(&game->view, &game->battle);
}

static void think(void *self, unsigned players, struct actions *actions)
{
    bool playing = players & 1;
    struct seabattle *game = self;
    game->bot_playing = playing;
    if (playing)
        sea_bot_think(&game->bot, &game->battle, actions);
}

static void draw(void *self, const struct game_window *window, struct scene *scene)
{
    const struct seabattle *game = self;
    sea_view_draw(&game->view, &game->battle, window, scene);
}

static struct game_status status(const void *self)
{
    const struct seabattle *game = self;
    const struct battle *battle = &game->battle;
    unsigned sounds = 0;
    for (int i = 0; i < battle->incident_count; i++)
        sounds |= SOUNDS[battle->incidents[i].kind];
    return (struct game_status){
        .phase = battle->phase == BATTLE_OVER    ? GAME_OVER
                 : battle->phase == BATTLE_TITLE ? GAME_READY
                                                 : GAME_UNDERWAY,
        .score = battle->score,
        .attempt = battle->attempt,
        .pause_on_stall = !battle_is_waiting(battle),
        .still = is_still(game),
        .sounds = sounds,
        .facts = {{"ship_x", battle->ship.x}, {"lives", battle->lives}},
    };
}

static uint64_t hash(const void *self)
{
    const struct seabattle *game = self;
    return battle_hash(&game->battle);
}

const struct game SEABATTLE = {
    .name = "seabattle",
    .title = "Sea Battle",
    .summary = "Depth-charge submarines and dodge their torpedoes",
    .sheets = "seabattle",
    .rules_version = 1,
    .tick_us = (SECOND + BATTLE_TICKS_A_SECOND / 2) / BATTLE_TICKS_A_SECOND,
    .min_columns = 40,
    .min_rows = 14,
    .controls = CONTROLS,
    .restart_verb = BATTLE_START,
    .options = OPTIONS,
    .modes = &OPTIONS[OPTION_MODE],
    .rules = rules,
    .preview = preview,
    .create = create,
    .destroy = free,
    .step = step,
    .think = think,
    .draw = draw,
    .status = status,
    .hash = hash,
};

/* Sea battle as the engine sees it. */
#include <stdlib.h>

#include "bot.h"
#include "rules.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "view/view.h"

/* For steering with the mouse. Zeroed, it has not seen the pointer yet. */
struct sea_pointer {
    bool is_known;
    int rest_x; /* where it last steered to, or lay while the keys steered */
};

struct seabattle {
    struct battle battle;
    struct sea_bot bots[2]; /* by player */
    struct sea_pointer pointer;
    struct sea_view view;
    bool is_bot_alone; /* no person is playing, so the bot needs its ticks even between rounds */
};

static const struct control CONTROLS[] = {
    [BATTLE_LEFT] = {"left", "Left a h", "sail left", CONTROL_LEFT},
    [BATTLE_RIGHT] = {"right", "Right d l", "sail right", CONTROL_RIGHT},
    [BATTLE_STOP] = {"stop", "Down s j", "stop", CONTROL_STOP},
    [BATTLE_FIRE] = {"fire", "Space Up w k", "drop a depth charge", CONTROL_TAP},
    [BATTLE_START] = {"start", "Enter", "start, choose, or fire the fuse", CONTROL_TAP},
    [BATTLE_SAIL_TO] = {"sail-to", NULL, "sail to the pointer", CONTROL_TAP},
    [BATTLE_RISE] = {"rise", "Up w k", "submarine: rise", CONTROL_TAP, .is_versus = true},
    [BATTLE_DIVE] = {"dive", "Down s j", "submarine: dive", CONTROL_TAP, .is_versus = true},
    [BATTLE_POINT_AT] = {"point-at", NULL, "point at a card", CONTROL_TAP},
    {0},
};

enum { OPTION_MODE };

static const char *const MODE_NAMES[] = {
    [BATTLE_CLASSIC] = "classic", [BATTLE_ARCADE] = "arcade", [BATTLE_VERSUS] = "versus", NULL};

static const struct option_spec OPTIONS[] = {
    [OPTION_MODE] = {"mode", OPTION_CHOICE, "one submarine a round, waves, or two players",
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
    [INCIDENT_ARMOR_HIT] = 1U << SOUND_EXPLOSION,
    [INCIDENT_DEFLECTED] = 1U << SOUND_LAND,
    [INCIDENT_SHOT_DOWN] = 1U << SOUND_POP,
    [INCIDENT_PICKUP] = 1U << SOUND_BIG_POP,
    [INCIDENT_SHIELD_BROKEN] = 1U << SOUND_EXPLOSION,
    [INCIDENT_MULTIPLIER] = 1U << SOUND_POP,
    [INCIDENT_WARNING] = 1U << SOUND_POP,
    [INCIDENT_LAUNCH] = 1U << SOUND_SPLASH,
    [INCIDENT_COUNTDOWN] = 1U << SOUND_POP,
    [INCIDENT_BURST] = 1U << SOUND_BIG_POP,
    [INCIDENT_BREACH] = 1U << SOUND_EXPLOSION,
    [INCIDENT_ENRAGED] = 1U << SOUND_LOSE,
    [INCIDENT_UPGRADE] = 1U << SOUND_BIG_POP,
};

static enum battle_mode mode_of(const struct game_setup *setup)
{
    return (enum battle_mode)setup->values[OPTION_MODE].number;
}

static struct game_rules rules(const struct game_setup *setup)
{
    static const struct game_legend CRATES = {
        {"Stops one hit", "One more charge", "Charges steer", "Bonus points"}, sea_view_draw_crate};
    const struct ruleset *ruleset = ruleset_find(mode_of(setup), setup->rules_version);
    struct game_rules words = ruleset->words;
    words.legend = ruleset->sinkings_a_pickup > 0 ? &CRATES : NULL;
    return words;
}

/* In pixels, a wider sea gets larger vessels, and the arcade keeps some of them in view. */
static struct game_preview preview(const struct stage *shown)
{
    enum { WIDTH_PERCENT = 140 };
    return (struct game_preview){shown->columns * (stage_has_pixels(shown) ? WIDTH_PERCENT : 100) /
                                     100,
                                 shown->rows,
                                 {[OPTION_MODE] = {true, BATTLE_ARCADE}},
                                 4 * SECOND};
}

static void *create(const struct game_setup *setup)
{
    struct seabattle *game = memory_new(1, sizeof *game);
    game->view.seed = setup->seed;
    game->battle = battle_new(mode_of(setup), setup->rules_version, setup->seed);
    game->is_bot_alone = setup->unattended;
    for (int player = 0; player < 2; player++)
        game->bots[player] =
            (struct sea_bot){player, setup->unattended, {hash_add(setup->seed, player)}};
    return game;
}

static void *copy(const void *self)
{
    struct seabattle *game = memory_new(1, sizeof *game);
    *game = *(const struct seabattle *)self;
    return game;
}

/* A rematch that one player has asked for keeps the clock going, so that the bot can answer. */
static bool is_still(const struct seabattle *game)
{
    const bool *wants_rematch = game->battle.versus.wants_rematch;
    return battle_is_waiting(&game->battle) && sea_view_is_still(&game->view) &&
           !game->is_bot_alone && !wants_rematch[0] && !wants_rematch[1];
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
    struct seabattle *game = self;
    int player_count = game->battle.mode == BATTLE_VERSUS ? 2 : 1;
    game->is_bot_alone = true;
    for (int player = 0; player < player_count; player++) {
        if (players & 1U << player)
            sea_bot_think(&game->bots[player], &game->battle, actions);
        else
            game->is_bot_alone = false;
    }
}

/* The pointer chooses a card, and a click or the card's digit takes it. */
static void interpret_choice(const struct battle *battle, const struct stage *stage,
                             const struct event *event, struct actions *actions)
{
    int item = -1;
    if (event->kind == EVENT_MOUSE &&
        (event->mouse.kind == MOUSE_MOVE || event->mouse.kind == MOUSE_PRESS))
        item = sea_view_choice_at(stage, battle, event->mouse.column, event->mouse.row);
    else if (event->kind == EVENT_KEY && event->key.modifiers == 0)
        item = (int)event->key.code - '1';
    if (item < 0 || item >= battle->choice.count)
        return;
    bool takes = event->kind == EVENT_KEY || event->mouse.kind == MOUSE_PRESS;
    if (takes || item != battle->choice.chosen)
        actions_add(actions, BATTLE_POINT_AT, item, 0);
    if (takes)
        actions_add(actions, BATTLE_START, 0, 0);
}

/* The vessel sails to the pointer, unless the keys are steering it, and a click fires. `x` is the
 * place in the field that the event is over. The actions are left as player 0's. */
static void interpret_steering(struct sea_pointer *pointer, const struct battle *battle, int player,
                               enum mouse_kind kind, int x, struct actions *actions)
{
    enum { DELIBERATE_MOVE = 50 }; /* a pointer that has moved less was only nudged */
    const struct vessel_steering *steering = &battle->steerings[player];
    bool is_click = kind == MOUSE_PRESS;
    if (!is_click && kind != MOUSE_MOVE)
        return;
    if (!pointer->is_known || steering->direction != 0)
        *pointer = (struct sea_pointer){true, x};

    bool means_to_steer =
        is_click || steering->goal_x || abs(x - pointer->rest_x) >= DELIBERATE_MOVE;
    if (means_to_steer && steering->direction == 0) {
        pointer->rest_x = x;
        if (clamp_int(x, LEFTMOST_X, RIGHTMOST_X) != steering->goal_x)
            actions_add(actions, BATTLE_SAIL_TO, x, 0);
    }
    if (is_click)
        actions_add(actions, BATTLE_FIRE, 0, 0);
}

static void interpret(void *self, const struct game_window *window, const struct event *event,
                      struct actions *actions)
{
    struct seabattle *game = self;
    if (event && battle_is_choosing(&game->battle))
        interpret_choice(&game->battle, window->stage, event, actions);
    else if (event && event->kind == EVENT_MOUSE)
        interpret_steering(&game->pointer, &game->battle, window->player == 1, event->mouse.kind,
                           sea_view_field_x(window->stage, event->mouse.column), actions);
}

static void draw(void *self, const struct game_window *window, struct scene *scene)
{
    const struct seabattle *game = self;
    if (window->is_preview && !stage_has_pixels(&scene->stage))
        sea_view_draw_miniature(scene, window->art, &game->battle);
    else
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
        .level = battle->wave.number,
        .winner = battle->versus.round_winner,
        .attempt = battle->attempt,
        .is_at_stake = versus_is_at_stake(battle),
        .pause_on_stall = !battle_is_waiting(battle) && !battle_is_choosing(battle),
        .still = is_still(game),
        .shows_menu = battle_is_choosing(battle),
        .sounds = sounds,
        .music = battle->phase == BATTLE_TITLE || battle->phase == BATTLE_OVER ? MUSIC_NONE
                 : battle->boss.health > 0                                     ? MUSIC_BOSS
                                                                               : MUSIC_SEA,
        .facts = {{"ship_x", battle->ship.x},
                  {"lives", battle->lives},
                  {battle->mode == BATTLE_ARCADE ? "wave" : NULL, battle->wave.number}},
    };
}

static struct game_outcome outcome(const void *self)
{
    return battle_outcome(&((const struct seabattle *)self)->battle);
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
    .rules_version = BATTLE_NEWEST_VERSION,
    .tick_us = (SECOND + BATTLE_TICKS_A_SECOND / 2) / BATTLE_TICKS_A_SECOND,
    .min_columns = 40,
    .min_rows = 14,
    .level_name = "wave",
    .uses_mouse = true,
    .controls = CONTROLS,
    .restart_verb = BATTLE_START,
    .has_title = true,
    .options = OPTIONS,
    .modes = &OPTIONS[OPTION_MODE],
    .featured_mode = BATTLE_ARCADE,
    .daily_mode = BATTLE_ARCADE,
    .rules = rules,
    .preview = preview,
    .create = create,
    .destroy = free,
    .copy = copy,
    .step = step,
    .think = think,
    .interpret = interpret,
    .draw = draw,
    .status = status,
    .outcome = outcome,
    .hash = hash,
};

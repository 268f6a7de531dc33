/* The simulated player's eyes, plans and hands. It plans with the bot's own route_choose(). */
#include "simulated_player.h"

#include <stdlib.h>

#include "games/seabattle/bot.h"
#include "games/seabattle/rules.h"
#include "ttycade/core/clock.h"
#include "ttycade/input/keymap.h"
#include "ttycade/match/player_input.h"

#define TICK_US (SECOND / BATTLE_TICKS_A_SECOND)

const struct skill NEWCOMER = {
    21, 36, .aim_error = 100, .dodge_error = 40, .lapse_odds = 3, .knows_keyboard = true};
const struct skill REGULAR = {
    15, 20, .aim_error = 35, .dodge_error = 15, .lapse_odds = 20, .knows_keyboard = true};

enum {
    MEMORY_TICKS = 32,
    SHORTEST_PRESS_TICKS = 4, /* a tap lasts from 67 to 117 ms */
    LONGEST_PRESS_TICKS = 7,
    FINGER_LIFT_TICKS = 4,
    SHOT_TICKS = 15,
    READING_TICKS = 5 * BATTLE_TICKS_A_SECOND,
    SHORTEST_LAPSE_TICKS = 30,
    LONGEST_LAPSE_TICKS = 120,
    NOTICEABLE_LAG = 20, /* between where the ship is and where the keys should have put it */
};

/* A finger, and the key that it is holding down, or 0. */
struct finger {
    uint32_t code;
    int busy_ticks; /* before it can move again */
    int moved_tick;
};

struct player {
    struct skill skill;
    struct random random;
    struct simulated_keyboard keyboard;
    int64_t now_us;
    int tick;

    /* What it expects its keys to do is modelled by a keyboard and a `held` of its own. */
    struct simulated_keyboard imagined_keyboard;
    struct held imagined_held;

    /* Rings, by tick: what was on the screen, and the percentage of steering that it expected. */
    struct forecast seen[MEMORY_TICKS];
    int steered[MEMORY_TICKS];

    int goal_x, plan_ticks, aim_error, dodge_error;
    int goal_direction; /* 0 once the ship will get to the goal with no more keys */
    int lag; /* how far the ship has been seen to stray since the steering finger last moved */
    int shot_ticks, reading_ticks;
    int lapse_end_tick;
    struct finger steering, firing;
};

static int ring(int tick)
{
    return max_int(tick, 0) % MEMORY_TICKS;
}

static int direction_of(uint32_t code)
{
    return (code == KEYCODE_RIGHT) - (code == KEYCODE_LEFT);
}

static void age_arrivals(struct arrival *arrivals, int *count, int ticks, int error)
{
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        struct arrival arrival = arrivals[i];
        arrival.x += error;
        arrival.stay_ticks += min_int(arrival.ticks - ticks, 0);
        arrival.ticks = max_int(arrival.ticks - ticks, 0);
        arrival.homing_ticks = max_int(arrival.homing_ticks - ticks, 0);
        if (arrival.stay_ticks >= 0)
            arrivals[kept++] = arrival;
    }
    *count = kept;
}

/* The present as the player believes it to be: what it last saw, carried forward. */
static struct forecast imagine(const struct player *player)
{
    int delay = player->skill.reaction_ticks;
    struct forecast forecast = player->seen[ring(player->tick - delay)];
    int percents = 0;
    for (int tick = player->tick - delay; tick < player->tick; tick++)
        percents += player->steered[ring(tick)];
    forecast.x = clamp_int(forecast.x + forecast.speed * percents / 100, LEFTMOST_X, RIGHTMOST_X);
    forecast.heading = player->goal_direction;
    for (int i = 0; i < forecast.target_count; i++)
        forecast.targets[i].x += forecast.targets[i].velocity * delay + player->aim_error;
    age_arrivals(forecast.hazards, &forecast.hazard_count, delay, player->dodge_error);
    age_arrivals(forecast.prizes, &forecast.prize_count, delay, 0);
    return forecast;
}

static void imagine_keys(struct simulated_keyboard *keyboard, struct held *held)
{
    for (int i = 0; i < keyboard->count; i++) {
        uint32_t code = keyboard->sent[i].event.key.code;
        enum control_kind kind = code == KEYCODE_LEFT    ? CONTROL_LEFT
                                 : code == KEYCODE_RIGHT ? CONTROL_RIGHT
                                 : code == KEYCODE_DOWN  ? CONTROL_STOP
                                                         : CONTROL_TAP;
        held_key(held, &keyboard->sent[i].event, kind, keyboard->sent[i].at_us);
    }
    keyboard->count = 0;
}

/* Where it expects the ship to stop if it lets go now. */
static int imagine_rest(const struct player *player, const struct forecast *forecast)
{
    if (player->imagined_keyboard.reports_releases)
        return forecast->x;
    struct held held = player->imagined_held;
    int percents = 0;
    int64_t at_us = player->now_us;
    for (int percent; at_us < player->now_us + SECOND && (percent = held_steering(&held, at_us));
         at_us += TICK_US)
        percents += percent;
    return clamp_int(forecast->x + forecast->speed * percents / 100, LEFTMOST_X, RIGHTMOST_X);
}

/* Small errors are commoner than large ones. */
static int draw_error(struct random *random, int most)
{
    return random_between(random, -most / 2, most / 2) +
           random_between(random, -most / 2, most / 2);
}

static void overlook_rising_hazards(struct forecast *forecast)
{
    int kept = 0;
    for (int i = 0; i < forecast->hazard_count; i++)
        if (forecast->hazards[i].ticks == 0)
            forecast->hazards[kept++] = forecast->hazards[i];
    forecast->hazard_count = kept;
}

static void plan(struct player *player)
{
    const struct skill *skill = &player->skill;
    if (--player->plan_ticks > 0)
        return;
    player->plan_ticks =
        random_between(&player->random, skill->planning_ticks / 2, skill->planning_ticks * 3 / 2);
    player->aim_error = draw_error(&player->random, skill->aim_error);
    player->dodge_error = draw_error(&player->random, skill->dodge_error);
    struct forecast forecast = imagine(player);
    if (random_one_in(&player->random, skill->lapse_odds))
        player->lapse_end_tick =
            player->tick +
            random_between(&player->random, SHORTEST_LAPSE_TICKS, LONGEST_LAPSE_TICKS);
    if (player->tick < player->lapse_end_tick && forecast.target_count > 0)
        overlook_rising_hazards(&forecast);
    int rest_x = imagine_rest(player, &forecast);
    if (player->goal_direction == 0)
        player->goal_x = forecast.x = rest_x;
    player->goal_x = route_choose(&forecast, player->goal_x);
    player->goal_direction = clamp_int(player->goal_x - rest_x, -1, 1);
}

/* Takes a finger one move nearer to holding down `code`, or nothing. */
static void move_finger(struct player *player, struct finger *finger, uint32_t code)
{
    if (finger->busy_ticks > 0)
        finger->busy_ticks--;
    if (finger->busy_ticks > 0 || finger->code == code)
        return;
    if (finger->code) {
        keyboard_release(&player->keyboard, finger->code, player->now_us);
        keyboard_release(&player->imagined_keyboard, finger->code, player->now_us);
        *finger = (struct finger){0, FINGER_LIFT_TICKS};
    } else {
        keyboard_press(&player->keyboard, code, player->now_us);
        keyboard_press(&player->imagined_keyboard, code, player->now_us);
        *finger = (struct finger){
            code, random_between(&player->random, SHORTEST_PRESS_TICKS, LONGEST_PRESS_TICKS)};
    }
    finger->moved_tick = player->tick;
    imagine_keys(&player->imagined_keyboard, &player->imagined_held);
}

/* Adds up how far the ship strays from what a steady finger is expected to make it do. */
static void watch_ship(struct player *player)
{
    int tick = player->tick - player->skill.reaction_ticks;
    const struct forecast *before = &player->seen[ring(tick - 1)];
    int moved = player->seen[ring(tick)].x - before->x;
    if (player->steering.moved_tick >= tick || abs(moved) > before->speed)
        player->lag = 0;
    else
        player->lag += moved * 100 - player->steered[ring(tick - 1)] * before->speed;
}

static uint32_t key_for_goal(struct player *player, const struct forecast *forecast)
{
    static const uint32_t KEYS[] = {KEYCODE_LEFT, 0, KEYCODE_RIGHT};
    if (player->goal_direction &&
        player->goal_direction * (player->goal_x - imagine_rest(player, forecast)) <
            forecast->speed)
        player->goal_direction = 0;
    return KEYS[player->goal_direction + 1];
}

/* Whether the key that is down is about to stop working in full. A fresh press then does better. */
static bool expects_slowing(const struct player *player)
{
    struct simulated_keyboard keyboard = player->imagined_keyboard;
    struct held held = player->imagined_held;
    int64_t soon_us = player->now_us + FINGER_LIFT_TICKS * TICK_US;
    keyboard_advance(&keyboard, soon_us);
    imagine_keys(&keyboard, &held);
    return abs(held_steering(&held, soon_us)) < 100;
}

static void steer(struct player *player, const struct forecast *forecast)
{
    uint32_t code = key_for_goal(player, forecast);
    uint32_t down = player->steering.code;
    watch_ship(player);
    bool strays = abs(player->lag) >= 100 * NOTICEABLE_LAG;
    if (direction_of(down) && (strays || expects_slowing(player)))
        code = 0;
    else if (strays && !code && !down)
        code = KEYCODE_DOWN;
    move_finger(player, &player->steering, code);
}

/* It waits to see one charge fall before it judges whether another is needed. */
static void fire(struct player *player, const struct forecast *forecast)
{
    bool fires = --player->shot_ticks <= 0 && forecast->can_fire &&
                 forecast_has_shot(forecast, forecast->x, 0, ROUTE_AIM_PERCENT);
    if (fires)
        player->shot_ticks = player->skill.reaction_ticks + SHOT_TICKS;
    move_finger(player, &player->firing, fires ? KEYCODE_SPACE : 0);
}

static void play_tick(struct player *player, const struct battle *battle)
{
    player->seen[ring(player->tick)] = forecast_of(battle, 0);
    keyboard_advance(&player->keyboard, player->now_us);
    keyboard_advance(&player->imagined_keyboard, player->now_us);
    imagine_keys(&player->imagined_keyboard, &player->imagined_held);
    plan(player);
    struct forecast forecast = imagine(player);
    steer(player, &forecast);
    fire(player, &forecast);
    player->steered[ring(player->tick++)] = held_steering(&player->imagined_held, player->now_us);
}

/* It has no favourites among upgrades. */
static void read_offer(struct player *player, struct actions *actions)
{
    if (++player->reading_ticks % READING_TICKS != 0)
        return;
    actions_add(actions, BATTLE_POINT_AT, random_between(&player->random, 0, MAX_CHOICES - 1), 0);
    actions_add(actions, BATTLE_START, 0, 0);
}

static void deliver_keys(struct simulated_keyboard *keyboard, const struct keymap *keymap,
                         struct player_input *input)
{
    for (int i = 0; i < keyboard->count; i++) {
        const struct event *event = &keyboard->sent[i].event;
        int64_t at_us = keyboard->sent[i].at_us;
        if (event->phase == PHASE_RELEASE)
            player_input_release(input, event, at_us);
        else
            player_input_event(input, NULL, event, keymap_verb(keymap, event->key), at_us);
    }
    keyboard->count = 0;
}

static void map_solo_keys(struct keymap *keymap, const struct game *game)
{
    struct control controls[BATTLE_RISE + 1] = {0};
    for (int verb = 0; verb < BATTLE_RISE; verb++)
        controls[verb] = game->controls[verb];
    keymap_init(keymap, controls);
}

struct simulated_game simulate_game(struct skill skill, struct simulated_keyboard keyboard,
                                    uint64_t seed)
{
    extern const struct game SEABATTLE;
    struct match match = {&SEABATTLE};
    struct battle battle = battle_new(BATTLE_ARCADE, BATTLE_NEWEST_VERSION, seed);
    struct player player = {skill, {~seed}, keyboard, .imagined_keyboard = keyboard};
    player.imagined_keyboard.reports_releases |= !skill.knows_keyboard;
    held_init(&player.imagined_held, false);
    struct keymap keymap;
    struct player_input input;
    map_solo_keys(&keymap, &SEABATTLE);
    player_input_init(&input, &match, false);
    battle_step(&battle, &(struct actions){1, {{BATTLE_START}}});

    while (battle.phase != BATTLE_OVER && !battle.has_won) {
        struct actions actions = {0};
        player.now_us += TICK_US;
        match.status.shows_menu = battle_is_choosing(&battle);
        play_tick(&player, &battle);
        if (match.status.shows_menu)
            read_offer(&player, &actions);
        deliver_keys(&player.keyboard, &keymap, &input);
        player_input_tick(&input, NULL, player.now_us, &actions);
        battle_step(&battle, &actions);
    }
    return (struct simulated_game){battle.score, player.tick / BATTLE_TICKS_A_SECOND,
                                   battle.wave.number, battle.has_won};
}

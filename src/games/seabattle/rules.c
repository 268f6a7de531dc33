/* The rules of sea battle: games, rounds, and the order of a tick. */
#include "rules.h"

#include <string.h>

enum { FLOOR_STEP_ODDS = 4, TITLE_LIVES = 4 /* unseen, but in the hashes of stored games */ };

static struct vessel new_ship(const struct battle *battle)
{
    return (struct vessel){.present = true,
                           .x = FIELD_WIDTH / 2,
                           .y = WATERLINE,
                           .facing = -1,
                           .speed =
                               battle->rules->ship_speed + battle_has(battle, UPGRADE_TURBINES)};
}

static void start_game(struct battle *battle)
{
    battle->attempt++;
    battle->score = 0;
    battle->lives = battle->rules->lives;
    battle->run = battle->best_run = battle->sunk = battle->drops = battle->drops_that_hit = 0;
    battle->multiplier = 1;
    battle->upgrades = 0;
    battle->has_won = false;
    battle->powers = (struct powers){0};
    battle->offer_random = (struct random){~battle->random.state};
    battle->versus = (struct versus){0};
    if (battle->mode == BATTLE_ARCADE)
        waves_begin(battle, 1);
}

static void start_round(struct battle *battle)
{
    if (battle->phase == BATTLE_TITLE || battle->phase == BATTLE_OVER)
        start_game(battle);
    battle->phase = BATTLE_PLAY;
    battle->respite_ticks = battle->ticks = 0;
    battle->ship = new_ship(battle);
    if (battle->mode == BATTLE_CLASSIC)
        submarine_launch_classic(battle);
    else if (battle->mode == BATTLE_VERSUS)
        versus_start_round(battle);
}

struct battle battle_new(enum battle_mode mode, int version, uint64_t seed)
{
    struct battle battle = {
        mode, ruleset_find(mode, version), {seed}, .lives = TITLE_LIVES, .multiplier = 1};
    battle.ship = new_ship(&battle);
    int y = FLOOR_START;
    for (int x = 0; x < FIELD_WIDTH; x++) {
        battle.floor[x] = y;
        int roll = random_between(&battle.random, 1, FLOOR_STEP_ODDS);
        y = clamp_int(y + (roll == 1) - (roll == 2), battle.rules->highest_floor, FIELD_HEIGHT - 1);
    }
    if (mode == BATTLE_VERSUS)
        start_round(&battle);
    return battle;
}

static void end_round(struct battle *battle)
{
    if (battle->mode == BATTLE_VERSUS)
        battle->phase = versus_award_round(battle) ? BATTLE_OVER : BATTLE_WON;
    else if (battle->ship.hit)
        battle->phase = battle->lives > 0 ? BATTLE_LOST : BATTLE_OVER;
    else
        battle->phase = BATTLE_WON;

    battle->charges.count = battle->torpedoes.count = battle->floaters.count = 0;
    memset(battle->submarines, 0, sizeof battle->submarines);
    battle->powers = (struct powers){0};
    battle->boss.state = BOSS_ABSENT;
    battle->boss.mark_count = 0;
    if (battle->phase != BATTLE_OVER)
        battle->respite_ticks = battle->rules->respite_ticks;
    if (battle->phase == BATTLE_WON || battle->mode == BATTLE_VERSUS)
        battle_report(battle, (struct incident){INCIDENT_VICTORY});
    else if (battle->phase == BATTLE_OVER)
        battle_report(battle, (struct incident){INCIDENT_GAME_OVER});
}

/* True at the tick when a vessel's explosion ends. */
static bool burn_out(struct vessel *vessel)
{
    if (!vessel->present || !vessel->hit || ++vessel->blast_ticks < BLAST_TICKS)
        return false;
    vessel->present = false;
    return true;
}

static void advance_explosions(struct battle *battle)
{
    for (int i = 0; i < MAX_SUBMARINES; i++)
        if (burn_out(&battle->submarines[i].vessel) && battle->mode != BATTLE_ARCADE)
            end_round(battle);
    if (burn_out(&battle->ship))
        end_round(battle);
}

static void steer_ship(struct battle *battle)
{
    struct vessel *ship = &battle->ship;
    int dx = steering_step(&battle->steerings[battle->versus.ship_player], ship->x, ship->speed);
    if (dx == 0)
        return;
    ship->facing = dx < 0 ? -1 : 1;
    if (ship->x + dx >= LEFTMOST_X && ship->x + dx <= RIGHTMOST_X)
        ship->x += dx;
    else
        ship->speed =
            random_between(&battle->random, battle->rules->slowest, battle->rules->fastest) +
            battle_has(battle, UPGRADE_TURBINES);
}

static bool is_from_a_player(const struct battle *battle, const struct action *action)
{
    return action->player == 0 || (action->player == 1 && battle->mode == BATTLE_VERSUS);
}

/* The key that raises the submarine drops a charge from the ship, as it does in the other modes. */
static void take_commands(struct battle *battle, const struct actions *actions)
{
    for (int i = 0; i < actions->count; i++) {
        const struct action *action = &actions->list[i];
        if (!is_from_a_player(battle, action))
            continue;
        if (action->player != battle->versus.ship_player)
            versus_command_submarine(battle, action->verb);
        else if (action->verb == BATTLE_FIRE || action->verb == BATTLE_RISE)
            shots_drop_charge(battle);
        else if (action->verb == BATTLE_START && battle_has(battle, UPGRADE_REMOTE))
            shots_burst_charges(battle);
    }
}

static void end_wave(struct battle *battle)
{
    const struct ruleset *rules = battle->rules;
    int number = battle->wave.number;
    battle_report(battle, (struct incident){INCIDENT_VICTORY});
    if (number == rules->last_wave) {
        hit_reward_ships(battle);
        choice_begin_ending(battle);
    } else if (number < rules->last_wave && (number - 1) % rules->waves_an_upgrade == 0) {
        choice_offer_upgrades(battle);
    } else {
        waves_begin(battle, number + 1);
    }
}

static void take_upgrade(struct battle *battle, enum upgrade upgrade)
{
    battle->upgrades |= 1U << upgrade;
    battle->ship.speed = new_ship(battle).speed;
    battle->phase = BATTLE_PLAY;
    waves_begin(battle, battle->wave.number + 1);
    battle_report(battle, (struct incident){INCIDENT_UPGRADE, battle->ship.x, SHIP_TOP, upgrade});
}

static void choose(struct battle *battle, const struct actions *actions)
{
    int item = choice_step(battle, actions);
    if (item < 0)
        return;
    if (battle->phase == BATTLE_UPGRADE) {
        take_upgrade(battle, (enum upgrade)item);
    } else if (item == VOYAGE_HOME) {
        battle->phase = BATTLE_OVER;
    } else {
        waves_begin(battle, battle->wave.number + 1);
        start_round(battle);
    }
}

static void play_tick(struct battle *battle, const struct actions *actions)
{
    if (!battle_is_decided(battle)) {
        steer_ship(battle);
        if (battle->mode == BATTLE_VERSUS)
            versus_step_submarine(battle);
        take_commands(battle, actions);
        if (battle->mode == BATTLE_ARCADE && waves_step(battle))
            end_wave(battle);
    }
    for (int i = 0; i < MAX_SUBMARINES && battle->mode != BATTLE_VERSUS; i++) {
        struct submarine *submarine = &battle->submarines[i];
        if (vessel_is_intact(&submarine->vessel) && submarine_is_boss(submarine))
            boss_step(battle);
        else if (vessel_is_intact(&submarine->vessel))
            submarine_step(battle, submarine);
    }
    shots_step(battle);
    battle->powers.seeker_ticks -= battle->powers.seeker_ticks > 0;
    battle->powers.safe_ticks -= battle->powers.safe_ticks > 0;
    battle->ticks++;
}

static void take_steering(struct vessel_steering *steering, const struct action *action)
{
    if (action->verb == BATTLE_LEFT || action->verb == BATTLE_RIGHT)
        steering_hold(steering, action->verb == BATTLE_LEFT ? -1 : 1, action->x);
    else if (action->verb == BATTLE_STOP)
        steering_hold(steering, 0, 0);
    else if (action->verb == BATTLE_SAIL_TO)
        steering_make_for(steering, clamp_int(action->x, LEFTMOST_X, RIGHTMOST_X));
}

/* Takes a player's BATTLE_START, and says whether that starts a round. In versus, nobody can hurry
 * the other player: rounds come in their own time, and a rematch takes both. */
static bool take_start(struct battle *battle, int player)
{
    bool *wants_rematch = battle->versus.wants_rematch;
    if (battle->mode != BATTLE_VERSUS)
        return true;
    wants_rematch[player] = battle->phase == BATTLE_OVER;
    return wants_rematch[0] && wants_rematch[1];
}

void battle_step(struct battle *battle, const struct actions *actions)
{
    battle->incident_count = 0;
    if (battle_is_choosing(battle)) {
        choose(battle, actions);
        return;
    }

    bool starts = false;
    for (int i = 0; i < actions->count; i++) {
        const struct action *action = &actions->list[i];
        if (!is_from_a_player(battle, action))
            continue;
        take_steering(&battle->steerings[action->player], action);
        starts |= action->verb == BATTLE_START && take_start(battle, action->player);
    }

    if (battle->phase == BATTLE_PLAY) {
        advance_explosions(battle);
        if (battle->phase == BATTLE_PLAY && !versus_count_down(battle))
            play_tick(battle, actions);
    } else if (starts || (battle->respite_ticks > 0 && --battle->respite_ticks == 0)) {
        start_round(battle);
    }
}

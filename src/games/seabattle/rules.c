/* The rules of sea battle: games, rounds, and what happens in a tick. */
#include "rules.h"

#include <string.h>

#include "fleet.h"
#include "ttycade/core/memory.h"

enum { LIVES = 4, MAX_LIVES = 6, FLOOR_STEP_ODDS = 4, RESPITE_TICKS = 90 };

static const struct rules {
    int highest_floor;
    int ship_speed;
    int slowest, fastest; /* the speeds that the ship may draw at an edge */
    int max_charges;
    int extra_life_points; /* 0 for never */
} RULES[] = {
    [BATTLE_CLASSIC] = {320, .ship_speed = 2, .slowest = 1, .fastest = 4, .max_charges = 2},
    [BATTLE_ARCADE] = {372, .ship_speed = 3, .slowest = 3, .fastest = 3, .max_charges = 3,
                       .extra_life_points = 5000},
};

static struct vessel new_ship(enum battle_mode mode)
{
    return (struct vessel){.present = true,
                           .x = FIELD_WIDTH / 2,
                           .y = WATERLINE,
                           .facing = -1,
                           .speed = RULES[mode].ship_speed};
}

struct battle battle_new(enum battle_mode mode, uint64_t seed)
{
    struct battle battle = {.mode = mode, .random = {seed}, .lives = LIVES, .ship = new_ship(mode)};
    int y = FLOOR_START;
    for (int x = 0; x < FIELD_WIDTH; x++) {
        battle.floor[x] = y;
        int roll = random_between(&battle.random, 1, FLOOR_STEP_ODDS);
        y = clamp_int(y + (roll == 1) - (roll == 2), RULES[mode].highest_floor, FIELD_HEIGHT - 1);
    }
    return battle;
}

bool battle_is_waiting(const struct battle *battle)
{
    return battle->phase != BATTLE_PLAY && battle->respite_ticks == 0;
}

int battle_charges_ready(const struct battle *battle)
{
    return RULES[battle->mode].max_charges - battle->charges.count;
}

int battle_spare_ships(const struct battle *battle)
{
    return battle->lives - vessel_is_intact(&battle->ship);
}

static void start_game(struct battle *battle)
{
    battle->attempt++;
    battle->score = 0;
    battle->lives = LIVES;
    if (battle->mode == BATTLE_ARCADE)
        battle->wave = fleet_wave(1);
}

static void start_round(struct battle *battle)
{
    if (battle->phase == BATTLE_TITLE || battle->phase == BATTLE_OVER)
        start_game(battle);
    battle->phase = BATTLE_PLAY;
    battle->respite_ticks = 0;
    battle->ship = new_ship(battle->mode);
    if (battle->mode == BATTLE_CLASSIC)
        fleet_launch_classic(battle);
}

static void end_round(struct battle *battle, enum battle_phase outcome)
{
    battle->phase = outcome;
    battle->charges.count = battle->torpedoes.count = 0;
    memset(battle->submarines, 0, sizeof battle->submarines);
    if (outcome == BATTLE_WON)
        battle_report(battle, (struct incident){INCIDENT_VICTORY});
    else if (outcome == BATTLE_OVER)
        battle_report(battle, (struct incident){INCIDENT_GAME_OVER});
    else if (battle->mode == BATTLE_ARCADE)
        battle->respite_ticks = RESPITE_TICKS;
}

/* Input and hits are off while the round's deciding explosion runs its course. */
static bool is_decided(const struct battle *battle)
{
    return battle->ship.hit || (battle->mode == BATTLE_CLASSIC && battle->submarines[0].vessel.hit);
}

bool battle_is_steering(const struct battle *battle)
{
    return battle->phase == BATTLE_PLAY && battle->helm != 0 && !is_decided(battle);
}

static void steer_ship(struct battle *battle)
{
    struct vessel *ship = &battle->ship;
    const struct rules *rules = &RULES[battle->mode];
    if (battle->helm == 0)
        return;
    ship->facing = battle->helm;
    int x = ship->x + battle->helm * ship->speed;
    if (x < SHIP_HALF_WIDTH || x > FIELD_WIDTH - SHIP_HALF_WIDTH)
        ship->speed = random_between(&battle->random, rules->slowest, rules->fastest);
    else
        ship->x = x;
}

static void drop_charges(struct battle *battle, int presses)
{
    struct salvo *charges = &battle->charges;
    for (; presses > 0 && battle_charges_ready(battle) > 0; presses--) {
        charges->shots[charges->count++] = (struct shot){battle->ship.x, WATERLINE};
        battle_report(battle, (struct incident){INCIDENT_DROP, battle->ship.x, WATERLINE});
    }
}

static void sail_and_fire(struct battle *battle, struct submarine *submarine)
{
    struct salvo *torpedoes = &battle->torpedoes;
    submarine_sail(submarine, &battle->random);
    int x = submarine->vessel.x;
    if (x >= 0 && x < FIELD_WIDTH && random_one_in(&battle->random, submarine->fire_odds) &&
        torpedoes->count < MAX_TORPEDOES)
        torpedoes->shots[torpedoes->count++] = (struct shot){x, submarine_box(submarine).y};
}

static void add_points(struct battle *battle, int points)
{
    int step = RULES[battle->mode].extra_life_points;
    bool earned = step > 0 && (battle->score + points) / step > battle->score / step;
    battle->score += points;
    if (earned && battle->lives < MAX_LIVES) {
        battle->lives++;
        battle_report(battle, (struct incident){INCIDENT_EXTRA_LIFE, battle->ship.x, SHIP_TOP});
    }
}

static bool touches(struct shot shot, int width, int height, struct rect target)
{
    struct rect box = {shot.x - width / 2, shot.y - height / 2, width, height};
    return !rect_is_empty(rect_intersect(box, target));
}

static bool hit_submarine(struct battle *battle, struct shot charge)
{
    for (int i = 0; i < MAX_SUBMARINES; i++) {
        struct submarine *submarine = &battle->submarines[i];
        struct vessel *vessel = &submarine->vessel;
        if (!vessel_is_intact(vessel) ||
            !touches(charge, CHARGE_WIDTH, CHARGE_HEIGHT, submarine_box(submarine)))
            continue;
        vessel->hit = true;
        battle_report(battle, (struct incident){INCIDENT_SUBMARINE_HIT, vessel->x, vessel->y,
                                                submarine->worth});
        add_points(battle, submarine->worth);
        if (battle->mode == BATTLE_ARCADE)
            battle->wave.left--;
        return true;
    }
    return false;
}

/* This and the next move one shot, and return whether it is still in the water. */
static bool sink_charge(struct battle *battle, struct shot *charge)
{
    charge->y++;
    if (!is_decided(battle) && hit_submarine(battle, *charge))
        return false;
    int floor = battle->floor[charge->x];
    if (charge->y + CHARGE_HEIGHT / 2 < floor)
        return true;
    battle_report(battle, (struct incident){INCIDENT_CHARGE_GROUNDED, charge->x, floor});
    return false;
}

static bool raise_torpedo(struct battle *battle, struct shot *torpedo)
{
    struct vessel *ship = &battle->ship;
    struct rect hull = {ship->x - SHIP_HALF_WIDTH, SHIP_TOP, 2 * SHIP_HALF_WIDTH + 1,
                        SHIP_KEEL - SHIP_TOP + 1};
    torpedo->y--;
    if (!is_decided(battle) && touches(*torpedo, TORPEDO_WIDTH, TORPEDO_HEIGHT, hull)) {
        ship->hit = true;
        battle->lives--;
        battle_report(battle, (struct incident){INCIDENT_SHIP_HIT, ship->x, WATERLINE});
        return false;
    }
    if (torpedo->y - TORPEDO_HEIGHT / 2 > WATERLINE)
        return true;
    battle_report(battle, (struct incident){INCIDENT_TORPEDO_SURFACED, torpedo->x, WATERLINE});
    return false;
}

static void move_salvo(struct battle *battle, struct salvo *salvo,
                       bool (*move)(struct battle *, struct shot *))
{
    int kept = 0;
    for (int i = 0; i < salvo->count; i++)
        if (move(battle, &salvo->shots[i]))
            salvo->shots[kept++] = salvo->shots[i];
    salvo->count = kept;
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
        if (burn_out(&battle->submarines[i].vessel) && battle->mode == BATTLE_CLASSIC)
            end_round(battle, BATTLE_WON);
    if (burn_out(&battle->ship))
        end_round(battle, battle->lives > 0 ? BATTLE_LOST : BATTLE_OVER);
}

static void play_tick(struct battle *battle, int fire_presses)
{
    if (!is_decided(battle)) {
        steer_ship(battle);
        drop_charges(battle, fire_presses);
        if (battle->mode == BATTLE_ARCADE)
            fleet_step_wave(battle);
    }
    for (int i = 0; i < MAX_SUBMARINES; i++)
        if (vessel_is_intact(&battle->submarines[i].vessel))
            sail_and_fire(battle, &battle->submarines[i]);
    move_salvo(battle, &battle->charges, sink_charge);
    move_salvo(battle, &battle->torpedoes, raise_torpedo);
}

void battle_step(struct battle *battle, const struct actions *actions)
{
    static const int HELM[] = {[BATTLE_LEFT] = -1, [BATTLE_RIGHT] = 1, [BATTLE_STOP] = 0};
    int fire_presses = 0;
    bool start = false;
    for (int i = 0; i < actions->count; i++) {
        int verb = actions->list[i].verb;
        fire_presses += verb == BATTLE_FIRE;
        start |= verb == BATTLE_START;
        if (verb >= 0 && verb < (int)COUNT_OF(HELM))
            battle->helm = HELM[verb];
    }

    battle->incident_count = 0;
    if (battle->phase == BATTLE_PLAY) {
        advance_explosions(battle);
        if (battle->phase == BATTLE_PLAY)
            play_tick(battle, fire_presses);
    } else if (start || (battle->respite_ticks > 0 && --battle->respite_ticks == 0)) {
        start_round(battle);
    }
}

/* Moves what is in the water, and finds what it touches. */
#include "rules.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEEKER_DRIFT = 2,
    HOMING_TARGET_WIDTH = 24, /* to a charge: no player could hit its true width */
    NET_WIDTH = 70,
    TWIN_OFFSET = 30,
    REBOUND_END_Y = 200,
    MAGNET_SPEED = 2,
    CHAIN_TICKS = 12, /* into a wreck's explosion, when it bursts */
};

void shots_drop_charge(struct battle *battle)
{
    bool seeks = battle->powers.seeker_ticks > 0;
    int twins = battle_has(battle, UPGRADE_TWIN);
    if (battle_charges_ready(battle) <= 0)
        return;
    battle->drops++;
    for (int side = -twins; side <= twins; side += 2) {
        int x = battle->ship.x + side * TWIN_OFFSET;
        salvo_add(&battle->charges, (struct shot){x, WATERLINE, seeks, x, seeks ? SEEKER_DRIFT : 0,
                                                  .drop = battle->drops});
        battle_report(battle, (struct incident){INCIDENT_DROP, x, WATERLINE});
    }
}

static void remove_shot(struct salvo *salvo, int i)
{
    salvo->count--;
    memmove(&salvo->shots[i], &salvo->shots[i + 1], (salvo->count - i) * sizeof *salvo->shots);
}

static void remove_floater(struct floaters *floaters, int i)
{
    floaters->count--;
    memmove(&floaters->list[i], &floaters->list[i + 1],
            (floaters->count - i) * sizeof *floaters->list);
}

static struct rect torpedo_box(struct shot torpedo, int width)
{
    return box_around(torpedo.x, torpedo.y, width, TORPEDO_HEIGHT);
}

static void note_hit(struct battle *battle, struct shot *charge)
{
    battle->drops_that_hit += !charge->has_hit;
    for (int i = 0; i < battle->charges.count; i++)
        if (battle->charges.shots[i].drop == charge->drop)
            battle->charges.shots[i].has_hit = true;
}

/* A twin that is still in the water may yet hit, and then the drop was no miss. */
static void note_spent(struct battle *battle, const struct shot *charge)
{
    int of_its_drop = 0;
    for (int i = 0; i < battle->charges.count; i++)
        of_its_drop += battle->charges.shots[i].drop == charge->drop;
    if (!charge->has_hit && of_its_drop == 1)
        hit_nothing(battle);
}

static void destroy_mine(struct battle *battle, int i)
{
    hit_weapon(battle, battle->floaters.list[i].x, battle->floaters.list[i].y);
    remove_floater(&battle->floaters, i);
}

static void destroy_torpedo(struct battle *battle, int i)
{
    hit_weapon(battle, battle->torpedoes.shots[i].x, battle->torpedoes.shots[i].y);
    remove_shot(&battle->torpedoes, i);
}

/* True if it harmed anything. */
static bool burst(struct battle *battle, int x, int y)
{
    int run = battle->run;
    battle_report(battle, (struct incident){INCIDENT_BURST, x, y});
    for (int i = 0; i < MAX_SUBMARINES; i++) {
        struct submarine *submarine = &battle->submarines[i];
        if (vessel_is_intact(&submarine->vessel) && burst_reaches(x, y, submarine_box(submarine)))
            hit_submarine(battle, submarine, x, y);
    }
    for (int i = battle->floaters.count - 1; i >= 0; i--) {
        const struct floater *mine = &battle->floaters.list[i];
        if (mine->kind == FLOATER_MINE && burst_reaches(x, y, floater_box(mine)))
            destroy_mine(battle, i);
    }
    for (int i = battle->torpedoes.count - 1; i >= 0; i--)
        if (burst_reaches(x, y, torpedo_box(battle->torpedoes.shots[i], TORPEDO_WIDTH)))
            destroy_torpedo(battle, i);
    return battle->run > run;
}

/* The charges count as one drop would: the run of hits ends only if none of them hits. */
void shots_burst_charges(struct battle *battle)
{
    bool is_a_miss = battle->charges.count > 0;
    for (int i = 0; i < battle->charges.count; i++) {
        struct shot *charge = &battle->charges.shots[i];
        if (burst(battle, charge->x, charge->y))
            note_hit(battle, charge);
        is_a_miss &= !charge->has_hit;
    }
    battle->charges.count = 0;
    if (is_a_miss)
        hit_nothing(battle);
}

/* These two are true if that is the end of the charge. */
static bool strikes_submarine(struct battle *battle, struct shot *charge, struct rect box)
{
    for (int i = 0; i < MAX_SUBMARINES; i++) {
        struct submarine *submarine = &battle->submarines[i];
        if (vessel_is_intact(&submarine->vessel) && rects_overlap(box, submarine_box(submarine))) {
            if (hit_submarine(battle, submarine, charge->x, charge->y))
                note_hit(battle, charge);
            return !battle_has(battle, UPGRADE_DRILL) || submarine_is_boss(submarine);
        }
    }
    return false;
}

static bool strikes_weapon(struct battle *battle, struct shot *charge, struct rect box)
{
    bool has_net = battle_has(battle, UPGRADE_NETS);
    for (int i = 0; i < battle->floaters.count; i++) {
        const struct floater *mine = &battle->floaters.list[i];
        if (mine->kind == FLOATER_MINE && rects_overlap(box, floater_box(mine))) {
            destroy_mine(battle, i);
            note_hit(battle, charge);
            return !has_net;
        }
    }
    for (int i = 0; i < battle->torpedoes.count; i++) {
        struct shot torpedo = battle->torpedoes.shots[i];
        if ((has_net || torpedo.is_homing) &&
            rects_overlap(box, torpedo_box(torpedo, has_net ? NET_WIDTH : HOMING_TARGET_WIDTH))) {
            destroy_torpedo(battle, i);
            note_hit(battle, charge);
            return !has_net;
        }
    }
    return false;
}

/* Moves a charge one unit. False if it is spent. */
static bool move_charge(struct battle *battle, struct shot *charge)
{
    charge->y += charge->is_rising ? -1 : 1;
    struct rect box = box_around(charge->x, charge->y, CHARGE_WIDTH, CHARGE_HEIGHT);
    if (!battle_is_decided(battle) &&
        (strikes_submarine(battle, charge, box) || strikes_weapon(battle, charge, box)))
        return false;
    int floor = battle->floor[charge->x];
    if (charge->is_rising ? charge->y > REBOUND_END_Y : charge->y + CHARGE_HEIGHT / 2 < floor)
        return true;
    battle_report(battle, (struct incident){INCIDENT_CHARGE_GROUNDED, charge->x,
                                            charge->is_rising ? charge->y : floor});
    if (charge->is_rising || !battle_has(battle, UPGRADE_REBOUND)) {
        note_spent(battle, charge);
        return false;
    }
    charge->is_rising = charge->is_homing = true;
    charge->drift = SEEKER_DRIFT;
    return true;
}

/* Moves a torpedo up one unit. False if it is spent. */
static bool raise_torpedo(struct battle *battle, struct shot *torpedo)
{
    torpedo->y--;
    if (rects_overlap(torpedo_box(*torpedo, TORPEDO_WIDTH), ship_box(&battle->ship)) &&
        hit_ship(battle))
        return false;
    if (torpedo->y - TORPEDO_HEIGHT / 2 > WATERLINE)
        return true;
    battle_report(battle, (struct incident){INCIDENT_TORPEDO_SURFACED, torpedo->x, WATERLINE});
    return false;
}

/* The x of the nearest submarine that a charge has yet to pass, or else the charge's own. */
static int seek_submarine(const struct battle *battle, struct shot charge)
{
    int x = charge.x;
    int least = INT_MAX;
    for (int i = 0; i < MAX_SUBMARINES; i++) {
        const struct vessel *vessel = &battle->submarines[i].vessel;
        int distance = abs(vessel->x - charge.x);
        bool is_ahead = charge.is_rising ? vessel->y < charge.y : vessel->y > charge.y;
        if (vessel_is_intact(vessel) && is_ahead && distance < least) {
            least = distance;
            x = clamp_int(vessel->x, 0, FIELD_WIDTH - 1);
        }
    }
    return x;
}

static int seek_ship(const struct battle *battle, struct shot torpedo)
{
    return torpedo.y > HOMING_ENDS_Y ? battle->ship.x : torpedo.x;
}

/* `speed` is in hundredths, so some ticks take a shot one unit further than others. */
static void move_salvo(struct battle *battle, struct salvo *salvo, int speed,
                       int (*seek)(const struct battle *, struct shot),
                       bool (*move)(struct battle *, struct shot *))
{
    int units = (battle->ticks % 100 * speed % 100 + speed) / 100;
    for (int i = 0; i < salvo->count; i++) {
        struct shot *shot = &salvo->shots[i];
        if (shot->is_homing)
            shot->goal_x = seek(battle, *shot);
        shot->dx = clamp_int(shot->goal_x - shot->x, -shot->drift, shot->drift);
        shot->x += shot->dx;
        bool is_live = true;
        for (int unit = 0; is_live && unit < units; unit++)
            is_live = move(battle, shot);
        if (!is_live)
            remove_shot(salvo, i--);
    }
}

/* False if it is gone. */
static bool move_floater(struct battle *battle, struct floater *floater)
{
    bool is_mine = floater->kind == FLOATER_MINE;
    if (!is_mine && battle_has(battle, UPGRADE_MAGNET))
        floater->x += clamp_int(battle->ship.x - floater->x, -MAGNET_SPEED, MAGNET_SPEED);
    if (floater->y > WATERLINE) {
        floater->y--;
    } else if (--floater->ticks_left == 0) {
        if (is_mine)
            battle_report(battle, (struct incident){INCIDENT_MINE_EXPIRED, floater->x, WATERLINE});
        return false;
    }
    if (battle_is_decided(battle) || !rects_overlap(floater_box(floater), ship_box(&battle->ship)))
        return true;
    if (is_mine)
        return !hit_ship(battle);
    hit_pickup(battle, floater);
    return false;
}

void shots_step(struct battle *battle)
{
    for (int i = 0; i < MAX_SUBMARINES && battle_has(battle, UPGRADE_CHAIN); i++) {
        const struct vessel *wreck = &battle->submarines[i].vessel;
        if (wreck->blast_ticks == CHAIN_TICKS && !battle_is_decided(battle))
            burst(battle, wreck->x, wreck->y);
    }
    move_salvo(battle, &battle->charges, battle_charge_speed(battle), seek_submarine, move_charge);
    move_salvo(battle, &battle->torpedoes, battle_torpedo_speed(battle), seek_ship, raise_torpedo);
    for (int i = 0; i < battle->floaters.count; i++)
        if (!move_floater(battle, &battle->floaters.list[i]))
            remove_floater(&battle->floaters, i--);
}

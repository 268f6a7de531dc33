/* Moves what is in the water, and finds what it touches. */
#include "shots.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "hits.h"

enum {
    SEEKER_DRIFT = 2,
    HOMING_TARGET_WIDTH = 24, /* to a charge: no player could hit its true width */
};

void shots_drop_charge(struct battle *battle)
{
    int x = battle->ship.x;
    bool seeks = battle->powers.seeker_ticks > 0;
    if (battle_charges_ready(battle) <= 0)
        return;
    salvo_add(&battle->charges, (struct shot){x, WATERLINE, seeks, x, seeks ? SEEKER_DRIFT : 0});
    battle_report(battle, (struct incident){INCIDENT_DROP, x, WATERLINE});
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

static bool strikes_submarine(struct battle *battle, struct shot charge, struct rect box)
{
    for (int i = 0; i < MAX_SUBMARINES; i++) {
        struct submarine *submarine = &battle->submarines[i];
        if (vessel_is_intact(&submarine->vessel) && boxes_touch(box, submarine_box(submarine))) {
            hit_submarine(battle, submarine, charge);
            return true;
        }
    }
    return false;
}

static bool strikes_weapon(struct battle *battle, struct rect box)
{
    for (int i = 0; i < battle->floaters.count; i++) {
        const struct floater *mine = &battle->floaters.list[i];
        if (mine->kind == FLOATER_MINE && boxes_touch(box, floater_box(mine))) {
            hit_weapon(battle, mine->x, mine->y);
            remove_floater(&battle->floaters, i);
            return true;
        }
    }
    for (int i = 0; i < battle->torpedoes.count; i++) {
        struct shot torpedo = battle->torpedoes.shots[i];
        struct rect target = box_around(torpedo.x, torpedo.y, HOMING_TARGET_WIDTH, TORPEDO_HEIGHT);
        if (torpedo.is_homing && boxes_touch(box, target)) {
            hit_weapon(battle, torpedo.x, torpedo.y);
            remove_shot(&battle->torpedoes, i);
            return true;
        }
    }
    return false;
}

/* Moves a charge down one unit. False if it is spent. */
static bool sink_charge(struct battle *battle, struct shot *charge)
{
    charge->y++;
    struct rect box = box_around(charge->x, charge->y, CHARGE_WIDTH, CHARGE_HEIGHT);
    if (!battle_is_decided(battle) &&
        (strikes_submarine(battle, *charge, box) || strikes_weapon(battle, box)))
        return false;
    int floor = battle->floor[charge->x];
    if (charge->y + CHARGE_HEIGHT / 2 < floor)
        return true;
    hit_nothing(battle);
    battle_report(battle, (struct incident){INCIDENT_CHARGE_GROUNDED, charge->x, floor});
    return false;
}

/* Moves a torpedo up one unit. False if it is spent. */
static bool raise_torpedo(struct battle *battle, struct shot *torpedo)
{
    torpedo->y--;
    struct rect box = box_around(torpedo->x, torpedo->y, TORPEDO_WIDTH, TORPEDO_HEIGHT);
    if (boxes_touch(box, ship_box(&battle->ship)) && hit_ship(battle))
        return false;
    if (torpedo->y - TORPEDO_HEIGHT / 2 > WATERLINE)
        return true;
    battle_report(battle, (struct incident){INCIDENT_TORPEDO_SURFACED, torpedo->x, WATERLINE});
    return false;
}

/* The x of the nearest submarine that is still below a charge, or else the charge's own. */
static int seek_submarine(const struct battle *battle, struct shot charge)
{
    int x = charge.x;
    int least = INT_MAX;
    for (int i = 0; i < MAX_SUBMARINES; i++) {
        const struct vessel *vessel = &battle->submarines[i].vessel;
        int distance = abs(vessel->x - charge.x);
        if (vessel_is_intact(vessel) && vessel->y > charge.y && distance < least) {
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
    if (floater->y > WATERLINE) {
        floater->y--;
    } else if (--floater->ticks_left == 0) {
        if (is_mine)
            battle_report(battle, (struct incident){INCIDENT_MINE_EXPIRED, floater->x, WATERLINE});
        return false;
    }
    if (battle_is_decided(battle) || !boxes_touch(floater_box(floater), ship_box(&battle->ship)))
        return true;
    if (is_mine)
        return !hit_ship(battle);
    hit_pickup(battle, floater);
    return false;
}

void shots_step(struct battle *battle)
{
    move_salvo(battle, &battle->charges, battle_charge_speed(battle), seek_submarine, sink_charge);
    move_salvo(battle, &battle->torpedoes, battle_torpedo_speed(battle), seek_ship, raise_torpedo);
    for (int i = 0; i < battle->floaters.count; i++)
        if (!move_floater(battle, &battle->floaters.list[i]))
            remove_floater(&battle->floaters, i--);
}

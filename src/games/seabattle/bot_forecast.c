/* Reads a battle as a player does: from what is on the screen, and never from the generator. */
#include "bot.h"

#include <stdlib.h>

enum {
    PURSUIT_RANGE = 250 /* an opponent further off is taken to be this far, and so worth chasing */
};

static int ticks_to_sink(const struct battle *battle, int charge_y, int target_top)
{
    return max_int(0, target_top - CHARGE_HEIGHT / 2 - charge_y) * 100 /
           battle_charge_speed(battle);
}

/* Where a target will be so many ticks from now, if the player waits at `x`. */
static int target_x_after(struct target target, int x, int ticks)
{
    int speed = abs(target.velocity);
    int ahead = target.velocity < 0 ? target.x - x : x - target.x;
    if (!target.is_slowed_below || speed == 0 || ahead < -SONAR_REACH)
        return target.x + target.velocity * ticks;
    int fast_ticks = clamp_int((ahead - SONAR_REACH) / speed, 0, ticks);
    return target.x + target.velocity * (ticks + fast_ticks) / 2;
}

static bool is_on_target(struct target target, int x, int ticks, int percent)
{
    int miss = abs(target_x_after(target, x, ticks + target.shot_ticks) - x);
    return miss * 200 <= target.width * percent;
}

bool forecast_has_shot(const struct forecast *forecast, int x, int ticks, int percent)
{
    for (int i = 0; i < forecast->target_count; i++)
        if (is_on_target(forecast->targets[i], x, ticks, percent))
            return true;
    return false;
}

static struct target target_of(const struct battle *battle, const struct submarine *submarine,
                               int charge_y)
{
    const struct vessel *vessel = &submarine->vessel;
    struct rect box = submarine_box(submarine);
    struct target target = {vessel->x,
                            vessel->facing * vessel->speed,
                            box.width,
                            ticks_to_sink(battle, charge_y, box.y),
                            battle_ticks_to_surface(battle, box.y),
                            submarine->fire_odds,
                            battle_has(battle, UPGRADE_SONAR) && !submarine_is_boss(submarine)};
    if (submarine->goal_y) {
        box.y += clamp_int(submarine->goal_y - vessel->y, -target.shot_ticks, target.shot_ticks);
        target.shot_ticks = ticks_to_sink(battle, charge_y, box.y);
    }
    return target;
}

static bool needs_a_charge(const struct battle *battle, const struct submarine *submarine)
{
    const struct boss *boss = &battle->boss;
    struct rect box = submarine_box(submarine);
    int needed = battle_has(battle, UPGRADE_DRILL) ? 1 : 1 + submarine->armor;
    if (submarine_is_boss(submarine))
        needed = boss->state == BOSS_EXPOSED ? boss->health : 0;
    for (int i = 0; i < battle->charges.count; i++) {
        struct shot charge = battle->charges.shots[i];
        needed -= !charge.is_rising && charge.y < box.y + box.height &&
                  is_on_target(target_of(battle, submarine, charge.y), charge.x, 0, 100);
    }
    return needed > 0;
}

static void see_weapons_and_pickups(struct forecast *forecast, const struct battle *battle)
{
    for (int i = 0; i < battle->torpedoes.count; i++) {
        struct shot torpedo = battle->torpedoes.shots[i];
        int x = torpedo.drift && !torpedo.is_homing ? torpedo.goal_x : torpedo.x;
        int homing_units = torpedo.is_homing ? max_int(0, torpedo.y - HOMING_ENDS_Y) : 0;
        forecast->hazards[forecast->hazard_count++] =
            (struct arrival){x, battle_ticks_to_surface(battle, torpedo.y),
                             .homing_ticks = homing_units * 100 / battle_torpedo_speed(battle)};
    }
    for (int i = 0; i < battle->floaters.count; i++) {
        const struct floater *floater = &battle->floaters.list[i];
        int ticks = max_int(0, floater_box(floater).y - SHIP_KEEL - 1);
        struct arrival arrival = {floater->x, ticks,
                                  floater->y - WATERLINE + floater->ticks_left - ticks,
                                  (MINE_SIZE - TORPEDO_WIDTH + 1) / 2};
        if (floater->kind == FLOATER_MINE)
            forecast->hazards[forecast->hazard_count++] = arrival;
        else
            forecast->prizes[forecast->prize_count++] = arrival;
    }
    struct mark marks[MAX_MARKS];
    int mark_count = battle_marks(battle, marks);
    for (const struct mark *mark = marks; mark < marks + mark_count; mark++)
        if (!mark->is_launched || mark->weapon != WEAPON_TORPEDO)
            forecast->hazards[forecast->hazard_count++] = (struct arrival){
                mark->x, mark->ticks, mark->stay_ticks, mark->half_width - TORPEDO_WIDTH / 2};
}

/* Whether bursting the charges now would harm a submarine. */
static bool is_within_a_burst(const struct battle *battle, const struct submarine *submarine)
{
    for (int i = 0; i < battle->charges.count; i++) {
        struct shot charge = battle->charges.shots[i];
        if (burst_reaches(charge.x, charge.y, submarine_box(submarine)))
            return true;
    }
    return false;
}

static void see_submarines(struct forecast *forecast, const struct battle *battle)
{
    const struct boss *boss = &battle->boss;
    if (boss->state == BOSS_ATTACKING) /* it pays to be over it when it opens */
        forecast->prizes[forecast->prize_count++] = (struct arrival){
            battle->submarines[0].vessel.x, boss->state_ticks, BATTLE_TICKS_A_SECOND};
    for (int i = 0; i < MAX_SUBMARINES; i++) {
        const struct submarine *submarine = &battle->submarines[i];
        if (!vessel_is_intact(&submarine->vessel))
            continue;
        forecast->should_burst |= battle_has(battle, UPGRADE_REMOTE) &&
                                  is_within_a_burst(battle, submarine) &&
                                  (!submarine_is_boss(submarine) || boss->state == BOSS_EXPOSED);
        if (needs_a_charge(battle, submarine))
            forecast->targets[forecast->target_count++] = target_of(battle, submarine, WATERLINE);
    }
}

/* A player under way may turn at any time, so is a wide target, half as far along as its speed
 * would say. Its future shots are not feared, or the bot would never close in. */
static void see_opponent(struct forecast *forecast, const struct battle *battle, int player)
{
    bool has_ship = player == battle->versus.ship_player;
    const struct vessel *vessel = has_ship ? &battle->submarines[0].vessel : &battle->ship;
    struct rect box = submarine_box(&battle->submarines[0]);
    int ticks =
        has_ship ? ticks_to_sink(battle, WATERLINE, box.y) : battle_ticks_to_surface(battle, box.y);
    int velocity = steering_heading(&battle->steerings[!player], vessel->x) * vessel->speed;
    int x = clamp_int(vessel->x + velocity * ticks / 2, LEFTMOST_X, RIGHTMOST_X);
    forecast->targets[forecast->target_count++] =
        (struct target){clamp_int(x, forecast->x - PURSUIT_RANGE, forecast->x + PURSUIT_RANGE),
                        .width = velocity ? 2 * box.width : box.width, .shot_ticks = ticks};
}

static void see_charges(struct forecast *forecast, const struct battle *battle)
{
    struct rect box = submarine_box(&battle->submarines[0]);
    forecast->clearance = (box.width + CHARGE_WIDTH) / 2 + 2;
    for (int i = 0; i < battle->charges.count; i++) {
        struct shot charge = battle->charges.shots[i];
        int ticks = ticks_to_sink(battle, charge.y, box.y);
        int clear_ticks = ticks_to_sink(battle, charge.y, box.y + box.height + CHARGE_HEIGHT);
        if (clear_ticks > 0)
            forecast->hazards[forecast->hazard_count++] =
                (struct arrival){charge.x, ticks, clear_ticks - ticks};
    }
}

struct forecast forecast_of(const struct battle *battle, int player)
{
    bool has_ship = player == battle->versus.ship_player;
    const struct vessel *own = has_ship ? &battle->ship : &battle->submarines[0].vessel;
    int ready = has_ship ? battle_charges_ready(battle) : battle->versus.torpedoes_ready;
    struct forecast forecast = {own->x, own->speed,
                                steering_heading(&battle->steerings[player], own->x),
                                SHIP_HALF_WIDTH + TORPEDO_WIDTH, ready > 0};
    if (has_ship)
        see_weapons_and_pickups(&forecast, battle);
    else
        see_charges(&forecast, battle);
    if (battle->mode == BATTLE_VERSUS)
        see_opponent(&forecast, battle, player);
    else
        see_submarines(&forecast, battle);
    return forecast;
}

/* The bot: several times a second it weighs up every place it could sail to and stop. */
#include "bot.h"

#include <limits.h>
#include <stdlib.h>

#include "fleet.h"

enum {
    READING_TICKS = 75, /* messages stay up long enough for an onlooker */
    MOURNING_TICKS = 180,
    LOOK_TICKS = 12,
    GOAL_SPACING = 24,
    FORESIGHT_TICKS = 200,
    SAMPLE_TICKS = 8,
    CLEARANCE = SHIP_HALF_WIDTH + TORPEDO_WIDTH,
    COMFORT = 16, /* the further room that it likes to give a torpedo */
    AIM_PERCENT = 60,

    /* Costs, measured in ticks of delay before the next good shot. */
    COST_HIT = 100000,
    COST_CLOSE_SHAVE = 300,
    COST_LIKELY_TORPEDO = 160,
    COST_NEW_GOAL = 12,
    COST_NEW_HELM = 25,
    COST_TWITCH = 150,
    COST_AT_EDGE = 60,
};

/* Where the ship will be if it makes for a goal and stops there. */
static int ship_x_after(const struct vessel *ship, int goal_x, int ticks)
{
    return clamp_int(goal_x, ship->x - ship->speed * ticks, ship->x + ship->speed * ticks);
}

static int submarine_x_after(const struct submarine *submarine, int ticks)
{
    return submarine->vessel.x + submarine->vessel.facing * submarine->vessel.speed * ticks;
}

static int ticks_to_surface(int torpedo_y)
{
    return torpedo_y - TORPEDO_HEIGHT / 2 - WATERLINE;
}

/* Whether a charge that is at a place so many ticks from now will go on to hit the middle
 * `percent` of a submarine. */
static bool is_on_target(const struct submarine *submarine, struct shot charge, int ticks,
                         int percent)
{
    struct rect box = submarine_box(submarine);
    int fall = max_int(0, box.y - CHARGE_HEIGHT / 2 - charge.y);
    int miss = abs(submarine_x_after(submarine, ticks + fall) - charge.x);
    return charge.y < box.y + box.height && miss * 200 <= box.width * percent;
}

static bool is_doomed(const struct battle *battle, const struct submarine *submarine)
{
    for (int i = 0; i < battle->charges.count; i++)
        if (is_on_target(submarine, battle->charges.shots[i], 0, 100))
            return true;
    return false;
}

/* The submarines that still need a depth charge. */
struct targets {
    int count;
    const struct submarine *list[MAX_SUBMARINES];
};

static struct targets find_targets(const struct battle *battle)
{
    struct targets targets = {0};
    for (int i = 0; i < MAX_SUBMARINES; i++) {
        const struct submarine *submarine = &battle->submarines[i];
        if (vessel_is_intact(&submarine->vessel) && !is_doomed(battle, submarine))
            targets.list[targets.count++] = submarine;
    }
    return targets;
}

static bool has_shot(const struct targets *targets, int x, int ticks)
{
    for (int i = 0; i < targets->count; i++)
        if (is_on_target(targets->list[i], (struct shot){x, WATERLINE}, ticks, AIM_PERCENT))
            return true;
    return false;
}

static int torpedo_cost(const struct battle *battle, int goal_x)
{
    int cost = 0;
    for (int i = 0; i < battle->torpedoes.count; i++) {
        struct shot torpedo = battle->torpedoes.shots[i];
        int ticks = ticks_to_surface(torpedo.y);
        int gap = abs(ship_x_after(&battle->ship, goal_x, ticks) - torpedo.x);
        if (gap < CLEARANCE + battle->ship.speed)
            cost += COST_HIT * (FIELD_HEIGHT - ticks - gap) / FIELD_HEIGHT;
        else if (gap < CLEARANCE + COMFORT)
            cost += COST_CLOSE_SHAVE;
    }
    return cost;
}

/* For the torpedoes that a submarine has yet to fire. */
static int threat_cost(const struct vessel *ship, const struct submarine *submarine, int goal_x)
{
    int rise = ticks_to_surface(submarine_box(submarine).y);
    int exposed_ticks = 0;
    for (int ticks = 0; ticks < FORESIGHT_TICKS / 2; ticks += SAMPLE_TICKS) {
        int gap = ship_x_after(ship, goal_x, ticks + rise) - submarine_x_after(submarine, ticks);
        exposed_ticks += abs(gap) < CLEARANCE ? SAMPLE_TICKS : 0;
    }
    return COST_LIKELY_TORPEDO * exposed_ticks / submarine->fire_odds;
}

static int ticks_to_shot(const struct battle *battle, const struct targets *targets, int goal_x)
{
    int ticks = 0;
    while (ticks < FORESIGHT_TICKS &&
           !has_shot(targets, ship_x_after(&battle->ship, goal_x, ticks), ticks))
        ticks += SAMPLE_TICKS;
    return ticks;
}

static int helm_towards(const struct vessel *ship, int goal_x)
{
    return abs(goal_x - ship->x) < ship->speed ? 0 : goal_x < ship->x ? -1 : 1;
}

static int goal_cost(const struct battle *battle, const struct targets *targets, int goal_x)
{
    int off_centre = abs(goal_x - FIELD_WIDTH / 2);
    int cost = COST_AT_EDGE * off_centre * off_centre / (FIELD_WIDTH * FIELD_WIDTH / 4);
    cost += torpedo_cost(battle, goal_x) + ticks_to_shot(battle, targets, goal_x);
    for (int i = 0; i < targets->count; i++)
        cost += threat_cost(&battle->ship, targets->list[i], goal_x);
    if (helm_towards(&battle->ship, goal_x) == battle->helm)
        return cost;
    bool is_twitch = abs(goal_x - battle->ship.x) < SHIP_HALF_WIDTH;
    return cost + (is_twitch ? COST_TWITCH : COST_NEW_HELM);
}

/* The present goal has a head start, which is what keeps the ship from dithering. */
static int choose_goal(const struct battle *battle, const struct targets *targets, int goal_x)
{
    int least = goal_cost(battle, targets, goal_x) - COST_NEW_GOAL;
    for (int x = CLEARANCE; x <= FIELD_WIDTH - CLEARANCE; x += GOAL_SPACING) {
        int cost = goal_cost(battle, targets, x);
        if (cost < least) {
            least = cost;
            goal_x = x;
        }
    }
    return goal_x;
}

static void fight(struct sea_bot *bot, const struct battle *battle, struct actions *actions)
{
    static const int STEERING[] = {BATTLE_LEFT, BATTLE_STOP, BATTLE_RIGHT};
    struct targets targets = find_targets(battle);
    if (bot->goal_x == 0)
        bot->goal_x = battle->ship.x;
    if (bot->next_look_ticks-- == 0) {
        bot->goal_x = choose_goal(battle, &targets, bot->goal_x);
        bot->next_look_ticks = LOOK_TICKS;
    }
    int helm = helm_towards(&battle->ship, bot->goal_x);
    if (helm != battle->helm) {
        actions_add(actions, STEERING[helm + 1], 0, 0);
        bot->next_look_ticks = LOOK_TICKS;
    }
    if (battle_charges_ready(battle) > 0 && has_shot(&targets, battle->ship.x, 0))
        actions_add(actions, BATTLE_FIRE, 0, 0);
}

static int patience(const struct sea_bot *bot, enum battle_phase phase)
{
    if (phase == BATTLE_OVER)
        return bot->plays_on ? MOURNING_TICKS : INT_MAX;
    return phase == BATTLE_TITLE ? 0 : READING_TICKS;
}

void sea_bot_think(struct sea_bot *bot, const struct battle *battle, struct actions *actions)
{
    if (battle->phase == BATTLE_PLAY) {
        bot->waited_ticks = 0;
        fight(bot, battle, actions);
    } else if (bot->waited_ticks < patience(bot, battle->phase)) {
        bot->waited_ticks++;
    } else {
        *bot = (struct sea_bot){.plays_on = bot->plays_on};
        actions_add(actions, BATTLE_START, 0, 0);
    }
}

/* Weighs up every place that a vessel could sail to and stop. */
#include "bot.h"

#include <stdlib.h>

enum {
    GOAL_SPACING = 24,
    GOAL_MARGIN = SHIP_HALF_WIDTH + TORPEDO_WIDTH,
    FORESIGHT_TICKS = 200,
    SAMPLE_TICKS = 8,
    COMFORT = 16, /* the further room that it likes to give a hazard */

    /* Costs, measured in ticks of delay before the next good shot. */
    COST_HIT = 100000,
    COST_NEAR_MISS = 300,
    COST_LIKELY_TORPEDO = 160,
    COST_MISSED_PRIZE = 220,
    COST_NEW_GOAL = 12,
    COST_NEW_HEADING = 25,
    COST_SHORT_MOVE = 150,
    COST_AT_EDGE = 60,
};

/* Where the vessel will be if it makes for a goal and stops there. */
static int x_after(const struct forecast *forecast, int goal_x, int ticks)
{
    int range = forecast->speed * ticks;
    return clamp_int(goal_x, forecast->x - range, forecast->x + range);
}

/* The nearest that the vessel comes to something while that is at its depth. */
static int closest_gap(const struct forecast *forecast, struct arrival arrival, int goal_x)
{
    int x = clamp_int(x_after(forecast, goal_x, arrival.homing_ticks),
                      arrival.x - arrival.homing_ticks, arrival.x + arrival.homing_ticks);
    int from = x_after(forecast, goal_x, arrival.ticks);
    int to = x_after(forecast, goal_x, arrival.ticks + arrival.stay_ticks);
    return abs(clamp_int(x, min_int(from, to), max_int(from, to)) - x) - arrival.extra_clearance;
}

static int arrivals_cost(const struct forecast *forecast, int goal_x)
{
    int cost = 0;
    for (int i = 0; i < forecast->hazard_count; i++) {
        struct arrival hazard = forecast->hazards[i];
        int gap = closest_gap(forecast, hazard, goal_x);
        if (gap < forecast->clearance + forecast->speed)
            cost += COST_HIT * (FIELD_HEIGHT - hazard.ticks - gap) / FIELD_HEIGHT;
        else if (gap < forecast->clearance + COMFORT)
            cost += COST_NEAR_MISS;
    }
    for (int i = 0; i < forecast->prize_count; i++)
        if (closest_gap(forecast, forecast->prizes[i], goal_x) > forecast->clearance - COMFORT)
            cost += COST_MISSED_PRIZE;
    return cost;
}

/* For the shots that an enemy has yet to fire. */
static int threat_cost(const struct forecast *forecast, struct target enemy, int goal_x)
{
    int exposed_ticks = 0;
    for (int ticks = 0; ticks < FORESIGHT_TICKS / 2; ticks += SAMPLE_TICKS) {
        int gap = x_after(forecast, goal_x, ticks + enemy.return_ticks) - enemy.x -
                  enemy.velocity * ticks;
        exposed_ticks += abs(gap) < forecast->clearance ? SAMPLE_TICKS : 0;
    }
    return enemy.fire_odds ? COST_LIKELY_TORPEDO * exposed_ticks / enemy.fire_odds : 0;
}

static int ticks_to_shot(const struct forecast *forecast, int goal_x)
{
    int ticks = 0;
    while (ticks < FORESIGHT_TICKS &&
           !forecast_has_shot(forecast, x_after(forecast, goal_x, ticks), ticks, ROUTE_AIM_PERCENT))
        ticks += SAMPLE_TICKS;
    return ticks;
}

int route_heading(const struct forecast *forecast, int goal_x)
{
    return abs(goal_x - forecast->x) < forecast->speed ? 0 : goal_x < forecast->x ? -1 : 1;
}

static int goal_cost(const struct forecast *forecast, int goal_x)
{
    int off_centre = abs(goal_x - FIELD_WIDTH / 2);
    int cost = COST_AT_EDGE * off_centre * off_centre / (FIELD_WIDTH * FIELD_WIDTH / 4);
    cost += arrivals_cost(forecast, goal_x) + ticks_to_shot(forecast, goal_x);
    for (int i = 0; i < forecast->target_count; i++)
        cost += threat_cost(forecast, forecast->targets[i], goal_x);
    if (route_heading(forecast, goal_x) == forecast->heading)
        return cost;
    bool is_short = abs(goal_x - forecast->x) < SHIP_HALF_WIDTH;
    return cost + (is_short ? COST_SHORT_MOVE : COST_NEW_HEADING);
}

int route_choose(const struct forecast *forecast, int goal_x)
{
    int least = goal_cost(forecast, goal_x) - COST_NEW_GOAL;
    for (int x = GOAL_MARGIN; x <= FIELD_WIDTH - GOAL_MARGIN; x += GOAL_SPACING) {
        int cost = goal_cost(forecast, x);
        if (cost < least) {
            least = cost;
            goal_x = x;
        }
    }
    return goal_x;
}

/* When the bot looks, steers, fires and starts a round. */
#include "bot.h"

#include <limits.h>

enum {
    MESSAGE_TICKS = 75, /* messages stay up long enough for an onlooker */
    GAME_OVER_TICKS = 180,
    LOOK_TICKS = 12,

    /* Against a person it is about as slow as one. */
    VERSUS_SHORTEST_LOOK_TICKS = 15,
    VERSUS_LONGEST_LOOK_TICKS = 45,
    SHORTEST_SHOT_TICKS = 15,
    LONGEST_SHOT_TICKS = 40,
    DEPTH_CHANGE_ODDS = 60,
    VERSUS_AIM_PERCENT = 70, /* wider than it plans for, since it may stop a step short */
};

static void act(const struct sea_bot *bot, struct actions *actions, int verb)
{
    if (actions_add(actions, verb, 0, 0))
        actions->list[actions->count - 1].player = bot->player;
}

static int ticks_between_looks(struct sea_bot *bot, const struct battle *battle)
{
    if (battle->mode == BATTLE_CLASSIC)
        return LOOK_TICKS;
    return random_between(&bot->random, VERSUS_SHORTEST_LOOK_TICKS, VERSUS_LONGEST_LOOK_TICKS);
}

static void fight(struct sea_bot *bot, const struct battle *battle, struct actions *actions)
{
    static const int STEERING[] = {BATTLE_LEFT, BATTLE_STOP, BATTLE_RIGHT};
    struct forecast forecast = forecast_of(battle, bot->player);
    if (bot->goal_x == 0)
        bot->goal_x = forecast.x;
    if (bot->next_look_ticks-- == 0) {
        bot->goal_x = route_choose(&forecast, bot->goal_x);
        bot->next_look_ticks = ticks_between_looks(bot, battle);
    }
    int heading = route_heading(&forecast, bot->goal_x);
    if (heading != forecast.heading) {
        act(bot, actions, STEERING[heading + 1]);
        bot->next_look_ticks = ticks_between_looks(bot, battle);
    }

    int aim_percent = battle->mode == BATTLE_VERSUS ? VERSUS_AIM_PERCENT : ROUTE_AIM_PERCENT;
    if (bot->next_shot_ticks > 0) {
        bot->next_shot_ticks--;
    } else if (forecast.can_fire && forecast_has_shot(&forecast, forecast.x, 0, aim_percent)) {
        act(bot, actions, BATTLE_FIRE);
        if (battle->mode != BATTLE_CLASSIC)
            bot->next_shot_ticks =
                random_between(&bot->random, SHORTEST_SHOT_TICKS, LONGEST_SHOT_TICKS);
    }

    if (forecast.should_burst && random_one_in(&bot->random, LOOK_TICKS))
        act(bot, actions, BATTLE_START);

    /* The submarine comes up to strike while no charges are falling, and otherwise goes deep. */
    if (bot->player != battle->versus.ship_player && random_one_in(&bot->random, DEPTH_CHANGE_ODDS))
        act(bot, actions, forecast.hazard_count ? BATTLE_DIVE : BATTLE_RISE);
}

/* How long it waits before it asks for the next round. It accepts a rematch at once. */
static int ticks_to_wait(const struct sea_bot *bot, const struct battle *battle)
{
    if (battle->versus.wants_rematch[bot->player])
        return INT_MAX;
    if (battle->phase == BATTLE_TITLE || battle->versus.wants_rematch[!bot->player])
        return 0;
    if (battle->phase == BATTLE_OVER)
        return bot->plays_on ? GAME_OVER_TICKS : INT_MAX;
    return battle->mode == BATTLE_VERSUS ? INT_MAX : MESSAGE_TICKS;
}

/* It has no favourites among upgrades, and after the ending it stays home. */
static void choose(struct sea_bot *bot, const struct battle *battle, struct actions *actions)
{
    bot->waited_ticks += battle->choice.count > 0;
    if (bot->waited_ticks == MESSAGE_TICKS && battle->phase == BATTLE_UPGRADE)
        actions_add(actions, BATTLE_POINT_AT, random_between(&bot->random, 0, MAX_CHOICES - 1), 0);
    if (bot->waited_ticks >= 2 * MESSAGE_TICKS) {
        bot->waited_ticks = 0;
        act(bot, actions, BATTLE_START);
    }
}

void sea_bot_think(struct sea_bot *bot, const struct battle *battle, struct actions *actions)
{
    if (battle->phase == BATTLE_PLAY) {
        bot->waited_ticks = 0;
        if (battle->versus.countdown_ticks == 0)
            fight(bot, battle, actions);
        return;
    }
    bot->goal_x = bot->next_look_ticks = 0;
    if (battle_is_choosing(battle)) {
        choose(bot, battle, actions);
    } else if (bot->waited_ticks < ticks_to_wait(bot, battle)) {
        bot->waited_ticks++;
    } else {
        bot->waited_ticks = 0;
        act(bot, actions, BATTLE_START);
    }
}

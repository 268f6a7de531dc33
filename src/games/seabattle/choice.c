/* Putting up a choice, and the keys that make it. */
#include "rules.h"

static void stop_fighting(struct battle *battle, enum battle_phase phase)
{
    struct floaters *floaters = &battle->floaters;
    int pickups = 0;
    for (int i = 0; i < floaters->count; i++)
        if (floaters->list[i].kind != FLOATER_MINE)
            floaters->list[pickups++] = floaters->list[i];
    floaters->count = pickups;
    battle->charges.count = battle->torpedoes.count = battle->ticks = 0;
    battle->steerings[0] = (struct vessel_steering){0};
    battle->phase = phase;
}

void choice_offer_upgrades(struct battle *battle)
{
    struct choice *choice = &battle->choice;
    stop_fighting(battle, BATTLE_UPGRADE);
    *choice = (struct choice){.chosen = MAX_CHOICES / 2};
    for (unsigned seen = battle->upgrades; choice->count < MAX_CHOICES;) {
        int upgrade = random_between(&battle->offer_random, 0, UPGRADE_KINDS - 1);
        if (!(seen >> upgrade & 1))
            choice->items[choice->count++] = upgrade;
        seen |= 1U << upgrade;
    }
}

void choice_begin_ending(struct battle *battle)
{
    stop_fighting(battle, BATTLE_ENDING);
    battle->has_won = true;
    battle->ship.present = false;
    battle->floaters.count = 0;
    battle->boss = (struct boss){0};
    battle->place = PLACE_COAST;
    battle->sky = SKY_DAWN;
}

/* True if the action takes the chosen item. The fire key never ends a game. */
static bool take_action(struct battle *battle, const struct action *action)
{
    struct choice *choice = &battle->choice;
    int chosen = action->verb == BATTLE_POINT_AT ? action->x
                                                 : choice->chosen + (action->verb == BATTLE_RIGHT) -
                                                       (action->verb == BATTLE_LEFT);
    choice->chosen = clamp_int(chosen, 0, choice->count - 1);
    if (action->verb == BATTLE_FIRE)
        return battle->phase == BATTLE_UPGRADE && choice->ticks >= CHOICE_DEAF_TO_FIRE_TICKS;
    return action->verb == BATTLE_START &&
           choice->ticks >=
               (battle_has(battle, UPGRADE_REMOTE) ? CHOICE_DEAF_TO_FUSE_TICKS : CHOICE_DEAF_TICKS);
}

static void play_ending(struct battle *battle, const struct actions *actions)
{
    for (int i = 0; i < actions->count; i++)
        if (actions->list[i].verb == BATTLE_START && battle->ticks >= CHOICE_DEAF_TO_FUSE_TICKS)
            battle->ticks = ENDING_TICKS - 1;
    if (++battle->ticks == ENDING_TICKS)
        battle->choice = (struct choice){2, {VOYAGE_HOME, VOYAGE_ON}};
}

int choice_step(struct battle *battle, const struct actions *actions)
{
    struct choice *choice = &battle->choice;
    if (choice->count == 0) {
        play_ending(battle, actions);
        return -1;
    }
    choice->ticks += choice->ticks < CHOICE_DEAF_TO_FIRE_TICKS;
    for (int i = 0; i < actions->count; i++) {
        if (actions->list[i].player == 0 && take_action(battle, &actions->list[i])) {
            int item = choice->items[choice->chosen];
            *choice = (struct choice){0};
            return item;
        }
    }
    return -1;
}

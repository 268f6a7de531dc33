/* The rules that only versus has. */
#include "rules.h"

#include "ttycade/core/memory.h"

enum {
    COUNTDOWN_TICKS = 3 * BATTLE_TICKS_A_SECOND,
    START_OFFSET = 200, /* from the middle */
    SUBMARINE_SPEED = 3,
    REFILL_TICKS = 70,
};

void versus_start_round(struct battle *battle)
{
    static const enum sky SKIES[] = {SKY_DAWN, SKY_DAY, SKY_DUSK, SKY_NIGHT, SKY_STORM};
    struct versus *versus = &battle->versus;
    battle->sky = SKIES[versus->round % COUNT_OF(SKIES)];
    versus->round++;
    versus->ship_player = (versus->round + battle->attempt) % 2;
    versus->countdown_ticks = COUNTDOWN_TICKS;
    versus->torpedoes_ready = VERSUS_TORPEDOES;
    versus->refill_ticks = 0;

    int side = random_one_in(&battle->random, 2) ? -1 : 1;
    battle->ship.x = FIELD_WIDTH / 2 + side * START_OFFSET;
    battle->ship.facing = -side;
    battle->submarines[0] = (struct submarine){.vessel = {.present = true,
                                                          .x = FIELD_WIDTH - battle->ship.x,
                                                          .y = VERSUS_DEEP_Y,
                                                          .facing = side,
                                                          .speed = SUBMARINE_SPEED},
                                               .kind = SUBMARINE_DIVER,
                                               .goal_y = VERSUS_DEEP_Y};
}

bool versus_count_down(struct battle *battle)
{
    if (battle->versus.countdown_ticks == 0)
        return false;
    if (battle->versus.countdown_ticks-- % BATTLE_TICKS_A_SECOND == 0)
        battle_report(battle, (struct incident){INCIDENT_COUNTDOWN});
    return true;
}

void versus_command_submarine(struct battle *battle, int verb)
{
    struct submarine *submarine = &battle->submarines[0];
    if (verb == BATTLE_RISE || verb == BATTLE_DIVE) {
        submarine->goal_y = verb == BATTLE_RISE ? VERSUS_SHALLOW_Y : VERSUS_DEEP_Y;
    } else if (verb == BATTLE_FIRE && battle->versus.torpedoes_ready > 0) {
        struct shot torpedo = {submarine->vessel.x, submarine_box(submarine).y};
        battle->versus.torpedoes_ready--;
        salvo_add(&battle->torpedoes, torpedo);
        battle_report(battle, (struct incident){INCIDENT_LAUNCH, torpedo.x, torpedo.y});
    }
}

void versus_step_submarine(struct battle *battle)
{
    struct versus *versus = &battle->versus;
    struct vessel *vessel = &battle->submarines[0].vessel;
    int dx = steering_step(&battle->steerings[!versus->ship_player], vessel->x, vessel->speed);
    vessel->x = clamp_int(vessel->x + dx, LEFTMOST_X, RIGHTMOST_X);
    if (dx != 0)
        vessel->facing = dx < 0 ? -1 : 1;
    submarine_change_depth(&battle->submarines[0]);
    if (versus->torpedoes_ready < VERSUS_TORPEDOES && ++versus->refill_ticks == REFILL_TICKS) {
        versus->torpedoes_ready++;
        versus->refill_ticks = 0;
    }
}

bool versus_award_round(struct battle *battle)
{
    struct versus *versus = &battle->versus;
    versus->round_winner = battle->ship.hit ? !versus->ship_player : versus->ship_player;
    return ++versus->wins[versus->round_winner] == VERSUS_WINS;
}

bool versus_is_at_stake(const struct battle *battle)
{
    const struct versus *versus = &battle->versus;
    return battle->phase != BATTLE_OVER &&
           (versus->round > 1 || (versus->round == 1 && versus->countdown_ticks == 0));
}

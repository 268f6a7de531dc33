/* Setting up and playing an arcade under the rules in RULES_VERSION. */
#pragma once

#include "games/seabattle/rules.h"
#include "support/test.h"

enum { SECONDS = BATTLE_TICKS_A_SECOND, FOR_EVER = 1 << 30, MIDDLE = FIELD_WIDTH / 2 };

static inline void act(struct battle *battle, int verb, int x)
{
    battle_step(battle, &(struct actions){1, {{verb, x}}});
}

static inline void pass(struct battle *battle, int ticks)
{
    for (int i = 0; i < ticks; i++)
        battle_step(battle, &(struct actions){0});
}

static inline struct battle at_wave(int number, uint64_t seed)
{
    struct battle battle = battle_new(BATTLE_ARCADE, RULES_VERSION, seed);
    act(&battle, BATTLE_START, 0);
    waves_begin(&battle, number);
    return battle;
}

/* No submarine will come but those that the test places. */
static inline struct battle empty_sea(void)
{
    struct battle battle = at_wave(1, 1);
    battle.wave.lull_ticks = battle.wave.left = FOR_EVER;
    return battle;
}

static inline struct submarine *place_submarine(struct battle *battle, int x)
{
    battle->submarines[1] = (struct submarine){{true, .x = x, .y = 300, .facing = 1}, .worth = 100};
    return &battle->submarines[1];
}

/* Returns the points that it earns. */
static inline int charge_at(struct battle *battle, int x, int y)
{
    int64_t before = battle->score;
    salvo_add(&battle->charges, (struct shot){x, y});
    pass(battle, 1);
    return (int)(battle->score - before);
}

static inline void torpedo_the_ship(struct battle *battle)
{
    salvo_add(&battle->torpedoes, (struct shot){battle->ship.x, SHIP_KEEL + TORPEDO_HEIGHT / 2});
    pass(battle, 1);
}

static inline void pick_up(struct battle *battle, enum floater_kind kind)
{
    floaters_add(&battle->floaters, kind, battle->ship.x, 200);
    pass(battle, SECONDS / 2);
    assert_int_equal(battle->floaters.count, 0);
}

static inline void pass_until(struct battle *battle, enum boss_state state)
{
    for (int tick = 0; battle->boss.state != state; tick++) {
        assert_true(tick < 20 * SECONDS);
        pass(battle, 1);
    }
}

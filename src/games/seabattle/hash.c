/* The state hash that replays are checked against. What a version hashes, and in what order, is
 * frozen. */
#include "ruleset.h"

#include "ttycade/core/memory.h"

static uint64_t hash_values(uint64_t hash, const int *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_add(hash, values[i]);
    return hash;
}

#define HASH_INTS(hash, ...)                                                                       \
    hash_values(hash, (const int[]){__VA_ARGS__}, sizeof(const int[]){__VA_ARGS__} / sizeof(int))

static uint64_t hash_vessel(uint64_t hash, const struct vessel *vessel)
{
    return HASH_INTS(hash, vessel->present, vessel->hit, vessel->blast_ticks, vessel->x, vessel->y,
                     vessel->facing, vessel->speed);
}

static uint64_t hash_salvo(uint64_t hash, const struct salvo *salvo)
{
    hash = hash_add(hash, salvo->count);
    for (int i = 0; i < salvo->count; i++)
        hash = HASH_INTS(hash, salvo->shots[i].x, salvo->shots[i].y);
    return hash;
}

static uint64_t hash_version_2(uint64_t hash, const struct battle *battle)
{
    const struct powers *powers = &battle->powers;
    const struct boss *boss = &battle->boss;
    const struct versus *versus = &battle->versus;
    hash = HASH_INTS(hash, battle->ticks, battle->run, battle->wave.launched, powers->has_shield,
                     powers->extra_charges, powers->seeker_ticks, powers->safe_ticks, boss->state,
                     boss->state_ticks, boss->health, boss->attacks);
    hash = HASH_INTS(hash, versus->round, versus->wins[0], versus->wins[1], versus->countdown_ticks,
                     versus->torpedoes_ready, versus->refill_ticks, versus->wants_rematch[0],
                     versus->wants_rematch[1]);
    hash = hash_values(hash, boss->marks, boss->mark_count);
    for (size_t i = 0; i < COUNT_OF(battle->steerings); i++) {
        const struct vessel_steering *steering = &battle->steerings[i];
        hash = HASH_INTS(hash, steering->direction, steering->throttle, steering->carry,
                         steering->goal_x);
    }
    for (int i = 0; i < MAX_SUBMARINES; i++) {
        const struct submarine *submarine = &battle->submarines[i];
        hash = HASH_INTS(hash, submarine->kind, submarine->weapon, submarine->armor,
                         submarine->goal_y, submarine->warning_ticks, submarine->reload_ticks);
    }
    for (int i = 0; i < battle->floaters.count; i++) {
        const struct floater *floater = &battle->floaters.list[i];
        hash = HASH_INTS(hash, floater->kind, floater->x, floater->y, floater->ticks_left);
    }
    return hash;
}

static uint64_t hash_version_3(uint64_t hash, const struct battle *battle)
{
    const struct choice *choice = &battle->choice;
    hash = HASH_INTS(hash, (int)battle->upgrades, battle->has_won, battle->boss.is_enraged,
                     battle->wave.aim_ticks, battle->drops, battle->drops_that_hit, choice->chosen,
                     choice->ticks);
    for (int i = 0; i < MAX_SUBMARINES; i++)
        hash = hash_add(hash, battle->submarines[i].aim_x);
    return hash_values(hash, choice->items, choice->count);
}

uint64_t battle_hash(const struct battle *battle)
{
    const struct wave *wave = &battle->wave;
    uint64_t hash = hash_add(hash_add(HASH_START, (int64_t)battle->random.state), battle->score);
    hash = HASH_INTS(hash, battle->mode, battle->phase, battle->attempt, battle->lives,
                     battle->steerings[0].direction, battle->respite_ticks, wave->number,
                     wave->left, wave->lull_ticks, wave->launch_ticks);
    hash = hash_vessel(hash, &battle->ship);
    for (int i = 0; i < MAX_SUBMARINES; i++)
        hash = hash_vessel(hash, &battle->submarines[i].vessel);
    hash = hash_salvo(hash_salvo(hash, &battle->charges), &battle->torpedoes);
    if (battle->rules->words.version >= 2)
        hash = hash_version_2(hash, battle);
    return battle->rules->words.version >= 3 ? hash_version_3(hash, battle) : hash;
}

/* The state hash that replays are checked against. Its order is frozen. */
#include "battle.h"

#include "ttycade/core/memory.h"

static uint64_t hash_values(uint64_t hash, const int *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_add(hash, values[i]);
    return hash;
}

static uint64_t hash_vessel(uint64_t hash, const struct vessel *vessel)
{
    const int values[] = {vessel->present, vessel->hit,    vessel->blast_ticks, vessel->x,
                          vessel->y,       vessel->facing, vessel->speed};
    return hash_values(hash, values, COUNT_OF(values));
}

static uint64_t hash_salvo(uint64_t hash, const struct salvo *salvo)
{
    hash = hash_add(hash, salvo->count);
    for (int i = 0; i < salvo->count; i++)
        hash = hash_add(hash_add(hash, salvo->shots[i].x), salvo->shots[i].y);
    return hash;
}

uint64_t battle_hash(const struct battle *battle)
{
    const struct wave *wave = &battle->wave;
    const int values[] = {battle->mode,     battle->phase,         battle->attempt, battle->lives,
                          battle->helm,     battle->respite_ticks, wave->number,    wave->left,
                          wave->lull_ticks, wave->launch_ticks};
    uint64_t hash = hash_add(hash_add(HASH_START, (int64_t)battle->random.state), battle->score);
    hash = hash_vessel(hash_values(hash, values, COUNT_OF(values)), &battle->ship);
    for (int i = 0; i < MAX_SUBMARINES; i++)
        hash = hash_vessel(hash, &battle->submarines[i].vessel);
    return hash_salvo(hash_salvo(hash, &battle->charges), &battle->torpedoes);
}

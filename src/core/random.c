/* The portable generator and the state hash. */
#include "ttycade/core/random.h"

#include <stddef.h>
#include <string.h>

#define HASH_PRIME UINT64_C(0x100000001b3)

uint64_t random_next(struct random *random)
{
    uint64_t mixed = random->state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

int random_between(struct random *random, int low, int high)
{
    /* With 64 bits to draw from, the remainder's bias is far too small to measure. */
    uint64_t span = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)(random_next(random) % span));
}

bool random_one_in(struct random *random, int chances)
{
    return random_between(random, 1, chances) == 1;
}

uint64_t hash_add(uint64_t hash, int64_t value)
{
    for (int shift = 0; shift < 64; shift += 8)
        hash = (hash ^ ((uint64_t)value >> shift & 0xff)) * HASH_PRIME;
    return hash;
}

uint64_t hash_add_text(uint64_t hash, const char *text)
{
    uint64_t word;
    const char *end = text + strlen(text);
    for (; end - text >= (ptrdiff_t)sizeof word; text += sizeof word) {
        memcpy(&word, text, sizeof word);
        hash = random_next(&(struct random){hash ^ word});
    }
    for (; text < end; text++)
        hash = (hash ^ (unsigned char)*text) * HASH_PRIME;
    return hash;
}

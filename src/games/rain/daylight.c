/* The palettes of night, dawn, day and dusk. All are deep, so that creatures stand out. */
#include "outdoors.h"

#include "ttycade/core/random.h"

enum { TICKS_A_STEP = 500 };

enum light { NIGHT, DAWN, DAY, DUSK, LIGHT_COUNT };

/* By light, in the order of enum tone. */
static const rgb FULL_COLOR[LIGHT_COUNT][TONE_COUNT] = {
    {0x05061a, 0x0c1234, 0x1e2858, 0x151c44, 0x2e3868, 0x0c1630, 0x070e20, 0x140f1c, 0x4c5688,
     0x303862},
    {0x182058, 0x584888, 0xd8887c, 0x544478, 0xa07c9c, 0x283454, 0x182440, 0x2c1c28, 0xd8acbc,
     0x94749c},
    {0x184890, 0x2c68b0, 0x68a4d0, 0x3c6498, 0x88acd0, 0x205060, 0x143c48, 0x3c2824, 0xc4d8ec,
     0x8cacd4},
    {0x1c1444, 0x682c68, 0xd8683c, 0x54284c, 0x984c58, 0x281c3c, 0x18122c, 0x241420, 0xd08c88,
     0x88506c},
};

/* Rounding those to xterm's 256 colours would give mud. */
static const rgb XTERM_COLOR[LIGHT_COUNT][TONE_COUNT] = {
    {0x000000, 0x080808, 0x00005f, 0x262626, 0x444444, 0x121212, 0x000000, 0x1c1c1c, 0x5f5f87,
     0x3a3a3a},
    {0x00005f, 0x5f5f87, 0xaf8787, 0x4e4e4e, 0x8787af, 0x262626, 0x121212, 0x1c1c1c, 0xd7afd7,
     0xaf87af},
    {0x005faf, 0x5f87d7, 0x87afd7, 0x5f5f87, 0xd7d7ff, 0x005f5f, 0x303030, 0x262626, 0xd7d7ff,
     0xafafd7},
    {0x00005f, 0x5f005f, 0xaf5f5f, 0x3a3a3a, 0x875f87, 0x1c1c1c, 0x080808, 0x121212, 0xd78787,
     0x875f87},
};

/* Between two of these hours, the light passes from one to the other. */
static const struct {
    int hour;
    enum light light;
} HOURS[] = {{0, NIGHT}, {4, NIGHT}, {7, DAWN},   {10, DAY},           {16, DAY},
             {19, DUSK}, {20, DUSK}, {23, NIGHT}, {STEPS_A_DAY, NIGHT}};

/* By day. */
static const struct {
    rgb grass, leaves, leaves_shade;
} PLANTS[SEASON_COUNT] = {
    [SPRING] = {0x5f875f, 0xd787af, 0x875f87},
    [SUMMER] = {0x20804c, 0x348c50, 0x105c44},
    [AUTUMN] = {0x806020, 0xb06820, 0x843c1c},
    [WINTER] = {0x8787af, 0xafafd7, 0x5f5f87},
};

/* How far plants are from their own colour, toward the hills'. */
static const int DUSKINESS_PERCENT[LIGHT_COUNT] = {62, 40, 15, 45};

int scatter(uint64_t key, int64_t index, int range)
{
    struct random random = {hash_add(key, index)};
    return random_between(&random, 0, max_int(1, range) - 1);
}

struct daylight daylight_at(uint64_t seed, int64_t tick, const struct stage *stage)
{
    struct daylight now = {tick / TICKS_A_STEP + scatter(seed, 0, STEPS_A_DAY * SEASON_COUNT)};
    now.hour = (int)(now.step % STEPS_A_DAY);
    now.is_night = now.hour < SUNRISE_STEP || now.hour > SUNSET_STEP;
    now.season = (enum season)(now.step / STEPS_A_DAY % SEASON_COUNT);
    now.is_sparse = stage_is_lettered(stage) || stage->depth < DEPTH_256;

    size_t next = 1;
    while (HOURS[next].hour <= now.hour)
        next++;
    enum light from = stage->depth < DEPTH_256 ? DAY : HOURS[next - 1].light;
    enum light to = stage->depth < DEPTH_256 ? DAY : HOURS[next].light;
    int percent =
        100 * (now.hour - HOURS[next - 1].hour) / (HOURS[next].hour - HOURS[next - 1].hour);
    for (int tone = 0; tone < TONE_COUNT; tone++)
        now.tones[tone] = stage->depth == DEPTH_24BIT
                              ? rgb_mix(FULL_COLOR[from][tone], FULL_COLOR[to][tone], percent)
                              : XTERM_COLOR[percent < 50 ? from : to][tone];

    int duskiness =
        (DUSKINESS_PERCENT[from] * (100 - percent) + DUSKINESS_PERCENT[to] * percent) / 100;
    if (stage->depth != DEPTH_24BIT || now.is_sparse)
        duskiness = now.is_night && !now.is_sparse ? DUSKINESS_PERCENT[NIGHT] : 0;
    now.grass = rgb_mix(PLANTS[now.season].grass, now.tones[TONE_HILL], duskiness);
    now.leaves = rgb_mix(PLANTS[now.season].leaves, now.tones[TONE_HILL], duskiness);
    now.leaves_shade = rgb_mix(PLANTS[now.season].leaves_shade, now.tones[TONE_HILL], duskiness);
    return now;
}

/* Tables of the scenery's colours. The water always stays dark enough for weapons to stand out. */
#include "lighting.h"

/* clang-format off */
static const struct lighting TRUE_COLORS[SKY_KINDS] = {
    [SKY_NIGHT] = {{0x05061c, 0x0b0f38, 0x171e5c, 0x30307c, 0x644890},
                   {0x146aa8, 0x0e5292, 0x0b3e7a, 0x082c60, 0x061c48},
                   {0x9aa88c, 0x5c7474, 0x3a4c60, 0x26324c, 0x181f38},
                   0x0a2c6c, 0x07224f, 0x041436, 0x5fafd7, 0xffffd7},
    [SKY_DAWN] = {{0x232a6c, 0x52448c, 0xa85c94, 0xf08c80, 0xffd08c},
                  {0x3c6cac, 0x2a5498, 0x1c4080, 0x142e68, 0x0e2050},
                  {0xc8a890, 0x847078, 0x504864, 0x342f50, 0x201c3a},
                  0x504c90, 0x12265a, 0x0b163e, 0xe0b0c0, 0xfff0b0,
                  {0xffa090, 60}, {0xc888a0, 80}, {0x100c40, 64}},
    [SKY_DAY] = {{0x1458c0, 0x2474d8, 0x4494e8, 0x74b8f4, 0xb0e0fc},
                 {0x0c8cc0, 0x0870ac, 0x085894, 0x08427c, 0x083064},
                 {0xe0cc90, 0xa89868, 0x706c58, 0x44484c, 0x282e3c},
                 0x1468b4, 0x08386c, 0x06264e, 0x90e0f4, 0xffffc0,
                 {0xffffff, 76}, {0x88d0b0, 84}, {0x081838, 56}},
    [SKY_DUSK] = {{0x1c1040, 0x481860, 0x8c2860, 0xd84c44, 0xff9838},
                  {0x484890, 0x34387c, 0x242c68, 0x182054, 0x101640},
                  {0xb08868, 0x745460, 0x483850, 0x2e2440, 0x1c162e},
                  0x50286c, 0x14184a, 0x0b0d30, 0xe09080, 0xffd75f,
                  {0xc84858, 60}, {0x401040, 65}},
    [SKY_STORM] = {{0x0c1016, 0x161c26, 0x242e3a, 0x34444e, 0x4c6064},
                   {0x1c6070, 0x144c60, 0x0e3a50, 0x0a2a40, 0x071c30},
                   {0x7c8878, 0x4c5c58, 0x324044, 0x202a32, 0x141a22},
                   0x143844, 0x082236, 0x041220, 0x88b8b8, 0xafc8d7,
                   {0x384048, 72}, {0x0c1418, 70}},
};

/* All are among xterm's 256, and fall well among the basic 8. */
static const struct lighting XTERM_COLORS[SKY_KINDS] = {
    [SKY_NIGHT] = {{0x080808, 0x080808, 0x00005f, 0x00005f, 0x5f0087},
                   {0x005fd7, 0x005faf, 0x0000af, 0x000087, 0x00005f},
                   {0x87875f, 0x444444, 0x303030, 0x1c1c1c, 0x121212},
                   0x000087, 0x00005f, 0x080808, 0x5fafd7, 0xffffd7,
                   .land = {0x080808, 30}},
    [SKY_DAWN] = {{0x5f5faf, 0x875faf, 0xd787af, 0xffaf87, 0xffd787},
                  {0x5f87d7, 0x005faf, 0x0000af, 0x000087, 0x00005f},
                  {0xaf8787, 0x585858, 0x3a3a3a, 0x262626, 0x121212},
                  0x5f5faf, 0x00005f, 0x121212, 0xd7afd7, 0xffffd7,
                  {0xffd7d7, 70}, {0xaf87af, 100}, {0x080808, 72}},
    [SKY_DAY] = {{0x005fd7, 0x0087ff, 0x5fafff, 0x87d7ff, 0xafd7ff},
                 {0x0087d7, 0x005fd7, 0x005faf, 0x0000af, 0x000087},
                 {0xd7d787, 0x87875f, 0x4e4e4e, 0x303030, 0x1c1c1c},
                 0x005fd7, 0x000087, 0x00005f, 0xafffff, 0xffffaf,
                 {0xffffff, 85}, {0x87d7af, 100}, {0x080808, 68}},
    [SKY_DUSK] = {{0x5f005f, 0x87005f, 0xaf005f, 0xd75f5f, 0xff875f},
                  {0x5f5faf, 0x0000af, 0x000087, 0x000087, 0x00005f},
                  {0xaf875f, 0x444444, 0x303030, 0x1c1c1c, 0x121212},
                  0x5f0087, 0x00005f, 0x080808, 0xd78787, 0xffd75f,
                  {0xff875f, 65}, {0x5f005f, 100}},
    [SKY_STORM] = {{0x121212, 0x1c1c1c, 0x262626, 0x3a3a3a, 0x4e4e4e},
                   {0x005f87, 0x005f87, 0x000087, 0x00005f, 0x00005f},
                   {0x767676, 0x444444, 0x303030, 0x1c1c1c, 0x121212},
                   0x005f5f, 0x00005f, 0x080808, 0x87afaf, 0xafd7d7,
                   {0x444444, 85}, {0x121212, 100}},
};
/* clang-format on */

static const struct {
    int light_x, light_y;
    rgb behind_letters; /* the sky's one colour, on an ASCII stage with few */
} SKIES[SKY_KINDS] = {
    [SKY_NIGHT] = {640, 58, 0x080808}, [SKY_DAWN] = {660, 132, 0x5f005f},
    [SKY_DAY] = {600, 58, 0x005f87},   [SKY_DUSK] = {520, 132, 0x5f0000},
    [SKY_STORM] = {640, 58, 0x262626},
};

/* Thin characters need a dark background, and none of the tints that suit a bright one. */
static void darken_for_ascii(struct lighting *lighting, bool has_true_color)
{
    enum {
        INK = 0x080020,
        AIR_PERCENT = 70,
        WATER_PERCENT = 50,
        GROUND = 0x1c1c1c,
        NAVY = 0x00005f
    };
    for (int i = 0; i < LIGHTING_STOPS; i++) {
        lighting->air[i] = has_true_color ? rgb_mix(lighting->air[i], INK, AIR_PERCENT)
                                          : SKIES[lighting->sky].behind_letters;
        lighting->water[i] = has_true_color ? rgb_mix(lighting->water[i], 0, WATER_PERCENT) : NAVY;
    }
    lighting->ground[LIGHTING_STOPS - 1] = GROUND;
    lighting->ship = lighting->land = (struct tint){0};
    if (lighting->sky == SKY_STORM)
        lighting->cloud = (struct tint){0x808080, 100};
}

struct lighting lighting_of(enum sky sky, const struct stage *stage)
{
    bool has_true_color = stage->depth == DEPTH_24BIT;
    struct lighting lighting = has_true_color ? TRUE_COLORS[sky] : XTERM_COLORS[sky];
    lighting.sky = sky;
    lighting.light_x = SKIES[sky].light_x;
    lighting.light_y = SKIES[sky].light_y;
    if (stage->ascii)
        darken_for_ascii(&lighting, has_true_color);
    return lighting;
}

static struct tint mix_tints(struct tint from, struct tint to, int percent)
{
    int share = to.percent * percent;
    int total = from.percent * (100 - percent) + share;
    return (struct tint){rgb_mix(from.color, to.color, share * 100 / max_int(1, total)),
                         total / 100};
}

struct lighting lighting_between(enum sky from, enum sky to, int percent, const struct stage *stage)
{
    struct lighting a = lighting_of(from, stage);
    struct lighting b = lighting_of(to, stage);
    struct lighting mixed = percent < 50 ? a : b;
    if (stage->depth != DEPTH_24BIT)
        return mixed;
    for (int i = 0; i < LIGHTING_STOPS; i++) {
        mixed.air[i] = rgb_mix(a.air[i], b.air[i], percent);
        mixed.water[i] = rgb_mix(a.water[i], b.water[i], percent);
        mixed.ground[i] = rgb_mix(a.ground[i], b.ground[i], percent);
    }
    mixed.far_sea = rgb_mix(a.far_sea, b.far_sea, percent);
    mixed.far_ridge = rgb_mix(a.far_ridge, b.far_ridge, percent);
    mixed.near_ridge = rgb_mix(a.near_ridge, b.near_ridge, percent);
    mixed.surf = rgb_mix(a.surf, b.surf, percent);
    mixed.light = rgb_mix(a.light, b.light, percent);
    mixed.cloud = mix_tints(a.cloud, b.cloud, percent);
    mixed.land = mix_tints(a.land, b.land, percent);
    return mixed;
}

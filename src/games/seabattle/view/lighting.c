/* Choosing the scenery's colours for a stage. */
#include "lighting.h"

#include "scenery.h"

/* Thin characters need a dark background, and none of the tints that suit a bright one. */
static void darken_for_ascii(struct lighting *lighting, bool has_true_color, rgb behind_letters)
{
    enum {
        INK = 0x080020,
        AIR_PERCENT = 70,
        WATER_PERCENT = 50,
        GROUND = 0x1c1c1c,
        NAVY = 0x00005f
    };
    for (int i = 0; i < LIGHTING_STOPS; i++) {
        lighting->air[i] =
            has_true_color ? rgb_mix(lighting->air[i], INK, AIR_PERCENT) : behind_letters;
        lighting->water[i] = has_true_color ? rgb_mix(lighting->water[i], 0, WATER_PERCENT) : NAVY;
    }
    lighting->ground[LIGHTING_STOPS - 1] = GROUND;
    lighting->ship = lighting->land = lighting->lighthouse = (struct tint){0};
    if (lighting->sky == SKY_STORM)
        lighting->cloud = (struct tint){0x808080, 100};
}

/* Among the basic 8, any other sea would have the colour of some weapon. */
static void keep_water_blue(struct lighting *lighting)
{
    enum { BLUE = 0x0000af, BLACK = 0x080808, CYAN = 0x5fafd7 };
    for (int i = 0; i < LIGHTING_STOPS; i++)
        lighting->water[i] = BLUE;
    lighting->paints[SUNKEN_SHADOW] = lighting->paints[SUNKEN_FACE] = BLACK;
    lighting->paints[SUNKEN_LIT] = BLUE;
    lighting->surf = CYAN;
}

struct lighting lighting_of(const struct scenery *scenery, enum sky sky, const struct stage *stage)
{
    const struct sky_colors *colors = scenery->skies[sky];
    bool has_true_color = stage->depth == DEPTH_24BIT;
    struct lighting lighting = has_true_color ? colors->true_color : colors->xterm;
    lighting.scenery = scenery;
    lighting.sky = sky;
    lighting.light_x = colors->light_x;
    lighting.light_y = colors->light_y;
    if (stage->depth < DEPTH_256)
        keep_water_blue(&lighting);
    if (stage->ascii)
        darken_for_ascii(&lighting, has_true_color, colors->behind_letters);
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
    struct lighting a = lighting_of(&SCENERY_COAST, from, stage);
    struct lighting b = lighting_of(&SCENERY_COAST, to, stage);
    struct lighting mixed = percent < 50 ? a : b;
    if (stage->depth != DEPTH_24BIT)
        return mixed;
    for (int i = 0; i < LIGHTING_STOPS; i++) {
        mixed.air[i] = rgb_mix(a.air[i], b.air[i], percent);
        mixed.water[i] = rgb_mix(a.water[i], b.water[i], percent);
        mixed.ground[i] = rgb_mix(a.ground[i], b.ground[i], percent);
    }
    mixed.far_sea = rgb_mix(a.far_sea, b.far_sea, percent);
    mixed.swell = rgb_mix(a.swell, b.swell, percent);
    mixed.far_ridge = rgb_mix(a.far_ridge, b.far_ridge, percent);
    mixed.near_ridge = rgb_mix(a.near_ridge, b.near_ridge, percent);
    mixed.surf = rgb_mix(a.surf, b.surf, percent);
    mixed.light = rgb_mix(a.light, b.light, percent);
    mixed.cloud = mix_tints(a.cloud, b.cloud, percent);
    mixed.land = mix_tints(a.land, b.land, percent);
    mixed.lighthouse = mix_tints(a.lighthouse, b.lighthouse, percent);
    return mixed;
}

/* The harbour that the ship comes home to: a town under dark hills, as the sun rises. */
#include "scenery.h"

/* clang-format off */
static const struct sky_colors DAWN = {190, 0, 0x080808,
    {{0x10143c, 0x2c2868, 0x844488, 0xf89878, 0xffe0a0},
     {0x3c6cac, 0x2a5498, 0x1c4080, 0x142e68, 0x0e2050},
     {0xc8a890, 0x847078, 0x504864, 0x342f50, 0x201c3a},
     0x2c3470, 0x48549c, 0x12265a, 0x0b163e, 0xe0b0c0, 0xfff0b0,
     .paints = {0x1c2048, 0x30305c, 0x504070, 0, 0x142450, 0x1c3468, 0,
                0xfff8d0, 0xfff0b0, 0xffe090}},
    {{0x00005f, 0x00005f, 0x5f0087, 0xd787af, 0xffd787},
     {0x005fd7, 0x005faf, 0x0000af, 0x000087, 0x00005f},
     {0xaf8787, 0x585858, 0x3a3a3a, 0x262626, 0x121212},
     0x000087, 0x005faf, 0x00005f, 0x121212, 0xd7afd7, 0xffffd7,
     .paints = {0x1c1c1c, 0x303030, 0x444444, 0, 0x121212, 0x262626, 0,
                0xffffd7, 0xffffd7, 0xffffaf}}};

static const struct shape FAR_SHAPES[] = {
    /* The sun, and the hills in front of it. */
    {SHAPE_GLOW, VAPOR_LIT, "190,128,100"},
    {SHAPE_PUFFS, VAPOR_SHADOW, "190,134,38"},
    {SHAPE_POLYGON, LAND_LIT, "-4000,130 -100,124 30,116 110,122 180,134 250,128 310,118 380,112 "
                              "460,116 560,96 700,84 4800,110 4800,160 -4000,160"},
    {SHAPE_POLYGON, LAND_FACE, "120,160 220,142 300,128 380,120 440,124 520,112 600,92 680,76 "
                               "760,70 860,80 4800,120 4800,160"},
    {SHAPE_POLYGON, LAND_SHADOW, "300,160 400,142 500,134 580,114 680,98 780,92 900,104 4800,140 "
                                 "4800,160"},
    {0},
};

static const struct shape NEAR_SHAPES[] = {
    {SHAPE_POLYGON, SUNKEN_FACE, "4800,161 590,161 580,190 552,204 536,250 490,280 460,400 "
                                 "4800,400"},
    {SHAPE_POLYGON, SUNKEN_SHADOW, "4800,161 650,161 636,206 600,226 590,270 548,300 520,400 "
                                   "4800,400"},
    {0},
};

static const struct prop ORNAMENTS[] = {
    {{"sea-coral", 48}, 0, 150, 0, 64},
    {{"sea-coral", 48}, 1, 610, 0, 64},
    {{"sea-rock", 72}, 0, 95, 0, 136},
    {{"sea-rock", 72}, 1, 690, 0, 136},
    {{0}},
};
/* clang-format on */

const struct scenery SCENERY_HARBOR = {
    {[SKY_DAWN] = &DAWN},
    FAR_SHAPES,
    NEAR_SHAPES,
    .ornaments = ORNAMENTS,
    .has_lighthouse = true,
    .weed = {"sea-weed", 36},
    .ridges = {20, 70},
    .floor = {0x87875f, "\"="},
};

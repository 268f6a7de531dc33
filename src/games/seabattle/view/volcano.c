/* The volcanic strait: a smoking cone, cliffs of basalt, and a sunken temple among vents. */
#include "scenery.h"

/* clang-format off */
static const struct sky_colors DAWN = {240, 104, 0x3a3a3a,
    {{0x3c4860, 0x70707c, 0xb09484, 0xe8b880, 0xffe098},
     {0x247068, 0x1a5858, 0x144448, 0x123238, 0x14222a},
     {0x80706c, 0x4c4044, 0x342a30, 0x261c22, 0x1a1218},
     0x80a090, 0x508878, 0x1c2c34, 0x10161e, 0xc8e0c0, 0xfff8d0,
     .ship = {0x140c18, 80},
     .paints = {0x8c7080, 0xa48488, 0xc49c90, 0xdcb89c, 0x142c34, 0x1c3c44, 0x285054,
                0x5c5464, 0x887880, 0xd8b8a0, 0xff9020, 0xffe070}},
    {{0x5f5f87, 0x87875f, 0xd7af87, 0xffd787, 0xffd787},
     {0x005f5f, 0x005f5f, 0x005f5f, 0x303030, 0x262626},
     {0x875f5f, 0x444444, 0x303030, 0x1c1c1c, 0x121212},
     0x87af87, 0x5f8787, 0x1c1c1c, 0x121212, 0xafd7af, 0xffffd7,
     .ship = {0x080808, 80},
     .paints = {0x875f87, 0xaf8787, 0xaf8787, 0xd7afaf, 0x121212, 0x1c1c1c, 0x3a3a3a,
                0x4e4e4e, 0x767676, 0xbcbcbc, 0xffaf00, 0xffff87}}};

static const struct sky_colors DUSK = {220, 66, 0x5f0000,
    {{0x281c48, 0x6c3458, 0xb85c44, 0x843c40, 0x542840},
     {0x28505c, 0x1e4050, 0x183242, 0x162434, 0x1a1826},
     {0x785c5c, 0x483440, 0x30222e, 0x241820, 0x180e16},
     0x2c2440, 0x484058, 0x24202e, 0x120e18, 0xd8a888, 0xffc060,
     .paints = {0x1c1020, 0x2e1a2c, 0x4c2838, 0x7c4040, 0x141c2a, 0x1c2838, 0x2c3c4c,
                0x302038, 0x583444, 0xc06848, 0xff8018, 0xffe070}},
    {{0x00005f, 0x5f005f, 0x5f005f, 0x87005f, 0x87005f},
     {0x005f87, 0x005f5f, 0x005f5f, 0x303030, 0x262626},
     {0x875f5f, 0x444444, 0x303030, 0x1c1c1c, 0x121212},
     0x262626, 0x444444, 0x1c1c1c, 0x121212, 0xd7af87, 0xffd75f,
     .paints = {0x121212, 0x262626, 0x3a3a3a, 0x875f5f, 0x121212, 0x1c1c1c, 0x3a3a3a,
                0x303030, 0x4e4e4e, 0xaf875f, 0xffaf00, 0xffff87}}};

static const struct sky_colors NIGHT = {560, 0, 0x080808,
    {{0x06040e, 0x100a1c, 0x20102a, 0x381830, 0x582830},
     {0x143c4c, 0x103040, 0x0c2434, 0x101a28, 0x1c141e},
     {0x685050, 0x3c2c34, 0x281c24, 0x1c1218, 0x120a10},
     0x181424, 0x30283c, 0x281a22, 0x100a12, 0xb89078, 0xffb040, .ornaments = {0x281a22, 20},
     .paints = {0x0c0810, 0x1a101c, 0x301a24, 0x6c3428, 0x0c121e, 0x141e2a, 0x22303c,
                0x1c1420, 0x40242c, 0xb85828, 0xff7810, 0xffe070}},
    {{0x080808, 0x080808, 0x121212, 0x5f005f, 0x5f005f},
     {0x005f5f, 0x005f5f, 0x303030, 0x262626, 0x1c1c1c},
     {0x875f5f, 0x3a3a3a, 0x262626, 0x1c1c1c, 0x121212},
     0x121212, 0x303030, 0x121212, 0x080808, 0xaf875f, 0xffaf5f,
     .paints = {0x1c1c1c, 0x262626, 0x3a3a3a, 0x875f00, 0x080808, 0x121212, 0x3a3a3a,
                0x262626, 0x444444, 0xaf5f00, 0xffaf00, 0xffff87}}};

static const struct sky_colors ERUPTION = {560, 0, 0x5f0000,
    {{0x140604, 0x2c0c08, 0x4c180c, 0x68280c, 0x783810},
     {0x383834, 0x2a2c2e, 0x202026, 0x1e161e, 0x281416},
     {0x785040, 0x442824, 0x2c1818, 0x201010, 0x140808},
     0x281410, 0x603418, 0x38180f, 0x140808, 0xd8a060, 0xffc050, .ornaments = {0x602810, 25},
     .paints = {0x0c0404, 0x1c0c0a, 0x381810, 0x8c4018, 0x141014, 0x201a1e, 0x342a2a,
                0x180c0c, 0x442018, 0xa84818, 0xff8410, 0xfff090}},
    {{0x121212, 0x5f0000, 0x5f0000, 0x5f0000, 0x3a3a3a},
     {0x444444, 0x3a3a3a, 0x303030, 0x262626, 0x1c1c1c},
     {0x875f5f, 0x3a3a3a, 0x262626, 0x1c1c1c, 0x121212},
     0x1c1c1c, 0x875f00, 0x121212, 0x080808, 0xd7af5f, 0xffd75f,
     .paints = {0x080808, 0x1c1c1c, 0x303030, 0xaf5f00, 0x080808, 0x121212, 0x262626,
                0x1c1c1c, 0x3a3a3a, 0x875f00, 0xffaf00, 0xffff87}}};

static const struct shape FAR_SHAPES[] = {
    {SHAPE_GLOW, LAVA_CRUST, "560,62,84"},
    {SHAPE_GLOW, LAVA_CRUST, "560,50,104", IN_STORM},
    {SHAPE_PUFFS, VAPOR_SHADOW, "-20,30,30 24,34,20 62,24,26 104,36,16 140,26,24 196,30,18 "
                                "232,22,24 284,28,20 820,36,26 776,30,22 738,40,14 704,28,22 "
                                "660,26,18", IN_STORM},
    {SHAPE_PUFFS, VAPOR_SHADOW, "0,2,26 48,0,18 96,4,24 166,0,26 220,2,14 262,0,18 790,2,22 "
                                "736,4,24 680,0,18 630,6,24", IN_STORM},
    {SHAPE_PUFFS, VAPOR_SHADOW, "296,24,6 322,22,10 346,24,13 376,20,19 404,32,12 430,26,19 "
                                "462,36,14 488,32,19 514,42,13 536,42,15 556,54,12"},
    {SHAPE_PUFFS, VAPOR_SHADOW, "392,4,13 420,2,17 452,8,19 482,6,15 506,18,15 530,22,13 "
                                "550,32,12 568,44,10"},

    /* A lesser cone, and the great one. */
    {SHAPE_POLYGON, LAND_FACE, "250,160 306,138 336,116 354,118 384,140 440,160"},
    {SHAPE_POLYGON, LAND_LIT, "344,117 354,118 384,140 410,160 372,160 356,138"},
    {SHAPE_POLYGON, LAND_FACE, "350,160 424,140 470,116 504,90 530,60 546,66 574,66 590,58 "
                               "618,90 656,116 716,138 820,152 1100,160"},
    {SHAPE_POLYGON, LAND_SHADOW, "590,58 618,90 656,116 716,138 820,152 1100,160 640,160 "
                                 "622,134 626,124 598,102 596,88 580,64"},
    {SHAPE_POLYGON, LAND_LIT, "530,60 540,64 526,94 510,104 504,122 470,140 458,160 400,160 "
                              "452,136 470,116 504,90"},
    {SHAPE_POLYGON, LAND_SHADOW, "544,96 548,126 536,142 540,160 500,160 526,132"},
    {SHAPE_POLYGON, LAND_LIT, "634,104 676,138 690,160 668,160 656,136"},
    {SHAPE_POLYGON, LAND_PEAK, "530,60 546,66 574,66 590,58 606,77 590,74 584,90 572,80 556,94 "
                               "546,78 528,88 526,76 512,81"},

    /* Lava. */
    {SHAPE_STREAM, LAVA_CRUST, "544,64 538,80 524,94 520,106 506,118"},
    {SHAPE_STREAM, LAVA_CRUST, "580,64 588,80 604,94 608,104"},
    {SHAPE_STREAM, LAVA_CRUST, "564,86 572,100 568,114 580,130 584,146"},
    {SHAPE_POLYGON, LAVA_CRUST, "532,58 588,56 578,70 568,76 568,94 558,88 552,74 542,70"},
    {SHAPE_POLYGON, LAVA_CORE, "542,58 578,57 566,68 562,82 556,68"},
    {SHAPE_POLYGON, LAVA_CRUST, "540,60 508,28 538,42 530,8 552,32 562,1 572,32 594,10 584,42 "
                                "616,26 582,60", IN_STORM},
    {SHAPE_POLYGON, LAVA_CORE, "548,62 536,40 554,48 562,20 568,48 586,38 574,62", IN_STORM},
    {SHAPE_STREAM, LAVA_CRUST, "604,94 630,108 644,124 668,136", IN_STORM},
    {SHAPE_STREAM, LAVA_CRUST, "506,118 488,128 476,142", IN_STORM},
    {0},
};

static const struct shape NEAR_SHAPES[] = {
    /* Columns of basalt, above the water and below. */
    {SHAPE_POLYGON, LAND_SHADOW, "-4000,70 20,70 20,60 50,60 50,80 80,80 80,100 110,100 110,124 "
                                 "140,124 140,144 170,144 170,161 -4000,161"},
    {SHAPE_POLYGON, LAND_LIT, "0,70 10,70 10,161 30,161 30,60 50,60 50,161 0,161"},
    {SHAPE_POLYGON, LAND_FACE, "60,80 80,80 80,161 90,161 90,100 110,100 110,161 120,161 120,124 "
                               "140,124 140,161 150,161 150,144 170,144 170,161 60,161"},
    {SHAPE_POLYGON, LAND_PEAK, "20,60 50,60 50,80 80,80 80,100 110,100 110,124 140,124 140,128 "
                               "110,128 110,104 80,104 80,84 50,84 50,64 20,64"},
    {SHAPE_POLYGON, SUNKEN_SHADOW, "-4000,161 170,161 170,196 140,206 140,250 110,262 110,310 "
                                   "140,320 140,480 -4000,480"},
    {SHAPE_POLYGON, SUNKEN_FACE, "0,161 20,161 20,480 60,480 60,161 80,161 80,480 120,480 120,313 "
                                 "140,320 140,480 0,480"},
    {SHAPE_POLYGON, SUNKEN_FACE, "120,161 140,161 140,250 120,258"},
    {SHAPE_POLYGON, SUNKEN_LIT, "30,161 50,161 50,236 30,244"},
    {SHAPE_POLYGON, SUNKEN_FACE, "30,252 50,244 50,480 30,480"},
    {SHAPE_POLYGON, SUNKEN_LIT, "90,161 110,161 110,208 90,216"},
    {SHAPE_POLYGON, SUNKEN_FACE, "90,224 110,216 110,480 90,480"},
    {SHAPE_POLYGON, SUNKEN_LIT, "150,161 170,161 170,196 150,203"},

    /* The strait's other wall. */
    {SHAPE_POLYGON, SUNKEN_SHADOW, "4800,220 770,220 770,256 740,256 740,296 710,296 710,330 "
                                   "680,330 680,480 4800,480"},
    {SHAPE_POLYGON, SUNKEN_FACE, "770,220 790,220 790,480 760,480 760,256 740,256 740,480 730,480 "
                                 "730,296 710,296 710,480 700,480 700,330 680,330 680,480 770,480"},
    {SHAPE_POLYGON, SUNKEN_LIT, "800,220 770,220 770,256 740,256 740,296 710,296 710,330 680,330 "
                                "680,336 710,336 710,302 740,302 740,262 770,262 770,226 800,226"},
    {SHAPE_GLOW, LAVA_CRUST, "228,410,76 560,420,96"},
    {0},
};

static const struct prop OUTLINES[] = {
    {{"volcano-cliff", 170}, 0, 70, 161},
    {{"volcano-cone", 480}, 0, 560, 161, 0, UNLESS_STORM},
    {{"volcano-cone", 480}, 1, 560, 161, 0, IN_STORM},
    {{0}},
};

static const struct prop ORNAMENTS[] = {
    {{"volcano-temple", 220}, 0, 560, 0, 64},
    {{"volcano-column", 64}, 0, 310, 0, 64},
    {{"volcano-column", 64}, 1, 150, 0, 136},
    {{"volcano-column", 64}, 0, 705, 0, 136},
    {{0}},
};
/* clang-format on */

const struct scenery SCENERY_VOLCANO = {
    {[SKY_NIGHT] = &NIGHT,
     [SKY_DAWN] = &DAWN,
     [SKY_DAY] = &DAWN,
     [SKY_DUSK] = &DUSK,
     [SKY_STORM] = &ERUPTION},
    FAR_SHAPES,
    NEAR_SHAPES,
    .outlines = OUTLINES,
    .ornaments = ORNAMENTS,
    .weed = {"volcano-vent", 36, 80},
    .weather = {0xffd75f, 0xd78700, '*', ',', 2, 2, 2, 11},
    .ridges = {14, 26, .are_columns = true},
    .floor = {0x875f5f, "#=", .has_lava = true},
};

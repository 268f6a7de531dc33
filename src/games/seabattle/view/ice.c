/* The polar sea: an ice shelf with penguins, icebergs, the aurora, and a whale's bones. */
#include "scenery.h"

/* clang-format off */
static const struct sky_colors DAY = {470, 46, 0x005f5f,
    {{0x28549c, 0x3c7cb4, 0x58a0c8, 0x78c0d4, 0x98d8d8},
     {0x186484, 0x145074, 0x104060, 0x0c304c, 0x0a223c},
     {0xd0e4ec, 0x8ca8c0, 0x5c7898, 0x3c5070, 0x24304c},
     0x58a4c4, 0xe8f4fc, 0x103454, 0x0a2038, 0xc8f0f8, 0xfffff0, {0xffffff, 80},
     .ship = {0x081430, 72},
     .paints = {0x7ca4d8, 0xacd0f0, 0xdceefc, 0xffffff, 0x1a5880, 0x247098, 0x3890b0}},
    {{0x005faf, 0x0087d7, 0x00afd7, 0x5fafd7, 0x5fd7d7},
     {0x005f87, 0x005f87, 0x000087, 0x00005f, 0x00005f},
     {0xd7d7ff, 0x8787af, 0x5f5f87, 0x3a3a3a, 0x262626},
     0x5fafd7, 0xffffff, 0x00005f, 0x121212, 0xafffff, 0xffffd7, {0xffffff, 100},
     .ship = {0x080808, 74},
     .paints = {0x5fafd7, 0xafd7ff, 0xeeeeee, 0xffffff, 0x005faf, 0x005fd7, 0x0087d7}}};

static const struct sky_colors DUSK = {470, 112, 0x5f005f,
    {{0x242c70, 0x4c4c98, 0x8870b4, 0xd890b0, 0xffc0a0},
     {0x34548c, 0x28447c, 0x1e3468, 0x162654, 0x101a40},
     {0xd8c4dc, 0x9488b4, 0x645c90, 0x403c68, 0x262448},
     0x9488c0, 0xffdce0, 0x18245c, 0x0e1438, 0xf0d0e8, 0xfff0c0, {0xffc0c8, 64},
     .ship = {0x100c30, 78},
     .paints = {0x8484cc, 0xb8a4e0, 0xf8ccdc, 0xfff0e8, 0x30488c, 0x4060a4, 0x5c7cbc}},
    {{0x5f5faf, 0x5f5faf, 0x875faf, 0xd787af, 0xffaf87},
     {0x5f5faf, 0x0000af, 0x000087, 0x00005f, 0x00005f},
     {0xd7afd7, 0x8787af, 0x5f5f87, 0x3a3a3a, 0x262626},
     0x8787d7, 0xffd7d7, 0x00005f, 0x121212, 0xffd7ff, 0xffffaf, {0xffafd7, 100},
     .ship = {0x080808, 78},
     .paints = {0x8787d7, 0xafafff, 0xffd7ff, 0xffffff, 0x005faf, 0x005fd7, 0x5f87d7}}};

static const struct sky_colors NIGHT = {400, 0, 0x080808,
    {{0x020612, 0x040c20, 0x06162c, 0x082434, 0x0c343c},
     {0x0c4c60, 0x0a3c54, 0x082e48, 0x06223a, 0x04162c},
     {0x88b4bc, 0x507890, 0x34506c, 0x223450, 0x141e34},
     0x062434, 0x2c5c7c, 0x082440, 0x041226, 0x60c8c0, 0x80f0c0,
     .land = {0x183058, 20}, .ornaments = {0x082440, 25},
     .paints = {0x182c58, 0x244474, 0x346090, 0x90d0d8, 0x0e405c, 0x145470, 0x207088,
                0x8048d0, 0x20d890, 0xa0ffc8}},
    {{0x080808, 0x080808, 0x080808, 0x121212, 0x121212},
     {0x005f87, 0x000087, 0x000087, 0x00005f, 0x00005f},
     {0x87afaf, 0x5f5f87, 0x3a3a3a, 0x262626, 0x121212},
     0x00005f, 0x005faf, 0x00005f, 0x080808, 0x5fd7d7, 0x87ffaf,
     .paints = {0x000087, 0x005faf, 0x005fd7, 0x87d7ff, 0x0000af, 0x005faf, 0x0087af,
                0x005f5f, 0x00af5f, 0x5fffaf}}};

static const struct sky_colors BLIZZARD = {400, 0, 0x3a3a3a,
    {{0x48546c, 0x606c84, 0x78869c, 0x909eb0, 0xa4b0c0},
     {0x344c68, 0x283c58, 0x1e2e48, 0x162238, 0x0e162a},
     {0xb4c0d0, 0x78849c, 0x505c78, 0x343c54, 0x1e2438},
     0x7c8ca4, 0xd8e0ec, 0x18243c, 0x0c1222, 0xd8e4f0, 0xffffff, {0xc4ccdc, 78},
     .land = {0xc4ccdc, 25}, .ship = {0x080c1c, 76}, .ornaments = {0x18243c, 20},
     .paints = {0x8494b4, 0xacbcd4, 0xccd8e8, 0xecf0f8, 0x2c4464, 0x3a5878, 0x507090}},
    {{0x585858, 0x6c6c6c, 0x808080, 0x949494, 0x9e9e9e},
     {0x5f5f87, 0x000087, 0x00005f, 0x00005f, 0x00005f},
     {0xbcbcbc, 0x8787af, 0x5f5f87, 0x303030, 0x1c1c1c},
     0x8787af, 0xe4e4e4, 0x00005f, 0x121212, 0xeeeeee, 0xffffff, {0xbcbcbc, 100},
     .ship = {0x080808, 78},
     .paints = {0x5fafd7, 0xafd7ff, 0xe4e4e4, 0xffffff, 0x0000af, 0x005faf, 0x5f87af}}};

static const struct shape FAR_SHAPES[] = {
    {SHAPE_CURTAIN, VAPOR_SHADOW, "-900,70 -500,50 -200,80 20,56 150,72 300,44 420,50 520,1",
     AT_NIGHT},
    {SHAPE_CURTAIN, VAPOR_SHADOW, "200,140 280,102 390,80 500,90 620,50 740,72 860,48 "
                                  "1200,80 1700,50", AT_NIGHT},

    /* Mountains. */
    {SHAPE_POLYGON, LAND_SHADOW, "130,160 186,118 204,122 246,84 262,98 272,96 306,128 330,112 "
                                 "372,146 392,140 430,160"},
    {SHAPE_POLYGON, LAND_FACE, "246,84 262,98 272,96 306,128 322,160 270,160 276,138 254,122 "
                               "258,110"},
    {SHAPE_POLYGON, LAND_FACE, "330,112 372,146 392,140 430,160 352,160 338,140 340,128"},
    {SHAPE_POLYGON, LAND_LIT, "186,118 204,122 214,142 200,134 194,140"},
    {SHAPE_POLYGON, LAND_LIT, "246,84 262,98 272,96 300,123 282,116 284,128 266,110 260,118"},
    {SHAPE_POLYGON, LAND_LIT, "330,112 362,138 346,132 342,138"},
    {SHAPE_POLYGON, LAND_PEAK, "246,84 262,98 252,96 246,104 240,96 230,99"},
    {0},
};

static const struct shape NEAR_SHAPES[] = {
    /* The shelf, and what hangs under it. */
    {SHAPE_POLYGON, LAND_FACE, "-4000,100 120,100 150,104 156,126 168,134 172,161 -4000,161"},
    {SHAPE_POLYGON, LAND_LIT, "4,100 40,100 34,130 38,161 14,161"},
    {SHAPE_POLYGON, LAND_LIT, "66,100 96,100 100,134 90,161 72,161 74,128"},
    {SHAPE_POLYGON, LAND_LIT, "124,101 150,104 156,126 168,134 172,161 140,161 134,130"},
    {SHAPE_POLYGON, LAND_SHADOW, "40,104 52,104 46,136 50,161 38,161 34,130"},
    {SHAPE_POLYGON, LAND_SHADOW, "96,104 106,104 112,138 104,161 90,161 100,134"},
    {SHAPE_POLYGON, LAND_PEAK, "-4000,98 120,98 150,102 152,110 138,107 132,116 126,107 88,107 "
                               "82,118 76,107 30,107 24,114 18,107 -4000,107"},
    {SHAPE_POLYGON, SUNKEN_SHADOW, "-4000,161 172,161 184,182 160,206 148,202 138,240 124,212 "
                                   "96,220 84,266 70,226 44,232 32,256 20,234 -4000,240"},
    {SHAPE_POLYGON, SUNKEN_FACE, "-4000,161 172,161 184,182 152,192 138,240 134,196 98,198 84,266 "
                                 "80,202 42,206 32,256 28,204 -4000,206"},
    {SHAPE_POLYGON, SUNKEN_LIT, "134,161 172,161 184,182 152,192"},
    {SHAPE_POLYGON, SUNKEN_LIT, "66,161 92,161 98,198 86,222"},

    /* The small berg. */
    {SHAPE_POLYGON, LAND_FACE, "352,161 362,140 376,136 386,120 404,138 416,142 424,161"},
    {SHAPE_POLYGON, LAND_LIT, "386,120 404,138 416,142 424,161 394,161 392,142"},
    {SHAPE_POLYGON, SUNKEN_SHADOW, "352,161 424,161 440,186 426,216 394,250 374,226 356,220 "
                                   "340,184"},
    {SHAPE_POLYGON, SUNKEN_FACE, "380,161 424,161 440,186 412,204 394,250 388,202"},
    {SHAPE_POLYGON, SUNKEN_LIT, "398,161 424,161 440,186 410,180"},

    /* The great berg. */
    {SHAPE_POLYGON, LAND_FACE, "556,161 570,126 590,118 604,82 622,72 640,42 662,74 672,104 "
                               "692,96 706,76 724,108 740,122 754,161"},
    {SHAPE_POLYGON, LAND_SHADOW, "556,161 570,126 590,118 604,82 622,72 612,112 620,132 602,161"},
    {SHAPE_POLYGON, LAND_LIT, "640,42 662,74 672,104 680,161 646,161 652,124 636,96"},
    {SHAPE_POLYGON, LAND_SHADOW, "672,104 692,96 706,76 700,118 706,161 680,161"},
    {SHAPE_POLYGON, LAND_LIT, "706,76 724,108 740,122 754,161 726,161 718,128 706,110"},
    {SHAPE_POLYGON, LAND_PEAK, "640,42 662,74 668,94 652,78 642,90 636,68 622,72"},
    {SHAPE_POLYGON, LAND_PEAK, "706,76 720,101 708,96 698,88"},
    {SHAPE_POLYGON, SUNKEN_SHADOW, "556,161 754,161 782,196 774,240 744,262 728,300 700,292 "
                                   "664,346 636,306 606,296 584,256 548,240 528,198"},
    {SHAPE_POLYGON, SUNKEN_FACE, "602,161 754,161 782,196 746,226 728,300 706,244 682,262 664,346 "
                                 "644,252 610,222"},
    {SHAPE_POLYGON, SUNKEN_FACE, "556,161 584,161 566,190 574,226 528,198"},
    {SHAPE_POLYGON, SUNKEN_LIT, "646,161 680,161 690,200 668,262 660,208"},
    {SHAPE_POLYGON, SUNKEN_LIT, "722,161 754,161 782,196 742,192"},
    {0},
};

static const struct prop CLOUDS[] = {
    {{"sea-cloud", 236}, 1, 290, 44, .skies = 1 << SKY_DAY | 1 << SKY_DUSK},
    {{"sea-cloud", 236}, 0, 60, 40, .skies = IN_STORM},
    {{"sea-cloud", 236}, 1, 250, 50, .skies = IN_STORM},
    {{"sea-cloud", 236}, 0, 450, 42, .skies = IN_STORM},
    {{"sea-cloud", 236}, 1, 750, 46, .skies = IN_STORM},
    {{0}},
};

static const struct prop LAND[] = {{{"ice-penguins", 110}, 0, 80, 98, 136}, {{0}}};

static const struct prop OUTLINES[] = {
    {{"ice-aurora", 460}, 0, 330, 84, 0, AT_NIGHT},
    {{"ice-shelf", 190}, 0, 90, 161},
    {{"ice-berg", 260}, 0, 650, 161},
    {{"ice-berg-bulk", 260}, 0, 660, 161, .is_hanging = true},
    {{0}},
};

static const struct prop ORNAMENTS[] = {
    {{"ice-bones", 236}, 0, 560, 0, 64},
    {{"ice-crystals", 64}, 0, 120, 0, 64},
    {{"ice-crystals", 64}, 1, 330, 0, 64},
    {{"ice-crystals", 64}, 0, 715, 0, 64},
    {{"ice-starfish", 36}, 0, 170, 0, 136},
    {{"ice-starfish", 36}, 1, 465, 0, 136},
    {{"sea-rock", 72}, 1, 280, 0, 136},
    {{0}},
};
/* clang-format on */

const struct scenery SCENERY_ICE = {
    {[SKY_NIGHT] = &NIGHT,
     [SKY_DAWN] = &DUSK,
     [SKY_DAY] = &DAY,
     [SKY_DUSK] = &DUSK,
     [SKY_STORM] = &BLIZZARD},
    FAR_SHAPES,
    NEAR_SHAPES,
    CLOUDS,
    LAND,
    OUTLINES,
    ORNAMENTS,
    .weed = {"ice-sea-pen", 36, 80},
    .weather = {0xffffff, 0xeeeeee, '*', '.', 2, 2, 1, 14},
    .ridges = {10, 30},
    .floor = {0xafd7ff, "^-"},
};

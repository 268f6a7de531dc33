/* The colours and symbols of the kinds of box. */
#include "tiles.h"

#include <stdio.h>

const struct kind_look KIND_LOOKS[BOARD_MAX_KINDS + 1] = {
    {"", " ", " ", 0xeeeeee, 0x08080f, 0xeeeeee, 0x080808},
    {"heart", "♥", "V", 0xff6672, 0x6c1428, 0xff5f5f, 0x870000},
    {"circle", "●", "O", 0x62a4ff, 0x142a78, 0x5fafff, 0x000087},
    {"star", "★", "*", 0xffd84a, 0x76520c, 0xffd700, 0x875f00},
    {"triangle", "▲", "A", 0x70e858, 0x125410, 0x5fd75f, 0x005f00},
    {"diamond", "◆", "X", 0xe09aff, 0x522278, 0xff87ff, 0x5f005f},
    {"square", "■", "#", 0xf4f8ff, 0x646a74, 0xffffff, 0x6c6c6c},
    {"cross", "+", "+", 0x60f0f0, 0x00747c, 0x87ffff, 0x008787},
};

rgb kind_color(const struct stage *stage, int kind)
{
    static const rgb BASIC[] = {0xffffff, 0xff0000, 0x0000ff, 0xffff00,
                                0x00ff00, 0xff00ff, 0x00ffff, 0xffffff};
    if (stage->depth == DEPTH_8)
        return BASIC[kind];
    return stage->depth == DEPTH_256 ? KIND_LOOKS[kind].bright_256 : KIND_LOOKS[kind].bright;
}

rgb kind_plate(const struct stage *stage, int kind)
{
    if (stage->depth == DEPTH_8)
        return kind ? kind_color(stage, kind) : 0x000000;
    return stage->depth == DEPTH_256 ? KIND_LOOKS[kind].plate_256 : KIND_LOOKS[kind].plate;
}

const struct sprite *kind_sprite(const struct art *art, const char *prefix, int kind)
{
    char name[SPRITE_NAME_SIZE];
    snprintf(name, sizeof name, "%s-%s", prefix, KIND_LOOKS[kind].name);
    return sheet_find(&art->own, name);
}

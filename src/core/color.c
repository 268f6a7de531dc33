/* Arithmetic on colours. */
#include "ttycade/core/color.h"

#include <stdlib.h>

rgb rgb_of_xterm(int index)
{
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    if (index >= XTERM_GREY_START) {
        int level = 8 + 10 * (index - XTERM_GREY_START);
        return rgb_of(level, level, level);
    }
    int place = index - XTERM_CUBE_START;
    return rgb_of(LEVELS[place / 36], LEVELS[place / 6 % 6], LEVELS[place % 6]);
}

static int mix_channel(int from, int to, int percent)
{
    return from + (to - from) * percent / 100;
}

rgb rgb_mix(rgb from, rgb to, int percent)
{
    return rgb_of(mix_channel(rgb_red(from), rgb_red(to), percent),
                  mix_channel(rgb_green(from), rgb_green(to), percent),
                  mix_channel(rgb_blue(from), rgb_blue(to), percent));
}

int rgb_distance(rgb a, rgb b)
{
    int red = rgb_red(a) - rgb_red(b);
    int green = rgb_green(a) - rgb_green(b);
    int blue = rgb_blue(a) - rgb_blue(b);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

int rgb_brightness(rgb color)
{
    return (299 * rgb_red(color) + 587 * rgb_green(color) + 114 * rgb_blue(color)) / 1000;
}

rgb rgb_stand_out(rgb ink, rgb background)
{
    enum { CONTRAST = 100, STEP_PERCENT = 15 };
    if (ink == RGB_NONE || background == RGB_NONE)
        return ink;
    int behind = rgb_brightness(background);
    rgb extreme = behind > 127 ? 0x000000 : 0xffffff;
    while (abs(rgb_brightness(ink) - behind) < CONTRAST)
        ink = rgb_mix(ink, extreme, STEP_PERCENT);
    return ink;
}

/* Arithmetic on colours. */
#include "ttycade/core/color.h"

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

int rgb_brightness(rgb color)
{
    return (299 * rgb_red(color) + 587 * rgb_green(color) + 114 * rgb_blue(color)) / 1000;
}

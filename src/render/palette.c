/* The nearest pen to a colour, at each depth. */
#include "ttycade/render/palette.h"

#include "ttycade/core/geometry.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };
enum { GREY_COUNT = 24 };

static const rgb BASIC[8] = {0x000000, 0xcd3131, 0x2cb52c, 0xd7b72a,
                             0x1c3cb4, 0xbc3fbc, 0x27b4c8, 0xe5e5e5};

static int cube_step(int level)
{
    return level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40;
}

/* The first 16 of the 256 differ with every theme, so they are never chosen. */
static pen nearest_of_256(rgb color)
{
    pen cube = XTERM_CUBE_START + 36 * cube_step(rgb_red(color)) + 6 * cube_step(rgb_green(color)) +
               cube_step(rgb_blue(color));
    pen grey = XTERM_GREY_START + clamp_int((rgb_brightness(color) - 3) / 10, 0, GREY_COUNT - 1);
    bool is_grey =
        rgb_distance(color, rgb_of_xterm(grey)) < rgb_distance(color, rgb_of_xterm(cube));
    return is_grey ? grey : cube;
}

/* By hue: with so few to choose from, the nearest by distance is grey or black far too often. */
static pen nearest_of_8(rgb color)
{
    enum { DARK = 0x50, DARK_GREY = 0x68 };
    int red = rgb_red(color);
    int green = rgb_green(color);
    int blue = rgb_blue(color);
    int high = max_int(red, max_int(green, blue));
    int low = min_int(red, min_int(green, blue));
    if (high < DARK)
        return BLACK;
    if ((high - low) * 3 < high)
        return high < DARK_GREY ? BLACK : WHITE;
    int lit = low + (high - low) * 3 / 5;
    return (red > lit ? RED : 0) | (green > lit ? GREEN : 0) | (blue > lit ? BLUE : 0);
}

pen palette_paper(enum depth depth, rgb color)
{
    if (color == RGB_NONE || depth == DEPTH_NONE)
        return PEN_DEFAULT;
    if (depth == DEPTH_24BIT)
        return (pen)color;
    return depth == DEPTH_256 ? nearest_of_256(color) : nearest_of_8(color);
}

pen palette_ink(enum depth depth, rgb color)
{
    enum { PALE = 110 };
    pen nearest = palette_paper(depth, color);
    bool is_pale_blue = depth == DEPTH_8 && nearest == BLUE && rgb_brightness(color) > PALE;
    return is_pale_blue ? CYAN : nearest;
}

rgb palette_color(enum depth depth, pen value)
{
    if (value == PEN_DEFAULT)
        return RGB_NONE;
    if (depth == DEPTH_24BIT)
        return (rgb)value;
    return value < XTERM_CUBE_START ? BASIC[value % 8] : rgb_of_xterm(value);
}

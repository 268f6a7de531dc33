/* Choosing the two colours and the character for a cell of six dots. */
#include "sextant.h"

#include <limits.h>

/* Unicode has a sextant for each pattern in turn, but for those that had characters already. */
enum {
    SEXTANT_COUNT = 60,
    LEFT_HALF = 0x15,
    RIGHT_HALF = 0x2a,
    ALL_DOTS = 0x3f,
    LEFT_HALF_BLOCK = 0x258c,
    RIGHT_HALF_BLOCK = 0x2590,
};

/* The dots of a cell that have one pen. */
struct group {
    pen pen;
    unsigned dots;
};

/* For a pattern of some dots but not all. */
static uint32_t code_of(unsigned pattern)
{
    if (pattern == LEFT_HALF || pattern == RIGHT_HALF)
        return pattern == LEFT_HALF ? LEFT_HALF_BLOCK : RIGHT_HALF_BLOCK;
    return FIRST_SEXTANT + pattern - 1 - (pattern > LEFT_HALF) - (pattern > RIGHT_HALF);
}

unsigned sextant_pattern(uint32_t code)
{
    if (code == LEFT_HALF_BLOCK || code == RIGHT_HALF_BLOCK)
        return code == LEFT_HALF_BLOCK ? LEFT_HALF : RIGHT_HALF;
    if (code < FIRST_SEXTANT || code >= FIRST_SEXTANT + SEXTANT_COUNT)
        return 0;
    unsigned pattern = code - FIRST_SEXTANT + 1;
    pattern += pattern >= LEFT_HALF;
    return pattern + (pattern >= RIGHT_HALF);
}

uint32_t sextant_inverse(uint32_t code)
{
    unsigned pattern = sextant_pattern(code);
    return pattern ? code_of(pattern ^ ALL_DOTS) : 0;
}

static unsigned dots_of_color(const rgb colors[SEXTANT_DOTS], rgb color)
{
    unsigned dots = 0;
    for (int dot = 0; dot < SEXTANT_DOTS; dot++)
        dots |= (unsigned)(colors[dot] == color) << dot;
    return dots;
}

static int count_dots(unsigned dots)
{
    static const uint8_t IN_THREE[] = {0, 1, 1, 2, 1, 2, 2, 3};
    return IN_THREE[dots & 7] + IN_THREE[dots >> 3];
}

/* Returns how many groups there are. */
static int group_dots(const rgb colors[SEXTANT_DOTS], enum depth depth,
                      struct group groups[SEXTANT_DOTS])
{
    int count = 0;
    for (unsigned left = ALL_DOTS; left;) {
        rgb color = colors[__builtin_ctz(left)];
        pen value = palette_paper(depth, color);
        int i = 0;
        while (i < count && groups[i].pen != value)
            i++;
        if (i == count)
            groups[count++] = (struct group){value};
        groups[i].dots |= dots_of_color(colors, color);
        left &= ~groups[i].dots;
    }
    return count;
}

/* Finds the two groups that stand best for all, moves them to the front, and gives each dot to
 * the nearer. */
static void keep_two(struct group *groups, int count, enum depth depth, rgb background)
{
    rgb shown[SEXTANT_DOTS];
    int errors[SEXTANT_DOTS][SEXTANT_DOTS]; /* if the second group is shown as the first */
    for (int a = 0; a < count; a++) {
        shown[a] = groups[a].pen == PEN_DEFAULT ? background : palette_color(depth, groups[a].pen);
        errors[a][a] = 0;
        for (int b = 0; b < a; b++) {
            int distance = rgb_distance(shown[a], shown[b]);
            errors[a][b] = distance * count_dots(groups[b].dots);
            errors[b][a] = distance * count_dots(groups[a].dots);
        }
    }

    int first = 0;
    int second = 1;
    int least_error = INT_MAX;
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            int error = 0;
            for (int i = 0; i < count; i++)
                error += min_int(errors[a][i], errors[b][i]);
            if (error < least_error) {
                least_error = error;
                first = a;
                second = b;
            }
        }
    }
    unsigned dots = groups[second].dots;
    for (int i = 0; i < count; i++)
        dots |= errors[second][i] < errors[first][i] ? groups[i].dots : 0;
    groups[0] = (struct group){groups[first].pen, dots ^ ALL_DOTS};
    groups[1] = (struct group){groups[second].pen, dots};
}

/* Only the dots' own colours are tried. Mixing them would blur the art, and use up the colours of
 * a GIF and the pairs of curses. */
struct cell sextant_cell(const rgb colors[SEXTANT_DOTS], enum depth depth, rgb background)
{
    struct group groups[SEXTANT_DOTS];
    int count = group_dots(colors, depth, groups);
    if (count == 1)
        return (struct cell){' ', PEN_DEFAULT, groups[0].pen};
    if (count > 2)
        keep_two(groups, count, depth, background == RGB_NONE ? 0x000000 : background);

    /* The commoner colour is the paper, which the next cell is likely to share. But the terminal's
     * own background can only ever be paper. */
    bool is_first_ink =
        groups[1].pen == PEN_DEFAULT ||
        (groups[0].pen != PEN_DEFAULT && count_dots(groups[1].dots) > SEXTANT_DOTS / 2);
    struct group ink = groups[is_first_ink ? 0 : 1];
    return (struct cell){code_of(ink.dots), ink.pen, groups[is_first_ink ? 1 : 0].pen};
}

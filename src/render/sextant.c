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
    rgb shown;
    unsigned dots;
    int count;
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

/* Returns how many groups there are. */
static int group_dots(const rgb colors[SEXTANT_DOTS], enum depth depth, rgb background,
                      struct group groups[SEXTANT_DOTS])
{
    int count = 0;
    pen value = PEN_DEFAULT;
    for (int dot = 0; dot < SEXTANT_DOTS; dot++) {
        if (dot == 0 || colors[dot] != colors[dot - 1])
            value = palette_paper(depth, colors[dot]);
        int i = 0;
        while (i < count && groups[i].pen != value)
            i++;
        if (i == count)
            groups[count++] = (struct group){
                value, value == PEN_DEFAULT ? background : palette_color(depth, value)};
        groups[i].dots |= 1U << dot;
        groups[i].count++;
    }
    return count;
}

/* Gives each dot the nearer of two groups' colours. Returns how wrong that looks, and in `pattern`
 * the dots that went to `ink`. */
static int split(const struct group *groups, int count, const struct group *ink,
                 const struct group *paper, unsigned *pattern)
{
    int error = 0;
    *pattern = ink->dots;
    for (const struct group *group = groups; group < groups + count; group++) {
        if (group == ink || group == paper)
            continue;
        int to_ink = rgb_distance(group->shown, ink->shown);
        int to_paper = rgb_distance(group->shown, paper->shown);
        *pattern |= to_ink < to_paper ? group->dots : 0;
        error += group->count * min_int(to_ink, to_paper);
    }
    return error;
}

/* Only the dots' own colours are tried. Mixing them would blur the art, and use up the colours of
 * a GIF and the pairs of curses. */
struct cell sextant_cell(const rgb colors[SEXTANT_DOTS], enum depth depth, rgb background)
{
    struct group groups[SEXTANT_DOTS];
    int count = group_dots(colors, depth, background == RGB_NONE ? 0x000000 : background, groups);
    if (count == 1)
        return (struct cell){' ', PEN_DEFAULT, groups[0].pen};

    pen ink = PEN_DEFAULT;
    pen paper = PEN_DEFAULT;
    unsigned pattern = 0;
    int least_error = INT_MAX;
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            unsigned dots;
            int error = split(groups, count, &groups[b], &groups[a], &dots);
            if (error < least_error) {
                least_error = error;
                pattern = dots;
                ink = groups[b].pen;
                paper = groups[a].pen;
            }
        }
    }

    /* The commoner colour is the paper, which the next cell is likely to share. But the terminal's
     * own background can only ever be paper. */
    if (ink == PEN_DEFAULT ||
        (paper != PEN_DEFAULT && __builtin_popcount(pattern) > SEXTANT_DOTS / 2))
        return (struct cell){code_of(pattern ^ ALL_DOTS), paper, ink};
    return (struct cell){code_of(pattern), ink, paper};
}

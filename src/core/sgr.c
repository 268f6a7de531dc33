/* Reading SGR escapes. */
#include "ttycade/core/sgr.h"

#include <stdbool.h>

#include "ttycade/core/geometry.h"

enum { MAX_PARAMETERS = 32, UNDERLINE = 4, DOUBLE_UNDERLINE = 21 };
enum { INK_COLOR = 38, PAPER_COLOR = 48, UNDERLINE_COLOR = 58 };

const struct sgr_attribute SGR_ATTRIBUTES[] = {
    {LETTER_BOLD, 1, 22},      {LETTER_DIM, 2, 22},
    {LETTER_ITALIC, 3, 23},    {LETTER_UNDERLINE, UNDERLINE, 24},
    {LETTER_BLINK, 5, 25},     {LETTER_REVERSE, 7, 27},
    {LETTER_HIDDEN, 8, 28},    {LETTER_STRUCK, 9, 29},
    {LETTER_OVERLINE, 53, 55}, {0},
};

/* Reads what follows a 38, a 48 or a 58. Returns how many numbers that took. */
static int read_color(uint32_t *color, const int *codes, bool has_color_space)
{
    if (codes[0] == 5) {
        *color = SGR_INDEXED | (uint32_t)codes[1];
        return 2;
    }
    if (codes[0] != 2)
        return 0;
    codes += has_color_space;
    *color = rgb_of(codes[1], codes[2], codes[3]);
    return 4;
}

static void set_attribute(struct sgr *sgr, int code)
{
    for (const struct sgr_attribute *each = SGR_ATTRIBUTES; each->flag; each++) {
        sgr->flags |= code == each->on ? each->flag : 0;
        sgr->flags &= code == each->off ? ~each->flag : ~0U;
    }
}

/* Applies the first of `codes`, to which colons join so many more. Returns how many it took.
 * Every kind of underline becomes the plain one, which all terminals have. */
static int apply_code(struct sgr *sgr, const int *codes, int joined)
{
    int code = codes[0];
    int tens = code / 10;
    bool is_ink = tens == 3 || tens == 9;
    bool is_paper = tens == 4 || tens == 10;
    uint32_t unused;
    uint32_t *color = is_ink ? &sgr->ink : is_paper ? &sgr->paper : &unused;
    if (code == INK_COLOR || code == PAPER_COLOR || code == UNDERLINE_COLOR) {
        int taken = read_color(color, codes + 1, joined > 4);
        return 1 + (joined ? joined : taken);
    }
    if (code == 0)
        *sgr = SGR_PLAIN;
    else if (is_ink || is_paper)
        *color = code % 10 == 9 ? RGB_NONE : SGR_NAMED | (uint32_t)(code % 10 + (tens >= 9) * 8);
    else if (code == UNDERLINE && joined && codes[1] == 0)
        sgr->flags &= ~(uint32_t)LETTER_UNDERLINE;
    else
        set_attribute(sgr, code == DOUBLE_UNDERLINE ? UNDERLINE : code);
    return 1 + joined;
}

void sgr_apply(struct sgr *sgr, const char *escape, size_t length)
{
    if (length < 3 || escape[1] != '[' || escape[length - 1] != 'm')
        return;
    int codes[MAX_PARAMETERS + 5] = {0}; /* a colour that is cut short reads zeros */
    int joined[MAX_PARAMETERS] = {0};
    int last = 0;
    int head = 0;
    for (const char *next = escape + 2; *next != 'm' && last < MAX_PARAMETERS - 1; next++) {
        if (*next >= '0' && *next <= '9')
            codes[last] = min_int(codes[last] * 10 + *next - '0', 255);
        else if (*next == ':')
            joined[head] = ++last - head;
        else if (*next == ';')
            head = ++last;
        else
            return;
    }
    for (int i = 0; i <= last;)
        i += apply_code(sgr, &codes[i], joined[i]);
}

rgb sgr_rgb(uint32_t color)
{
    static const rgb NAMED[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    if (!(color & (SGR_NAMED | SGR_INDEXED)))
        return color;
    int index = (int)(color & 0xff);
    return index < XTERM_CUBE_START ? NAMED[index] : rgb_of_xterm(index);
}

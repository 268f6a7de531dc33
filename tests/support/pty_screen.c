/* Cuts a program's output into whole sequences, answers its queries, and passes on the rest. */
#include "support/pty_screen.h"

#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* libvterm cannot be smaller. */
enum { SMALLEST_SIDE = 2 };

static void drop_reply(UNUSED const char *bytes, UNUSED size_t size, UNUSED void *user)
{
}

void pty_screen_init(struct pty_screen *screen, int columns, int rows, struct pty_features features)
{
    *screen = (struct pty_screen){.features = features};
    screen->modes[PTY_MODE_AUTOWRAP] = screen->modes[PTY_MODE_CURSOR] = true;
    screen->vterm = vterm_new(max_int(rows, SMALLEST_SIDE), max_int(columns, SMALLEST_SIDE));
    vterm_set_utf8(screen->vterm, true);
    vterm_output_set_callback(screen->vterm, drop_reply, NULL);
    vterm_screen_enable_altscreen(vterm_obtain_screen(screen->vterm), true);
    vterm_screen_reset(vterm_obtain_screen(screen->vterm), true);
}

void pty_screen_free(struct pty_screen *screen)
{
    vterm_free(screen->vterm);
    buffer_free(&screen->replies);
    buffer_free(&screen->unread);
    buffer_free(&screen->text);
}

void pty_screen_resize(struct pty_screen *screen, int columns, int rows)
{
    vterm_set_size(screen->vterm, max_int(rows, SMALLEST_SIDE), max_int(columns, SMALLEST_SIDE));
}

int pty_screen_key_flags(const struct pty_screen *screen)
{
    const struct kitty_stack *stack = &screen->kitty[screen->modes[PTY_MODE_ALTERNATE_SCREEN]];
    return stack->depth ? stack->flags[stack->depth - 1] : 0;
}

static void answer(struct pty_screen *screen, const char *sequence)
{
    struct pty_features has = screen->features;
    const struct {
        const char *query, *reply;
    } answers[] = {
        {"[5n", "\033[0n"},
        {"[c", has.sixel ? "\033[?63;1;4;22c" : "\033[?64;1;22c"},
        {"]11;?", "\033]11;rgb:0000/0000/0000\033\\"},
        {"P$qm", has.direct_color ? "\033P1$r0;48:2::1:2:3m\033\\" : ""},
        {"[?2026$p", has.kitty ? "\033[?2026;2$y" : "\033[?2026;0$y"},
        {"[?1;1;0S", has.sixel ? "\033[?1;0;1024S" : ""},
        {"[?2;4;0S", has.sixel ? "\033[?2;0;1000;1000S" : ""},
        {"[16t", has.sixel || has.kitty_graphics ? "\033[6;20;10t" : ""},
        {"[>q", has.sixel            ? "\033P>|XTerm(379)\033\\"
                : has.kitty_graphics ? "\033P>|kitty(0.41.1)\033\\"
                                     : ""},
        {"_Gi=31,", has.kitty_graphics ? "\033_Gi=31;OK\033\\" : ""},
    };
    if (has.silent)
        return;
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (text_starts_with(sequence, answers[i].query))
            buffer_add_text(&screen->replies, answers[i].reply);
    if (has.model && text_starts_with(sequence, "[>c"))
        buffer_format(&screen->replies, "\033[>%sc", has.model);
    if (text_starts_with(sequence, "[6n")) {
        VTermPos cursor;
        vterm_state_get_cursorpos(vterm_obtain_state(screen->vterm), &cursor);
        buffer_format(&screen->replies, "\033[%d;%dR", cursor.row + 1, cursor.col + 1);
    }
    if (has.kitty && text_starts_with(sequence, "[?u"))
        buffer_format(&screen->replies, "\033[?%du", pty_screen_key_flags(screen));
}

static void set_modes(struct pty_screen *screen, const char *numbers, bool on)
{
    for (char *end; *numbers >= '0' && *numbers <= '9'; numbers = end + (*end == ';'))
        screen->modes[strtoul(numbers, &end, 10) % PTY_MODE_COUNT] = on;
}

static void change_key_flags(struct pty_screen *screen, const char *sequence)
{
    struct kitty_stack *stack = &screen->kitty[screen->modes[PTY_MODE_ALTERNATE_SCREEN]];
    if (sequence[1] == '>' && stack->depth < PTY_KITTY_DEPTH)
        stack->flags[stack->depth++] = (int)strtol(sequence + 2, NULL, 10);
    else if (sequence[1] == '<' && stack->depth > 0)
        stack->depth--;
}

/* `sequence` starts after the ESC. False if libvterm would misread it, and must not get it. */
static bool take_sequence(struct pty_screen *screen, const char *sequence, char final)
{
    answer(screen, sequence);
    if (sequence[0] == 'P' && sequence[1 + strspn(sequence + 1, "0123456789;")] == 'q' &&
        !text_starts_with(sequence, "P0;1;0q\"1;1;1;")) /* the probe's, which is one pixel wide */
        screen->images++;
    if (sequence[0] != '[')
        return !strchr("P]_\\", sequence[0]);
    if (sequence[1] == '?' && (final == 'h' || final == 'l')) {
        set_modes(screen, sequence + 2, final == 'h');
        return true;
    }
    if (final == 'u' && screen->features.kitty)
        change_key_flags(screen, sequence);
    return sequence[1] < '<' || sequence[1] > '?';
}

/* The length of the character or the sequence at the front; 0 if its end is still to come. */
static size_t piece_length(const char *text, size_t size)
{
    unsigned char lead = (unsigned char)text[0];
    size_t length = 1U + (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    if (lead == '\033' && size > 1 && (text[1] == 'P' || text[1] == ']' || text[1] == '_')) {
        length = 2 + strcspn(text + 2, "\a\033"); /* the ESC \ that follows is a piece of its own */
        return length < size ? length + (text[length] == '\a') : 0;
    }
    if (lead == '\033') {
        char lowest_final = text[1] == '[' ? '@' : '0';
        length += text[1] == '[';
        while (length < size && text[length] >= ' ' && text[length] < lowest_final)
            length++;
        length += text[length] != '\033';
    }
    return length <= size ? length : 0;
}

void pty_screen_write(struct pty_screen *screen, const char *bytes, size_t size)
{
    struct buffer *unread = &screen->unread;
    buffer_add(unread, bytes, size);
    size_t used = 0;
    while (used < unread->size) {
        const char *piece = unread->bytes + used;
        size_t length = piece_length(piece, unread->size - used);
        if (length == 0)
            break;
        if (*piece != '\033' || take_sequence(screen, piece + 1, piece[length - 1]))
            vterm_input_write(screen->vterm, piece, length);
        used += length;
    }
    buffer_consume(unread, used);
}

VTermScreenCell pty_screen_cell(const struct pty_screen *screen, int column, int row)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(screen->vterm), (VTermPos){row, column}, &cell);
    return cell;
}

static void add_color(struct buffer *text, VTermColor color)
{
    if (color.type & VTERM_COLOR_DEFAULT_MASK)
        buffer_add_text(text, "-");
    else if (VTERM_COLOR_IS_INDEXED(&color))
        buffer_format(text, "(%d)", color.indexed.idx);
    else
        buffer_format(text, "#%02x%02x%02x", color.rgb.red, color.rgb.green, color.rgb.blue);
}

static void add_cell(struct buffer *text, VTermScreenCell cell, bool with_pen)
{
    if (cell.chars[0] == (uint32_t)-1) /* the right half of a wide character */
        return;
    char character[5];
    buffer_add(text, character, text_encode(cell.chars[0] ? cell.chars[0] : ' ', character));
    if (!with_pen)
        return;
    add_color(text, cell.attrs.reverse ? cell.fg : cell.bg);
    buffer_add_text(text, cell.attrs.reverse ? "r" : "");
    if (cell.chars[0] > ' ') { /* a blank shows only its background */
        add_color(text, cell.attrs.reverse ? cell.bg : cell.fg);
        buffer_add_text(text, cell.attrs.bold ? "b" : "");
    }
}

static void add_rows(const struct pty_screen *screen, struct buffer *text, bool with_pens)
{
    int rows;
    int columns;
    vterm_get_size(screen->vterm, &rows, &columns);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            add_cell(text, pty_screen_cell(screen, column, row), with_pens);
        buffer_add_text(text, "\n");
    }
}

const char *pty_screen_text(struct pty_screen *screen)
{
    buffer_clear(&screen->text);
    add_rows(screen, &screen->text, false);
    return screen->text.bytes;
}

char *pty_screen_snapshot(const struct pty_screen *screen)
{
    struct buffer text = {0};
    add_rows(screen, &text, true);
    return text.bytes;
}

static bool is_same_color(const VTermColor *a, const VTermColor *b)
{
    return a->type == b->type && (a->type & VTERM_COLOR_DEFAULT_MASK || vterm_color_is_equal(a, b));
}

static bool are_alike(VTermScreenCell a, VTermScreenCell b)
{
    if (a.chars[0] == UINT32_MAX || b.chars[0] == UINT32_MAX) /* the rest of a wide character */
        return a.chars[0] == b.chars[0];
    if (!is_same_color(&a.bg, &b.bg) || a.attrs.reverse != b.attrs.reverse ||
        a.attrs.underline != b.attrs.underline)
        return false;
    if (a.chars[0] <= ' ' && b.chars[0] <= ' ')
        return !a.attrs.reverse || is_same_color(&a.fg, &b.fg);
    return a.chars[0] == b.chars[0] && a.chars[1] == b.chars[1] && is_same_color(&a.fg, &b.fg) &&
           a.attrs.bold == b.attrs.bold && a.attrs.italic == b.attrs.italic &&
           a.attrs.strike == b.attrs.strike;
}

int pty_screen_difference(const struct pty_screen *screen, const struct pty_screen *other)
{
    int rows;
    int columns;
    vterm_get_size(screen->vterm, &rows, &columns);
    for (int at = 0; at < rows * columns; at++)
        if (!are_alike(pty_screen_cell(screen, at % columns, at / columns),
                       pty_screen_cell(other, at % columns, at / columns)))
            return at;
    return -1;
}

void pty_screen_assert_restored(const struct pty_screen *screen)
{
    for (int mode = 0; mode < PTY_MODE_COUNT; mode++)
        if (screen->modes[mode] != (mode == PTY_MODE_AUTOWRAP || mode == PTY_MODE_CURSOR))
            fail_msg("mode %d was left %s", mode, screen->modes[mode] ? "on" : "off");
    assert_int_equal(screen->kitty[0].depth, 0);
    assert_int_equal(screen->kitty[1].depth, 0);

    const VTermState *state = vterm_obtain_state(screen->vterm);
    VTermValue value;
    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &value);
    assert_true(VTERM_COLOR_IS_DEFAULT_FG(&value.color));
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &value);
    assert_true(VTERM_COLOR_IS_DEFAULT_BG(&value.color));
    vterm_state_get_penattr(state, VTERM_ATTR_BOLD, &value);
    assert_false(value.boolean);
    vterm_state_get_penattr(state, VTERM_ATTR_REVERSE, &value);
    assert_false(value.boolean);
}

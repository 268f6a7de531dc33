/* Holds colour changes back until something is drawn with them. */
#include "sgr_optimizer.h"

#include <stdlib.h>
#include <string.h>

#include "sextant.h"

void sgr_optimizer_forget(struct sgr_optimizer *optimizer)
{
    optimizer->is_known = false;
}

/* Takes in the parameters of one SGR sequence. Curses is given no attributes but these. */
static void want(struct pen_state *state, const char *parameters)
{
    for (char *end;; parameters = end + 1) {
        long code = strtol(parameters, &end, 10);
        if ((code == 38 || code == 48) && *end == ';')
            for (int more = strtol(end + 1, &end, 10) == 2 ? 3 : 1; more && *end == ';'; more--)
                strtol(end + 1, &end, 10);
        end += strcspn(end, ";m");

        bool is_ink = code / 10 == 3 || code / 10 == 9;
        if (is_ink || code / 10 == 4 || code / 10 == 10) {
            char *color = memset(is_ink ? state->ink : state->paper, 0, sizeof state->ink);
            if (code % 10 != 9 && (size_t)(end - parameters) < sizeof state->ink)
                memcpy(color, parameters, (size_t)(end - parameters));
        } else if (code == 0) {
            *state = (struct pen_state){0};
        } else if (code == 1 || code == 22) {
            state->bold = code == 1;
        } else if (code == 7 || code == 27) {
            state->reverse = code == 7;
        } else if (code == 4 || code == 24) {
            state->underline = code == 4;
        }
        if (*end != ';')
            return;
    }
}

static char *add_parameter(char *end, const char *parameter)
{
    return stpcpy(stpcpy(end, parameter), ";");
}

/* Brings the terminal up to date. A blank has no strokes, so for one any ink will do. */
static void catch_up(struct sgr_optimizer *optimizer, bool is_blank, struct buffer *out)
{
    const struct pen_state *wanted = &optimizer->wanted;
    struct pen_state *actual = &optimizer->actual;
    bool needs_ink = !is_blank || wanted->reverse || wanted->underline;
    char sequence[64] = "\033[";
    char *end = sequence + 2;
    if (!optimizer->is_known || actual->reverse > wanted->reverse ||
        actual->underline > wanted->underline || (needs_ink && actual->bold > wanted->bold)) {
        end = add_parameter(end, "0");
        *actual = (struct pen_state){0};
        optimizer->is_known = true;
    }
    if (actual->reverse != wanted->reverse)
        end = add_parameter(end, "7");
    if (actual->underline != wanted->underline)
        end = add_parameter(end, "4");
    if (strcmp(actual->paper, wanted->paper) != 0)
        end = add_parameter(end, *wanted->paper ? wanted->paper : "49");
    if (needs_ink && actual->bold != wanted->bold)
        end = add_parameter(end, "1");
    if (needs_ink && strcmp(actual->ink, wanted->ink) != 0)
        end = add_parameter(end, *wanted->ink ? wanted->ink : "39");
    if (end == sequence + 2)
        return;

    end[-1] = 'm';
    buffer_add(out, sequence, (size_t)(end - sequence));
    if (needs_ink)
        *actual = *wanted;
    memcpy(actual->paper, wanted->paper, sizeof actual->paper);
    actual->reverse = wanted->reverse;
}

static void go_home_if_owed(struct sgr_optimizer *optimizer, struct buffer *out)
{
    if (optimizer->owes_home)
        buffer_add_text(out, "\033[H");
    optimizer->owes_home = false;
}

/* Relays the escape sequence at `bytes`, and returns its length. */
static size_t relay_sequence(struct sgr_optimizer *optimizer, const char *bytes, struct buffer *out)
{
    static const char CURSOR_MOVES[] = "ABCDGHd";
    if (bytes[1] == '(' && bytes[2] == 'B')
        return 3; /* back to the ASCII character set, which is never left */
    size_t last = bytes[1] == '[' ? 2 + strspn(bytes + 2, "0123456789;:?") : 1;
    if (bytes[last] == '\0')
        return last;
    if (last > 1 && bytes[last] == 'm') {
        want(&optimizer->wanted, bytes + 2);
    } else if (last > 1 && bytes[last] == 'H') {
        optimizer->owes_home = last == 2;
        buffer_add(out, bytes, optimizer->owes_home ? 0 : last + 1);
    } else {
        go_home_if_owed(optimizer, out);
        if (last == 1 || !strchr(CURSOR_MOVES, bytes[last]))
            catch_up(optimizer, bytes[last] != 'b', out); /* erasing paints blanks; `b` repeats */
        buffer_add(out, bytes, last + 1);
    }
    return last + 1;
}

static int colors_to_change(const struct pen_state *from, const struct pen_state *to)
{
    return (strcmp(from->ink, to->ink) != 0) + (strcmp(from->paper, to->paper) != 0);
}

/* Ink's parameters begin with 3 and paper's with 4; otherwise they are alike. */
static struct pen_state swap_colors(const struct pen_state *state)
{
    struct pen_state swapped = *state;
    memcpy(swapped.ink, state->paper, sizeof swapped.ink);
    memcpy(swapped.paper, state->ink, sizeof swapped.paper);
    swapped.ink[0] = '3';
    swapped.paper[0] = '4';
    return swapped;
}

/* Relays the character at `bytes`, inverted if that saves a colour, and returns its length. */
static size_t relay_character(struct sgr_optimizer *optimizer, const char *bytes,
                              struct buffer *out)
{
    const char *end = bytes;
    uint32_t inverse = sextant_inverse(text_next(&end));
    size_t length = (size_t)(end - bytes);
    const struct pen_state *actual = &optimizer->actual;
    struct pen_state wanted = optimizer->wanted;
    struct pen_state swapped = swap_colors(&wanted);
    char inverted[5];
    if (inverse && wanted.ink[0] == '3' && wanted.paper[0] == '4' && !wanted.bold &&
        !wanted.underline &&
        colors_to_change(actual, &swapped) < colors_to_change(actual, &wanted)) {
        optimizer->wanted = swapped;
        text_encode(inverse, inverted);
        bytes = inverted;
    }
    catch_up(optimizer, *bytes == ' ', out);
    buffer_add(out, bytes, length);
    optimizer->wanted = wanted;
    return length;
}

void sgr_optimizer_relay(struct sgr_optimizer *optimizer, const char *bytes, size_t size,
                         struct buffer *out)
{
    for (const char *end = bytes + size; bytes < end;) {
        if (*bytes == '\033') {
            bytes += relay_sequence(optimizer, bytes, out);
            continue;
        }
        go_home_if_owed(optimizer, out);
        if (optimizer->inverts_sextants && (unsigned char)*bytes >= ' ') {
            bytes += relay_character(optimizer, bytes, out);
            continue;
        }
        size_t length = 0;
        while ((unsigned char)bytes[length] >= ' ')
            length++;
        if (length > 0 || *bytes == '\n') /* a line feed may scroll a blank line in */
            catch_up(optimizer, strspn(bytes, " ") == length, out);
        length += length == 0; /* a control, such as a carriage return */
        buffer_add(out, bytes, length);
        bytes += length;
    }
}

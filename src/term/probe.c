/* Reads the environment, asks the terminal, and makes sense of its replies. */
#include "ttycade/term/probe.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/geometry.h"
#include "ttycade/core/text.h"

enum { MAX_IMAGE_SIDE = 1 << 15 };

static const char *filled(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value ? value : NULL;
}

/* By name: ssh forwards the user's locale even to a host that does not have it installed. */
static bool locale_is_utf8(void)
{
    const char *name = filled("LC_ALL");
    name = name ? name : filled("LC_CTYPE");
    name = name ? name : filled("LANG");
    return name && (strcasestr(name, "utf-8") || strcasestr(name, "utf8"));
}

struct probe probe_environment(void)
{
    const char *term = filled("TERM");
    bool is_vt = text_starts_with(term, "vt") && !text_starts_with(term, "vte");
    bool in_tmux = filled("TMUX") || text_starts_with(term, "tmux");
    return (struct probe){
        .term = term,
        .is_legacy = is_vt || text_starts_with(term, "linux") || text_starts_with(term, "ansi"),
        .is_utf8 = locale_is_utf8() && !is_vt,
        .is_remote = filled("SSH_CONNECTION"),
        .in_tmux = in_tmux,
        .in_screen = !in_tmux && text_starts_with(term, "screen"),
        .is_blanker = filled("STY") && !filled("WINDOW"),
        .wants_no_color = filled("NO_COLOR"),
        .claims_24bit =
            text_is(filled("COLORTERM"), "truecolor") || text_is(filled("COLORTERM"), "24bit"),
        .background = RGB_NONE,
    };
}

void probe_ask_again(const struct probe *probe, struct buffer *out)
{
    if (probe->sixel == ANSWER_YES)
        buffer_add_text(out, "\033[16t");
}

void probe_ask(const struct probe *probe, struct buffer *out)
{
    if (probe->is_legacy)
        return;
    /* Set a 24-bit colour and read it back. screen would pass the query on, garbled. */
    if (!probe->in_screen && !probe->wants_no_color)
        buffer_add_text(out, "\033[48;2;1;2;3m\033P$qm\033\\\033[m");
    buffer_add_text(out, "\033]11;?\033\\" /* the background colour */
                         "\033[?u"         /* the kitty keyboard protocol */
                         "\033[?2026$p"    /* synchronised output */
                         "\033[?1;1;0S"    /* sixel colour registers */
                         "\033[?2;4;0S"    /* the largest image */
                         "\033[16t"        /* the size of a cell */
                         "\033[c");        /* device attributes, which name sixel */
}

static enum answer answer(bool is_yes)
{
    return is_yes ? ANSWER_YES : ANSWER_NO;
}

static bool has_run(const struct reply *reply, int start, const int *run, int length)
{
    for (int i = start; i + length <= reply->count; i++)
        if (memcmp(&reply->values[i], run, (size_t)length * sizeof *run) == 0)
            return true;
    return false;
}

static void take_graphics(struct probe *probe, const int *values)
{
    enum { REGISTERS = 1, GEOMETRY = 2, SUCCESS = 0 };
    if (values[0] == REGISTERS && values[1] == SUCCESS)
        probe->color_registers = values[2];
    if (values[0] == GEOMETRY && values[1] == SUCCESS) {
        probe->max_image_width = clamp_int(values[2], 0, MAX_IMAGE_SIDE);
        probe->max_image_height = clamp_int(values[3], 0, MAX_IMAGE_SIDE);
    }
}

void probe_take(struct probe *probe, const struct reply *reply)
{
    enum { SIXEL = 4, EVENT_TYPES = 2, SYNCHRONIZED = 2026, SET = 1, RESET = 2, CELL_SIZE = 6 };
    const int *values = reply->values;
    switch (reply->kind) {
    case REPLY_ATTRIBUTES: /* the first value is the model, not a feature */
        probe->sixel = answer(has_run(reply, 1, (int[]){SIXEL}, 1));
        break;
    case REPLY_KEYBOARD:
        probe->key_releases = answer(values[0] & EVENT_TYPES);
        break;
    case REPLY_MODE:
        if (values[0] == SYNCHRONIZED)
            probe->synchronized = answer(values[1] == SET || values[1] == RESET);
        break;
    case REPLY_GRAPHICS:
        take_graphics(probe, values);
        break;
    case REPLY_WINDOW:
        if (values[0] == CELL_SIZE) {
            probe->cell_height = clamp_int(values[1], 0, PROBE_MAX_CELL_SIDE);
            probe->cell_width = clamp_int(values[2], 0, PROBE_MAX_CELL_SIDE);
        }
        break;
    case REPLY_PEN:
        probe->direct_color = answer(has_run(reply, 0, (int[]){1, 2, 3}, 3));
        break;
    case REPLY_BACKGROUND:
        probe->background = rgb_of(values[0], values[1], values[2]);
        break;
    case REPLY_STATUS:
    case REPLY_OTHER:
        break;
    }
}

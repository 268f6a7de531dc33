/* Asks the terminal, and makes sense of its replies. */
#include "ttycade/term/probe.h"

#include <string.h>

#include "ttycade/core/geometry.h"

enum {
    MAX_IMAGE_SIDE = 1 << 15,
    MIN_CELL_WIDTH = 3,

    /* Where the two measurements are drawn. The cursor's position in row 1 would read as F3. */
    GLYPH_ROW = 2,
    IMAGE_ROW = 4,
    MEASURING_COLUMNS = 10,
    MEASURING_ROWS = 8,
};

/* Three cells wide in UTF-8. The letter is wider in any other encoding, and the other two where
 * characters of ambiguous width are doubled. An 8-bit terminal takes a byte of the half block to
 * start protecting cells from erasure, and a byte of the diamond to stop. */
#define GLYPH_SAMPLE "ä▀◆"
enum { GLYPH_SAMPLE_WIDTH = 3 };

#define ASK_POSITION "\033[6n"
#define ASK_CELL_SIZE "\033[16t"

bool probe_is(const struct probe *probe, const char *id)
{
    return strcmp(probe->known->id, id) == 0;
}

bool probe_cell_size(const struct probe *probe, struct terminal_size size, int *width, int *height)
{
    bool is_reported = probe->cell_width > 0 && probe->cell_height > 0;
    *width = is_reported ? probe->cell_width : size.width / max_int(1, size.columns);
    *height = is_reported ? probe->cell_height : size.height / max_int(1, size.rows);
    if (probe->outer.pane.images != IMAGES_UNKNOWN) { /* tmux makes a size up if it knows none */
        *width = probe->outer.pane.cell_width;
        *height = probe->outer.pane.cell_height;
    }
    return *width >= MIN_CELL_WIDTH && *height <= PROBE_MAX_CELL_SIDE && *height >= *width &&
           *height <= 4 * *width;
}

static bool has_room_to_measure(struct terminal_size size)
{
    return size.columns >= MEASURING_COLUMNS && size.rows >= MEASURING_ROWS;
}

void probe_ask(const struct probe *probe, struct terminal_size size, struct buffer *out)
{
    if (probe->is_legacy)
        return;
    if (probe->utf8_locale != ANSWER_NO && !probe->is_ascii_only && has_room_to_measure(size))
        buffer_format(out, "\033[%dH" GLYPH_SAMPLE ASK_POSITION "\r%*s\033[H", GLYPH_ROW,
                      MEASURING_COLUMNS - 1, "");
    /* screen passes this one on, and gives the reply to whichever window is showing by then. */
    if (!probe_is(probe, "screen"))
        buffer_add_text(out, "\033]11;?\033\\"); /* the background colour */
    buffer_add_text(out, "\033[>c"               /* DA2: its model and version */
                         "\033[>q"               /* XTVERSION: its name */
                         "\033[?1;1;0S"          /* sixel colour registers */
                         "\033[?2;4;0S"          /* the largest sixel image */
                    PROBE_ASK_KEYBOARD ASK_CELL_SIZE PROBE_ASK_ATTRIBUTES);
}

bool probe_ask_cell_size(const struct probe *probe, struct buffer *out)
{
    if (probe->cell_width > 0)
        buffer_add_text(out, ASK_CELL_SIZE);
    return probe->cell_width > 0;
}

/* Draws a transparent image that is one row high, and asks where that has left the cursor. */
static void measure_sixel(int cell_height, struct buffer *out)
{
    enum { BAND_HEIGHT = 6 };
    buffer_format(out, "\033[%dH\033P0;1;0q\"1;1;1;%d#0?", IMAGE_ROW, cell_height);
    for (int height = BAND_HEIGHT; height < cell_height; height += BAND_HEIGHT)
        buffer_add_text(out, "-?");
    buffer_add_text(out, "\033\\" ASK_POSITION "\033[H");
}

static void ask_second_round(const struct probe *probe, struct terminal_size size, bool may_draw,
                             struct buffer *out)
{
    /* Set a 24-bit colour and read it back. */
    if (!probe->wants_no_color)
        buffer_add_text(out, "\033[48;2;1;2;3m\033P$qm\033\\\033[m");
    buffer_add_text(out, "\033[?2026$p"); /* synchronised output */
    if (probe->known->traits & POINTS_AT_PIXELS)
        buffer_add_text(out, "\033[?1016$p");

    /* Some that are too old to give their name print APC strings. */
    if (*probe->version)
        buffer_add_text(out, "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\");

    int width;
    int height;
    if (probe->sixel == ANSWER_YES && !(probe->known->traits & BREAKS_SIXEL) && may_draw &&
        has_room_to_measure(size) && probe_cell_size(probe, size, &width, &height))
        measure_sixel(height, out);
    buffer_add_text(out, PROBE_ASK_ATTRIBUTES);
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

static void take_sixel_limit(struct probe *probe, const int *values)
{
    enum { REGISTERS = 1, GEOMETRY = 2, SUCCESS = 0 };
    if (values[0] == REGISTERS && values[1] == SUCCESS)
        probe->color_registers = values[2];
    if (values[0] == GEOMETRY && values[1] == SUCCESS) {
        probe->max_image_width = clamp_int(values[2], 0, MAX_IMAGE_SIDE);
        probe->max_image_height = clamp_int(values[3], 0, MAX_IMAGE_SIDE);
    }
}

static void take_mode(struct probe *probe, int mode, int state)
{
    enum { PIXEL_MOUSE = 1016, SYNCHRONIZED = 2026, SET = 1, RESET = 2 };
    if (mode == SYNCHRONIZED)
        probe->synchronized = answer(state == SET || state == RESET);
    if (mode == PIXEL_MOUSE)
        probe->pixel_mouse = answer(state == SET || state == RESET);
}

static void take_position(struct probe *probe, int row, int column)
{
    if (row == GLYPH_ROW)
        probe->narrow_blocks = answer(column == 1 + GLYPH_SAMPLE_WIDTH);
    else if (row >= IMAGE_ROW && probe->round == PROBE_SECOND_ROUND)
        probe->sixel_fits = answer(row <= IMAGE_ROW + 1);
}

/* xterm.js reports a plain pen whatever was set, which says nothing about its colours. */
static void take_pen(struct probe *probe, const struct reply *reply)
{
    if (reply->count > 1 || reply->values[0] != 0)
        probe->direct_color = answer(has_run(reply, 0, (int[]){1, 2, 3}, 3));
}

/* Many terminals borrow another's DA2, so a name, even an unknown one, counts for more. */
static void take_identity(struct probe *probe, const struct reply *reply)
{
    if (reply->kind == REPLY_VERSION) {
        memcpy(probe->version, reply->text, sizeof probe->version);
        probe->known = known_terminal_by_version(probe->version);
    } else if (!*probe->version) {
        const struct known_terminal *known =
            known_terminal_by_model(reply->values[0], reply->values[1]);
        probe->known = known == &UNKNOWN_TERMINAL ? probe->known : known;
    }
}

static void take_answer(struct probe *probe, const struct reply *reply)
{
    enum { SIXEL = 4, EVENT_TYPES = 2, CELL_SIZE = 6 };
    const int *values = reply->values;
    switch (reply->kind) {
    case REPLY_ATTRIBUTES: /* the first value is the model, not a feature */
        probe->sixel = answer(has_run(reply, 1, (int[]){SIXEL}, 1));
        break;
    case REPLY_MODEL:
    case REPLY_VERSION:
        take_identity(probe, reply);
        break;
    case REPLY_POSITION:
        take_position(probe, values[0], values[1]);
        break;
    case REPLY_KEYBOARD:
        probe->key_releases = answer(values[0] & EVENT_TYPES);
        break;
    case REPLY_MODE:
        take_mode(probe, values[0], values[1]);
        break;
    case REPLY_SIXEL_LIMIT:
        take_sixel_limit(probe, values);
        break;
    case REPLY_KITTY_GRAPHICS:
        probe->kitty_graphics = answer(strcmp(reply->text, "i=31;OK") == 0);
        break;
    case REPLY_WINDOW:
        if (values[0] == CELL_SIZE) {
            probe->cell_height = values[1];
            probe->cell_width = values[2];
        }
        break;
    case REPLY_PEN:
        take_pen(probe, reply);
        break;
    case REPLY_BACKGROUND:
        probe->background = rgb_of(values[0], values[1], values[2]);
        break;
    case REPLY_STATUS:
    case REPLY_OTHER:
        break;
    }
}

void probe_take(struct probe *probe, const struct reply *reply, struct terminal_size size,
                bool may_draw, struct buffer *out)
{
    take_answer(probe, reply);
    if (reply->kind != REPLY_ATTRIBUTES)
        return;
    /* A multiplexer would say nothing of the terminal outside, and take APC for a new title. */
    bool asks_more = probe->round == PROBE_FIRST_ROUND && !probe->is_legacy &&
                     !(probe->known->traits & (PRINTS_QUERIES | IS_MULTIPLEXER));
    probe->round = asks_more ? PROBE_SECOND_ROUND : PROBE_DONE;
    if (asks_more)
        ask_second_round(probe, size, may_draw, out);
}

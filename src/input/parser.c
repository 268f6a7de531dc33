/* Finding where each key, report and reply in the terminal's bytes begins and ends. */
#include "ttycade/input/parser.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "keyboard.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* The Escape key and the start of a sequence are the same byte, and only time tells them apart.
 * While a reply is owed, it may have been split just there, so the wait is long. That is not felt,
 * because the reply ends it. Both waits grow with the round trip, to at most twice this. */
#define ESCAPE_WAIT_US (120 * MILLISECOND)
#define ESCAPE_WAIT_FOR_REPLY_US SECOND
#define ALT_WAIT_US (50 * MILLISECOND) /* a character this soon after ESC was typed with Alt */

/* How long anything else may stay open. Each byte earns a little back, so a paste of any size has
 * the time it needs, while typing cannot keep alive one that will never end. */
#define PATIENCE_US (2 * SECOND)
#define EARNED_PER_BYTE_US (2 * MILLISECOND)

enum { ESC = 0x1b };

enum state {
    GROUND,
    CHARACTER,     /* within UTF-8 */
    ESCAPE,        /* ESC */
    CONTROL,       /* ESC [ or ESC O */
    CONSOLE_KEY,   /* ESC [ [, the Linux console's F1 to F5 */
    OLD_MOUSE,     /* ESC [ M, from a terminal without SGR reports */
    STRING,        /* ESC P, ESC ] or ESC _ */
    STRING_ESCAPE, /* ESC, within a string */
    PASTE,
};

struct parser {
    enum state state;
    char text[256]; /* of what is open, without its ESC; any excess is dropped */
    size_t length;
    unsigned modifiers;  /* Alt, if an ESC came just before */
    bool escape_expired; /* the ESC was given out as a key, but the rest may yet follow */
    int64_t now_us, opened_us, deadline_us;
    struct keyboard keyboard;

    bool is_reply_owed;
    int64_t round_trip_us;

    /* A multiplexer may put its own reply between the ESC of a key and the rest. So an ESC that is
     * followed by another is set aside, until it is known what the second one begins. */
    bool has_escape_aside, has_queued;
    int64_t aside_us;
    struct event queued; /* to come after that Escape */
};

/* What became of a byte. One that is not USED is offered again, in the new state. */
enum { USED = 1, EVENT = 2 };

struct parser *parser_new(void)
{
    return memory_new(1, sizeof(struct parser));
}

void parser_free(struct parser *parser)
{
    free(parser);
}

void parser_expect(struct parser *parser, bool is_reply_owed, int64_t round_trip_us)
{
    parser->is_reply_owed = is_reply_owed;
    parser->round_trip_us = round_trip_us;
}

void parser_forget_keyboard(struct parser *parser)
{
    parser->keyboard = (struct keyboard){0};
}

static void begin(struct parser *parser, enum state state)
{
    parser->state = state;
    parser->length = 0;
    parser->text[0] = '\0';
    parser->opened_us = parser->now_us;
    parser->deadline_us = parser->now_us + PATIENCE_US;
}

static void keep(struct parser *parser, unsigned char byte)
{
    if (parser->length + 1 < sizeof parser->text) {
        parser->text[parser->length++] = (char)byte;
        parser->text[parser->length] = '\0';
    }
}

static int typed(struct parser *parser, struct key key, struct event *event)
{
    *event = (struct event){.kind = EVENT_KEY, .key = key, .phase = PHASE_TYPED};
    parser->state = GROUND;
    return EVENT;
}

static int typed_character(struct parser *parser, uint32_t character, struct event *event)
{
    struct key key = keyboard_character(character);
    key.modifiers |= parser->modifiers;
    return typed(parser, key, event);
}

static void begin_escape(struct parser *parser)
{
    begin(parser, ESCAPE);
    parser->escape_expired = false;
}

static int begin_character(struct parser *parser, unsigned char byte, struct event *event)
{
    if (byte < 0xc0)
        return USED | typed_character(parser, byte < 0x80 ? byte : KEYCODE_UNKNOWN, event);
    begin(parser, CHARACTER);
    keep(parser, byte);
    return USED;
}

static int in_character(struct parser *parser, unsigned char byte, struct event *event)
{
    if ((byte & 0xc0) != 0x80)
        return typed_character(parser, KEYCODE_UNKNOWN, event);
    keep(parser, byte);
    unsigned char lead = (unsigned char)parser->text[0];
    if (parser->length < 2U + (lead >= 0xe0) + (lead >= 0xf0))
        return USED;
    const char *text = parser->text;
    uint32_t character = text_next(&text);
    return USED | typed_character(parser, character == '?' ? KEYCODE_UNKNOWN : character, event);
}

static int in_escape(struct parser *parser, unsigned char byte, struct event *event)
{
    bool prompt = !parser->escape_expired && parser->now_us - parser->opened_us < ALT_WAIT_US;
    bool too_late = parser->escape_expired && parser->now_us - parser->opened_us > PATIENCE_US;
    parser->modifiers = prompt ? MODIFIER_ALT : 0;
    if (byte && strchr("[OP]_", byte) && !too_late) {
        begin(parser, byte == '[' || byte == 'O' ? CONTROL : STRING);
        keep(parser, byte);
        return USED;
    }
    if (byte == ESC && !parser->escape_expired && !parser->has_escape_aside) {
        parser->has_escape_aside = true;
        parser->aside_us = parser->opened_us;
        begin_escape(parser);
        return USED;
    }
    if (prompt && byte >= ' ')
        return begin_character(parser, byte, event);
    parser->state = GROUND;
    return parser->escape_expired ? 0 : typed(parser, (struct key){KEYCODE_ESCAPE}, event);
}

/* An introducer with nothing after it was a key after all. More than that is dropped. */
static int abandon(struct parser *parser, struct event *event)
{
    parser->state = GROUND;
    return parser->length == 1 ? typed_character(parser, (uint32_t)parser->text[0], event) : 0;
}

static int finish_control(struct parser *parser, const struct sequence *sequence,
                          struct event *event)
{
    enum { PASTE_BEGINS = 200, PASTE_ENDS = 201, KITTY_EVENT_TYPES = 2 };
    int first = sequence->parameters[0][0];
    char final = sequence->final;
    if (sequence->marker == '<' && (final == 'M' || final == 'm')) {
        int column = sequence->parameters[1][0];
        int row = sequence->parameters[2][0];
        return sequence_mouse(first, column, row, final == 'm', event) ? EVENT : 0;
    }
    if (sequence_reply(sequence, event)) {
        if (event->reply.kind == REPLY_KEYBOARD)
            parser->keyboard.reports_releases = first & KITTY_EVENT_TYPES;
    } else if (final == 'I' || final == 'O') {
        *event = (struct event){.kind = EVENT_FOCUS, .focused = final == 'I'};
    } else if (final == '~' && first == PASTE_BEGINS) {
        begin(parser, PASTE);
        *event = (struct event){.kind = EVENT_PASTE};
    } else if (final == '~' && first == PASTE_ENDS) {
        return 0;
    } else {
        *event = keyboard_event(&parser->keyboard, sequence);
    }
    return EVENT;
}

static int in_control(struct parser *parser, unsigned char byte, struct event *event)
{
    if (byte < ' ' || byte > '~')
        return abandon(parser, event);
    if (strcmp(parser->text, "[") == 0 && (byte == '[' || byte == 'M')) {
        begin(parser, byte == '[' ? CONSOLE_KEY : OLD_MOUSE);
        return USED;
    }
    /* rxvt ends some shifted keys with '$', which elsewhere comes only after two parameters. */
    if (byte < '@' && (byte != '$' || strchr(parser->text, ';'))) {
        keep(parser, byte);
        return USED;
    }
    struct sequence sequence = sequence_parse(parser->text + 1, (char)byte);
    if (parser->text[0] == 'O')
        return USED | typed(parser, keyboard_application_key(&sequence), event);
    parser->state = GROUND;
    return USED | finish_control(parser, &sequence, event);
}

static int in_console_key(struct parser *parser, unsigned char byte, struct event *event)
{
    if (byte < 'A' || byte > 'E')
        return abandon(parser, event);
    return USED | typed(parser, (struct key){KEYCODE_F1 + (uint32_t)(byte - 'A')}, event);
}

/* The button, the column and the row, each a byte that counts from a space. */
static int in_old_mouse(struct parser *parser, unsigned char byte, struct event *event)
{
    keep(parser, byte);
    if (parser->length < 3)
        return USED;
    parser->state = GROUND;
    const unsigned char *report = (const unsigned char *)parser->text;
    bool known = sequence_mouse(report[0] - ' ', report[1] - ' ', report[2] - ' ', false, event);
    return USED | (known ? EVENT : 0);
}

static int finish_string(struct parser *parser, struct event *event)
{
    parser->state = GROUND;
    *event = sequence_string_reply(parser->text);
    return USED | EVENT;
}

static int in_string(struct parser *parser, unsigned char byte, struct event *event)
{
    bool can_begin =
        parser->text[0] == '_' ? byte == 'G' : isdigit(byte) || byte == '>' || byte == '!';
    if (parser->length == 1 && !can_begin)
        return abandon(parser, event); /* no reply starts like that */
    if (byte == '\a')
        return finish_string(parser, event);
    if (byte == ESC)
        parser->state = STRING_ESCAPE;
    else if (byte < ' ')
        return abandon(parser, event);
    else
        keep(parser, byte);
    return USED;
}

/* Here `length` is how much of the end marker has been seen. */
static int in_paste(struct parser *parser, unsigned char byte)
{
    static const char END[] = "\033[201~";
    parser->length = (char)byte == END[parser->length] ? parser->length + 1 : byte == ESC;
    if (END[parser->length] == '\0')
        parser->state = GROUND;
    return USED;
}

static int offer(struct parser *parser, unsigned char byte, struct event *event)
{
    switch (parser->state) {
    case GROUND:
        parser->modifiers = 0;
        if (byte != ESC)
            return begin_character(parser, byte, event);
        begin_escape(parser);
        return USED;
    case CHARACTER:
        return in_character(parser, byte, event);
    case ESCAPE:
        return in_escape(parser, byte, event);
    case CONTROL:
        return in_control(parser, byte, event);
    case CONSOLE_KEY:
        return in_console_key(parser, byte, event);
    case OLD_MOUSE:
        return in_old_mouse(parser, byte, event);
    case STRING:
        return in_string(parser, byte, event);
    case STRING_ESCAPE:
        if (byte == '\\')
            return finish_string(parser, event);
        begin_escape(parser);
        return 0;
    case PASTE:
        break;
    }
    return in_paste(parser, byte);
}

/* Call when what followed the ESC that was set aside has ended, with or without an event. */
static void settle_escape_aside(struct parser *parser, bool has_event, struct event *event)
{
    parser->has_escape_aside = false;
    if (has_event && event->kind == EVENT_REPLY) {
        begin_escape(parser);
        parser->opened_us = parser->aside_us;
        return;
    }
    parser->has_queued = has_event;
    if (has_event)
        parser->queued = *event;
    *event = (struct event){.kind = EVENT_KEY, .key = {KEYCODE_ESCAPE}, .phase = PHASE_TYPED};
}

bool parser_next(struct parser *parser, const char **bytes, size_t *size, int64_t now_us,
                 struct event *event)
{
    parser->now_us = now_us;
    if (parser->has_queued) {
        parser->has_queued = false;
        *event = parser->queued;
        return true;
    }
    while (*size > 0) {
        parser->deadline_us =
            earlier(parser->deadline_us + EARNED_PER_BYTE_US, now_us + PATIENCE_US);
        int outcome = offer(parser, (unsigned char)**bytes, event);
        if (outcome & USED) {
            ++*bytes;
            --*size;
        }
        if (parser->has_escape_aside && (outcome & EVENT || parser->state == GROUND)) {
            settle_escape_aside(parser, outcome & EVENT, event);
            return true;
        }
        if (outcome & EVENT)
            return true;
    }
    return false;
}

int64_t parser_deadline_us(const struct parser *parser)
{
    if (parser->state != ESCAPE)
        return parser->state == GROUND ? NEVER : parser->deadline_us;
    if (parser->escape_expired)
        return NEVER;
    /* Where releases are reported, the Escape key has a sequence of its own. */
    bool waits_long = parser->is_reply_owed || parser->keyboard.reports_releases;
    int64_t wait_us = waits_long ? ESCAPE_WAIT_FOR_REPLY_US : ESCAPE_WAIT_US;
    return parser->opened_us + wait_us + earlier(parser->round_trip_us / 2, wait_us);
}

static bool give_up(struct parser *parser, struct event *event)
{
    enum state state = parser->state;
    if (state == ESCAPE) {
        typed(parser, (struct key){KEYCODE_ESCAPE}, event);
        parser->state = ESCAPE;
        parser->escape_expired = true;
        return true;
    }
    parser->state = GROUND;
    if (state == CHARACTER)
        return typed_character(parser, KEYCODE_UNKNOWN, event);
    return (state == CONTROL || state == STRING) && abandon(parser, event);
}

bool parser_expire(struct parser *parser, int64_t now_us, struct event *event)
{
    if (now_us < parser_deadline_us(parser))
        return false;
    bool has_event = give_up(parser, event);
    if (!parser->has_escape_aside)
        return has_event;
    settle_escape_aside(parser, has_event, event);
    return true;
}

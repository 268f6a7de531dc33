/* A state machine over the terminal's bytes. */
#include "scanner.h"

#include <ctype.h>
#include <string.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/text.h"

#define ALT_WAIT_US (50 * MILLISECOND) /* a character this soon after ESC was typed with Alt */

/* How long anything but a lone ESC may stay open. Each byte earns a little back, so a paste of any
 * size has the time it needs, while typing cannot keep alive one that will never end. */
#define PATIENCE_US (2 * SECOND)
#define EARNED_PER_BYTE_US (2 * MILLISECOND)

static void begin(struct scanner *scanner, enum scanner_state state)
{
    scanner->state = state;
    scanner->length = 0;
    scanner->text[0] = '\0';
    scanner->opened_us = scanner->now_us;
    scanner->deadline_us = scanner->now_us + PATIENCE_US;
}

static void append(struct scanner *scanner, unsigned char byte)
{
    if (scanner->length + 1 < sizeof scanner->text) {
        scanner->text[scanner->length++] = (char)byte;
        scanner->text[scanner->length] = '\0';
    }
}

static int typed(struct scanner *scanner, struct key key, struct event *event)
{
    *event = (struct event){.kind = EVENT_KEY, .key = key, .phase = PHASE_TYPED};
    scanner->state = GROUND;
    return EVENT;
}

static int typed_character(struct scanner *scanner, uint32_t character, struct event *event)
{
    struct key key = keyboard_character(character);
    key.modifiers |= scanner->modifiers;
    return typed(scanner, key, event);
}

void scanner_begin_escape(struct scanner *scanner, int64_t opened_us)
{
    begin(scanner, ESCAPE);
    scanner->opened_us = opened_us;
    scanner->escape_expired = false;
}

static int begin_character(struct scanner *scanner, unsigned char byte, struct event *event)
{
    if (byte < 0xc0)
        return USED | typed_character(scanner, byte < 0x80 ? byte : KEYCODE_UNKNOWN, event);
    begin(scanner, CHARACTER);
    append(scanner, byte);
    return USED;
}

static int in_character(struct scanner *scanner, unsigned char byte, struct event *event)
{
    if ((byte & 0xc0) != 0x80)
        return typed_character(scanner, KEYCODE_UNKNOWN, event);
    append(scanner, byte);
    unsigned char lead = (unsigned char)scanner->text[0];
    if (scanner->length < 2U + (lead >= 0xe0) + (lead >= 0xf0))
        return USED;
    const char *text = scanner->text;
    uint32_t character = text_next(&text);
    return USED | typed_character(scanner, character == '?' ? KEYCODE_UNKNOWN : character, event);
}

static int in_escape(struct scanner *scanner, unsigned char byte, struct event *event)
{
    bool prompt = !scanner->escape_expired && scanner->now_us - scanner->opened_us < ALT_WAIT_US;
    bool too_late = scanner->escape_expired && scanner->now_us - scanner->opened_us > PATIENCE_US;
    scanner->modifiers = prompt ? MODIFIER_ALT : 0;
    if (byte && strchr("[OP]_", byte) && !too_late) {
        begin(scanner, byte == '[' || byte == 'O' ? CONTROL : STRING);
        append(scanner, byte);
        return USED;
    }
    if (prompt && byte >= ' ')
        return begin_character(scanner, byte, event);
    scanner->state = GROUND;
    return scanner->escape_expired ? 0 : typed(scanner, (struct key){KEYCODE_ESCAPE}, event);
}

/* An introducer with nothing after it was a key after all. More than that is dropped. */
static int abandon(struct scanner *scanner, struct event *event)
{
    scanner->state = GROUND;
    return scanner->length == 1 ? typed_character(scanner, (uint32_t)scanner->text[0], event) : 0;
}

static int finish_control(struct scanner *scanner, const struct sequence *sequence,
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
            scanner->keyboard.reports_releases = first & KITTY_EVENT_TYPES;
    } else if (final == 'I' || final == 'O') {
        *event = (struct event){.kind = EVENT_FOCUS, .focused = final == 'I'};
        keyboard_release_all(&scanner->keyboard);
    } else if (final == '~' && first == PASTE_BEGINS) {
        begin(scanner, PASTE);
        *event = (struct event){.kind = EVENT_PASTE};
    } else if (final == '~' && first == PASTE_ENDS) {
        return 0;
    } else {
        *event = keyboard_event(&scanner->keyboard, sequence, scanner->now_us);
    }
    return EVENT;
}

static int in_control(struct scanner *scanner, unsigned char byte, struct event *event)
{
    if (byte < ' ' || byte > '~')
        return abandon(scanner, event);
    if (strcmp(scanner->text, "[") == 0 && (byte == '[' || byte == 'M')) {
        begin(scanner, byte == '[' ? CONSOLE_KEY : OLD_MOUSE);
        return USED;
    }
    /* rxvt ends some shifted keys with '$', which elsewhere comes only after two parameters. */
    if (byte < '@' && (byte != '$' || strchr(scanner->text, ';'))) {
        append(scanner, byte);
        return USED;
    }
    struct sequence sequence = sequence_parse(scanner->text + 1, (char)byte);
    if (scanner->text[0] == 'O')
        return USED | typed(scanner, keyboard_application_key(&sequence), event);
    scanner->state = GROUND;
    return USED | finish_control(scanner, &sequence, event);
}

static int in_console_key(struct scanner *scanner, unsigned char byte, struct event *event)
{
    if (byte < 'A' || byte > 'E')
        return abandon(scanner, event);
    return USED | typed(scanner, (struct key){KEYCODE_F1 + (uint32_t)(byte - 'A')}, event);
}

/* The button, the column and the row, each a byte that counts from a space. */
static int in_old_mouse(struct scanner *scanner, unsigned char byte, struct event *event)
{
    append(scanner, byte);
    if (scanner->length < 3)
        return USED;
    scanner->state = GROUND;
    const unsigned char *report = (const unsigned char *)scanner->text;
    bool known = sequence_mouse(report[0] - ' ', report[1] - ' ', report[2] - ' ', false, event);
    return USED | (known ? EVENT : 0);
}

static int finish_string(struct scanner *scanner, struct event *event)
{
    scanner->state = GROUND;
    *event = sequence_string_reply(scanner->text);
    return USED | EVENT;
}

static int in_string(struct scanner *scanner, unsigned char byte, struct event *event)
{
    bool can_begin =
        scanner->text[0] == '_' ? byte == 'G' : isdigit(byte) || byte == '>' || byte == '!';
    if (scanner->length == 1 && !can_begin)
        return abandon(scanner, event); /* no reply starts like that */
    if (byte == '\a')
        return finish_string(scanner, event);
    if (byte == ESC)
        scanner->state = STRING_ESCAPE;
    else if (byte < ' ')
        return abandon(scanner, event);
    else
        append(scanner, byte);
    return USED;
}

/* Here `length` is how much of the end marker has been seen. */
static int in_paste(struct scanner *scanner, unsigned char byte)
{
    static const char END[] = "\033[201~";
    scanner->length = (char)byte == END[scanner->length] ? scanner->length + 1 : byte == ESC;
    if (END[scanner->length] == '\0')
        scanner->state = GROUND;
    return USED;
}

int scanner_offer(struct scanner *scanner, unsigned char byte, int64_t now_us, struct event *event)
{
    scanner->now_us = now_us;
    scanner->deadline_us = earlier(scanner->deadline_us + EARNED_PER_BYTE_US, now_us + PATIENCE_US);
    switch (scanner->state) {
    case GROUND:
        scanner->modifiers = 0;
        if (byte != ESC)
            return begin_character(scanner, byte, event);
        scanner_begin_escape(scanner, scanner->now_us);
        return USED;
    case CHARACTER:
        return in_character(scanner, byte, event);
    case ESCAPE:
        return in_escape(scanner, byte, event);
    case CONTROL:
        return in_control(scanner, byte, event);
    case CONSOLE_KEY:
        return in_console_key(scanner, byte, event);
    case OLD_MOUSE:
        return in_old_mouse(scanner, byte, event);
    case STRING:
        return in_string(scanner, byte, event);
    case STRING_ESCAPE:
        if (byte == '\\')
            return finish_string(scanner, event);
        scanner_begin_escape(scanner, scanner->now_us);
        return 0;
    case PASTE:
        break;
    }
    return in_paste(scanner, byte);
}

bool scanner_give_up(struct scanner *scanner, struct event *event)
{
    enum scanner_state state = scanner->state;
    if (state == ESCAPE) {
        typed(scanner, (struct key){KEYCODE_ESCAPE}, event);
        scanner->state = ESCAPE;
        scanner->escape_expired = true;
        return true;
    }
    scanner->state = GROUND;
    if (state == CHARACTER)
        return typed_character(scanner, KEYCODE_UNKNOWN, event);
    return (state == CONTROL || state == STRING) && abandon(scanner, event);
}

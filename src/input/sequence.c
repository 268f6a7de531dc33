/* The parameters of control sequences; replies to queries; mouse reports. */
#include "sequence.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

/* Numbers stop growing here, past every character and every size. */
enum { LARGEST_NUMBER = 9999999 };

static const struct {
    char marker, intermediate, final;
    enum reply_kind kind;
} REPLIES[] = {
    {0, 0, 'n', REPLY_STATUS},   {'?', 0, 'c', REPLY_ATTRIBUTES},  {'?', 0, 'u', REPLY_KEYBOARD},
    {'?', '$', 'y', REPLY_MODE}, {'?', 0, 'S', REPLY_SIXEL_LIMIT}, {0, 0, 't', REPLY_WINDOW},
    {'>', 0, 'c', REPLY_MODEL},
};

static int add_digit(int number, char digit)
{
    return min_int(number * 10 + (digit - '0'), LARGEST_NUMBER);
}

struct sequence sequence_parse(const char *body, char final)
{
    struct sequence sequence = {.final = final};
    if (*body >= '<')
        sequence.marker = *body++;
    int index = 0;
    int part = 0;
    for (; *body; body++) {
        if (*body < '0') {
            sequence.intermediate = *body;
            continue;
        }
        if (*body == ';') {
            index++;
            part = 0;
        } else if (*body == ':') {
            part++;
        } else if (*body <= '9' && index < REPLY_MAX_VALUES && part < SEQUENCE_MAX_PARTS) {
            sequence.parameters[index][part] = add_digit(sequence.parameters[index][part], *body);
        }
        sequence.count = min_int(index + 1, REPLY_MAX_VALUES);
    }
    return sequence;
}

bool sequence_reply(const struct sequence *sequence, struct event *event)
{
    struct reply reply = {.kind = REPLY_OTHER, .count = sequence->count};
    for (size_t i = 0; i < COUNT_OF(REPLIES); i++)
        if (REPLIES[i].marker == sequence->marker && REPLIES[i].final == sequence->final &&
            REPLIES[i].intermediate == sequence->intermediate)
            reply.kind = REPLIES[i].kind;

    /* The cursor's position looks like F3, whose first parameter is never above 1. */
    if (sequence->final == 'R' && sequence->parameters[0][0] > 1)
        reply.kind = REPLY_POSITION;
    if (reply.kind == REPLY_OTHER && !sequence->marker && !sequence->intermediate)
        return false;
    for (int i = 0; i < reply.count; i++)
        reply.values[i] = sequence->parameters[i][0];
    *event = (struct event){.kind = EVENT_REPLY, .reply = reply};
    return true;
}

static struct reply read_pen(const char *text)
{
    struct reply reply = {.kind = REPLY_PEN};
    for (; *text && reply.count < REPLY_MAX_VALUES; text++) {
        if (isdigit((unsigned char)*text)) {
            reply.values[reply.count] = add_digit(reply.values[reply.count], *text);
            reply.count += !isdigit((unsigned char)text[1]);
        }
    }
    return reply;
}

/* Three channels between slashes, each of one to four hexadecimal digits. */
static struct reply read_background(const char *text)
{
    struct reply reply = {.kind = REPLY_BACKGROUND, .count = 3};
    for (int i = 0; i < reply.count; i++) {
        size_t digits = strspn(text, "0123456789abcdefABCDEF");
        char *end;
        unsigned long level = strtoul(text, &end, 16);
        if (digits < 1 || digits > 4 || end != text + digits)
            return (struct reply){.kind = REPLY_OTHER};
        unsigned long full = (1UL << (4 * digits)) - 1;
        reply.values[i] = (int)((level * 255 + full / 2) / full);
        text = end + (*end == '/');
    }
    return reply;
}

static struct reply with_text(enum reply_kind kind, const char *text)
{
    struct reply reply = {.kind = kind};
    for (size_t i = 0; text[i] && i + 1 < sizeof reply.text; i++)
        reply.text[i] = (char)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
    return reply;
}

static struct reply read_version(const char *text)
{
    return with_text(REPLY_VERSION, text);
}

static struct reply read_kitty_graphics(const char *text)
{
    return with_text(REPLY_KITTY_GRAPHICS, text);
}

struct event sequence_string_reply(const char *text)
{
    static const struct {
        const char *prefix;
        struct reply (*read)(const char *text);
    } STRINGS[] = {
        {"P1$r", read_pen},    {"]11;rgb:", read_background}, {"]11;rgba:", read_background},
        {"P>|", read_version}, {"_G", read_kitty_graphics},
    };

    struct event event = {.kind = EVENT_REPLY, .reply = {.kind = REPLY_OTHER}};
    for (size_t i = 0; i < COUNT_OF(STRINGS); i++) {
        size_t length = strlen(STRINGS[i].prefix);
        if (strncmp(text, STRINGS[i].prefix, length) == 0)
            event.reply = STRINGS[i].read(text + length);
    }
    return event;
}

bool sequence_mouse(int button, int column, int row, bool released, struct event *event)
{
    enum { WHICH = 3, NO_BUTTON = 3, MOTION = 32, WHEEL = 64 };
    struct mouse mouse = {MOUSE_PRESS, max_int(column - 1, 0), max_int(row - 1, 0)};
    if (button & MOTION)
        mouse.kind = MOUSE_MOVE;
    else if ((button & WHEEL) && (released || (button & WHICH) > 1))
        return false;
    else if (button & WHEEL)
        mouse.kind = button & WHICH ? MOUSE_WHEEL_DOWN : MOUSE_WHEEL_UP;
    else if (released || (button & WHICH) == NO_BUTTON)
        mouse.kind = MOUSE_RELEASE;
    *event = (struct event){.kind = EVENT_MOUSE, .mouse = mouse};
    return true;
}

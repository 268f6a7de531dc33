/* Feeds the scanner, and decides when an ESC is the Escape key. */
#include "ttycade/input/parser.h"

#include <stdlib.h>

#include "scanner.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"

/* The Escape key and the start of a sequence are the same byte, and only time tells them apart.
 * While a reply is owed, it may have been split just there, so the wait is long. That is not felt,
 * because the reply ends it. Both waits grow with the round trip, to at most twice this. */
#define ESCAPE_WAIT_US (120 * MILLISECOND)
#define ESCAPE_WAIT_FOR_REPLY_US SECOND

struct parser {
    struct scanner scanner;
    bool is_reply_owed;
    int64_t round_trip_us;

    /* A multiplexer may put its own reply between the ESC of a key and the rest. So an ESC that is
     * followed by another is set aside, until it is known what the second one begins. */
    bool has_escape_aside, has_queued;
    int64_t aside_us;
    struct event queued; /* to come after that Escape */
};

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
    parser->scanner.keyboard = (struct keyboard){0};
}

void parser_release_keys(struct parser *parser)
{
    keyboard_release_all(&parser->scanner.keyboard);
}

/* Call when what followed the ESC that was set aside has ended, with or without an event. */
static void settle_escape_aside(struct parser *parser, bool has_event, struct event *event)
{
    parser->has_escape_aside = false;
    if (has_event && event->kind == EVENT_REPLY) {
        scanner_begin_escape(&parser->scanner, parser->aside_us);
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
    struct scanner *scanner = &parser->scanner;
    if (parser->has_queued) {
        parser->has_queued = false;
        *event = parser->queued;
        return true;
    }
    while (*size > 0) {
        unsigned char byte = (unsigned char)**bytes;
        if (byte == ESC && scanner->state == ESCAPE && !scanner->escape_expired &&
            !parser->has_escape_aside) {
            parser->has_escape_aside = true;
            parser->aside_us = scanner->opened_us;
            scanner->state = GROUND;
        }
        int outcome = scanner_offer(scanner, byte, now_us, event);
        if (outcome & USED) {
            ++*bytes;
            --*size;
        }
        if (parser->has_escape_aside && (outcome & EVENT || scanner->state == GROUND)) {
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
    const struct scanner *scanner = &parser->scanner;
    if (scanner->state != ESCAPE)
        return scanner->state == GROUND ? NEVER : scanner->deadline_us;
    if (scanner->escape_expired)
        return NEVER;
    /* Where releases are reported, the Escape key has a sequence of its own. */
    bool waits_long = parser->is_reply_owed || scanner->keyboard.reports_releases;
    int64_t wait_us = waits_long ? ESCAPE_WAIT_FOR_REPLY_US : ESCAPE_WAIT_US;
    return scanner->opened_us + wait_us + earlier(parser->round_trip_us / 2, wait_us);
}

bool parser_expire(struct parser *parser, int64_t now_us, struct event *event)
{
    if (now_us < parser_deadline_us(parser))
        return false;
    bool has_event = scanner_give_up(&parser->scanner, event);
    if (!parser->has_escape_aside)
        return has_event;
    settle_escape_aside(parser, has_event, event);
    return true;
}

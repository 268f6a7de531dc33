/* A terminal's bytes: wherever they are split, they make the same events. */
#include <string.h>

#include "fuzz.h"
#include "ttycade/core/buffer.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/random.h"
#include "ttycade/input/parser.h"

enum { MAX_PIECE = 8 };

static void describe(const struct event *event, struct buffer *log)
{
    buffer_format(log, "\n%d", event->kind);
    if (event->kind == EVENT_KEY) {
        char name[KEY_NAME_SIZE];
        require_printable(key_format(event->key, name));
        REQUIRE(event->key.code <= KEYCODE_UNKNOWN);
        buffer_format(log, " %u %u %d", event->key.code, event->key.modifiers, event->phase);
    } else if (event->kind == EVENT_MOUSE) {
        REQUIRE(event->mouse.column >= 0 && event->mouse.row >= 0);
        buffer_format(log, " %d %d %d", event->mouse.kind, event->mouse.column, event->mouse.row);
    } else if (event->kind == EVENT_FOCUS) {
        buffer_format(log, " %d", event->focused);
    } else if (event->kind == EVENT_REPLY) {
        REQUIRE(event->reply.count <= REPLY_MAX_VALUES);
        require_printable(event->reply.text);
        buffer_format(log, " %d", event->reply.kind);
        for (int i = 0; i < event->reply.count; i++)
            buffer_format(log, " %d", event->reply.values[i]);
    }
}

static void wait_until(struct parser *parser, int64_t now_us, struct buffer *log)
{
    struct event event;
    if (parser_expire(parser, now_us, &event))
        describe(&event, log);
    const char *none = "";
    while (parser_next(parser, &none, &(size_t){0}, now_us, &event))
        describe(&event, log);
    REQUIRE(parser_deadline_us(parser) > now_us);
}

/* Feeds pieces of up to `most` bytes, with pauses of up to `pause_ms` between them. */
static struct buffer events_of(const char *bytes, size_t size, size_t most, int pause_ms)
{
    struct parser *parser = parser_new();
    struct buffer log = {0};
    uint64_t chance = HASH_START;
    int64_t now_us = 0;
    buffer_add_text(&log, "");
    while (size > 0) {
        chance = hash_add(chance, *bytes);
        size_t piece = most >= size ? size : most - (chance >> 32) % most;
        size -= piece;
        for (struct event event; parser_next(parser, &bytes, &piece, now_us, &event);)
            describe(&event, &log);
        REQUIRE(piece == 0);
        now_us += (pause_ms >> (chance >> 16) % 16) * MILLISECOND;
        wait_until(parser, now_us, &log);
    }
    wait_until(parser, now_us + 60 * SECOND, &log);
    REQUIRE(parser_deadline_us(parser) == NEVER);
    parser_free(parser);
    return log;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *typed = (const char *)bytes;
    struct buffer whole = events_of(typed, size, size, 0);
    struct buffer singly = events_of(typed, size, 1, 0);
    struct buffer in_pieces = events_of(typed, size, MAX_PIECE, 0);
    struct buffer haltingly = events_of(typed, size, MAX_PIECE, 3000); /* may well differ */
    REQUIRE(strcmp(whole.bytes, singly.bytes) == 0);
    REQUIRE(strcmp(whole.bytes, in_pieces.bytes) == 0);
    buffer_free(&whole);
    buffer_free(&singly);
    buffer_free(&in_pieces);
    buffer_free(&haltingly);
    return 0;
}

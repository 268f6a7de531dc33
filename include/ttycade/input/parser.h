/* Terminal bytes to events: keys (legacy and kitty), SGR mouse, focus, paste and query replies.
 * The bytes may be split anywhere. */
#pragma once

#include <stddef.h>

#include "ttycade/core/event.h"

struct parser;

struct parser *parser_new(void);
void parser_free(struct parser *parser);

/* Says how long the rest of a sequence may take: whether the terminal owes us a reply just now, and
 * how far away it is. */
void parser_expect(struct parser *parser, bool is_reply_owed, int64_t round_trip_us);

/* For when another terminal may have taken the place of the one that reported key releases. */
void parser_forget_keyboard(struct parser *parser);

/* For when keys may have gone up unseen, as they do while the program is suspended. */
void parser_release_keys(struct parser *parser);

/* Takes bytes from the front until they make an event. False once they are used up with none.
 * Keys are PHASE_TYPED until the terminal shows, by a REPLY_KEYBOARD with the flag for event
 * types or by sending one, that it reports releases. Then a press of a key that is still down is
 * a PHASE_REPEAT. */
bool parser_next(struct parser *parser, const char **bytes, size_t *size, int64_t now_us,
                 struct event *event);

/* When a sequence that is still open, such as a lone Escape, is given up on; otherwise NEVER. */
int64_t parser_deadline_us(const struct parser *parser);

/* Call when no bytes have come by the deadline. True if what was waiting makes an event.
 * parser_next() may then have one more, even with no bytes. */
bool parser_expire(struct parser *parser, int64_t now_us, struct event *event);

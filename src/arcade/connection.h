/* Short lines of text over a unix socket. Nothing here ever blocks.
 *
 * Whoever connects says one of these, and is answered "ok" or cut off:
 *
 *     preview RELEASE           a launcher, which is not counted as a watcher
 *     watch RELEASE
 *     play RELEASE CONTENDER    an opponent, answered "ok CONTENDER", who alone may go on to say:
 *
 *     do ACTION X Y
 *     here open|private         a few times a second, unless their link has stalled
 *
 * A CONTENDER is ID RATED_IN NAME. Either player's last word may be "away", "claim" or "cancel". */
#pragma once

#include <sys/types.h>

#include "ttycade/arcade/contender.h"
#include "ttycade/core/error.h"
#include "ttycade/core/safe_text.h"

enum { CONNECTION_LINE_SIZE = 128, HASH_DIGITS = 16 };

enum role { ROLE_PREVIEW, ROLE_WATCHER, ROLE_OPPONENT, ROLE_UNKNOWN };

/* The first word of each role's greeting. */
extern const char *const ROLE_WORDS[ROLE_UNKNOWN];

struct connection {
    int socket; /* -1 once it is closed */
    size_t size;
    char unread[CONNECTION_LINE_SIZE];
};

/* Returns a listening socket that anybody who can reach the path may connect to, or -1. */
int connection_listen(const char *path, struct error *error);

/* False if nobody is waiting. */
bool connection_accept(struct connection *connection, int listener);

/* False unless a process of that account is listening there. */
bool connection_open(struct connection *connection, const char *path, uid_t account);
void connection_close(struct connection *connection);

/* Sends a line, or closes the connection if the peer has no room for it. What a peer said before
 * going can still be heard. */
PRINTF_LIKE(2) void connection_say(struct connection *connection, const char *format, ...);

/* False if no whole line has come. The end of the stream, or too long a line, closes it. */
bool connection_hear(struct connection *connection, char line[static CONNECTION_LINE_SIZE]);

struct safe_text contender_format(const struct contender *contender);
bool contender_parse(struct contender *contender, char *words);

/* Says why, and closes it. */
void connection_part(struct connection *connection, enum parting parting);

/* PARTING_LEFT unless the word is one that connection_part() says. */
enum parting parting_parse(const char *word);

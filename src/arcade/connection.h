/* Short lines of text over a unix socket. Nothing here ever blocks.
 *
 * Whoever connects says one of these, and is answered "ok" or cut off:
 *
 *     preview RELEASE         a launcher, which is not counted as a watcher
 *     watch RELEASE
 *     play RELEASE NAME       an opponent, who alone may go on to say:
 *
 *     do ACTION X Y
 *     here open|private       a few times a second, unless their link has stalled */
#pragma once

#include <sys/types.h>

#include "ttycade/core/error.h"

enum { CONNECTION_LINE_SIZE = 128 };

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

/* Sends a line, or closes the connection if the peer has no room for it. */
PRINTF_LIKE(2) void connection_say(struct connection *connection, const char *format, ...);

/* False if no whole line has come. The end of the stream, or too long a line, closes it. */
bool connection_hear(struct connection *connection, char line[static CONNECTION_LINE_SIZE]);

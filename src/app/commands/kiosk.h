/* A kiosk: a visitor's stay, the command that they came with, and the host's upkeep. */
#pragma once

#include "commands.h"
#include "ttycade/arcade/visitors.h"

/* In the state folder: the file whose locks are the visitors' places. */
#define VISITORS_LOCK "visitors.lock"

struct visit {
    struct invocation *invocation;
    struct visitor_key key;
    bool was_turned_back; /* by kiosk_admit(), which has told syslog so */
    bool is_first;        /* they have a key, and have yet to give initials */
    int place;            /* a descriptor, or -1 */
};

/* Makes `invocation` the visitor's own: their command, and their name and choices if they are
 * known. Whatever it returns, call kiosk_leave(). */
enum status kiosk_admit(struct visit *visit, struct invocation *invocation, struct error *error);

/* Tells syslog of the `failure`, unless that is NULL. */
void kiosk_leave(struct visit *visit, const struct error *failure);

/* Ends a key's visits, and returns how many there were. */
int kiosk_dismiss(const char *id, enum dismissal reason);

/* Makes `invocation` that of what the visitor asked for: a game, `scores`, `who` or `watch`.
 * Anything else is refused. A game that the host named is the only one on offer. `text` may be
 * NULL. */
bool visitor_command_apply(struct invocation *invocation, const char *text, struct error *error);

/* `ttycade host backup` and `ttycade host check`. The player's store is open. */
enum status host_back_up(struct invocation *invocation, struct error *error);
enum status host_check(struct invocation *invocation, struct error *error);

/* An ssh visitor's stay: who they are, whether they get in, and the line that it leaves in syslog.
 */
#pragma once

#include "commands.h"
#include "ttycade/arcade/visitors.h"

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

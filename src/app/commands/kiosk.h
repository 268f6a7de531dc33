/* An ssh visitor's stay: who they are, whether they get in, and the line that it leaves in syslog.
 */
#pragma once

#include "commands.h"
#include "ttycade/arcade/visitors.h"

struct visit {
    struct invocation *invocation;
    char id[VISITOR_ID_SIZE]; /* "" without a key */
    bool is_first;            /* they have a key, and have yet to give initials */
    int place;                /* a descriptor, or -1 */
};

/* Makes `invocation` the visitor's own: their command, and their name and choices if they are
 * known. Whatever it returns, call kiosk_leave(). */
enum status kiosk_admit(struct visit *visit, struct invocation *invocation, struct error *error);

void kiosk_leave(struct visit *visit);

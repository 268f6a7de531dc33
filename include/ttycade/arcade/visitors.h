/* A kiosk's visitors: who they are, and how many may be in at once. Each is known by a hash of
 * their ssh key. The key itself is never stored. */
#pragma once

#include "ttycade/core/error.h"

enum { VISITOR_ID_SIZE = 33 };

/* From the file in which sshd says how the visitor logged in. False if it names no key. */
bool visitor_identify(const char *auth_info_path, char id[static VISITOR_ID_SIZE]);

/* Takes one of so many places until the descriptor `place` is closed, or the process ends however
 * it does. False if all are taken. If they cannot be counted, as on a file system with no locks,
 * that is no reason to turn anybody away: it is true, and `place` is -1. */
bool visitors_take_place(const char *lock_path, int place_count, int *place);

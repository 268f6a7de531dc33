/* A kiosk's visitors: who they are, where their things are kept, and how many may be in at once.
 * Each has a folder, named by a hash of their ssh key. The key itself is never stored. */
#pragma once

#include "ttycade/core/error.h"

enum {
    VISITOR_ID_SIZE = 33,
    MAX_STORED_VISITORS = 1000,
    VISITOR_MAX_BYTES = 2 << 20,
    VISITOR_DAYS_KEPT = 90, /* at least, since their last visit */
};

/* From the file in which sshd says how the visitor logged in. False if it names no key. */
bool visitor_identify(const char *auth_info_path, char id[static VISITOR_ID_SIZE]);

/* Whether there is room to store one more visitor. When there is not, it forgets the one who has
 * been away longest, if that is longer than VISITOR_DAYS_KEPT. */
bool visitors_make_room(const char *visitors_folder);

/* Notes a visit, and removes the visitor's largest files until the rest fit VISITOR_MAX_BYTES.
 * False if any had to go. */
bool visitor_tidy(const char *folder);

/* Takes one of so many places until the returned descriptor is closed, or the process ends however
 * it does. -1 if all are taken, or on failure. */
int visitors_take_place(const char *lock_path, int place_count, struct error *error);

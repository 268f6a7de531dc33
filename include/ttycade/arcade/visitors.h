/* A kiosk's visitors: who they are, how many may be in at once, and ending a visit from outside.
 * Each is known by a hash of their ssh key. The key itself is never stored. */
#pragma once

#include "ttycade/core/error.h"

enum { VISITOR_ID_SIZE = 33, VISITOR_FINGERPRINT_SIZE = 51 };

/* The first two are the same whether the key came bare or in a certificate. */
struct visitor_key {
    char id[VISITOR_ID_SIZE];
    char fingerprint[VISITOR_FINGERPRINT_SIZE]; /* as OpenSSH shows it: "SHA256:..." */
    char certificate_id[VISITOR_ID_SIZE];       /* what release 1.1 knew them by; "" if bare */
};

/* From the file in which sshd says how the visitor logged in. False, and all is "", if it names no
 * key. */
bool visitor_identify(const char *auth_info_path, struct visitor_key *key);

/* Takes one of so many places until the descriptor `place` is closed, or the process ends however
 * it does. False if all are taken. If they cannot be counted, as on a file system with no locks,
 * that is no reason to turn anybody away: it is true, and `place` is -1. */
bool visitors_take_place(const char *lock_path, int place_count, int *place);

enum dismissal { DISMISSAL_NONE, DISMISSAL_REPLACED, DISMISSAL_BANNED, DISMISSAL_REMOVED };

/* A named pipe, by which other processes find a visit and ask it to end. */
struct visit_pipe {
    char *path;     /* NULL if there is none, as in a zeroed struct */
    int descriptor; /* ready once it has been asked */
};

/* If none can be made in `folder`, the visit goes on without. */
void visit_pipe_open(struct visit_pipe *pipe, const char *folder, const char *id);
enum dismissal visit_pipe_read(const struct visit_pipe *pipe);
void visit_pipe_close(struct visit_pipe *pipe);

/* Ends all but the newest `spared` of a key's visits, and waits some seconds for them to save.
 * `own` is the caller's, which it does not wait for, or NULL. Returns how many were asked to end.
 */
int visits_dismiss(const char *folder, const char *id, int spared, enum dismissal reason,
                   const struct visit_pipe *own);

/* The screen that asks a kiosk's new visitor for their initials, and then makes way for what they
 * came for. */
#pragma once

#include "../activities/activity.h"

typedef struct activity *after_sign_in(void *context, const struct environment *environment);

/* By the time that it starts what follows, the player is a visitor or has chosen to be a guest.
 * `key` must outlive it. */
struct activity *sign_in_start(const struct visitor_key *key, after_sign_in *start_next,
                               void *context);

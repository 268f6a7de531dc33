/* The screen that asks a kiosk's new visitor for their initials, and then makes way for what they
 * came for. */
#pragma once

#include "../activities/activity.h"

/* Starts what follows. `initials` are "" if the visitor would rather be a guest. */
typedef struct activity *after_sign_in(void *context, const struct environment *environment,
                                       const char *initials);

struct activity *sign_in_start(after_sign_in *start_next, void *context);

/* Hosts an activity on the real terminal, by the real clock. */
#pragma once

#include "../activities/activity.h"
#include "../options/invocation.h"

/* Loads the art for `sheets` (as for preloader_new()), runs the activity until something ends it,
 * and ends it. The host's art is freed, and its warning and failure are passed on. */
enum status live_run(struct invocation *invocation, struct host *host, const char *sheets,
                     struct activity *activity, struct error *error);

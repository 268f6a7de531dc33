/* The activity of waiting for art, behind a progress bar. */
#pragma once

#include "../activities/activity.h"

/* Takes over `next`, and stands in for it until the host's art is loaded. It first loads for a
 * moment, and returns `next` itself if that was enough. After a failure, `next` has been ended. */
struct activity *loading_start(struct host *host, const char *sheets, struct activity *next,
                               struct error *error);

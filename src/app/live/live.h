/* Hosts an activity on the real terminal, by the real clock. */
#pragma once

#include "../activities/host.h"
#include "../options/invocation.h"

/* Loads the art for `sheets` (as for preloader_new()), runs the host's activity until something
 * ends it, and ends it. Its warnings and its failure are passed on. */
enum status live_run(struct invocation *invocation, struct host *host, const char *sheets,
                     struct error *error);

/* Its first step, which loads `art` for a moment. If that was not enough, a progress bar stands in
 * for the host's activity until the rest has been loaded. */
bool loading_start(struct host *host, struct art *art, const char *sheets, struct error *error);

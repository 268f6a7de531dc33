/* The activity of waiting for art, behind a progress bar. */
#pragma once

#include "../activities/host.h"

/* Loads `art` for a moment. If that was not enough, it stands in for the host's activity until the
 * rest has been loaded. */
bool loading_start(struct host *host, struct art *art, const char *sheets, struct error *error);

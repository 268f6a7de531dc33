/* A kiosk visitor's command: the only thing of theirs that is acted on. No shell ever sees it. */
#pragma once

#include "commands.h"

/* Makes `invocation` that of what the visitor asked for: a game, `scores`, `who` or `watch`.
 * Anything else is refused. A game that the host named is the only one on offer. `text` may be
 * NULL. */
bool visitor_command_apply(struct invocation *invocation, const char *text, struct error *error);

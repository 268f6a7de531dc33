/* Admits an ssh visitor. Their command is the only thing of theirs that is acted on. */
#pragma once

#include "commands.h"

/* Takes a game and a seed from `command`, which may be NULL, and refuses anything else. A game that
 * the host named on its own command line is the only one on offer. */
bool kiosk_admit(struct invocation *invocation, const char *command, struct error *error);

/* What tmux shows, as the rain's backdrop. */
#pragma once

#include "../options/settings.h"

/* Both return false, and change nothing, if there is no such pane or tmux does not answer. */

/* Takes the pane that we run in. */
bool tmux_take_own_pane(struct settings *settings);

/* Takes the whole window of the tmux client that has our terminal, as it has when we are its lock
 * command. Such a command is not told of any pane, or of its server: with a NULL `socket`, tmux's
 * usual one is asked. */
bool tmux_take_covered_window(struct settings *settings, const char *socket);

/* The few lines that a player pastes to friends. */
#pragma once

#include "../options/settings.h"
#include "ttycade/match/match.h"

/* Appends the command that starts such a game, but for its seed. In a kiosk it is ssh's. */
void result_text_add_command(struct buffer *text, const struct match *match,
                             const struct settings *settings);

/* Appends how the game went and, unless its board came from a file, the command that starts it.
 * `streak` is 0 for none. One that is not over `is_saved` if it will go on. */
void result_text_add(struct buffer *text, const struct match *match,
                     const struct settings *settings, int streak, bool is_saved);

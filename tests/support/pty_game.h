/* Playing our games on a pty. */
#pragma once

#include "support/pty.h"
#include "support/stored.h"

#define CONFIG_PATH ".config/ttycade/config.ini"

/* Waits for sea battle's title, and starts a round. */
void pty_set_sail(struct pty *pty);

/* Presses p, and waits for the pause. Every key sent before it has then been dealt with. */
void pty_pause(struct pty *pty);
void pty_wait_for_offer(struct pty *pty, const char *title, int score);

/* The number that blocks shows after "Moves", or -1. */
int pty_moves_shown(struct pty *pty);
void pty_pop_a_group(struct pty *pty, int moves_before);

/* Presses q, and expects a clean exit that leaves nothing behind. The pty stays open. */
void pty_quit(struct pty *pty);

/* How many times the text is on the screen. */
int pty_count(struct pty *pty, const char *text);

/* Whether a cell has a colour of its own behind it. */
bool pty_is_painted(const struct pty *pty, int column, int row);

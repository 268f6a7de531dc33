/* The dialogs that lie over a game. `keys` are the game's, and what each is given must outlive it.
 */
#pragma once

#include "../activities/stack.h"
#include "session.h"

/* Where the look, the sound and the steering are changed, and a game is given up: then it closes
 * with REQUEST_RETRY or REQUEST_NEW_GAME. Only the pause key or a click ends a pause that the
 * player asked for. Any key but Tab ends one that `is_forced`, by a stall or a loss of focus, and
 * acts as well. */
struct activity *pause_start(const struct keys *keys, const struct session *session,
                             bool is_forced);

/* Offers the session's saved game, which is shown behind it. It closes with REQUEST_YES, REQUEST_NO
 * for a new game, REQUEST_ANOTHER for the next save, or the last two to discard this one first. */
struct activity *continue_offer_start(const struct keys *keys, const struct session *session);

/* Puts the card for the session's finished game on `stack`, and the game stands still behind it.
 * `place` is as from session_rank(). It closes with REQUEST_NEW_GAME, REQUEST_RETRY, REQUEST_QUIT,
 * or for Escape with none; but not in its first moment, when keys are still meant for the game. */
void end_card_open(struct stack *stack, const struct keys *keys, struct session *session,
                   int place);

/* Asks a guest for their initials, under a title that says why. */
struct activity *initials_prompt_start(const struct keys *keys, const char *title,
                                       int64_t listens_from_us);

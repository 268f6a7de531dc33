/* The dialogs that lie over a game. `keys` are the game's, and what each is given must outlive it.
 */
#pragma once

#include "../activities/stack.h"
#include "session.h"

/* Where the look, the sound and the steering are changed. Only the pause key ends a pause that the
 * player asked for. Any key ends one that `is_forced`, by a stall or a loss of focus, and acts as
 * well. */
struct activity *pause_start(const struct game *game, const struct keys *keys, bool is_forced);

/* Offers the session's saved game, which is shown behind it. It closes with REQUEST_YES, REQUEST_NO
 * for a new game, REQUEST_ANOTHER for the next save, or the last two to discard this one first. */
struct activity *continue_offer_start(const struct keys *keys, const struct session *session);

/* Shows the top ten that a game has just made, and takes initials. It has its own copy of the
 * table. Escape closes it, and so does the key that starts another game, with REQUEST_PASS; but not
 * in its first moment, when keys are still meant for the game. It is to go on `stack`, and puts
 * replays over itself there. */
struct activity *end_card_start(const struct keys *keys, struct session *session, int place,
                                struct stack *stack);

/* Asks a guest who has won at versus for their initials. */
struct activity *winner_prompt_start(const struct keys *keys, int64_t now_us);

#define CELEBRATION_US (6 * SECOND)
#define CELEBRATION_FRAME_US (SECOND / 15)

/* What surrounds the end card after a record: a banner and fireworks, as they are so long after the
 * start. From CELEBRATION_US on it is still. Returns how many rows the banner takes at the top:
 * none if the stage is too small. */
int celebration_draw(struct scene *scene, int64_t elapsed_us);

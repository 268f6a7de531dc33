/* Looking at what was parsed: sprites, and games in progress. */
#pragma once

#include "ttycade/match/match.h"

/* Built once and shared by every input. */
struct sheet own_sheet(void);

/* Any number picks a window in one of the looks, no smaller than the game needs. */
struct stage some_stage(const struct game *game, uint64_t choice);

struct game_window some_window(const struct art *art, const struct stage *stage);

/* Draws the present frame and paints it. */
void view_match(const struct match *match, const struct art *art, const struct stage *stage);

/* What the views count on in a user's sprite: both looks, and whole frames of the stated size. */
void require_complete(const struct sprite *sprite);

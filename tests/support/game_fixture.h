/* A game drawn on a display, frame by frame, with no terminal and no clock. */
#pragma once

#include "support/virtual_host.h"
#include "ttycade/render/display.h"

enum { GAME_FIXTURE_FPS = 30 };

struct game_fixture {
    struct virtual_host *host;
    struct display *display;
    struct buffer bytes; /* of the latest frame */
};

/* With seed 1, and nothing started on its host yet. */
struct game_fixture game_fixture_new(const struct display_mode *mode);

/* The same with a game started, or with the launcher if `game` is NULL. */
struct game_fixture game_fixture_start(const char *game, bool bot_plays,
                                       const struct display_mode *mode);

/* Plays on for one frame's time, and draws. Returns the frame's bytes. */
const struct buffer *game_fixture_frame(struct game_fixture *fixture);

/* The same for any time, with one advance at its end and none on the way. */
const struct buffer *game_fixture_jump(struct game_fixture *fixture, int64_t span_us);
void game_fixture_end(struct game_fixture *fixture);

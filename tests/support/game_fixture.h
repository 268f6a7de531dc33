/* A game drawn on a display, frame by frame, with no terminal and no clock. */
#pragma once

#include "ttycade/games/game.h"
#include "ttycade/render/display.h"

enum { GAME_FIXTURE_FPS = 30 };

struct game_fixture {
    const struct game *game;
    void *model;
    bool bot_plays;
    struct art art;
    struct stage stage;
    struct scene scene;
    struct display *display;
    int64_t frames, ticks;
};

/* The game has seed 1. */
void game_fixture_start(struct game_fixture *fixture, const char *game, bool bot_plays,
                        const struct display_mode *mode);

/* Plays on for one frame's time, and appends the frame. */
void game_fixture_frame(struct game_fixture *fixture, struct buffer *out);
void game_fixture_end(struct game_fixture *fixture);

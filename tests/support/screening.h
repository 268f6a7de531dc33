/* A game drawn on a display, frame by frame, with no terminal and no clock. */
#pragma once

#include "ttycade/games/game.h"
#include "ttycade/render/display.h"

enum { SCREENING_FPS = 30 };

struct screening {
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
void screening_start(struct screening *screening, const char *game, bool bot_plays,
                     const struct display_mode *mode);

/* Plays on for one frame's time, and appends the frame. */
void screening_frame(struct screening *screening, struct buffer *out);
void screening_end(struct screening *screening);

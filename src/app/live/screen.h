/* The live terminal as somewhere to show scenes: it settles on a look, follows resizes, and lets
 * through only as many frames as the link will carry. */
#pragma once

#include "looks.h"
#include "ttycade/term/quality.h"

struct screen {
    struct terminal *terminal;
    const struct settings *settings;
    struct probe probe;    /* all that has been heard */
    struct probe believed; /* and acted on */
    bool is_settled;
    struct link link;
    struct quality quality;

    struct looks_asked asked;
    struct terminal_size size;
    struct looks_choice choice;
    int level; /* the quality's, when `choice` was made */
    struct display *display;
    struct buffer frame;

    bool needs_choosing;
    int64_t next_frame_us;
    int64_t resized_us, resize_due_us; /* 0 unless a resize is being waited out */
};

/* Whether there is a terminal that can be played on. It touches nothing. */
bool screen_is_usable(struct error *error);

bool screen_open(struct screen *screen, const struct settings *settings, bool is_saver,
                 int64_t now_us, struct error *error);

/* As terminal_close(). */
int screen_close(struct screen *screen);

/* What has happened to the terminal. */
void screen_reply(struct screen *screen, const struct reply *reply, int64_t now_us);
void screen_resized(struct screen *screen, int64_t now_us);
void screen_repaint(struct screen *screen);
void screen_suspend(struct screen *screen);
void screen_next_look(struct screen *screen);

/* Acts on all that. True if the screen must be drawn again, perhaps on another stage. */
bool screen_update(struct screen *screen, int64_t now_us);
struct stage screen_stage(const struct screen *screen);
bool screen_is_stalled(const struct screen *screen, int64_t now_us);

/* Ask only when there is something to draw. If true, call screen_draw(). */
bool screen_takes_frame(struct screen *screen, int64_t now_us);
bool screen_draw(struct screen *screen, const struct scene *scene, int64_t now_us,
                 struct error *error);

/* When to look again, if there will be something to draw from `change_us`, which may be NEVER. */
int64_t screen_deadline_us(const struct screen *screen, int64_t change_us, int64_t now_us);

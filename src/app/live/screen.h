/* The live terminal as somewhere to show scenes and to get events from. It keeps a display open in
 * the look that suits the terminal and the link. */
#pragma once

#include "../options/player.h"
#include "choose_look.h"
#include "ttycade/input/parser.h"
#include "ttycade/term/channel.h"

struct screen {
    struct channel channel;
    struct looks_asked asked;
    struct looks_choice choice;
    struct display *display;

    /* Private. */
    const struct settings *settings;
    struct player *player;
    int level; /* the quality's, when `choice` was made */
    bool needs_choosing;
    struct buffer cleanup; /* deletes the display's images; empty if it has none */
    struct buffer frame;
    struct parser *parser;
    char input[4096];
    const char *unparsed;
    size_t unparsed_size;
};

/* Whether there is a terminal that can be played on. It touches nothing. */
bool screen_is_usable(struct error *error);

bool screen_open(struct screen *screen, const struct settings *settings, struct player *player,
                 bool is_saver, int64_t now_us, struct error *error);

/* As terminal_close(). */
int screen_close(struct screen *screen);

/* Takes the TERMINAL_* of a wait. Then call screen_next_event() until it is false. */
void screen_wake(struct screen *screen, unsigned happened, int64_t now_us);

/* The next key, mouse report, paste or change of focus. Replies are dealt with here. */
bool screen_next_event(struct screen *screen, int64_t now_us, struct event *event);

/* Goes to the next look, and remembers it for this terminal. */
void screen_next_look(struct screen *screen);

/* Call after the events. True if the screen must be drawn again, perhaps on another stage. */
bool screen_update(struct screen *screen, int64_t now_us);
struct stage screen_stage(const struct screen *screen);

/* Call when channel_takes_frame() is true. */
bool screen_draw(struct screen *screen, const struct scene *scene, enum pointer pointer,
                 int64_t now_us, struct error *error);

/* Writes a new PNG in the current folder, and sets `path` to its whole path. The display must be
 * open. */
bool screen_save_snapshot(const struct screen *screen, const struct scene *scene,
                          struct buffer *path, struct error *error);

/* When to look again, if there will be something to draw from `change_us`, which may be NEVER. */
int64_t screen_deadline_us(const struct screen *screen, int64_t change_us, int64_t now_us);

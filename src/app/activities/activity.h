/* An activity is whatever is on the screen: a game, a replay, the launcher, a dialog. It reads an
 * environment and returns a result. It has no terminal and no clock, so the live loop, the recorder
 * or another activity can run it. */
#pragma once

#include "../options/player.h"
#include "ttycade/arcade/peers.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/sound.h"

/* An activity is given the same one, at the same address, for as long as it runs. */
struct environment {
    const struct settings *settings;
    const struct art *art; /* loaded after an activity is started, before it is first advanced */
    struct stage stage;
    enum look look;
    int64_t now_us;
    int64_t lost_us;       /* in all, while the process was stopped; `now_us` leaves it out */
    const char *arcade;    /* the folder where other players are met, or NULL */
    struct player *player; /* wherever games are played */
    const char *welcome;   /* a line for a kiosk's visitor, or NULL */
    struct buffer *replay; /* unless NULL, a game that is left puts its replay here */
    struct buffer *copied; /* unless NULL, where to put the text for REQUEST_COPY */
    bool has_launcher;     /* games are started from the menu, not by name */
    bool is_too_small;     /* for the activity's needs: it is not drawn, and should stand still */
    bool is_stalled;       /* the player cannot see what happens */
    bool bot_stands_in;    /* for the player, while this is set */
    bool has_traffic;      /* one of the last result's `peers.sockets` may be ready */
};

enum {
    /* For whatever runs the activity. */
    REQUEST_CLOSE = 1 << 0,
    REQUEST_PASS = 1 << 1, /* the event is for whatever lies underneath */
    REQUEST_YES = 1 << 2,  /* this and the next two answer a dialog's question */
    REQUEST_NO = 1 << 3,
    REQUEST_ANOTHER = 1 << 4,
    REQUEST_NEW_GAME = 1 << 5,
    REQUEST_RETRY = 1 << 6, /* the same seed again */
    REQUEST_QUIT = 1 << 7,  /* this and the next are as the keys, for a dialog's owner */
    REQUEST_HELP = 1 << 8,

    /* For the host. */
    REQUEST_LOOK = 1 << 9,
    REQUEST_MUTE = 1 << 10,
    REQUEST_SNAPSHOT = 1 << 11,
    REQUEST_REPAINT = 1 << 12,
    REQUEST_SUSPEND = 1 << 13,
    REQUEST_SOUND = 1 << 14,      /* the player has asked for sound */
    REQUEST_NEW_SCENE = 1 << 15,  /* another view takes the window: drop the old one's scenery */
    REQUEST_NEXT_SOUND = 1 << 16, /* this and the next two change a setting, and remember it */
    REQUEST_NEXT_STEERING = 1 << 17,
    REQUEST_NEXT_WATCHERS = 1 << 18,
    REQUEST_COPY = 1 << 19,
    HOST_REQUESTS = -REQUEST_LOOK,
};

struct result {
    unsigned requests;
    const char *notice; /* a line to show for a moment, valid until the next call; or NULL */

    /* From `advance` only. */
    int64_t next_us; /* when it will next change by itself, or NEVER */
    unsigned sounds;
    enum music music;
    struct peers peers;
};

/* What there is to print when an activity has ended. A zeroed struct is empty. */
struct report {
    struct error failure;
    struct buffer warnings; /* lines, for when the screen has been given back */
    struct buffer farewell; /* lines for standard output, likewise */
    struct safe_text saved; /* one more, if the last game was saved */
    struct safe_text loss;  /* or if it was lost by leaving it */
};

/* The first member of each activity's own struct. Time starts with the first `advance`, which
 * comes before and after each event, and before `draw`. */
struct activity {
    struct result (*event)(struct activity *self, const struct environment *environment,
                           const struct event *event);
    struct result (*advance)(struct activity *self, const struct environment *environment);
    void (*draw)(struct activity *self, const struct environment *environment, struct scene *scene);

    /* Stores what must outlast it, adds to `report`, and frees the activity. */
    void (*end)(struct activity *self, const struct environment *environment,
                struct report *report);

    struct window_needs {
        int min_columns, min_rows;
        bool uses_mouse;
    } needs;
};

/* What one of the common keys asks for: quitting, another look and so on. 0 for any other verb,
 * and for a repeat or a release. */
unsigned common_request(int verb, const struct event *event);

/* What a game's view needs to be given. */
struct game_window window_for_game(const struct environment *environment, const struct keys *keys);

/* The same for one who only looks on, and has none of the game's keys. */
struct game_window window_for_onlooker(const struct environment *environment,
                                       const struct game *game);

/* Each adds its text, unless it is there already. */
void report_warn(struct report *report, const char *warning);
void report_add_farewell(struct report *report, const struct buffer *lines);

/* Moves all of `other` into `report`. The first failure stands. */
void report_merge(struct report *report, struct report *other);
void report_free(struct report *report);

/* What a game is to the engine: some facts, its controls and options, and eight functions.
 *
 * Behind the table are a model (pure: integers, a fixed tick, its own generator), a view and a bot.
 * Only the seed, the options and the actions may affect the model, so that a replay is exact. */
#pragma once

#include "ttycade/art/art.h"
#include "ttycade/core/action.h"
#include "ttycade/core/event.h"
#include "ttycade/core/scene.h"
#include "ttycade/core/sound.h"

/* One of a game's own options: --NAME on the command line, NAME in config.ini and tapes. Tables of
 * them end with a NULL name. The game checks the values, in `create`. */
struct game_option {
    const char *name;
    const char *argument; /* for --help, as in "N" or "eboc|samegame"; NULL for a flag */
    const char *help;

    /* Set if the argument names a text file. Turns its text, which may be cut up in place, into the
     * one line that the game gets as the value, so that a replay stands alone. */
    bool (*digest)(char *text, const char *path, struct buffer *value, struct error *error);
};

enum { GAME_MAX_OPTIONS = 8 };

struct game_setup {
    uint64_t seed;
    int rules_version;
    const char *values[GAME_MAX_OPTIONS]; /* by option: NULL if not given, "true" for a flag */
    bool unattended;      /* nobody is playing: start at once, and never come to a standstill */
    const char *backdrop; /* lines of the user's text to show behind, or NULL; outlives the game */
};

enum { GAME_MAX_FACTS = 4 };

struct game_status {
    int64_t score;
    const char *rule_set; /* the top ten this belongs in, as "classic"; NULL for none */
    int attempt;          /* counts up each time the player starts afresh */
    bool underway;        /* begun and not over: worth saving */
    bool over;            /* the score is final */
    bool assisted;
    bool pause_on_stall; /* time passing can cost the player something, so a stall must pause it */
    bool still;          /* nothing will change, on screen either, until the next action */
    unsigned sounds;     /* raised by the last tick */
    bool music;
    bool sound_wanted; /* the player did something that counts as asking for sound */
    bool inviting;     /* it only asks whether to play: keys that would pause and so on say no */
    bool dismissed;    /* the player declined to play: leave */
    struct {
        const char *name;
        int64_t value;
    } facts[GAME_MAX_FACTS]; /* the `state` of `replay --json`, up to the first NULL name */
};

/* What a view is shown besides its model. */
struct game_window {
    const struct art *art;
    const struct stage *stage;
    int64_t best_score;              /* of earlier games under this rule set */
    const char *const *key_names;    /* by verb: the first key in force, as in "Space" */
    const char *help_key, *quit_key; /* likewise; any of them is "" if it has no key */
    bool is_covered;                 /* a note lies over the middle, so leave out any panel there */
    bool is_preview; /* leave out the score and messages; it may be below the minimum size */
};

struct game {
    const char *name, *alias;
    const char *title, *summary;
    const char *sheets; /* prefixes, for preloader_new() */
    int rules_version;  /* the newest; `create` takes all earlier ones too */
    int64_t tick_us;
    int min_columns, min_rows;
    bool uses_mouse;
    const struct control *controls;
    int restart_verb; /* in a game with a score, the control that starts afresh once it is over */
    const struct game_option *options;

    /* NULL if an option's value is wrong. The values are not kept. */
    void *(*create)(const struct game_setup *setup, struct error *error);
    void (*destroy)(void *self);

    /* One tick of the model, and of the view's animations. Needs no art and no window. */
    void (*step)(void *self, const struct actions *actions);

    /* The bot's turn, before each live tick. When it is not `playing`, it only gives advice that
     * the player asked for. Its work is bounded by a count, never by a clock. */
    void (*think)(void *self, bool playing, struct actions *actions);

    /* Turns what only the view understands into actions. `event` is a mouse event, or a keystroke
     * that no control took; or NULL, before the first tick and whenever the stage has changed.
     * A game with no use for this, or for a bot, leaves the function NULL. */
    void (*interpret)(void *self, const struct game_window *window, const struct event *event,
                      struct actions *actions);

    /* Describes the present moment, on a scene that has been begun. Never changes the model. */
    void (*draw)(void *self, const struct game_window *window, struct scene *scene);
    struct game_status (*status)(const void *self);

    /* Of the model alone. */
    uint64_t (*hash)(const void *self);
};

/* Every game, then NULL. */
extern const struct game *const GAMES[];

/* By name or alias, in any case. NULL if there is none, and then `error` suggests one. */
const struct game *game_find(const char *name, struct error *error);

/* The index of an option or a control, or -1. */
int game_option_index(const struct game *game, const char *name);
int game_verb(const struct game *game, const char *name);

/* Whether the game can be created so. */
bool game_accepts(const struct game *game, const struct game_setup *setup, struct error *error);

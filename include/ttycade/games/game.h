/* What a game is to the engine: what it declares about itself, and a table of functions.
 *
 * Behind the table are a model (pure: integers, a fixed tick, its own generator), a view and a bot.
 * Only the seed, the options and the actions may affect the model, so that a replay is exact. */
#pragma once

#include "ttycade/art/art.h"
#include "ttycade/core/action.h"
#include "ttycade/core/event.h"
#include "ttycade/core/option.h"
#include "ttycade/core/panel.h"
#include "ttycade/core/sound.h"

enum { MAX_GAMES = 9, GAME_MAX_OPTIONS = 8, GAME_MAX_MODES = 4, GAME_MAX_FACTS = 4 };

/* How a game begins. A plain value; the options' text must outlive the game. */
struct game_setup {
    uint64_t seed;
    int rules_version;                            /* 0 for the newest */
    struct option_value values[GAME_MAX_OPTIONS]; /* in the order of the game's options */
    bool unattended; /* nobody is playing: start at once, and never come to a standstill */
    bool is_daily;   /* the seed is a date; that changes only where its score and its save go */
};

enum { GAME_LEGEND_ITEMS = 4 };

/* A row of things for the help to show, each drawn as in play, with its meaning below. */
struct game_legend {
    const char *meanings[GAME_LEGEND_ITEMS]; /* in at most 15 columns */

    /* In LAYER_OVERLAY, at the foot of `cells`. */
    void (*draw)(const struct art *art, int item, struct rect cells, struct scene *scene);
};

/* What follows from a setup, known without creating the game. */
struct game_rules {
    int version;             /* the one that was asked for, or the newest of this mode */
    const char *score_table; /* the top ten that it plays for, as "classic", or under later rules
                                "classic-2"; NULL for none */
    const char *summary;     /* what this mode is, in at most 60 columns; NULL for the game's own */
    const char *text;        /* how to play: up to 5 lines of at most 64 columns, for the help */
    bool is_versus;          /* for two players, either of whom may be the bot */
    const struct game_legend *legend; /* optional */
};

enum game_phase {
    GAME_READY,    /* nothing has happened yet that is worth saving */
    GAME_UNDERWAY, /* begun, and not over */
    GAME_OVER,     /* the score is final */
    GAME_ASKING,   /* it only asks whether to play: keys that would pause and so on say no */
    GAME_DECLINED, /* the player said no: leave */
};

struct game_status {
    enum game_phase phase;
    int64_t score;
    int64_t peak_score; /* where a score can fall: the highest so far, by which it is ranked */
    int level;          /* or wave, reached so far; 0 where there are none */
    int winner;         /* of a game for two that is over: the player, 0 or 1 */
    int attempt;        /* counts up each time the player starts afresh */
    bool is_at_stake;   /* in a game for two: play has begun, so that leaving it is losing */
    bool assisted;
    bool pause_on_stall; /* time passing can cost the player something */
    bool still;          /* nothing will change, on screen either, until the next action */
    bool shows_menu;     /* so each press of a steering key is one action, and none is held */
    unsigned sounds;     /* raised by the last tick */
    enum music music;
    bool asks_for_sound; /* the player did something that turns it on, unless it was set off */
    struct {
        const char *name;
        int64_t value;
    } facts[GAME_MAX_FACTS]; /* the `state` of `replay --json`, up to the first NULL name */
};

/* How a game has gone so far, for its end card and for the text that a player shares. */
struct game_outcome {
    char headline[32]; /* as in "Sunk in wave 7" or "Board cleared" */
    enum { OUTCOME_LOST, OUTCOME_PLAIN, OUTCOME_TRIUMPH /* worth a celebration */ } kind;
    int stars, most_stars; /* 0 of 0 where play is not graded so */
    struct {
        const char *label; /* as in "Accuracy" */
        char value[24];
    } figures[GAME_MAX_FACTS]; /* up to the first NULL label */
    char grade[160];           /* a line or two for friends, without the score; emoji are welcome */
    bool has_solution;         /* the bot's game from this setup is the one to beat */
};

/* What a view is shown besides its model. A key's name is "" if the control has no key. */
struct game_window {
    const struct art *art;
    const struct stage *stage;
    int64_t best_score;                     /* of earlier games in this top ten */
    const char (*key_names)[KEY_NAME_SIZE]; /* by verb: the first key in force, as in "Space" */
    const char *help_key, *quit_key;
    const char *label; /* a few words to show beside the score, as in "Daily 26 Dec"; or NULL */
    int player;        /* in a game for two: whose screen this is, or -1 for a watcher */
    const char *player_names[2]; /* and who they are; NULL if nobody has said */
    const char *result_lines[2]; /* of their wins and rating once it is over; NULL or "" for none */
    bool is_covered;             /* a dialog lies over the middle, so leave out any panel there */
    bool is_preview; /* leave out the score and messages; it may be below the minimum size */
};

/* How the bot's game is set up so that it reads well in the launcher's few cells. */
struct game_preview {
    int columns, rows; /* of the game's window, whose middle is shown */
    struct option_value values[GAME_MAX_OPTIONS];
    int64_t head_start_us;
    int64_t restart_after_us; /* if set, a silence this long starts the game again */
};

struct game {
    const char *name, *alias;
    const char *title, *summary;
    const char *sheets; /* prefixes, for preloader_new() */
    int rules_version;  /* the newest; `create` takes all earlier ones too */
    int64_t tick_us;
    int min_columns, min_rows;
    int narrow_columns;     /* what best fills a square or upright picture; 0 for the usual 80 */
    const char *level_name; /* what it calls a level, in up to five letters; NULL for "level" */
    bool uses_mouse;
    bool shows_pack; /* the sprites of --art appear in it as themselves */
    const struct control *controls;
    int restart_verb; /* in a game with a score, the control that starts afresh once it is over */
    bool has_title;   /* it opens on a title screen, which that control leaves too */
    const struct option_spec *options;
    const struct option_spec *modes; /* the choice among `options` that the launcher offers */
    int featured_mode;               /* the launcher's choice, unless the player has made one */
    int daily_mode;                  /* the daily's, unless the player names another */
    struct option_value saver_values[GAME_MAX_OPTIONS]; /* in the saver, for options not given */
    int saver_ticks_a_frame; /* in cells, where the saver need not show every tick; or 0 */

    /* Optional: refuses values that are of the declared types, but do not go together. */
    bool (*check)(const struct game_setup *setup, struct error *error);

    /* From here on, a setup has passed `check`. */
    struct game_rules (*rules)(const struct game_setup *setup);

    /* Optional: without it, the preview is the game with no options, as large as `shown`. */
    struct game_preview (*preview)(const struct stage *shown);

    void *(*create)(const struct game_setup *setup);
    void (*destroy)(void *self);

    /* Optional: a second game in the same state, view and all. It makes seeking in a replay quick.
     */
    void *(*copy)(const void *self);

    /* One tick of the model, and of the view's animations. Needs no art and no window. */
    void (*step)(void *self, const struct actions *actions);

    /* Optional: the bot's turn, before each live tick. `players` has bit 0 set if it plays for the
     * first player and bit 1 for the second; with neither, it only gives advice that the player
     * asked for. Its work is bounded by a count, never by a clock. */
    void (*think)(void *self, unsigned players, struct actions *actions);

    /* Optional: turns what only the view understands into actions. `event` is a mouse event, or a
     * keystroke that no control took; or NULL, before the first tick and when the stage changes. */
    void (*interpret)(void *self, const struct game_window *window, const struct event *event,
                      struct actions *actions);

    /* Describes the present moment, on a scene that has been begun. Never changes the model. */
    void (*draw)(void *self, const struct game_window *window, struct scene *scene);
    struct game_status (*status)(const void *self);

    /* In a game with a score. */
    struct game_outcome (*outcome)(const void *self);

    /* Of the model alone. */
    uint64_t (*hash)(const void *self);
};

/* Every game, then NULL. */
extern const struct game *const GAMES[];

/* What only the saver shows, then NULL. These have no keys or score, and their
 * options are those of the games that have the same names. */
extern const struct game *const SAVER_SCENES[];

/* By name or alias, in any case. NULL if there is none, and then `error` suggests one. */
const struct game *game_find(const char *name, struct error *error);

/* The game's place in GAMES, or -1. */
int game_index(const struct game *game);

/* The index of a control, or -1. */
int game_verb(const struct game *game, const char *name);

/* Whether it is played by holding keys down. */
bool game_steers(const struct game *game);

enum { GAME_MAX_DENSITY = 10, GAME_MAX_SPEED = 10 };

/* The pace for a --speed, or with 0 the usual one. */
int game_speed_percent(int speed);

/* Reads the value of the option with this name into `setup`. */
bool game_set_option(const struct game *game, struct game_setup *setup, const char *name,
                     const char *text, struct error *error);

/* Whether the game can be created so. */
bool game_accepts(const struct game *game, const struct game_setup *setup, struct error *error);

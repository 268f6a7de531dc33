/* Everything that can be chosen, whether by a flag, in config.ini or in a tape. */
#pragma once

#include "keys.h"
#include "ttycade/games/game.h"
#include "ttycade/render/display.h"

enum { AUTOMATIC = -1, MAX_GAMES = 8, MAX_INITIALS = 3 };

enum sound_choice { SOUND_CHOICE_OFF, SOUND_CHOICE_BELL, SOUND_CHOICE_ON };

struct game_settings {
    char *values[GAME_MAX_OPTIONS];
    struct keys keys;
};

/* All the text is owned. */
struct settings {
    int look;  /* an enum look, or AUTOMATIC */
    int depth; /* an enum depth, or AUTOMATIC */
    int fps;
    bool reduced_motion;
    int64_t duration_us; /* 0 for no end */

    bool has_seed;
    uint64_t seed;
    bool daily;
    bool bot;
    char *record_path;
    bool stepwise;

    int sound; /* an enum sound_choice, or AUTOMATIC: off until the player asks */
    char *sound_player;

    char *art_path;
    struct pack_source pack; /* its path is `art_path` */
    char *backdrop;          /* the text itself */

    char *scores_path; /* NULL for the usual one */
    char *initials;
    bool kiosk;
    int64_t idle_us; /* in a kiosk, how long a visitor may do nothing */

    struct keys keys;                      /* where no game is being played */
    struct game_settings games[MAX_GAMES]; /* in the order of GAMES */
};

/* Which commands take a setting as a flag. config.ini takes them all. */
enum setting_group {
    GROUP_LOOK = 1,
    GROUP_SEED = 2,
    GROUP_PLAY = 4,
    GROUP_SOUND = 8,
    GROUP_ART = 16,
    GROUP_BACKDROP = 32,
    GROUP_SCORES = 64,
};

struct setting {
    const char *name;
    const char *argument; /* NULL for a flag, whose value is then any form of yes or no */
    const char *help;
    enum setting_group group;

    /* On failure the message says what was expected, but not of which setting. */
    bool (*set)(struct settings *settings, const char *value, struct error *error);

    /* The one game that it is meant for, or NULL. */
    const char *game;
};

/* Ends with a NULL name. */
extern const struct setting SETTINGS[];

extern const char *const DEPTH_NAMES[]; /* by enum depth */

void settings_init(struct settings *settings);
void settings_free(struct settings *settings);

/* NULL if there is none. */
const struct setting *setting_find(const char *name);

/* Sets one of a game's own options, by its index. One that names a file reads it now. */
bool settings_set_option(struct settings *settings, const struct game *game, int option,
                         const char *value, struct error *error);

/* Has the game judge that value, by being created with it alone. */
bool settings_try_option(const struct settings *settings, const struct game *game, int option,
                         struct error *error);

/* An index into `games`. */
int settings_game_index(const struct game *game);

/* The seed that was asked for, today's for `daily`, or else a fresh one each time. */
uint64_t settings_seed(const struct settings *settings);

/* The caller frees it. */
char *settings_scores_path(const struct settings *settings);

/* Applies config.ini: the file at `path`, which must exist, or if that is NULL the usual one, which
 * need not. General settings in a game's section count if it is the `subject`; with no subject,
 * only those that are meant for that game. Unknown names are added to `warnings`, a line each. */
bool settings_read_config(struct settings *settings, const char *path, const struct game *subject,
                          struct buffer *warnings, struct error *error);

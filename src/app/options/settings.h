/* Everything that can be chosen, whether by a flag, in config.ini or in a tape. Where a function
 * takes a game, that may also be one of SAVER_SCENES. */
#pragma once

#include "controls.h"
#include "ttycade/games/game.h"
#include "ttycade/render/display.h"

enum { MAX_INITIALS = 3, INITIALS_SIZE = 4 * MAX_INITIALS + 1, MAX_SETTINGS = 48 };

enum sound_choice { SOUND_CHOICE_OFF, SOUND_CHOICE_BELL, SOUND_CHOICE_ON };
enum watchers { WATCHERS_ON, WATCHERS_OFF };
enum steering { STEERING_HOLD, STEERING_STEP };

/* It owns all its text, so it is passed by pointer and never copied. */
struct settings {
    int look;  /* an enum look, or AUTOMATIC */
    int depth; /* an enum depth, or AUTOMATIC */
    int fps;
    bool reduced_motion;
    int64_t duration_us; /* 0 for no end */

    bool has_seed;
    uint64_t seed;
    bool daily;
    int rules_version; /* 0 for the newest */
    bool bot;
    const char *record_path;
    int steering; /* an enum steering */

    int sound; /* an enum sound_choice, or AUTOMATIC: off until the player asks */
    const char *sound_player;
    struct pack_source pack;

    const char *config_path;              /* of the file that was read, or NULL */
    bool is_config_named;                 /* by --config */
    uint64_t config_hashes[MAX_SETTINGS]; /* in the order of SETTINGS: of what it says about each */
    const char *scores_path;              /* NULL for the account's own top tens */
    const char *initials;
    bool kiosk;
    int64_t idle_us; /* in a kiosk, how long a visitor may do nothing */
    int watchers;    /* an enum watchers */
    int max_visitors;
    const char *welcome;
    const char *refused_initials; /* between blanks or commas; or NULL */
    const char *address;          /* what follows `ssh` to reach this kiosk; NULL to work it out */
    const char *arcade_folder;    /* NULL for the usual one */
    const char *room;             /* NULL to play anybody who gives none */

    const char *triggers; /* more words that bring the egg, between blanks; or NULL */

    struct keys keys; /* where no game is being played */
    struct game_settings {
        struct option_value values[GAME_MAX_OPTIONS];
        bool is_preference[GAME_MAX_OPTIONS];   /* from config.ini, so not for the daily */
        const char *problems[GAME_MAX_OPTIONS]; /* why a file in config.ini could not be read */
        struct keys keys, versus_keys;
    } games[MAX_GAMES]; /* in the order of GAMES */

    char **texts;
    size_t text_count, text_capacity;
};

/* Which commands take a setting as a flag. config.ini takes them all. */
enum setting_group {
    GROUP_LOOK = 1,
    GROUP_SEED = 2,
    GROUP_PLAY = 4,
    GROUP_STEERING = 8,
    GROUP_SOUND = 16,
    GROUP_ART = 32,
    GROUP_SCORES = 64,
    GROUP_ARCADE = 128,
};

struct setting {
    struct option_spec option;
    enum setting_group group;
    size_t offset; /* of its field in struct settings, whose type follows from the option's */

    /* For one that needs more than storing. */
    bool (*set)(struct settings *settings, const struct option_value *value, struct error *error);
};

/* Ends with a NULL name. */
extern const struct setting SETTINGS[];

extern const char *const DEPTH_NAMES[];    /* by enum depth */
extern const char *const WATCHERS_NAMES[]; /* by enum watchers */
extern const char *const SOUND_NAMES[];    /* by enum sound_choice */

void settings_init(struct settings *settings);
void settings_free(struct settings *settings);

/* A copy that lasts as long as the settings; NULL for empty text. */
const char *settings_own_text(struct settings *settings, const char *text);

/* NULL if there is none. */
const struct setting *setting_find(const char *name);

/* What a name means for a game, or with NULL for any game: one of its options or a setting. NULL if
 * it means nothing. An option that affects only the picture is known to every game. */
const struct option_spec *settings_find_option(const struct game *game, const char *name);

/* Sets what that finds; with a NULL `game`, in every game that takes the value. An option that
 * names a file reads it now. On failure the message does not name the option. */
bool settings_set(struct settings *settings, const struct game *game, const char *name,
                  const char *text, struct error *error);

/* The game's options, with the seed of settings_seed(). One that has fewer versions of its rules
 * than were asked for gets its newest, so that a version can be given where several games are
 * shown. */
struct game_setup settings_setup(const struct settings *settings, const struct game *game);

/* Today's daily, which is the same for everyone unless the player has named other options. */
struct game_setup settings_daily_setup(const struct settings *settings, const struct game *game);

/* For a file option that could not be read: it stops only what uses it, unless it is set again. */
void settings_defer_problem(struct settings *settings, const struct option_spec *option,
                            const struct error *problem);

/* False, saying why, if a file that the game needs could not be read. */
bool settings_has_files(const struct settings *settings, const struct game *game,
                        struct error *error);

/* Whether a game, or with NULL every game, accepts its options. */
bool settings_check(const struct settings *settings, const struct game *game, struct error *error);

/* A game's keys; for NULL or a scene, those that work everywhere. */
const struct keys *settings_keys(const struct settings *settings, const struct game *game);

/* Whether a path names a file that the settings came from or point to for reading. */
bool settings_reads(const struct settings *settings, const char *path);

/* The seed that was asked for, today's for `daily`, or else a fresh one each time. */
uint64_t settings_seed(const struct settings *settings);

bool settings_refuses_initials(const struct settings *settings, const char *initials);

/* Where players meet. It lasts as long as the settings. */
const char *settings_arcade_folder(struct settings *settings);

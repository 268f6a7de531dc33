/* The launcher's menu: a row of games, of which one is chosen. Each has its modes, their scores and
 * saves, and a preview. */
#pragma once

#include "../activities/demo.h"
#include "../activities/stack.h"
#include "ttycade/arcade/follower.h"

/* preview.c */

/* A game being played by its bot, set up as it asks so that it reads well in a few cells. A zeroed
 * struct has not been shown yet. */
struct preview {
    struct demo demo;
    struct stage shown;
    int starts;
    int64_t heard_tick; /* when it last would have made a sound */
};

/* Starts it, or starts it again if the size or the look has changed, nothing is happening, or the
 * game has come to a menu. */
void preview_fit(struct preview *preview, const struct game *game,
                 const struct environment *environment, struct rect cells);
void preview_advance(struct preview *preview, int64_t now_us);

/* Somebody's game, live, in the place of a cabinet's preview. A zeroed struct shows nobody. */
struct live_preview {
    struct follower *follower;
    struct demo demo; /* only to hold and draw the match */
    int shown_match;  /* by the follower's count; 0 until it has caught up */
    int64_t rest_until_us;
};

/* Takes up the best of these games of its kind, unless it has a good one already. */
void live_preview_choose(struct live_preview *live, const struct game *game,
                         const struct listings *listings, const struct environment *environment);

/* Takes the window that the bot's preview has, and if it `is_moving`, catches up. */
void live_preview_advance(struct live_preview *live, const struct preview *preview, bool is_moving,
                          int64_t now_us);

/* What it is showing, or NULL. */
const struct listing *live_preview_listing(const struct live_preview *live);
void live_preview_stop(struct live_preview *live);

/* menu_entry.c */

/* One of a game's own modes, or its daily. A game with no modes has one with no name. */
struct menu_mode {
    const char *name;
    int choice; /* of the game's `modes` */
    bool is_daily, is_versus;
    const char *summary;  /* NULL if the game's own is all there is */
    struct top_ten table; /* whose name is "" where no score is kept */
    bool has_save;
    bool is_played; /* of a daily: today's has been */
    int streak;     /* in the one mode that shows it */
};

struct menu_entry {
    const struct game *game;
    struct menu_mode modes[GAME_MAX_MODES + 1];
    int mode_count, mode;
    struct preview preview;
    struct live_preview live;
};

void menu_entry_init(struct menu_entry *entry, const struct game *game,
                     const struct settings *settings);

/* The settings' options for the game, in one of its modes. They may not go together. */
struct game_setup menu_entry_setup(const struct menu_entry *entry, const struct menu_mode *mode,
                                   const struct settings *settings);

/* Brings the scores, the saves and the streak up to date. */
void menu_entry_refresh(struct menu_entry *entry, const struct environment *environment);

/* What its cabinet shows: somebody's game, or else the bot's. */
struct demo *menu_entry_demo(struct menu_entry *entry);

/* game_menu.c */

/* Numbered after the common controls, as a game's are. */
enum menu_verb {
    MENU_PREVIOUS = COMMON_COUNT,
    MENU_NEXT,
    MENU_PREVIOUS_MODE,
    MENU_NEXT_MODE,
    MENU_PLAY,
    MENU_PLAY_NUMBER,
    MENU_SCORES,
    MENU_WATCH,
};

extern const struct control MENU_CONTROLS[];

struct game_menu {
    struct keys keys;
    struct menu_entry entries[MAX_GAMES];
    int count, chosen;
    uint64_t day;           /* the seed of the daily that the entries describe */
    struct listings others; /* the games that people are playing */
    uint64_t room;          /* the player's own, as in a listing */
    int64_t others_due_us;
    bool is_touched; /* by a key or a click, after which the welcome has been read */
};

void game_menu_init(struct game_menu *menu, const struct settings *settings);

/* Frees all that the menu holds. The next game_menu_advance() starts the previews again. */
void game_menu_end_previews(struct game_menu *menu);

/* Reads the scores, the saves and the streaks again. */
void game_menu_refresh(struct game_menu *menu, const struct environment *environment);

/* Moves the choice, and returns the verb that the key or the click stands for, or -1. */
int game_menu_event(struct game_menu *menu, const struct environment *environment,
                    const struct event *event);

/* Moves the previews on, unless it `is_covered`. Returns when it will next change: at the latest
 * when the day does, or NEVER if it cannot be seen. */
int64_t game_menu_advance(struct game_menu *menu, const struct environment *environment,
                          bool is_covered);

/* Stops the previews' clocks, and leaves the live games, until the next game_menu_advance(). */
void game_menu_hold(struct game_menu *menu);

/* dialogs.c: the menu must outlive each. */

/* The top ten of the chosen game and mode. It passes on the keys that choose another. */
struct activity *top_ten_dialog_start(const struct game_menu *menu, struct stack *stack);

/* Stills the previews until any key is pressed. */
struct activity *menu_pause_start(const struct game_menu *menu);

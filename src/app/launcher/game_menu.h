/* The launcher's menu: a row of games, of which one is chosen. */
#pragma once

#include "menu_entry.h"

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

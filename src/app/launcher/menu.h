/* The launcher's menu: a row of cards, of which one is chosen. */
#pragma once

#include "card.h"

enum { MENU_MIN_COLUMNS = 28, MENU_MIN_ROWS = 10 };

/* Numbered after the common controls, as a game's are. */
enum menu_verb {
    MENU_PREVIOUS = COMMON_COUNT,
    MENU_NEXT,
    MENU_PREVIOUS_VARIANT,
    MENU_NEXT_VARIANT,
    MENU_PLAY,
    MENU_PLAY_NUMBER,
    MENU_SCORES,
};

/* While a note covers the menu, the previews stand still. */
enum menu_note { NOTE_NONE, NOTE_PAUSE, NOTE_KEYS, NOTE_SCORES };

struct menu {
    struct host *host;
    struct keys keys;
    struct card cards[MAX_GAMES];
    int count, chosen;
    enum menu_note note;
};

/* False if a game refuses its options. It must be freed either way. */
bool menu_init(struct menu *menu, struct host *host, struct error *error);
void menu_free(struct menu *menu);

/* True if the player has asked to play the chosen card. */
bool menu_event(struct menu *menu, const struct event *event);

/* As for an activity. */
int64_t menu_advance(struct menu *menu, int64_t now_us);

/* Stops the previews' clocks until the next menu_advance(). */
void menu_hold(struct menu *menu);

/* What the launcher knows of one game: its modes, their scores and saves, and a live preview. */
#pragma once

#include "live_preview.h"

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

/* What the launcher knows of one game: its modes, their scores, and a live preview. */
#pragma once

#include "preview.h"
#include "ttycade/store/scores.h"

struct menu_entry {
    const struct game *game;
    int mode_count, mode; /* the count is 0 for a game with no modes */
    bool is_scored;
    struct top_ten tables[GAME_MAX_MODES]; /* by mode; the first if there are none */
    struct preview preview;
};

void menu_entry_init(struct menu_entry *entry, const struct game *game,
                     const struct settings *settings);

/* The settings' options for the game, in one of its modes. They may not go together. */
struct game_setup menu_entry_setup(const struct menu_entry *entry, int mode,
                                   const struct settings *settings);

void menu_entry_read_scores(struct menu_entry *entry, const struct score_book *book);

/* Drawing the launcher. Each part has a file of its own. */
#pragma once

#include "layout.h"

enum { MENU_FAINT = 0x8787af };

void game_menu_draw(struct game_menu *menu, const struct environment *environment,
                    struct scene *scene);

/* The still part of the launcher's picture: a night sky, a glowing floor and the logo. */
void menu_draw_scenery(const struct layout *layout, const struct art *art, struct scene *scene);

/* One of the launcher's own sprites, as large as fits, in the middle of some cells. False if even
 * its smallest drawing does not fit. */
bool menu_draw_sprite(const struct art *art, const char *name, struct rect cells,
                      struct scene *scene);

/* A game is drawn as an arcade cabinet. Its body goes in the static layers, and
 * depends on which entry is chosen. */
void cabinet_draw_body(const struct game_menu *menu, int index, const struct cabinet *cabinet,
                       const struct environment *environment, struct scene *scene);

/* The title, the modes and the players. */
void cabinet_draw_face(const struct game_menu *menu, int index, const struct cabinet *cabinet,
                       struct scene *scene);

/* A row for each of a game's modes, with what the player has done in it. */
void mode_list_draw(const struct game_menu *menu, int index, struct rect cells, rgb accent,
                    struct scene *scene);

/* Who is playing a cabinet's game, in one row. */
void players_draw(const struct game_menu *menu, const struct menu_entry *entry, struct rect row,
                  struct scene *scene);

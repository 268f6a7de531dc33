/* Laying the launcher out, and drawing it. Each part has a file of its own. */
#pragma once

#include "game_menu.h"

/* Where the parts of the menu are, in cells of the stage as its text is zoomed. The view and the
 * mouse both go by it. */

/* A game is drawn as an arcade cabinet. All is empty for one that is out of view. */
struct cabinet {
    struct rect whole;
    struct rect marquee, screen, deck; /* from the top down, inside the frame */
    struct rect modes;                 /* on the deck, a row for each */
    struct rect players;               /* the deck's last row; may be empty if there are none */
    struct rect stick, buttons;        /* what the deck has to spare at its ends */
};

struct menu_layout {
    int zoom;         /* for scene_zoom_text() */
    bool is_roomy;    /* marquees and decks have margins */
    struct rect logo; /* empty if there is no room for it */
    struct cabinet cabinets[MAX_GAMES];
    struct rect previous, next; /* arrows, when there is room for only one cabinet */
    int summary_row;            /* off the stage if there is no room for it */
    int keys_row;
};

struct menu_layout layout_of(const struct game_menu *menu, const struct stage *window);

/* The same area in the window's own cells. */
static inline struct rect layout_unzoomed(const struct menu_layout *layout, struct rect cells)
{
    int zoom = layout->zoom;
    return (struct rect){cells.x * zoom, cells.y * zoom, cells.width * zoom, cells.height * zoom};
}

enum { MENU_FAINT = 0x8787af };

void game_menu_draw(struct game_menu *menu, const struct environment *environment,
                    struct scene *scene);

/* The still part of the launcher's picture: a night sky, a glowing floor and the logo. */
void menu_draw_scenery(const struct menu_layout *layout, const struct art *art,
                       struct scene *scene);

/* One of the launcher's own sprites, as large as fits, in the middle of some cells. False if even
 * its smallest drawing does not fit. */
bool menu_draw_sprite(const struct art *art, const char *name, struct rect cells,
                      struct scene *scene);

/* The body goes in the static layers, and depends on which entry is chosen. */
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

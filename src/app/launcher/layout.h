/* Where the parts of the menu are, in cells of the stage as its text is zoomed. The view and the
 * mouse both go by it. */
#pragma once

#include "game_menu.h"

/* A game is drawn as an arcade cabinet. All is empty for one that is out of view. */
struct cabinet {
    struct rect whole;
    struct rect marquee, screen, deck; /* from the top down, inside the frame */
    struct rect modes;                 /* on the deck, a row for each */
    struct rect players;               /* the deck's last row; may be empty if there are none */
    struct rect stick, buttons;        /* what the deck has to spare at its ends */
};

struct layout {
    int zoom;         /* for scene_zoom_text() */
    bool is_roomy;    /* marquees and decks have margins */
    struct rect logo; /* empty if there is no room for it */
    struct cabinet cabinets[MAX_GAMES];
    struct rect previous, next; /* arrows, when there is room for only one cabinet */
    int summary_row;            /* off the stage if there is no room for it */
    int keys_row;
};

struct layout layout_of(const struct game_menu *menu, const struct stage *window);

/* The same area in the window's own cells. */
static inline struct rect layout_unzoomed(const struct layout *layout, struct rect cells)
{
    int zoom = layout->zoom;
    return (struct rect){cells.x * zoom, cells.y * zoom, cells.width * zoom, cells.height * zoom};
}

/* The panel that dialogs, captions and games all show their text in, and what goes on one: centred
 * lines, tables, a menu and key hints. */
#pragma once

#include "ttycade/core/event.h"
#include "ttycade/core/scene.h"

enum {
    PANEL_PAPER = 0x121228,
    PANEL_GOLD = 0xffd75f,
    PANEL_BORDER = 0x5f87d7,
    PANEL_BORDER_LIGHT = 0xafd7ff,
    PANEL_SHADOW = 0x05050f,
};

extern const struct style PANEL_TITLE, PANEL_TEXT, PANEL_HINT;

/* A short line that must catch the eye, on a panel or off it, with colour or without. */
extern const struct style PANEL_HIGHLIGHT;

enum { PANEL_MAX_LINES = 32, PANEL_LINE_SIZE = 512, PANEL_MARGIN = 3 };

/* A zeroed struct is empty. */
struct panel {
    int rows_above; /* that panel_centered() leaves clear */
    int count;
    struct panel_line {
        struct style style, value_style;
        char text[PANEL_LINE_SIZE];
        char value[24]; /* if there is one, it stands at the right and the text at the left */
        bool is_item;   /* of the menu */
        int verb;       /* that the item stands for */
    } lines[PANEL_MAX_LINES];
};

/* Each adds one line, or nothing once the panel is full. */
PRINTF_LIKE(3) void panel_add(struct panel *panel, struct style style, const char *format, ...);
void panel_add_blank(struct panel *panel);
void panel_add_value(struct panel *panel, const char *label, struct style style, const char *value);

/* Breaks the text into lines of at most `width` cells, between words where it can. */
void panel_add_wrapped(struct panel *panel, struct style style, const char *text, int width);

/* The cells that its lines and its border need, at the top left. */
struct rect panel_size(const struct panel *panel);

/* Its place in the middle of a stage. Where it is too large, margins and blank lines give way. */
struct rect panel_centered(const struct panel *panel, const struct stage *stage);

/* The row on which a line is drawn. */
int panel_row(const struct panel *panel, struct rect cells, int line);

void panel_draw_at(const struct panel *panel, struct scene *scene, enum layer layer,
                   struct rect cells);

/* In the middle, over everything else. */
void panel_draw(const struct panel *panel, struct scene *scene);

/* Only the lines, and only the border and the paper. */
void panel_draw_lines(const struct panel *panel, struct scene *scene, enum layer layer,
                      struct rect cells);
void panel_draw_box(struct scene *scene, enum layer layer, struct rect cells);

/* Tables. Fill in the first member, and zero the rest. */

enum { TABLE_MAX_COLUMNS = 4 };

struct table {
    const char *alignments; /* 'l' or 'r' for each column */
    int count;
    char rows[PANEL_MAX_LINES][256];
    int widths[TABLE_MAX_COLUMNS];
};

/* A row, with tabs between its cells. A column that is empty all the way down takes no room. */
PRINTF_LIKE(2) void table_add(struct table *table, const char *format, ...);
int table_width(const struct table *table);
void panel_add_table(struct panel *panel, const struct table *table);

/* Menus. Their shortcuts are for the caller's keymap to take. */

struct menu_item {
    int verb;
    const char *key; /* the name of its shortcut */
    const char *label, *value;
};

enum { MENU_NO_ITEM = -1 };

/* `chosen` is an index into the items, or MENU_NO_ITEM. A panel has at most one menu. */
void panel_add_menu(struct panel *panel, const struct menu_item *items, int count, int chosen);

/* Up, Down and the pointer change `chosen`. Returns the verb of an item that has been clicked, or
 * taken with Enter; otherwise MENU_NO_ITEM. */
int menu_event(const struct panel *panel, struct rect cells, const struct event *event,
               int *chosen);

/* Key hints. A list ends with a NULL key, and one whose key is "" is left out. */

struct key_hint {
    const char *key, *purpose;
};

#define KEY_HINTS(...) ((const struct key_hint[]){__VA_ARGS__, {0}})

/* One line, as in "? help   q quit"; none if there is nothing to say. */
void panel_add_hints(struct panel *panel, const struct key_hint *hints);

/* For hints that are not on a panel. */
struct hint_style {
    struct style key, purpose;
    int gap; /* between two hints */
};

/* How many rows they take in so many columns, or INT_MAX if one does not fit a row by itself. */
int key_hints_rows(const struct key_hint *hints, const struct hint_style *style, int columns);

/* As many as fit in the rows of `cells`, each row centred. */
void key_hints_draw(const struct key_hint *hints, const struct hint_style *style,
                    struct scene *scene, struct rect cells);

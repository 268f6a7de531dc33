/* Shares a window of any size among the logo, the cabinets and the lines below them. */
#include "layout.h"

#include "ttycade/core/text.h"

enum {
    NARROWEST_CABINET = 23,
    WIDEST_CABINET = 110,
    WIDEST_LONE_CABINET = 35,
    NARROWEST_ROOMY_CABINET = 39,
    ARROW_WIDTH = 3,
    LOGO_PERCENT = 26,        /* of the height */
    SCREEN_PERCENT = 92,      /* a screen's greatest height, of its width */
    FEWEST_ROWS_FOR_ART = 20, /* below this the logo is one line of text */
    FEWEST_ROOMY_ROWS = 36,   /* from here on, marquees and decks have margins */
    LEGEND_WIDTH = 20,        /* kept for the text on a deck */
};

static int width_of(const struct menu_mode *mode)
{
    return mode->name ? text_width(mode->name) + 1 : 0;
}

/* If they do not all fit, the chosen one leads, and the others follow as far as they do. */
static void place_modes(struct cabinet *cabinet, const struct menu_entry *entry)
{
    enum { BRACKETS = 2 };
    struct rect row = cabinet->mode_row;
    int width = BRACKETS - 1;
    for (int i = 0; i < entry->mode_count; i++)
        width += width_of(&entry->modes[i]);
    int first = width > row.width ? entry->mode : 0;
    int count = entry->mode_count;
    for (; count > 1 && width > row.width; count--)
        width -= width_of(&entry->modes[(first + count - 1) % entry->mode_count]);
    int column = row.x + (row.width - width) / 2;
    for (int i = 0; i < count && entry->modes->name; i++) {
        int mode = (first + i) % entry->mode_count;
        width = width_of(&entry->modes[mode]) + (mode == entry->mode ? BRACKETS : 0);
        cabinet->modes[mode] = (struct rect){column, row.y, width, 1};
        column += width;
    }
}

static struct cabinet cabinet_in(struct rect whole, int margin, int deck_rows)
{
    struct cabinet cabinet = {whole};
    struct rect inside = {whole.x + 1 + margin, whole.y, whole.width - 2 - 2 * margin};
    cabinet.marquee = cabinet.screen = cabinet.deck = inside;
    cabinet.marquee.height = 1 + 2 * margin;
    cabinet.deck.height = deck_rows;
    cabinet.deck.y = whole.y + whole.height - cabinet.deck.height;
    cabinet.screen.y = whole.y + cabinet.marquee.height;
    cabinet.screen.height = cabinet.deck.y - cabinet.screen.y;
    cabinet.mode_row = (struct rect){inside.x, cabinet.deck.y + margin, inside.width, 1};
    cabinet.score = (struct rect){inside.x, cabinet.deck.y + 1 + 2 * margin, inside.width, 1};
    int spare = margin * (inside.width - LEGEND_WIDTH) / 2;
    cabinet.stick =
        (struct rect){inside.x, cabinet.deck.y + margin, spare, cabinet.deck.height - margin};
    cabinet.buttons = cabinet.stick;
    cabinet.buttons.x += inside.width - spare;
    return cabinet;
}

struct layout layout_of(const struct game_menu *menu, const struct stage *window)
{
    int zoom = stage_text_zoom(window);
    struct stage zoomed = stage_resized(window, window->columns / zoom, window->rows / zoom);
    const struct stage *stage = &zoomed;
    int gap = max_int(1, stage->columns / 45);
    int width = (stage->columns - (menu->count + 1) * gap) / menu->count;
    int shown = width < NARROWEST_CABINET ? 1 : menu->count;
    width = shown == 1 ? min_int(stage->columns - 2 * ARROW_WIDTH, WIDEST_LONE_CABINET)
                       : min_int(width, WIDEST_CABINET);

    bool has_art = stage->rows >= FEWEST_ROWS_FOR_ART;
    int margin = stage->rows >= FEWEST_ROOMY_ROWS && width >= NARROWEST_ROOMY_CABINET;
    int above = has_art ? divide_up(stage->rows * LOGO_PERCENT, 100) : 1;
    int below = has_art ? 2 + 3 * margin : 1;
    int tallest = width * stage->cell_width * SCREEN_PERCENT / 100 /
                  stage_width_for(stage, stage->cell_height);
    int deck_rows = has_art ? 3 + 2 * margin : 2;
    int height = min_int(stage->rows - above - below, 1 + 2 * margin + tallest + deck_rows);
    int top = (stage->rows - above - below - height) / 2;

    struct layout layout = {zoom, margin, .logo = {0, top, stage->columns, above}};
    struct rect whole = {(stage->columns - shown * (width + gap) + gap) / 2, top + above, width,
                         height};
    layout.summary_row = has_art ? whole.y + height + margin : stage->rows;
    layout.keys_row = whole.y + height + below - 1 - margin;
    if (shown < menu->count) {
        layout.previous = (struct rect){0, whole.y, whole.x, height};
        layout.next =
            (struct rect){whole.x + width, whole.y, stage->columns - whole.x - width, height};
    }
    for (int i = 0; i < menu->count; i++) {
        if (shown < menu->count && i != menu->chosen)
            continue;
        layout.cabinets[i] = cabinet_in(whole, margin, deck_rows);
        place_modes(&layout.cabinets[i], &menu->entries[i]);
        whole.x += width + gap;
    }
    return layout;
}

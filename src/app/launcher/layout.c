/* Shares a window of any size among the logo, the cabinets and the lines below them. */
#include "view.h"

enum {
    NARROWEST_CABINET = 23,
    WIDEST_CABINET = 110,
    WIDEST_LONE_CABINET = 35,
    NARROWEST_ROOMY_CABINET = 39,
    ARROW_WIDTH = 2,
    LOGO_PERCENT = 25,   /* of the height */
    SCREEN_PERCENT = 92, /* a screen's greatest height, of its width */
    FEWEST_ROWS_FOR_LOGO = 15,
    FEWEST_ROWS_FOR_ART = 21, /* below this the logo is one line of text */
    FEWEST_ROOMY_ROWS = 36,   /* from here on, marquees and decks have margins */
    WIDEST_MODE_LIST = 31,
    STICK_WIDTH = 7, /* kept at each end of a roomy deck */
};

static int most_modes(const struct game_menu *menu)
{
    int most = 0;
    for (int i = 0; i < menu->count; i++)
        most = max_int(most, menu->entries[i].mode_count);
    return most;
}

static struct cabinet cabinet_in(struct rect whole, int margin, int mode_rows, int foot_rows)
{
    struct cabinet cabinet = {whole};
    struct rect inside = {whole.x + 1 + margin, whole.y, whole.width - 2 - 2 * margin};
    cabinet.marquee = cabinet.screen = cabinet.deck = inside;
    cabinet.marquee.height = 1 + 2 * margin;
    cabinet.deck.height = margin + mode_rows + foot_rows;
    cabinet.deck.y = whole.y + whole.height - cabinet.deck.height;
    cabinet.screen.y = whole.y + cabinet.marquee.height;
    cabinet.screen.height = cabinet.deck.y - cabinet.screen.y;

    int top = cabinet.deck.y + margin;
    int spare = max_int(margin * STICK_WIDTH, (inside.width - WIDEST_MODE_LIST) / 2);
    cabinet.modes = (struct rect){inside.x + spare, top, inside.width - 2 * spare, mode_rows};
    cabinet.players = (struct rect){inside.x, top + mode_rows, inside.width, foot_rows};
    cabinet.stick = cabinet.buttons = (struct rect){inside.x, top, margin * spare, mode_rows};
    cabinet.buttons.x += inside.width - spare;
    return cabinet;
}

struct menu_layout layout_of(const struct game_menu *menu, const struct stage *window)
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
    int above =
        has_art ? divide_up(stage->rows * LOGO_PERCENT, 100) : stage->rows >= FEWEST_ROWS_FOR_LOGO;
    int below = has_art ? 2 + 3 * margin : 1;
    int tallest = width * stage->cell_width * SCREEN_PERCENT / 100 /
                  stage_width_for(stage, stage->cell_height);
    int mode_rows = most_modes(menu);
    int foot_rows = has_art || menu->others.count > 0;
    int height =
        min_int(stage->rows - above - below, 1 + 3 * margin + tallest + mode_rows + foot_rows);
    int top = (stage->rows - above - below - height) / 2;

    struct menu_layout layout = {zoom, margin, .logo = {0, top, stage->columns, above}};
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
        layout.cabinets[i] = cabinet_in(whole, margin, mode_rows, foot_rows);
        whole.x += width + gap;
    }
    return layout;
}

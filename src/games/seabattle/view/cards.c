/* A choice as cards side by side, and the upgrades that have been taken. */
#include "parts.h"

#include <stdio.h>
#include <string.h>

#include "../ruleset.h"
#include "ttycade/core/text.h"
#include "view.h"

enum { CARD_HOME = UPGRADE_KINDS, CARD_SAIL_ON, CARD_KINDS };
enum { BORDER_CELLS = 2, OTHER_ROWS = 3 /* the score, the heading and the key hints */ };

static const char ICONS[] = "sea-card", SEXTANT_ICONS[] = "sea-card-sextant";

/* A badge stands in for the icon on a small card, and a tag in the list of what is held. */
static const struct {
    const char *badge, *tag;
    rgb color;
} LOOKS[CARD_KINDS] = {
    [UPGRADE_TWIN] = {"[=] [=]", "Twin", 0x5fffff},
    [UPGRADE_REMOTE] = {"T--(*)", "Fuse", 0xff5f5f},
    [UPGRADE_SONAR] = {"(( o ))", "Sonar", 0x87ff5f},
    [UPGRADE_WEIGHTS] = {"/_1t_\\", "Lead", 0xbcbcbc},
    [UPGRADE_DRILL] = {"[=]///>", "Drill", 0xffffff},
    [UPGRADE_CHAIN] = {"*-*-*", "Chain", 0xff8700},
    [UPGRADE_REBOUND] = {"\\_/^", "Rebound", 0x5fffff},
    [UPGRADE_NETS] = {"XXXXX", "Nets", 0xd7af87},
    [UPGRADE_TURBINES] = {"==>>>", "Turbines", 0xff8700},
    [UPGRADE_DEFLECTOR] = {"( S )", "Deflector", 0x5fffff},
    [UPGRADE_MAGNET] = {"C= <($)", "Magnet", 0xff5f5f},
    [UPGRADE_BOUNTY] = {"$ x6 $", "Bounty", 0xffd700},
    [CARD_HOME] = {"_/^\\_", NULL, 0xffffff},
    [CARD_SAIL_ON] = {"~\\__/~", NULL, 0x5fffff},
};

static const struct upgrade_words VOYAGE_WORDS[] = {
    [VOYAGE_HOME] = {"Stay home", "End the game as a victory"},
    [VOYAGE_ON] = {"Sail on", "Harder waves without end, for score"},
};

/* In cells. */
struct card_row {
    struct rect first; /* card */
    int step;          /* from one card to the next */
    int word_columns;
    int icon_rows;
};

static int card_at(const struct battle *battle, int index)
{
    return battle->choice.items[index] + (battle->phase == BATTLE_ENDING ? CARD_HOME : 0);
}

/* A card's name and effect, in lines no wider than `width`. */
static void add_words(struct panel *lines, int card, bool is_chosen, const char *key, int width)
{
    enum { POINTERS_WIDTH = sizeof " >  < " - 1 };
    struct upgrade_words words =
        card >= CARD_HOME ? VOYAGE_WORDS[card - CARD_HOME] : UPGRADE_WORDS[card];
    if (is_chosen && text_width(words.name) + POINTERS_WIDTH <= width)
        panel_add(lines, PANEL_HIGHLIGHT, " > %s < ", words.name);
    else
        panel_add_wrapped(lines, is_chosen ? PANEL_HIGHLIGHT : PANEL_TITLE, words.name, width);

    char effect[LABEL_SIZE];
    const char *slot = strstr(words.effect, "%s");
    if (slot)
        snprintf(effect, sizeof effect, "%.*s%s%s", (int)(slot - words.effect), words.effect,
                 *key ? key : "The start key", slot + 2);
    panel_add_wrapped(lines, is_chosen ? PANEL_TEXT : PANEL_HINT, slot ? effect : words.effect,
                      width);
}

/* The most that any of the cards needs, allowing for a key with a long name. */
static int word_rows(const struct battle *battle, int width)
{
    int rows = 0;
    for (int i = 0; i < battle->choice.count; i++) {
        struct panel lines = {0};
        add_words(&lines, card_at(battle, i), false, "Backspace", width);
        rows = max_int(rows, lines.count);
    }
    return rows;
}

static struct card_row lay_out(const struct stage *stage, const struct battle *battle)
{
    enum { NARROW_COLUMNS = 60, LEAST_WIDEST = 26, ASCII_ICON_ROWS = 6 };
    bool is_ending = battle->phase == BATTLE_ENDING;
    int count = battle->choice.count;
    int gap = stage->columns < NARROW_COLUMNS ? 0 : max_int(1, stage->columns / 60);
    struct card_row layout = {0};
    layout.step = min_int(stage->columns / count, max_int(LEAST_WIDEST, stage->columns / 5) + gap);
    layout.first.width = layout.step - gap;
    layout.first.x = (stage->columns - count * layout.step + gap) / 2;

    int padding = gap > 0 ? BORDER_CELLS : 0;
    layout.word_columns = max_int(1, layout.first.width - BORDER_CELLS - padding);

    int rest = BORDER_CELLS + word_rows(battle, layout.word_columns);
    int room = stage->rows - OTHER_ROWS;
    if (is_ending) /* the lower half, if that will do */
        room = min_int(room, max_int(stage->rows / 2 - 1, rest + 1));
    int most = stage->ascii ? ASCII_ICON_ROWS : stage->rows * 3 / 10;
    layout.icon_rows = clamp_int(room - rest, 0, most);
    layout.first.height = rest + layout.icon_rows;
    layout.first.y = stage->rows - 1 - room + (room - layout.first.height) / 2;
    return layout;
}

static struct rect card_cells(struct card_row layout, int index)
{
    layout.first.x += index * layout.step;
    return layout.first;
}

int sea_view_choice_at(const struct stage *stage, const struct battle *battle, int column, int row)
{
    int zoom = stage_text_zoom(stage);
    struct stage zoomed = stage_zoomed(stage, zoom);
    for (int i = 0; i < battle->choice.count; i++)
        if (rect_contains(card_cells(lay_out(&zoomed, battle), i), column / zoom, row / zoom))
            return i;
    return -1;
}

/* As large as fits in the middle of `dots`. Returns false if none does. */
static bool draw_icon(const struct viewport *viewport, int card, struct rect dots)
{
    const struct stage *stage = viewport->stage;
    const struct drawing *drawing =
        sprite_drawing(art_sprite(viewport->art, stage_has_sextants(stage) ? SEXTANT_ICONS : ICONS),
                       stage, dots.width, dots.height);
    int fits = min_int(dots.width / drawing->width, dots.height / drawing->height);
    if (fits <= 0)
        return false;
    int zoom = stage->ascii ? 1 : fits;
    int x = dots.x + (dots.width - drawing->width * zoom) / 2;
    int step = stage_has_pixels(stage) ? 1 : stage->cell_height;
    int y = dots.y + (dots.height - drawing->height * zoom) / 2 / step * step;
    scene_image_with(viewport->scene, LAYER_TEXT, x, y, drawing_image(drawing, FACING_RIGHT, card),
                     (struct brush){zoom});
    return true;
}

/* In blocks and sextants the border is a fill, which costs far less than a panel's lines. */
static void draw_frame(const struct viewport *viewport, struct rect cells, bool is_chosen)
{
    enum { UNCHOSEN = 0x444466 };
    const struct stage *stage = viewport->stage;
    if (!is_chosen && (stage->ascii || stage_has_pixels(stage))) {
        panel_draw_box(viewport->scene, LAYER_TEXT, cells);
        return;
    }
    struct rect dots = stage_dots(stage, cells);
    struct rect inside = stage->ascii ? stage_dots(stage, rect_grown(cells, -1))
                                      : rect_grown(dots, stage_has_pixels(stage) ? -3 : -1);
    if (stage->ascii)
        scene_fill(viewport->scene, LAYER_TEXT, dots, PANEL_PAPER);
    scene_hatch(viewport->scene, LAYER_TEXT, dots, is_chosen ? PANEL_GOLD : UNCHOSEN, '#');
    scene_fill(viewport->scene, LAYER_TEXT, inside, PANEL_PAPER);
}

static void draw_card(const struct viewport *viewport, const struct battle *battle,
                      const struct game_window *window, struct card_row layout, int index)
{
    struct rect cells = card_cells(layout, index);
    bool is_chosen = index == battle->choice.chosen;
    int card = card_at(battle, index);
    struct rect inside = rect_grown(cells, -1);
    int middle = cells.x + cells.width / 2;
    draw_frame(viewport, cells, is_chosen);

    struct rect icon = {inside.x, inside.y, inside.width, layout.icon_rows};
    if (layout.icon_rows > 0 && !draw_icon(viewport, card, stage_dots(viewport->stage, icon)))
        scene_text_centered(viewport->scene, LAYER_TEXT, middle, icon.y + icon.height / 2,
                            (struct style){LOOKS[card].color, RGB_NONE, .bold = true}, "%s",
                            LOOKS[card].badge);

    if (window->player >= 0 && layout.icon_rows > 0)
        scene_text(viewport->scene, LAYER_TEXT, inside.x, inside.y, PANEL_HINT, "%d", index + 1);

    struct panel lines = {0};
    add_words(&lines, card, is_chosen, window->key_names[BATTLE_START], layout.word_columns);
    for (int i = 0; i < min_int(lines.count, inside.height - icon.height); i++)
        scene_text_centered(viewport->scene, LAYER_TEXT, middle, icon.y + icon.height + i,
                            lines.lines[i].style, "%s", lines.lines[i].text);
}

void cards_draw_choice(const struct viewport *viewport, const struct battle *battle,
                       const struct game_window *window)
{
    const struct stage *stage = viewport->stage;
    struct card_row layout = lay_out(stage, battle);
    struct rect cells = layout.first;
    for (int i = 0; i < battle->choice.count; i++)
        draw_card(viewport, battle, window, layout, i);
    if (battle->phase == BATTLE_UPGRADE)
        message_draw_highlight(viewport, max_int(1, cells.y - 2), "CHOOSE AN UPGRADE");
    if (window->player < 0)
        return;
    const char(*keys)[KEY_NAME_SIZE] = window->key_names;
    char hint[LABEL_SIZE] = "Click one, or press its number";
    if (*keys[BATTLE_LEFT] && *keys[BATTLE_RIGHT] && *keys[BATTLE_START])
        snprintf(hint, sizeof hint, "%s/%s choose   %s take", keys[BATTLE_LEFT], keys[BATTLE_RIGHT],
                 keys[BATTLE_START]);
    scene_text_centered(viewport->scene, LAYER_TEXT, stage->columns / 2,
                        min_int(cells.y + cells.height + 1, stage->rows - 1),
                        (struct style){PANEL_TEXT.ink, PANEL_PAPER}, " %s ", hint);
}

/* Returns the cells that they take, with tags cut to so many letters. */
static int list_tags(const struct battle *battle, int letters, char *list, size_t size)
{
    int length = 0;
    for (int upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++)
        if (battle_has(battle, upgrade))
            length += snprintf(list + length, size - (size_t)length, "%.*s ", letters,
                               LOOKS[upgrade].tag);
    return length;
}

void cards_draw_held(const struct viewport *viewport, const struct battle *battle, int row)
{
    enum { WHOLE_TAG = 9, SHORT_TAG = 2, ICON_SIDE = 14 };
    const struct stage *stage = viewport->stage;
    if (stage_has_pixels(stage)) {
        int side = ICON_SIDE * viewport->zoom;
        struct rect dots = {stage->width - viewport->zoom,
                            stage_dots(stage, (struct rect){0, row, 1, 1}).y, side, side};
        for (int upgrade = UPGRADE_KINDS - 1; upgrade >= 0; upgrade--) {
            if (battle_has(battle, upgrade)) {
                dots.x -= side;
                scene_fill(viewport->scene, LAYER_TEXT, dots, PANEL_PAPER);
                draw_icon(viewport, upgrade, dots);
            }
        }
        return;
    }
    char list[UPGRADE_KINDS * (WHOLE_TAG + 1) + 1];
    int width = list_tags(battle, WHOLE_TAG, list, sizeof list);
    if (width > stage->columns * 2 / 3)
        width = list_tags(battle, SHORT_TAG, list, sizeof list);
    scene_text(viewport->scene, LAYER_TEXT, stage->columns - width - 1, row,
               (struct style){PANEL_HINT.ink, PANEL_PAPER}, " %s", list);
}

/* Lays the end card out: the result beside the top ten, over a row of buttons. In a narrow window
 * the top ten shrinks to one line, and in a low one the result loses detail. */
#include "end_card.h"

#include <inttypes.h>

#include "../activities/initials.h"
#include "ttycade/core/text.h"

enum { WIDE_COLUMNS = 76, NARROW_COLUMNS = 44, RESULT_COLUMNS = 30, TABLE_COLUMNS = 39 };
enum { STAR_ROWS = 3, BANNER_COLUMNS = 60, BANNER_ROWS = 22 /* the least window that has one */ };
enum { GAIN = 0x87ffaf };

enum card_detail { DETAIL_SCORE, DETAIL_STANDING, DETAIL_FIGURES, DETAIL_ROOMY };

/* In the cells of the zoomed stage. */
struct card_layout {
    bool is_wide;
    enum card_detail detail;
    struct rect banner, box;
    struct panel result, table;
    int button_count;
    struct rect buttons[CARD_MAX_BUTTONS];
};

static void add_number(struct panel *panel, const char *label, struct style style, int64_t number)
{
    panel_add_value(panel, label, style, safe_text("%" PRId64, number).text);
}

static void add_headline(const struct end_card *card, const struct stage *stage,
                         struct card_layout *layout)
{
    const struct game_outcome *outcome = &card->outcome;
    struct safe_text line = safe_text("%s", outcome->headline);
    for (int i = 0; layout->detail < DETAIL_ROOMY && i < outcome->most_stars; i++) {
        const char *star = i < outcome->stars ? (stage->ascii ? "*" : "★")
                           : stage->ascii     ? "-"
                                              : "·";
        line = safe_text("%s %s", line.text, star);
    }
    for (int row = 0; layout->detail == DETAIL_ROOMY && outcome->most_stars && row < STAR_ROWS;
         row++)
        panel_add(&layout->result, PANEL_TEXT, " ");
    panel_add(&layout->result, PANEL_TITLE, "%s", line.text);
}

/* Practice is set against the attempt that counts, and any other game against the player's best. */
static void add_standing(const struct end_card *card, struct card_layout *layout)
{
    const struct session *session = card->session;
    struct panel *panel = &layout->result;
    bool is_practice = session_is_practice(session);
    int64_t mark = is_practice ? session->first_attempt.points : session->own_best;
    int64_t lead = session->autosave.next.game.score.points - mark;
    const char *name = is_practice                     ? "first try"
                       : session->match.setup.is_daily ? "best daily"
                                                       : "best";
    if (card->feat == FEAT_RECORD && layout->banner.height == 0)
        panel_add(panel, PANEL_HIGHLIGHT, " NEW RECORD ");
    if (mark > 0 && lead > 0)
        panel_add(panel, (struct style){GAIN, RGB_NONE}, "%" PRId64 " above your %s", lead, name);
    else if (mark > 0 && lead < 0)
        panel_add(panel, PANEL_HINT, "%" PRId64 " short of your %s", -lead, name);
    else if (mark > 0)
        panel_add(panel, PANEL_HINT, "Level with your %s", name);
    if (session->streak && !(is_practice && session_is_past_daily(session)))
        panel_add(panel, PANEL_HINT, "Streak: %d day%s", session->streak,
                  text_plural(session->streak, "s"));
}

/* The table, with the initials as they are being typed. */
static struct top_ten shown_table(const struct end_card *card)
{
    struct top_ten table = card->session->table;
    if (card->takes_initials)
        initials_show(card->typed, table.entries[card->place].name, NAME_SIZE);
    return table;
}

static int own_place(const struct end_card *card)
{
    return card->place >= 0
               ? card->place
               : top_ten_own_place(&card->session->table, card->session->environment->player);
}

static void describe_result(const struct end_card *card, const struct stage *stage,
                            struct card_layout *layout)
{
    const struct game_status *status = &card->session->match.status;
    const struct game_outcome *outcome = &card->outcome;
    struct panel *panel = &layout->result;
    *panel = (struct panel){0};
    add_headline(card, stage, layout);
    if (layout->detail == DETAIL_ROOMY)
        panel_add_blank(panel);
    add_number(panel, session_is_practice(card->session) ? "Practice score" : "Score", PANEL_TITLE,
               status->score);
    if (layout->detail >= DETAIL_STANDING && status->peak_score > max_int64(0, status->score))
        add_number(panel, "Highest total", PANEL_TITLE, status->peak_score);
    for (int i = 0;
         layout->detail >= DETAIL_FIGURES && i < GAME_MAX_FACTS && outcome->figures[i].label; i++)
        panel_add_value(panel, outcome->figures[i].label, PANEL_TEXT, outcome->figures[i].value);
    if (layout->detail == DETAIL_ROOMY)
        panel_add_blank(panel);
    if (layout->detail >= DETAIL_STANDING)
        add_standing(card, layout);
    int own = own_place(card);
    if (!layout->is_wide && error_is_set(&card->refusal))
        panel_add(panel, PANEL_TITLE, "%s", card->refusal.message);
    else if (!layout->is_wide && card->place >= 0)
        panel_add(panel, PANEL_TITLE, "Place %d: %s  %s initials", card->place + 1,
                  shown_table(card).entries[card->place].name,
                  card->takes_initials ? "Type" : card->keys.names[CARD_RENAME]);
    else if (!layout->is_wide && own >= 0 && layout->detail >= DETAIL_STANDING)
        panel_add(panel, PANEL_TEXT, "Your best has place %d",
                  top_ten_rank(&card->session->table, own));
    panel->count -= !panel->lines[panel->count - 1].text[0];
}

static void describe_table(const struct end_card *card, int rows, struct panel *panel)
{
    enum { OTHER_ROWS = 4 /* the title, the heading, a gap and the hints */ };
    struct top_ten table = shown_table(card);
    bool any_assisted = false;
    for (int place = 0; place < top_ten_rows(&table); place++)
        any_assisted |= table.entries[place].assisted;
    panel_add(panel, PANEL_TITLE, "%s", top_ten_title(&table).text);
    if (table.count > 0)
        panel_add_top_ten(panel, &table, own_place(card), rows - OTHER_ROWS, false);
    else
        panel_add(panel, PANEL_HINT, "No scores yet");
    panel_add(panel, PANEL_TEXT, "%s",
              session_is_practice(card->session) ? "Only a first try ranks" : "");
    struct safe_text words;
    if (!end_card_is_listening(card))
        panel_add(panel, PANEL_TEXT, " ");
    else if (error_is_set(&card->refusal))
        panel_add(panel, PANEL_TITLE, "%s", card->refusal.message);
    else if (card->takes_initials)
        panel_add(panel, PANEL_TEXT, "Type your initials, then Enter");
    else
        panel_add_hints(
            panel, KEY_HINTS({any_assisted ? "*" : "", "assisted"},
                             replay_picker_hint(&card->replays, &table, &words),
                             {card->place >= 0 ? card->keys.names[CARD_RENAME] : "", "initials"}));
}

static int button_width(const struct menu_item *button)
{
    return text_width(button->key) + text_width(button->label) + 3;
}

/* From the top left of the box's inside, each row centred. Returns how many rows they take. */
static int arrange_buttons(const struct end_card *card, int columns, struct card_layout *layout)
{
    int rows = 0;
    for (int first = 0, end; first < layout->button_count; first = end, rows++) {
        int width = button_width(&card->buttons[first]);
        for (end = first + 1;
             end < layout->button_count && width + button_width(&card->buttons[end]) <= columns;
             end++)
            width += button_width(&card->buttons[end]);
        int gap = min_int(2, (columns - width) / (end - first));
        int column = (columns - width - gap * (end - first - 1)) / 2;
        for (int i = first; i < end; column += layout->buttons[i++].width + gap)
            layout->buttons[i] = (struct rect){column, rows, button_width(&card->buttons[i]), 1};
    }
    return rows;
}

static void arrange(const struct end_card *card, const struct stage *stage,
                    struct card_layout *layout)
{
    enum { BORDER = 2, ROWS_FOR_A_GAP = 14 };
    *layout = (struct card_layout){stage->columns >= WIDE_COLUMNS && stage->rows >= ROWS_FOR_A_GAP};
    if (card->feat && stage->columns >= BANNER_COLUMNS && stage->rows >= BANNER_ROWS)
        layout->banner = (struct rect){0, 0, stage->columns, max_int(6, stage->rows / 4)};
    struct rect *box = &layout->box;
    box->width = layout->is_wide ? WIDE_COLUMNS : min_int(stage->columns, NARROW_COLUMNS);
    layout->button_count = card->button_count - (stage->rows < ROWS_FOR_A_GAP); /* less Quit */
    int button_rows = arrange_buttons(card, box->width - BORDER, layout);
    int other_rows = BORDER + (stage->rows >= ROWS_FOR_A_GAP) + button_rows;
    int rows = stage->rows - layout->banner.height - other_rows;
    for (layout->detail = DETAIL_ROOMY;; layout->detail--) {
        describe_result(card, stage, layout);
        if (layout->result.count <= rows || layout->detail == DETAIL_SCORE)
            break;
    }
    if (layout->is_wide)
        describe_table(card, rows, &layout->table);
    box->height = max_int(layout->result.count, layout->table.count) + other_rows;
    box->x = (stage->columns - box->width) / 2;
    layout->banner.y = max_int(0, stage->rows - layout->banner.height - box->height) / 2;
    box->y = layout->banner.y + layout->banner.height;
    for (int i = 0; i < layout->button_count; i++) {
        layout->buttons[i].x += box->x + 1;
        layout->buttons[i].y += box->y + box->height - 1 - button_rows;
    }
}

int end_card_button_at(const struct end_card *card, const struct environment *environment,
                       struct mouse mouse)
{
    int zoom = stage_text_zoom(&environment->stage);
    struct stage zoomed = stage_zoomed(&environment->stage, zoom);
    struct card_layout layout;
    arrange(card, &zoomed, &layout);
    for (int i = 0; i < layout.button_count; i++)
        if (rect_contains(layout.buttons[i], mouse.column / zoom, mouse.row / zoom))
            return i;
    return MENU_NO_ITEM;
}

static void draw_buttons(const struct end_card *card, const struct card_layout *layout,
                         struct scene *scene)
{
    for (int i = 0; i < layout->button_count; i++) {
        const struct menu_item *button = &card->buttons[i];
        struct rect cells = layout->buttons[i];
        bool is_chosen = i == card->chosen;
        scene_text(scene, LAYER_OVERLAY, cells.x, cells.y,
                   is_chosen ? PANEL_HIGHLIGHT : PANEL_TITLE, " %s", button->key);
        scene_text(scene, LAYER_OVERLAY, cells.x + 1 + text_width(button->key), cells.y,
                   is_chosen ? PANEL_HIGHLIGHT : PANEL_TEXT, " %s ", button->label);
    }
}

static void draw_box(const struct end_card *card, const struct art *art,
                     const struct card_layout *layout, struct scene *scene)
{
    struct rect box = layout->box;
    struct rect result = box;
    panel_draw_box(scene, LAYER_OVERLAY, box);
    if (layout->is_wide) {
        result.x--;
        result.width = RESULT_COLUMNS + 2 * PANEL_MARGIN;
        struct rect table = {box.x + box.width - TABLE_COLUMNS - 2, box.y, TABLE_COLUMNS,
                             box.height};
        panel_draw_lines(&layout->table, scene, LAYER_OVERLAY, table);
    }
    panel_draw_lines(&layout->result, scene, LAYER_OVERLAY, result);
    if (layout->detail == DETAIL_ROOMY)
        celebration_draw_stars(
            scene, art, card->outcome.stars, card->outcome.most_stars,
            stage_dots(&scene->stage, (struct rect){result.x, box.y + 1, result.width, STAR_ROWS}));
}

void end_card_draw(struct activity *self, const struct environment *environment,
                   struct scene *scene)
{
    const struct end_card *card = (const struct end_card *)self;
    const struct stage *stage = &scene->stage;
    struct card_layout layout;
    scene_zoom_text(scene, stage_text_zoom(stage));
    arrange(card, stage, &layout);
    if (card->feat)
        celebration_draw(scene, environment->art, card->feat, stage_dots(stage, layout.banner),
                         environment->now_us - card->opened_us);
    else if (stage->depth != DEPTH_8) /* which has no darker colours */
        scene_shade(scene, LAYER_OVERLAY, (struct rect){0, 0, stage->width, stage->height},
                    PANEL_SHADOW, 60);
    draw_box(card, environment->art, &layout, scene);
    if (end_card_is_listening(card) && !card->takes_initials)
        draw_buttons(card, &layout, scene);
    scene_zoom_text(scene, 1);
}

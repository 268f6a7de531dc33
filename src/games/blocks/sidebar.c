/* The score and other figures: in the sidebar, or along the board's frame in a small window. */
#include "view.h"

#include <inttypes.h>
#include <stdio.h>

#include "ttycade/core/text.h"

enum {
    FIGURE_ROWS = 10, /* from Score down to (assisted), but for the table of multipliers */
    TIER_TABLE_ROWS = 2,
    KEY_ROWS = 3,
    LARGE_SCORE_ROWS = 2, /* in pixels; in cells it takes twice as many */
    MARGIN_DOTS = 3,
    WIDEST_LINE = 23,
    ROOMY_LINE = 21, /* fits the longest label, and the table of multipliers */
    NARROWEST_LINE = 14,
    STRIP_COLUMNS = 24,
    ARROW_COLUMNS = 4, /* at the right of the frame, for the arrow to boxes out of view */
    TEXT_SIZE = 48,
};

/* The part of the sidebar that has yet to be written on, in cells. */
struct page {
    struct scene *scene;
    struct rect rest;
};

static void skip_rows(struct page *page, int rows)
{
    page->rest.y += rows;
    page->rest.height -= rows;
}

/* The cells of the next line of text, without its margins. */
static struct rect next_line(const struct page *page)
{
    struct rect rest = page->rest;
    int width = min_int(rest.width - (rest.width > NARROWEST_LINE ? 2 : 0), WIDEST_LINE);
    return (struct rect){rest.x + (rest.width - width) / 2, rest.y, width, 1};
}

/* The multipliers are a table where that fits, and otherwise a list. */
static int tier_rows(const struct page *page)
{
    return next_line(page).width >= ROOMY_LINE ? TIER_TABLE_ROWS : EBOC_TIER_COUNT;
}

PRINTF_LIKE(4)
static void write_pair(struct page *page, const char *label, struct style style, const char *format,
                       ...)
{
    char value[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    struct rect line = next_line(page);
    scene_text(page->scene, LAYER_TEXT, line.x, line.y, PANEL_HINT, "%s", label);
    scene_text(page->scene, LAYER_TEXT, line.x + line.width - text_width(value), line.y, style,
               "%s", value);
    skip_rows(page, 1);
}

static void write_centered(struct page *page, struct style style, const char *text)
{
    scene_text_centered(page->scene, LAYER_TEXT, page->rest.x + page->rest.width / 2, page->rest.y,
                        style, "%s", text);
    skip_rows(page, 1);
}

/* The dots of up to `most` rows at the top of the page, leaving `kept` rows for the rest. */
static struct rect room_for_art(const struct page *page, int most, int kept)
{
    struct rect cells = page->rest;
    cells.height = clamp_int(cells.height - kept, 0, most);
    return stage_dots(&page->scene->stage, cells);
}

static void skip_dots(struct page *page, int dots)
{
    const struct stage *stage = &page->scene->stage;
    skip_rows(page, divide_up(dots * stage->scale, stage->cell_height));
}

/* Returns whether there was room for a blank row under it. */
static bool draw_logo(const struct blocks_view *view, struct page *page)
{
    enum { LOGO_ROWS = 4 };
    const struct stage *stage = view->window->stage;
    struct rect room = room_for_art(page, LOGO_ROWS, FIGURE_ROWS + tier_rows(page));
    int drop = stage_has_pixels(stage) ? MARGIN_DOTS : !stage_is_lettered(stage);
    room.y += drop;
    room.height -= drop;
    int height = blocks_draw_lettering(view, "blocks-logo", room);
    if (height > 0)
        skip_dots(page, height + drop);
    else
        write_centered(page, PANEL_TITLE, "B L O C K S");
    int wanted = stage_has_pixels(stage) ? LARGE_SCORE_ROWS + KEY_ROWS : 1;
    bool has_gap = page->rest.height > FIGURE_ROWS + tier_rows(page) + wanted;
    skip_rows(page, has_gap);
    return has_gap;
}

/* The score once more, large, where there is room to spare. */
static void draw_large_score(const struct blocks_view *view, struct page *page, int score,
                             bool has_gap_above)
{
    int rows = LARGE_SCORE_ROWS * (stage_has_pixels(view->window->stage) ? 1 : 2);
    int kept = FIGURE_ROWS + tier_rows(page) + KEY_ROWS;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%d", score);
    struct rect room = room_for_art(page, rows, kept);
    room.y -= has_gap_above && stage_has_pixels(view->window->stage) ? MARGIN_DOTS : 0;
    if (page->rest.height >= rows + kept && blocks_draw_digits(view, LAYER_TEXT, room, text))
        skip_rows(page, rows);
}

static void name_level(const struct puzzle *puzzle, char text[static TEXT_SIZE])
{
    const struct variant *variant = &puzzle->variant;
    if (puzzle->level == BONUS_LEVEL)
        snprintf(text, TEXT_SIZE, "bonus");
    else if (variant_has_levels(variant))
        snprintf(text, TEXT_SIZE, "%d", puzzle->level);
    else
        snprintf(text, TEXT_SIZE, "%s", scoring_name(variant->scoring));
}

/* What the group under the cursor is worth, or else what the player is waiting for. */
static void describe_choice(const struct blocks_view *view, char text[static TEXT_SIZE])
{
    enum scoring scoring = view->puzzle->variant.scoring;
    int size = view->chosen.size;
    int multiplier = scoring_multiplier(scoring, size);
    text[0] = '\0';
    if (view->puzzle->wants_hint)
        snprintf(text, TEXT_SIZE, "thinking...");
    else if (multiplier > 1)
        snprintf(text, TEXT_SIZE, "%d x%d +%d", size, multiplier, scoring_points(scoring, size));
    else if (size >= SMALLEST_GROUP)
        snprintf(text, TEXT_SIZE, "%d boxes +%d", size, scoring_points(scoring, size));
}

static struct style choice_style(const struct blocks_view *view)
{
    struct spot at = view->puzzle->cursor;
    int kind = view->puzzle->wants_hint ? 0 : board_kind(&view->puzzle->board, at.column, at.row);
    return (struct style){kind_color(view->window->stage, kind), RGB_NONE, true};
}

/* What the boxes still on the board would cost. It grows loud once the end is near, and louder if
 * stopping there would lose the game. */
static void write_leftover_cost(const struct puzzle *puzzle, struct page *page)
{
    enum { NEAR_THE_END = 50, WARNING = 0xffaf5f, DANGER = 0xff5f5f };
    int left = puzzle->left;
    struct end_bonus bonus = scoring_end_bonus(puzzle->variant.scoring, puzzle->moves, left);
    bool would_lose = puzzle->score - puzzle->end_bonus.total + bonus.total < 0;
    struct style style = PANEL_HINT;
    if (left > 0 && left <= NEAR_THE_END)
        style = (struct style){would_lose ? DANGER : WARNING, RGB_NONE, .bold = would_lose};
    write_pair(page, next_line(page).width >= ROOMY_LINE ? "Leftovers cost" : "Cost", style, "%d",
               min_int(0, bonus.for_boxes_left));
}

/* Picks out the multiplier that the chosen group earns. */
static struct style tier_style(const struct blocks_view *view, const struct tier *tier)
{
    bool is_reached = tier->multiplier == scoring_multiplier(SCORING_EBOC, view->chosen.size);
    return is_reached ? PANEL_HIGHLIGHT : PANEL_TEXT;
}

static void write_tier_table(const struct blocks_view *view, struct page *page)
{
    struct rect line = next_line(page);
    int right = line.x + line.width;
    for (const struct tier *tier = EBOC_TIERS; tier < EBOC_TIERS + EBOC_TIER_COUNT; tier++) {
        struct style style = tier_style(view, tier);
        int width = tier->multiplier < 10 ? 2 : 3;
        scene_text(page->scene, LAYER_TEXT, right - width, line.y, style, "%*d", width,
                   tier->smallest);
        scene_text(page->scene, LAYER_TEXT, right - width, line.y + 1, style, "x%d",
                   tier->multiplier);
        right -= width + 1;
    }
    scene_text(page->scene, LAYER_TEXT, line.x, line.y, PANEL_HINT, "Size");
    scene_text(page->scene, LAYER_TEXT, line.x, line.y + 1, PANEL_HINT, "Pays");
    skip_rows(page, TIER_TABLE_ROWS);
}

static void write_tier_list(const struct blocks_view *view, struct page *page)
{
    for (int i = EBOC_TIER_COUNT - 1; i >= 0; i--) {
        const struct tier *tier = &EBOC_TIERS[i];
        char label[TEXT_SIZE];
        snprintf(label, sizeof label, "%d+ boxes", tier->smallest);
        write_pair(page, label, tier_style(view, tier), "x%d", tier->multiplier);
    }
}

/* The cells of zoomed text that lie wholly inside some of the window's own. */
static struct rect zoomed_inside(struct rect cells, int zoom)
{
    int left = divide_up(cells.x, zoom);
    int top = divide_up(cells.y, zoom);
    return (struct rect){left, top, (cells.x + cells.width) / zoom - left,
                         (cells.y + cells.height) / zoom - top};
}

static void draw_sidebar(const struct blocks_view *view, int score, int zoom)
{
    const struct puzzle *puzzle = view->puzzle;
    struct page page = {view->scene, zoomed_inside(rect_grown(view->layout.sidebar, -1), zoom)};
    char text[TEXT_SIZE];
    bool has_gap = draw_logo(view, &page);
    draw_large_score(view, &page, score, has_gap);
    write_pair(&page, "Score", PANEL_TITLE, "%d", score);
    write_pair(&page, "Best", PANEL_TEXT, "%" PRId64,
               max_int64(view->window->best_score, view->animation->highest_score));
    name_level(puzzle, text);
    write_pair(&page, variant_has_levels(&puzzle->variant) ? "Level" : "Rules", PANEL_TEXT, "%s",
               text);
    write_pair(&page, "Moves", PANEL_TEXT, "%d", puzzle->moves);
    write_pair(&page, "Largest", PANEL_TEXT, "%d", puzzle->largest);
    write_pair(&page, "Left", PANEL_TEXT, "%d", puzzle->left);
    bool is_eboc = puzzle->variant.scoring == SCORING_EBOC;
    if (is_eboc)
        write_leftover_cost(puzzle, &page);
    skip_rows(&page, 1);
    describe_choice(view, text);
    write_centered(&page, choice_style(view), text);
    if (is_eboc && page.rest.height >= tier_rows(&page))
        (tier_rows(&page) == TIER_TABLE_ROWS ? write_tier_table : write_tier_list)(view, &page);
    write_centered(&page, PANEL_HINT, puzzle->assisted && page.rest.height > 0 ? "(assisted)" : "");
    blocks_draw_keys(view, page.rest);
}

/* On the top of the board's frame, but within the window. */
static void draw_label(const struct blocks_view *view, int zoom)
{
    const char *label = view->window->label;
    struct rect frame = view->layout.frame;
    int width = text_width(label) + 2;
    int column = clamp_int((frame.x + frame.width / 2) / zoom - width / 2, 0,
                           view->scene->stage.columns - width);
    scene_text(view->scene, LAYER_TEXT, column, frame.y / zoom, PANEL_HIGHLIGHT, " %s ", label);
}

static void draw_strip(const struct blocks_view *view, int score)
{
    const struct puzzle *puzzle = view->puzzle;
    const char *label = view->window->label;
    struct rect frame = view->layout.frame;
    char text[TEXT_SIZE];
    struct style style = PANEL_TITLE;
    style.paper = PANEL_PAPER;
    name_level(puzzle, text);
    int left = clamp_int(view->window->stage->columns - STRIP_COLUMNS, 0, frame.x + 1);
    scene_text(view->scene, LAYER_TEXT, left, frame.y, style, " Score %d  %s%s %s%s%s", score,
               variant_has_levels(&puzzle->variant) ? "level " : "", text, label ? " " : "",
               label ? label : "", label ? " " : "");
    describe_choice(view, text);
    if (text[0])
        style.ink = choice_style(view).ink;
    else
        snprintf(text, sizeof text, "moves %d  largest %d", puzzle->moves, puzzle->largest);
    scene_text(view->scene, LAYER_TEXT, left, frame.y + frame.height - 1, style, " %s ", text);
    struct rect rest = {left + STRIP_COLUMNS, frame.y + frame.height - 1, .height = 1};
    rest.width = frame.x + frame.width - ARROW_COLUMNS - rest.x;
    blocks_draw_keys(view, rest);
}

void blocks_draw_status(const struct blocks_view *view)
{
    int score = board_animation_score(view->animation, view->puzzle);
    if (rect_is_empty(view->layout.sidebar)) {
        draw_strip(view, score);
        return;
    }
    int zoom = view->layout.sidebar_zoom;
    scene_zoom_text(view->scene, zoom);
    draw_sidebar(view, score, zoom);
    if (view->window->label)
        draw_label(view, zoom);
    scene_zoom_text(view->scene, 1);
}

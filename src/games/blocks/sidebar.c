/* The score and other figures: in the sidebar, or along the board's frame in a small window. */
#include "view.h"

#include <inttypes.h>
#include <stdio.h>

#include "ttycade/core/text.h"

enum {
    ESSENTIAL_ROWS = 8, /* of the sidebar, from the score down */
    KEY_ROWS = 4,
    MARGIN_DOTS = 4,
    WIDEST_LINE = 23,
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

PRINTF_LIKE(4)
static void write_pair(struct page *page, const char *label, struct style style, const char *format,
                       ...)
{
    char value[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    struct rect rest = page->rest;
    int width = min_int(rest.width - (rest.width > NARROWEST_LINE ? 2 : 0), WIDEST_LINE);
    int left = rest.x + (rest.width - width) / 2;
    if (rest.height > 0) {
        scene_text(page->scene, LAYER_TEXT, left, rest.y, PANEL_HINT, "%s", label);
        scene_text(page->scene, LAYER_TEXT, left + width - text_width(value), rest.y, style, "%s",
                   value);
    }
    skip_rows(page, 1);
}

static void write_centered(struct page *page, struct style style, const char *text)
{
    scene_text_centered(page->scene, LAYER_TEXT, page->rest.x + page->rest.width / 2, page->rest.y,
                        style, "%s", text);
    skip_rows(page, 1);
}

/* The dots at the top of the page that a picture may take, leaving `kept` rows for the rest. */
static struct rect room_for_art(const struct page *page, int kept)
{
    struct rect cells = page->rest;
    cells.height = max_int(0, cells.height - kept);
    return stage_dots(&page->scene->stage, cells);
}

static void skip_dots(struct page *page, int dots)
{
    const struct stage *stage = &page->scene->stage;
    skip_rows(page, divide_up(dots * stage->scale, stage->cell_height));
}

static void draw_logo(const struct blocks_view *view, struct page *page)
{
    const struct stage *stage = view->window->stage;
    struct rect room = room_for_art(page, ESSENTIAL_ROWS + 2);
    const struct sprite *sprite = sheet_find(&view->window->art->own, "blocks-logo");
    struct stage kind = {.ascii = stage_is_lettered(stage)};
    const struct drawing *logo = sprite_drawing(sprite, &kind, room.width, room.height);
    if (logo->width > room.width || logo->height > room.height) {
        write_centered(page, PANEL_TITLE, "B L O C K S");
        return;
    }
    int drop = stage_has_pixels(stage) ? MARGIN_DOTS : logo->height % 2;
    scene_image(view->scene, LAYER_TEXT, room.x + (room.width - logo->width) / 2, room.y + drop,
                drawing_image(logo, FACING_DOWN, 0));
    skip_dots(page, logo->height + drop);
}

/* The score once more, large, where there is room to spare. */
static void draw_large_score(const struct blocks_view *view, struct page *page, int score)
{
    enum { TALLEST_IN_CELLS = 6, TALLEST_IN_PIXELS = 20 };
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%d", score);
    bool is_pixels = stage_has_pixels(view->window->stage);
    struct rect room = room_for_art(page, ESSENTIAL_ROWS + KEY_ROWS);
    int tallest = is_pixels ? TALLEST_IN_PIXELS : TALLEST_IN_CELLS;
    if (room.height >= tallest && blocks_draw_digits(view, LAYER_TEXT, room.x + room.width / 2,
                                                     room.y, room.width, tallest, text))
        skip_dots(page, tallest + (is_pixels ? MARGIN_DOTS : 0));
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
    int kind = board_kind(&view->puzzle->board, at.column, at.row);
    return (struct style){tiles_color(view->puzzle->wants_hint ? 0 : kind), RGB_NONE, true};
}

/* Shown where there is room to spare, with the chosen group's line picked out. */
static void draw_tiers(const struct blocks_view *view, struct page *page)
{
    if (view->puzzle->variant.scoring != SCORING_EBOC ||
        page->rest.height < EBOC_TIER_COUNT + KEY_ROWS + 4)
        return;
    int reached = scoring_multiplier(SCORING_EBOC, view->chosen.size);
    skip_rows(page, 2);
    for (const struct tier *tier = EBOC_TIERS; tier < EBOC_TIERS + EBOC_TIER_COUNT; tier++) {
        char label[TEXT_SIZE];
        snprintf(label, sizeof label, "%d+ boxes", tier->smallest);
        bool is_reached = tier->multiplier == reached;
        write_pair(page, label, is_reached ? PANEL_TITLE : PANEL_HINT, "%sx%d",
                   is_reached ? "> " : "", tier->multiplier);
    }
}

static void draw_sidebar(const struct blocks_view *view, int score)
{
    const struct puzzle *puzzle = view->puzzle;
    struct rect bar = view->layout.sidebar;
    struct page page = {view->scene, {bar.x + 1, bar.y + 1, bar.width - 2, bar.height - 2}};
    char text[TEXT_SIZE];
    draw_logo(view, &page);
    skip_rows(&page, 1);
    draw_large_score(view, &page, score);
    write_pair(&page, "Score", PANEL_TITLE, "%d", score);
    int64_t best = view->window->best_score;
    write_pair(&page, "Best", PANEL_TEXT, "%" PRId64,
               max_int64(best, view->animation->highest_score));
    name_level(puzzle, text);
    write_pair(&page, variant_has_levels(&puzzle->variant) ? "Level" : "Rules", PANEL_TEXT, "%s",
               text);
    write_pair(&page, "Moves", PANEL_TEXT, "%d", puzzle->moves);
    write_pair(&page, "Largest", PANEL_TEXT, "%d", puzzle->largest);
    write_pair(&page, "Left", PANEL_TEXT, "%d", board_count(&puzzle->board));
    write_centered(&page, PANEL_HINT, puzzle->assisted ? "(assisted)" : "");
    describe_choice(view, text);
    write_centered(&page, choice_style(view), text);

    draw_tiers(view, &page);
    blocks_draw_keys(view, page.rest);
}

static void draw_strip(const struct blocks_view *view, int score)
{
    const struct puzzle *puzzle = view->puzzle;
    struct rect frame = view->layout.frame;
    char text[TEXT_SIZE];
    struct style style = PANEL_TITLE;
    style.paper = PANEL_PAPER;
    name_level(puzzle, text);
    int left = clamp_int(view->window->stage->columns - STRIP_COLUMNS, 0, frame.x + 1);
    scene_text(view->scene, LAYER_TEXT, left, frame.y, style, " Score %d  %s%s ", score,
               variant_has_levels(&puzzle->variant) ? "level " : "", text);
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
    if (rect_is_empty(view->layout.sidebar))
        draw_strip(view, score);
    else
        draw_sidebar(view, score);
}

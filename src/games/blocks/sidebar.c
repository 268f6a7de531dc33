/* The score, other figures and keys: in the sidebar, or on the board's frame in a small window. */
#include "view.h"

#include <inttypes.h>
#include <stdio.h>

#include "par.h"
#include "ttycade/core/text.h"

enum {
    FIGURE_ROWS = 12, /* from Score down to (assisted) */
    KEY_ROWS = 3,
    MARGIN_DOTS = 3,
    WIDEST_LINE = 23,
    ROOMY_LINE = 21, /* fits the longest labels and sentences */
    NARROWEST_LINE = 14,
    STRIP_COLUMNS = 24,
    TEXT_SIZE = 48,
};

/* The part of the sidebar that has yet to be written on, in cells. */
struct sidebar {
    struct scene *scene;
    struct rect rest;
};

static void skip_rows(struct sidebar *sidebar, int rows)
{
    sidebar->rest.y += rows;
    sidebar->rest.height -= rows;
}

/* The cells of the next line of text, without its margins. */
static struct rect next_line(const struct sidebar *sidebar)
{
    struct rect rest = sidebar->rest;
    int width = min_int(rest.width - (rest.width > NARROWEST_LINE ? 2 : 0), WIDEST_LINE);
    return (struct rect){rest.x + (rest.width - width) / 2, rest.y, width, 1};
}

static bool is_roomy(const struct sidebar *sidebar)
{
    return next_line(sidebar).width >= ROOMY_LINE;
}

PRINTF_LIKE(4)
static void write_pair(struct sidebar *sidebar, const char *label, struct style style,
                       const char *format, ...)
{
    char value[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    struct rect line = next_line(sidebar);
    scene_text(sidebar->scene, LAYER_TEXT, line.x, line.y, PANEL_HINT, "%s", label);
    scene_text(sidebar->scene, LAYER_TEXT, line.x + line.width - text_width(value), line.y, style,
               "%s", value);
    skip_rows(sidebar, 1);
}

static void write_centered(struct sidebar *sidebar, struct style style, const char *text)
{
    scene_text_centered(sidebar->scene, LAYER_TEXT, sidebar->rest.x + sidebar->rest.width / 2,
                        sidebar->rest.y, style, "%s", text);
    skip_rows(sidebar, 1);
}

/* The dots of up to `most` rows at the top of the sidebar, leaving `kept` rows for the rest. */
static struct rect room_for_art(const struct sidebar *sidebar, int most, int kept)
{
    struct rect cells = sidebar->rest;
    cells.height = clamp_int(cells.height - kept, 0, most);
    return stage_dots(&sidebar->scene->stage, cells);
}

static void skip_dots(struct sidebar *sidebar, int dots)
{
    const struct stage *stage = &sidebar->scene->stage;
    skip_rows(sidebar, divide_up(dots * stage->scale, stage->cell_height));
}

static void draw_logo(const struct blocks_view *view, struct sidebar *sidebar)
{
    enum { LOGO_ROWS = 4 };
    const struct stage *stage = view->window->stage;
    struct rect room = room_for_art(sidebar, LOGO_ROWS, FIGURE_ROWS);
    int drop = stage_has_pixels(stage) ? MARGIN_DOTS : !stage_is_lettered(stage);
    room.y += drop;
    room.height -= drop;
    int height = blocks_draw_lettering(view, "blocks-logo", room);
    if (height > 0)
        skip_dots(sidebar, height + drop);
    else
        write_centered(sidebar, PANEL_TITLE, "B L O C K S");
    skip_rows(sidebar, sidebar->rest.height > FIGURE_ROWS + KEY_ROWS);
}

static void name_level(const struct puzzle *puzzle, char text[static TEXT_SIZE])
{
    const struct variant *variant = &puzzle->variant;
    if (puzzle->level == BONUS_LEVEL)
        snprintf(text, TEXT_SIZE, "bonus");
    else if (variant_has_levels(variant))
        snprintf(text, TEXT_SIZE, "%d", puzzle->level);
    else if (variant_has_par(variant))
        snprintf(text, TEXT_SIZE, "par %d", puzzle->par.score);
    else
        snprintf(text, TEXT_SIZE, "%s", scoring_name(variant->scoring));
}

/* What the group under the cursor is worth, or else what the player is waiting for. */
static void describe_choice(const struct blocks_view *view, char text[static TEXT_SIZE])
{
    enum scoring scoring = view->puzzle->variant.scoring;
    int size = view->chosen.size;
    text[0] = '\0';
    if (view->puzzle->wants_hint)
        snprintf(text, TEXT_SIZE, "thinking...");
    else if (size >= SMALLEST_GROUP)
        snprintf(text, TEXT_SIZE, "%d boxes +%d", size, scoring_points(scoring, size));
}

static struct style choice_style(const struct blocks_view *view)
{
    struct spot at = view->puzzle->cursor;
    int kind = view->puzzle->wants_hint ? 0 : board_kind(&view->puzzle->board, at.column, at.row);
    return (struct style){kind_color(view->window->stage, kind), RGB_NONE, true};
}

/* What the boxes still on the board would cost, once the end is near. It is louder if stopping
 * there would lose the game. */
static void write_leftover_cost(const struct blocks_view *view, struct sidebar *sidebar)
{
    enum { NEAR_THE_END = 50, WARNING = 0xffaf5f, DANGER = 0xff5f5f };
    const struct puzzle *puzzle = view->puzzle;
    struct end_bonus bonus = scoring_end_bonus(SCORING_EBOC, puzzle->moves, puzzle->left);
    bool would_lose = puzzle->score - puzzle->end_bonus.total + bonus.total < 0;
    bool is_near =
        puzzle->phase == PUZZLE_PLAYING && puzzle->moves > 0 && puzzle->left <= NEAR_THE_END;
    if (puzzle->left > 0 && (is_near || view->awaits_end_card))
        write_pair(sidebar, is_roomy(sidebar) ? "Leftovers cost" : "Cost",
                   (struct style){would_lose ? DANGER : WARNING, RGB_NONE, .bold = would_lose},
                   "%d", -bonus.for_boxes_left);
    else
        skip_rows(sidebar, 1);
}

/* The next size of group that pays more than the chosen one does. */
static void write_next_tier(const struct blocks_view *view, struct sidebar *sidebar)
{
    const struct tier *tier = &EBOC_TIERS[EBOC_TIER_COUNT - 1];
    while (tier > EBOC_TIERS && tier->smallest <= view->chosen.size)
        tier--;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, is_roomy(sidebar) ? "Groups of %d or more" : "Groups of %d+",
             tier->smallest);
    write_centered(sidebar, PANEL_HINT, text);
    snprintf(text, sizeof text, is_roomy(sidebar) ? "score %d points a box" : "score %d a box",
             tier->multiplier);
    write_centered(sidebar, PANEL_HINT, text);
}

/* The meter, and the score at which the next thing is earned. */
static void write_progress(const struct blocks_view *view, struct sidebar *sidebar, int score)
{
    const struct puzzle *puzzle = view->puzzle;
    int par = puzzle->par.score;
    int stars = par_stars(par, score, puzzle->assisted);
    struct rect meter = next_line(sidebar);
    meter.height = blocks_par_meter_rows(view->window->stage);
    blocks_draw_par_meter(view, meter, score);
    skip_rows(sidebar, meter.height);
    if (puzzle->phase == PUZZLE_TALLIED)
        skip_rows(sidebar, 1);
    else if (stars < (puzzle->assisted ? MOST_ASSISTED_STARS : MOST_STARS))
        write_pair(sidebar, is_roomy(sidebar) ? "Next star at" : "Next star", PANEL_TEXT, "%d",
                   par_score_for_stars(par, stars + 1));
    else
        write_centered(sidebar, PANEL_HINT, puzzle->assisted ? "No third star" : "");
}

static void write_figures(const struct blocks_view *view, struct sidebar *sidebar)
{
    const struct puzzle *puzzle = view->puzzle;
    char level[TEXT_SIZE];
    name_level(puzzle, level);
    write_pair(sidebar, "Best", PANEL_TEXT, "%" PRId64,
               max_int64(view->window->best_score, view->animation->highest_score));
    write_pair(sidebar, variant_has_levels(&puzzle->variant) ? "Level" : "Rules", PANEL_TEXT, "%s",
               level);
    write_pair(sidebar, "Moves", PANEL_TEXT, "%d", puzzle->moves);
    write_pair(sidebar, "Largest", PANEL_TEXT, "%d", puzzle->largest);
    write_pair(sidebar, "Left", PANEL_TEXT, "%d", puzzle->left);
    if (puzzle->variant.scoring == SCORING_EBOC)
        write_leftover_cost(view, sidebar);
    skip_rows(sidebar, 1);
}

static void write_puzzle_figures(const struct blocks_view *view, struct sidebar *sidebar, int score)
{
    const struct puzzle *puzzle = view->puzzle;
    write_pair(sidebar, "Par", PANEL_TEXT, "%d", puzzle->par.score);
    write_progress(view, sidebar, score);
    if (view->window->best_score > 0)
        write_pair(sidebar, "Best", PANEL_TEXT, "%" PRId64, view->window->best_score);
    else
        skip_rows(sidebar, 1);
    write_pair(sidebar, "Moves", PANEL_TEXT, "%d", puzzle->moves);
    write_pair(sidebar, "Left", PANEL_TEXT, "%d", puzzle->left);
}

/* What the chosen group is worth, and what would be worth more. */
static void write_advice(const struct blocks_view *view, struct sidebar *sidebar)
{
    char text[TEXT_SIZE];
    describe_choice(view, text);
    write_centered(sidebar, choice_style(view), text);
    if (view->puzzle->phase != PUZZLE_PLAYING)
        return;
    if (view->puzzle->variant.scoring == SCORING_EBOC)
        write_next_tier(view, sidebar);
    else
        write_centered(sidebar, PANEL_HINT,
                       is_roomy(sidebar) ? "Clearing earns 1000" : "Clear for 1000");
}

/* At the foot of some `spare` cells or, if they are too few and a row is free, under the board. */
static void draw_keys(const struct blocks_view *view, struct rect spare)
{
    const struct game_window *window = view->window;
    if (window->player < 0)
        return; /* a watcher has none of these keys */
    const struct hint_style style = {
        {PANEL_TEXT.ink, PANEL_PAPER}, {PANEL_HINT.ink, PANEL_PAPER}, .gap = 2};
    const char(*names)[KEY_NAME_SIZE] = window->key_names;
    const struct key_hint *fullest_first[] = {
        KEY_HINTS({names[PUZZLE_POP], "pop"}, {names[PUZZLE_NEXT], "next"},
                  {names[PUZZLE_HINT], "hint"}, {names[PUZZLE_UNDO], "undo"},
                  {names[PUZZLE_REDO], "redo"}, {window->help_key, "help"},
                  {window->quit_key, "quit"}),
        KEY_HINTS({window->help_key, "help"}, {window->quit_key, "quit"}),
        KEY_HINTS({window->help_key, "help"}),
        NULL,
    };
    const struct key_hint **wanted = fullest_first + (view->puzzle->phase != PUZZLE_PLAYING);
    const struct stage *stage = &view->scene->stage;
    int zoom = stage->cell_height / window->stage->cell_height;
    struct rect frame = view->layout.frame;
    struct rect sidebar = view->layout.sidebar;
    int below = divide_up(max_int(frame.y + frame.height, sidebar.y + sidebar.height), zoom);
    int rows_below = stage->rows - below;
    if (rows_below > 0 &&
        key_hints_rows(*wanted, &style, spare.width) > spare.height - !stage_has_pixels(stage))
        spare = (struct rect){0, below + (rows_below > 1), stage->columns, 1};

    for (const struct key_hint **hints = wanted; *hints; hints++) {
        int rows = key_hints_rows(*hints, &style, spare.width);
        if (rows <= spare.height) {
            key_hints_draw(
                *hints, &style, view->scene,
                (struct rect){spare.x, spare.y + spare.height - rows, spare.width, rows});
            return;
        }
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
    struct sidebar sidebar = {view->scene,
                              zoomed_inside(rect_grown(view->layout.sidebar, -1), zoom)};
    draw_logo(view, &sidebar);
    write_pair(&sidebar, "Score", PANEL_TITLE, "%d", score);
    if (variant_has_par(&puzzle->variant))
        write_puzzle_figures(view, &sidebar, score);
    else
        write_figures(view, &sidebar);
    write_advice(view, &sidebar);
    write_centered(&sidebar, PANEL_TEXT,
                   puzzle->assisted && sidebar.rest.height > 0 ? "(assisted)" : "");
    draw_keys(view, sidebar.rest);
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
    rest.width = frame.x + frame.width - 1 - blocks_scroll_count_width(view) - rest.x;
    draw_keys(view, rest);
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

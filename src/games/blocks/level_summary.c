/* The panel that reads out a finished level, a line at a time. */
#include "view.h"

#include <stdio.h>

#include "par.h"
#include "ttycade/core/text.h"

enum { PANEL_COLUMNS = 30, PANEL_ROWS = 11, TIGHT_ROWS = 8, TEXT_SIZE = 48 };

static void write_title(const struct puzzle *puzzle, bool is_complete, char text[static TEXT_SIZE])
{
    bool has_levels = variant_has_levels(&puzzle->variant);
    bool is_clear = puzzle->left == 0;
    if (is_complete && puzzle_is_lost(puzzle))
        snprintf(text, TEXT_SIZE, "GAME OVER");
    else if (is_complete && has_levels && puzzle_is_decided(puzzle))
        snprintf(text, TEXT_SIZE, "YOU WIN!");
    else if (is_complete && variant_has_par(&puzzle->variant))
        snprintf(text, TEXT_SIZE, "%d%% OF PAR", par_percent(puzzle->par.score, puzzle->score));
    else if (!has_levels || puzzle->level == BONUS_LEVEL)
        snprintf(text, TEXT_SIZE, is_clear ? "BOARD CLEARED" : "NO MOVES LEFT");
    else
        snprintf(text, TEXT_SIZE, "LEVEL %d %s", puzzle->level, is_clear ? "CLEARED" : "OVER");
}

/* Returns the points that the line stands for. */
static int write_line(const struct puzzle *puzzle, enum tally_line line,
                      char text[static TEXT_SIZE])
{
    int left = puzzle->left;
    if (line == TALLY_GROUPS) {
        snprintf(text, TEXT_SIZE, "Groups popped");
        return puzzle->score - puzzle->end_bonus.total - puzzle->opening_score;
    }
    if (line == TALLY_MOVES) {
        snprintf(text, TEXT_SIZE, "%d move%s", puzzle->moves, text_plural(puzzle->moves, "s"));
        return puzzle->end_bonus.for_moves;
    }
    if (left == 0)
        snprintf(text, TEXT_SIZE, "Nothing left");
    else
        snprintf(text, TEXT_SIZE, "%d box%s left", left, text_plural(left, "es"));
    return puzzle->end_bonus.for_boxes_left;
}

static void add_tally(const struct blocks_view *view, struct panel *panel)
{
    enum { GAIN = 0x87ffff, LOSS = 0xff875f };
    for (int line = 0; line < TALLY_LINES; line++) {
        if (!board_animation_has_tally_line(view->puzzle->variant.scoring, line))
            continue;
        char label[TEXT_SIZE];
        char value[TEXT_SIZE];
        int points = write_line(view->puzzle, line, label);
        snprintf(value, sizeof value, "%+d", points);
        if (timeline_reached(&view->animation->tally, view->animation->tally_lines[line]))
            panel_add_value(panel, label, (struct style){points < 0 ? LOSS : GAIN, RGB_NONE},
                            value);
        else
            panel_add_blank(panel);
    }
}

/* Over the middle of the board, but within the window. A cleared board's banner goes above it. */
static struct rect place_panel(const struct blocks_view *view, int zoom)
{
    enum { BANNER_ROWS = 6 };
    const struct stage *stage = &view->scene->stage;
    struct rect frame = view->layout.frame;
    struct rect panel = {.width = min_int(PANEL_COLUMNS, stage->columns),
                         .height = stage->rows < PANEL_ROWS ? TIGHT_ROWS : PANEL_ROWS};
    int above = (frame.height / zoom - panel.height) / 2;
    if (blocks_is_celebrating(view) && frame.y / zoom + BANNER_ROWS + panel.height <= stage->rows)
        above = max_int(above + 1, BANNER_ROWS);
    panel.x = clamp_int((frame.x + frame.width / 2) / zoom - panel.width / 2, 0,
                        stage->columns - panel.width);
    panel.y = clamp_int(frame.y / zoom + above, 0, stage->rows - panel.height);
    return panel;
}

static void draw_panel(const struct blocks_view *view, struct rect cells)
{
    const struct puzzle *puzzle = view->puzzle;
    const struct board_animation *animation = view->animation;
    bool is_roomy = cells.height == PANEL_ROWS;
    bool is_complete = puzzle->phase == PUZZLE_TALLIED;
    struct panel panel = {0};
    char text[TEXT_SIZE];
    write_title(puzzle, is_complete, text);
    panel_add(&panel, PANEL_TITLE, "%s", text);
    if (is_roomy)
        panel_add_blank(&panel);
    add_tally(view, &panel);
    if (is_roomy)
        panel_add_blank(&panel);
    snprintf(text, sizeof text, "%d", board_animation_score(animation, puzzle));
    if (timeline_reached(&animation->tally, animation->tally_count))
        panel_add_value(&panel, "Score", PANEL_TITLE, text);
    while (panel_size(&panel).height < cells.height - 1)
        panel_add_blank(&panel);
    if (puzzle_can_continue(puzzle) && view->window->player >= 0) {
        const char *key = view->window->key_names[PUZZLE_POP];
        panel_add(&panel, PANEL_HINT, "%s to %s", *key ? key : "Click",
                  is_complete && puzzle_is_decided(puzzle) ? "play again" : "continue");
    }
    panel_draw_at(&panel, view->scene, LAYER_TEXT, cells);
}

/* In place of the last tally, whose result is for the end card to tell: until then, the last move
 * can still be taken back. */
static void draw_last_chance(const struct blocks_view *view, struct rect cells)
{
    const char(*names)[KEY_NAME_SIZE] = view->window->key_names;
    struct panel panel = {0};
    panel_add(&panel, PANEL_TITLE, "No moves left");
    panel_add_hints(&panel, KEY_HINTS({names[PUZZLE_POP], "finish"}, {names[PUZZLE_UNDO], "undo"}));
    struct rect size = panel_size(&panel);
    cells.y += (cells.height - size.height) / 2;
    cells.height = size.height;
    panel_draw_at(&panel, view->scene, LAYER_TEXT, cells);
}

void blocks_draw_tally(const struct blocks_view *view)
{
    const struct game_window *window = view->window;
    const struct board_animation *animation = view->animation;
    if (view->puzzle->phase == PUZZLE_PLAYING)
        return;
    int zoom = stage_text_zoom(window->stage);
    scene_zoom_text(view->scene, zoom);
    struct rect panel = place_panel(view, zoom);
    if (blocks_is_celebrating(view))
        blocks_draw_celebration(view, stage_dots(&view->scene->stage, panel).y);
    bool has_panel = !window->is_covered && !window->is_preview &&
                     timeline_reached(&animation->tally, animation->tally_title);
    if (has_panel && !view->awaits_end_card)
        draw_panel(view, panel);
    else if (has_panel && view->puzzle->left > 0 && puzzle_can_continue(view->puzzle))
        draw_last_chance(view, panel);
    scene_zoom_text(view->scene, 1);
}

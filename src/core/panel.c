/* Collects a panel's lines, lays them out, and draws them in their box. */
#include "ttycade/core/panel.h"

#include <stdio.h>
#include <string.h>

#include "ttycade/core/text.h"

enum { BORDER_ROWS = 2 };

const struct style PANEL_TITLE = {.ink = PANEL_GOLD, .paper = RGB_NONE, .bold = true};
const struct style PANEL_TEXT = {.ink = 0xeeeeee, .paper = RGB_NONE};
const struct style PANEL_HINT = {.ink = 0x87afd7, .paper = RGB_NONE};
const struct style PANEL_HIGHLIGHT = {.ink = PANEL_GOLD, .paper = PANEL_PAPER, .reverse = true};

void panel_add(struct panel *panel, struct style style, const char *format, ...)
{
    if (panel->count == PANEL_MAX_LINES)
        return;
    struct panel_line *line = &panel->lines[panel->count++];
    line->style = style;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

void panel_add_blank(struct panel *panel)
{
    panel_add(panel, PANEL_TEXT, "%s", "");
}

void panel_add_value(struct panel *panel, const char *label, struct style style, const char *value)
{
    panel_add(panel, PANEL_TEXT, "%s", label);
    struct panel_line *line = &panel->lines[panel->count - 1];
    line->value_style = style;
    snprintf(line->value, sizeof line->value, "%s", value);
}

/* The bytes of as many whole words as fit; failing that, of as many characters, and at least one.
 */
static int first_line_size(const char *text, int max_width)
{
    int size = 0;
    int whole_words = 0;
    int width = 0;
    for (const char *next = text; *next; size = (int)(next - text)) {
        if (*next == ' ' && next[-1] != ' ')
            whole_words = size;
        width += text_code_width(text_next(&next));
        if ((width > max_width && size > 0) || next - text >= PANEL_LINE_SIZE)
            return whole_words > 0 ? whole_words : size;
    }
    return size;
}

void panel_add_wrapped(struct panel *panel, struct style style, const char *text, int width)
{
    while (*(text += strspn(text, " "))) {
        int size = first_line_size(text, width);
        panel_add(panel, style, "%.*s", size, text);
        text += size;
    }
}

struct rect panel_size(const struct panel *panel)
{
    struct rect cells = {.height = panel->count + BORDER_ROWS};
    for (int i = 0; i < panel->count; i++)
        cells.width = max_int(cells.width, text_width(panel->lines[i].text) + 2 * PANEL_MARGIN);
    return cells;
}

struct rect panel_centered(const struct panel *panel, const struct stage *stage)
{
    struct rect cells = panel_size(panel);
    if (cells.height > stage->rows)
        for (int i = 0; i < panel->count; i++)
            cells.height -= !panel->lines[i].text[0];
    if (cells.width - 2 * (PANEL_MARGIN - 1) <= stage->columns)
        cells.width = min_int(cells.width, stage->columns); /* margins go before the border does */
    cells.x = max_int(1 - PANEL_MARGIN, (stage->columns - cells.width) / 2);
    cells.y = max_int(-1, (stage->rows + panel->rows_above - cells.height) / 2);
    return cells;
}

int panel_row(const struct panel *panel, struct rect cells, int line)
{
    bool drops_blanks = panel->count + BORDER_ROWS > cells.height;
    int row = cells.y + 1;
    for (int i = 0; i < line; i++)
        row += !drops_blanks || panel->lines[i].text[0];
    return row;
}

void panel_draw_lines(const struct panel *panel, struct scene *scene, enum layer layer,
                      struct rect cells)
{
    int right = cells.x + cells.width;
    int middle =
        right > scene->stage.columns ? scene->stage.columns / 2 : cells.x + cells.width / 2;
    for (int i = 0; i < panel->count; i++) {
        const struct panel_line *line = &panel->lines[i];
        int row = panel_row(panel, cells, i);
        if (line->value[0]) {
            scene_text(scene, layer, cells.x + PANEL_MARGIN, row, line->style, "%s", line->text);
            scene_text(scene, layer, right - PANEL_MARGIN - text_width(line->value), row,
                       line->value_style, "%s", line->value);
        } else if (line->text[0]) {
            /* A line that is too long loses its end, not its beginning. */
            scene_text_centered(scene, layer, max_int(middle, text_width(line->text) / 2), row,
                                line->style, "%s", line->text);
        }
    }
}

static void fill_rounded(struct scene *scene, enum layer layer, struct rect dots, rgb color)
{
    scene_fill(scene, layer, (struct rect){dots.x + 1, dots.y, dots.width - 2, dots.height}, color);
    scene_fill(scene, layer, (struct rect){dots.x, dots.y + 1, dots.width, dots.height - 2}, color);
}

static void draw_bevel(struct scene *scene, enum layer layer, struct rect dots)
{
    fill_rounded(scene, layer, dots, PANEL_SHADOW);
    fill_rounded(scene, layer, rect_grown(dots, -1), PANEL_BORDER_LIGHT);
    fill_rounded(scene, layer, rect_grown(dots, -2), PANEL_BORDER);
    fill_rounded(scene, layer, rect_grown(dots, -3), PANEL_PAPER);
}

static void draw_border(struct scene *scene, enum layer layer, struct rect cells)
{
    enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, ACROSS, UPRIGHT };
    static const char *const PIECES[2][6] = {{"┌", "┐", "└", "┘", "─", "│"},
                                             {".", ".", "'", "'", "-", "|"}};
    const char *const *piece = PIECES[scene->stage.ascii];
    struct style style = {.ink = PANEL_BORDER, .paper = RGB_NONE};
    int right = cells.x + cells.width - 1;
    int bottom = cells.y + cells.height - 1;
    for (int column = cells.x + 1; column < right; column++) {
        scene_text(scene, layer, column, cells.y, style, "%s", piece[ACROSS]);
        scene_text(scene, layer, column, bottom, style, "%s", piece[ACROSS]);
    }
    for (int row = cells.y; row <= bottom; row++) {
        int opening = UPRIGHT;
        int closing = UPRIGHT;
        if (row == cells.y || row == bottom) {
            opening = row == cells.y ? TOP_LEFT : BOTTOM_LEFT;
            closing = row == cells.y ? TOP_RIGHT : BOTTOM_RIGHT;
        }
        scene_text(scene, layer, cells.x, row, style, "%s", piece[opening]);
        scene_text(scene, layer, right, row, style, "%s", piece[closing]);
    }
}

void panel_draw_box(struct scene *scene, enum layer layer, struct rect cells)
{
    struct rect dots = stage_dots(&scene->stage, cells);
    if (stage_has_pixels(&scene->stage)) {
        draw_bevel(scene, layer, dots);
    } else {
        scene_fill(scene, layer, dots, PANEL_PAPER);
        draw_border(scene, layer, cells);
    }
}

void panel_draw_at(const struct panel *panel, struct scene *scene, enum layer layer,
                   struct rect cells)
{
    panel_draw_box(scene, layer, cells);
    panel_draw_lines(panel, scene, layer, cells);
}

void panel_draw(const struct panel *panel, struct scene *scene)
{
    panel_draw_at(panel, scene, LAYER_OVERLAY, panel_centered(panel, &scene->stage));
}

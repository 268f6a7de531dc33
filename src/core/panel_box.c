/* The border and paper of a panel, in each look. */
#include "ttycade/core/panel.h"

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

static void draw_lines(struct scene *scene, enum layer layer, struct rect cells)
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
        draw_lines(scene, layer, cells);
    }
}

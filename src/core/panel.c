/* The box that messages are shown in, the same in every game. */
#include "ttycade/core/scene.h"

enum { PAPER = 0x121228, BORDER = 0x5f87d7, BORDER_LIGHT = 0xafd7ff, SHADOW = 0x05050f };

const struct style PANEL_TITLE = {.ink = 0xffd75f, .paper = RGB_NONE, .bold = true};
const struct style PANEL_TEXT = {.ink = 0xeeeeee, .paper = RGB_NONE};
const struct style PANEL_HINT = {.ink = 0x87afd7, .paper = RGB_NONE};

static void fill_rounded(struct scene *scene, enum layer layer, struct rect dots, rgb color)
{
    scene_fill(scene, layer, (struct rect){dots.x + 1, dots.y, dots.width - 2, dots.height}, color);
    scene_fill(scene, layer, (struct rect){dots.x, dots.y + 1, dots.width, dots.height - 2}, color);
}

static void draw_bevel(struct scene *scene, enum layer layer, struct rect dots)
{
    fill_rounded(scene, layer, dots, SHADOW);
    fill_rounded(scene, layer, rect_grown(dots, -1), BORDER_LIGHT);
    fill_rounded(scene, layer, rect_grown(dots, -2), BORDER);
    fill_rounded(scene, layer, rect_grown(dots, -3), PAPER);
}

static void draw_lines(struct scene *scene, enum layer layer, struct rect cells)
{
    enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, ACROSS, UPRIGHT };
    static const char *const PIECES[2][6] = {{"┌", "┐", "└", "┘", "─", "│"},
                                             {".", ".", "'", "'", "-", "|"}};
    const char *const *piece = PIECES[scene->stage.ascii];
    struct style style = {.ink = BORDER, .paper = RGB_NONE};
    int right = cells.x + cells.width - 1;
    int bottom = cells.y + cells.height - 1;
    for (int column = cells.x + 1; column < right; column++) {
        scene_text(scene, layer, column, cells.y, style, "%s", piece[ACROSS]);
        scene_text(scene, layer, column, bottom, style, "%s", piece[ACROSS]);
    }
    for (int row = cells.y; row <= bottom; row++) {
        int edge = row == cells.y ? TOP_LEFT : row == bottom ? BOTTOM_LEFT : UPRIGHT;
        scene_text(scene, layer, cells.x, row, style, "%s", piece[edge]);
        scene_text(scene, layer, right, row, style, "%s", piece[edge + (edge != UPRIGHT)]);
    }
}

void scene_panel(struct scene *scene, enum layer layer, struct rect cells)
{
    struct rect dots = stage_dots(&scene->stage, cells);
    if (stage_has_pixels(&scene->stage)) {
        draw_bevel(scene, layer, dots);
    } else {
        scene_fill(scene, layer, dots, PAPER);
        draw_lines(scene, layer, cells);
    }
}

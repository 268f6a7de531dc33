/* A caption: a panel near the foot of the picture. */
#include "ttycade/media/caption.h"

#include "ttycade/core/panel.h"

enum { ROWS_BELOW = 2 /* where the key overlay goes */ };

void caption_draw(const char *text, struct scene *scene)
{
    static const struct style WORDS = {.ink = 0xffffff, .paper = RGB_NONE, .bold = true};
    const struct stage *stage = &scene->stage;
    scene_zoom_text(scene, stage_text_zoom(stage));
    struct panel panel = {0};
    panel_add_wrapped(&panel, WORDS, text, stage->columns - 4 * PANEL_MARGIN);
    struct rect cells = panel_size(&panel);
    cells.x = (stage->columns - cells.width) / 2;
    cells.y = max_int(0, stage->rows - ROWS_BELOW - cells.height);
    if (panel.count > 0)
        panel_draw_at(&panel, scene, LAYER_OVERLAY, cells);
    scene_zoom_text(scene, 1);
}

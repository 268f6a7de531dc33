/* Lays out a panel of text. */
#include "text_panel.h"

#include <stdio.h>

#include "ttycade/core/text.h"

enum { MARGIN = 3 };

void text_panel_add(struct text_panel *panel, struct style style, const char *format, ...)
{
    if (panel->count == TEXT_PANEL_MAX_LINES)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(panel->lines[panel->count].text, sizeof panel->lines->text, format, arguments);
    va_end(arguments);
    panel->lines[panel->count++].style = style;
}

void text_panel_skip(struct text_panel *panel)
{
    text_panel_add(panel, PANEL_TEXT, "%s", "");
}

void text_panel_draw(const struct text_panel *panel, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    bool is_tight = panel->count + 2 > stage->rows;
    int width = 0;
    int height = 2;
    for (int i = 0; i < panel->count; i++) {
        width = max_int(width, text_width(panel->lines[i].text) + 2 * MARGIN);
        height += !is_tight || panel->lines[i].text[0];
    }
    if (width - 2 * (MARGIN - 1) <= stage->columns)
        width = min_int(width, stage->columns); /* the margins go before the border does */
    struct rect cells = {max_int(1 - MARGIN, (stage->columns - width) / 2),
                         max_int(-1, (stage->rows + panel->rows_above - height) / 2), width,
                         height};
    scene_panel(scene, LAYER_OVERLAY, cells);
    int middle = min_int(cells.x + width / 2, stage->columns / 2);
    for (int i = 0, row = cells.y + 1; i < panel->count; i++) {
        /* A line that is too long loses its end, not its beginning. */
        const char *text = panel->lines[i].text;
        if (!is_tight || *text)
            scene_text_centered(scene, LAYER_OVERLAY, max_int(middle, text_width(text) / 2), row++,
                                panel->lines[i].style, "%s", text);
    }
}

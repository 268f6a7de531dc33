/* Rows that say what some keys are for. */
#include "ttycade/core/panel.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "ttycade/core/text.h"

void panel_add_hints(struct panel *panel, const struct key_hint *hints)
{
    char line[PANEL_LINE_SIZE] = "";
    for (; hints->key; hints++) {
        size_t size = strlen(line);
        if (*hints->key)
            snprintf(line + size, sizeof line - size, "%s%s %s", size ? "   " : "", hints->key,
                     hints->purpose);
    }
    if (*line)
        panel_add(panel, PANEL_HINT, "%s", line);
}

/* With the gap that follows it. */
static int width_of(const struct key_hint *hint, const struct hint_style *style)
{
    return *hint->key ? text_width(hint->key) + 1 + text_width(hint->purpose) + style->gap : 0;
}

/* Returns the first that does not fit. A row's `width` includes a blank at either end. */
static const struct key_hint *fill_row(const struct key_hint *hints, const struct hint_style *style,
                                       int columns, int *width)
{
    *width = 2 - style->gap;
    for (; hints->key && *width + width_of(hints, style) <= columns; hints++)
        *width += width_of(hints, style);
    return hints;
}

int key_hints_rows(const struct key_hint *hints, const struct hint_style *style, int columns)
{
    int rows = 0;
    for (int width; hints->key; rows++) {
        const struct key_hint *rest = fill_row(hints, style, columns, &width);
        if (rest == hints)
            return INT_MAX;
        hints = rest;
    }
    return rows;
}

void key_hints_draw(const struct key_hint *hints, const struct hint_style *style,
                    struct scene *scene, struct rect cells)
{
    for (int row = cells.y, width; row < cells.y + cells.height; row++) {
        const struct key_hint *rest = fill_row(hints, style, cells.width, &width);
        int column = cells.x + (cells.width - width) / 2;
        for (; hints < rest; column += width_of(hints++, style)) {
            if (!*hints->key)
                continue;
            scene_text(scene, LAYER_TEXT, column, row, style->key, " %s ", hints->key);
            scene_text(scene, LAYER_TEXT, column + text_width(hints->key) + 2, row, style->purpose,
                       "%s%*s", hints->purpose, style->gap - 1, "");
        }
    }
}

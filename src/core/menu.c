/* A panel's menu, and choosing from it with the arrows, Enter and the mouse. */
#include "ttycade/core/panel.h"

void panel_add_menu(struct panel *panel, const struct menu_item *items, int count, int chosen)
{
    struct table table = {"rll"};
    for (const struct menu_item *item = items; item < items + count; item++)
        table_add(&table, item->value ? " %s\t%s\t%s " : " %s\t%s ", item->key, item->label,
                  item->value);
    struct panel_line *first = &panel->lines[panel->count];
    panel_add_table(panel, &table);
    for (int i = 0; first + i < panel->lines + panel->count; i++) {
        first[i].is_item = true;
        first[i].verb = items[i].verb;
        first[i].style = i == chosen ? PANEL_HIGHLIGHT : PANEL_TEXT;
    }
}

int menu_event(const struct panel *panel, struct rect cells, const struct event *event, int *chosen)
{
    int first = 0;
    int count = 0;
    for (int i = panel->count; i-- > 0; count += panel->lines[i].is_item)
        first = panel->lines[i].is_item ? i : first;
    if (count == 0)
        return MENU_NO_ITEM;

    if (event->kind == EVENT_MOUSE) {
        struct rect items = {cells.x, panel_row(panel, cells, first), cells.width, count};
        if (!rect_contains(items, event->mouse.column, event->mouse.row))
            return MENU_NO_ITEM;
        *chosen = event->mouse.row - items.y;
        return event->mouse.kind == MOUSE_PRESS ? panel->lines[first + *chosen].verb : MENU_NO_ITEM;
    }
    uint32_t code = event_is_keystroke(event) && !event->key.modifiers ? event->key.code : 0;
    if (code == KEYCODE_DOWN)
        *chosen = (*chosen + 1) % count;
    if (code == KEYCODE_UP)
        *chosen = (*chosen > 0 ? *chosen : count) - 1;
    bool is_taken = code == KEYCODE_ENTER && event->phase != PHASE_REPEAT && *chosen >= 0;
    return is_taken ? panel->lines[first + *chosen].verb : MENU_NO_ITEM;
}

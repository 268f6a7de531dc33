/* Puts the menu's picture together, with the lines of help under it. */
#include "view.h"

#include "cabinet.h"
#include "scenery.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* The most needed come first, since a narrow window drops the last. */
static const struct hint {
    int verb;
    const char *purpose;
    const char *keys, *ascii_keys; /* NULL for the verb's first key */
} HINTS[] = {
    {MENU_PLAY, "play"},
    {MENU_WATCH, "watch"},
    {COMMON_HELP, "help"},
    {COMMON_QUIT, "quit"},
    {MENU_NEXT, "game", "←→", "Left/Right"},
    {MENU_NEXT_MODE, "mode", "↑↓", "Up/Down"},
    {MENU_SCORES, "top ten"},
};

enum { HINT_GAP = 3 };

static void draw_hints(const struct menu *menu, int row, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    struct hint shown[COUNT_OF(HINTS)];
    size_t count = 0;
    int width = -HINT_GAP;
    for (const struct hint *hint = HINTS; hint < HINTS + COUNT_OF(HINTS); hint++) {
        const char *keys = !hint->keys    ? menu->keys.names[hint->verb]
                           : stage->ascii ? hint->ascii_keys
                                          : hint->keys;
        int more = HINT_GAP + text_width(keys) + 1 + text_width(hint->purpose);
        if (hint->verb == MENU_WATCH && menu->others.count == 0)
            continue;
        if (width + more >= stage->columns)
            break;
        width += more;
        shown[count++] = (struct hint){hint->verb, hint->purpose, keys};
    }
    int column = (stage->columns - width) / 2;
    for (size_t i = 0; i < count; i++) {
        scene_text(scene, LAYER_TEXT, column, row, PANEL_TITLE, "%s ", shown[i].keys);
        column += text_width(shown[i].keys) + 1;
        scene_text(scene, LAYER_TEXT, column, row, PANEL_HINT, "%s%*s", shown[i].purpose, HINT_GAP,
                   "");
        column += text_width(shown[i].purpose) + HINT_GAP;
    }
}

static void draw_arrow(struct scene *scene, struct rect cells, char arrow)
{
    if (!rect_is_empty(cells))
        scene_text(scene, LAYER_TEXT, cells.x + cells.width / 2, cells.y + cells.height / 2 - 1,
                   PANEL_TITLE, "%c", arrow);
}

void menu_draw(struct menu *menu, const struct environment *environment, struct scene *scene)
{
    struct layout layout = layout_of(menu, &scene->stage);
    bool needs_scenery = scene_needs_scenery(scene, (uint64_t)menu->chosen);
    for (int i = 0; i < menu->count; i++)
        if (!rect_is_empty(layout.cabinets[i].whole))
            demo_draw_part(menu_entry_demo(&menu->entries[i]), environment, scene,
                           layout_unzoomed(&layout, layout.cabinets[i].screen));
    scene_zoom_text(scene, layout.zoom);
    if (needs_scenery)
        menu_draw_scenery(&layout, environment->art, scene);
    for (int i = 0; i < menu->count; i++) {
        if (rect_is_empty(layout.cabinets[i].whole))
            continue;
        if (needs_scenery)
            cabinet_draw_body(menu, i, &layout.cabinets[i], environment, scene);
        cabinet_draw_face(menu, i, &layout.cabinets[i], scene);
    }
    draw_arrow(scene, layout.previous, '<');
    draw_arrow(scene, layout.next, '>');

    const struct menu_entry *entry = &menu->entries[menu->chosen];
    const char *summary = entry->modes[entry->mode].summary ? entry->modes[entry->mode].summary
                                                            : entry->game->summary;
    const char *welcome = menu->is_touched ? NULL : environment->settings->welcome;
    if (welcome || text_width(summary) <= scene->stage.columns)
        scene_text_centered(scene, LAYER_TEXT, scene->stage.columns / 2, layout.summary_row,
                            welcome ? PANEL_TITLE : PANEL_TEXT, "%s", welcome ? welcome : summary);
    draw_hints(menu, layout.keys_row, scene);
    scene_zoom_text(scene, 1);
}

/* Puts the menu's picture together, with the lines of help under it. */
#include "view.h"

#include <stdio.h>

#include "ttycade/core/text.h"
#include "ttycade/store/daily.h"

/* The most needed come first, since a narrow window drops the last. */
static void draw_hints(const struct game_menu *menu, int row, struct scene *scene)
{
    const char(*names)[KEY_NAME_SIZE] = menu->keys.names;
    bool is_ascii = scene->stage.ascii;
    key_hints_draw(KEY_HINTS({names[MENU_PLAY], "play"},
                             {menu->others.count > 0 ? names[MENU_WATCH] : "", "watch"},
                             {names[COMMON_HELP], "help"}, {names[COMMON_QUIT], "quit"},
                             {is_ascii ? "Left/Right" : "←→", "game"},
                             {is_ascii ? "Up/Down" : "↑↓", "mode"},
                             {names[MENU_SCORES], "top ten"}),
                   &(struct hint_style){PANEL_TITLE, PANEL_HINT, .gap = 3}, scene,
                   (struct rect){0, row, scene->stage.columns, 1});
}

/* What the chosen mode is, unless there is a `welcome`. */
static void draw_summary(const struct game_menu *menu, const char *welcome, int row,
                         struct scene *scene)
{
    const struct menu_entry *entry = &menu->entries[menu->chosen];
    const struct menu_mode *mode = &entry->modes[entry->mode];
    const char *summary = mode->summary ? mode->summary : entry->game->summary;
    char daily[128];
    if (mode->is_daily) {
        snprintf(daily, sizeof daily, "%s: %s", daily_names(menu->day).words,
                 mode->is_played && !mode->has_save
                     ? "practise now, or come back after midnight UTC"
                     : "the same for everyone, and your first try counts");
        summary = daily;
    }
    if (welcome || text_width(summary) <= scene->stage.columns)
        scene_text_centered(scene, LAYER_TEXT, scene->stage.columns / 2, row,
                            welcome ? PANEL_TITLE : PANEL_TEXT, "%s", welcome ? welcome : summary);
}

static void draw_arrow(struct scene *scene, struct rect cells, char arrow)
{
    if (!rect_is_empty(cells))
        scene_text(scene, LAYER_TEXT, cells.x + cells.width / 2, cells.y + cells.height / 2 - 1,
                   PANEL_TITLE, "%c", arrow);
}

void game_menu_draw(struct game_menu *menu, const struct environment *environment,
                    struct scene *scene)
{
    struct menu_layout layout = layout_of(menu, &scene->stage);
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

    draw_summary(menu, menu->is_touched ? NULL : environment->welcome, layout.summary_row, scene);
    draw_hints(menu, layout.keys_row, scene);
    scene_zoom_text(scene, 1);
}

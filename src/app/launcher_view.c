/* Draws the menu. */
#include "launcher_view.h"

#include "launcher_layout.h"

void menu_draw(struct menu *menu, struct scene *scene)
{
    struct layout layout = layout_of(menu);
    for (int i = 0; i < menu->count; i++) {
        const struct cabinet *cabinet = &layout.cabinets[i];
        if (rect_is_empty(cabinet->whole))
            continue;
        struct style style = {RGB_NONE, RGB_NONE, .reverse = i == menu->chosen};
        scene_text(scene, LAYER_TEXT, cabinet->marquee.x, cabinet->marquee.y, style, "%d %s", i + 1,
                   GAMES[i]->title);
        card_draw_preview(&menu->cards[i], scene, cabinet->screen);
    }
}

void attract_draw_invitation(struct scene *scene)
{
    static const struct style STYLE = {.ink = 0xffd75f, .paper = 0x121228, .reverse = true};
    scene_text_centered(scene, LAYER_OVERLAY, scene->stage.columns / 2, scene->stage.rows - 1,
                        STYLE, " ttycade - press any key ");
}

/* Placing the gummi, the banner and their hints. */
#include "view.h"

#include "ttycade/core/text.h"

enum { BANNER_EXIT_TICKS = 8 };

/* The banner stands until the rain begins, which washes it out of the bottom of the window. */
static void draw_banner(const struct house *house, const struct game_window *window,
                        struct scene *scene)
{
    const struct stage *stage = window->stage;
    int64_t exit_ticks = house->tick - house->banner_ends;
    int last_tick = stage_is_lively(stage) ? BANNER_EXIT_TICKS : 0;
    if (house->banner_ends == 0 || exit_ticks >= last_tick)
        return;
    const struct drawing *drawing =
        sprite_drawing(art_sprite(window->art, "rain-banner"), stage, stage->width, stage->height);
    if (drawing->width > stage->width || drawing->height > stage->height) {
        struct style bold = {.ink = RGB_NONE, .paper = RGB_NONE, .bold = true};
        if (exit_ticks < 0)
            scene_text_centered(scene, LAYER_TEXT, stage->columns / 2, stage->rows / 2, bold, "%s",
                                stage->columns >= 16 ? "CREATURE RAIN!" : "RAIN!");
        return;
    }
    int room = min_int(stage->width / drawing->width, stage->height / drawing->height);
    int zoom =
        stage->ascii ? 1 : max_int(min_int(room, stage_has_sextants(stage) ? 2 : 1), room * 3 / 4);
    int y = (stage->height - drawing->height * zoom) / 2;
    if (exit_ticks > 0)
        y += (int)(exit_ticks * exit_ticks) * stage->height / (last_tick * last_tick);
    scene_image_with(scene, LAYER_TEXT, (stage->width - drawing->width * zoom) / 2, y,
                     drawing_image(drawing, FACING_DOWN, 0), (struct brush){.zoom = zoom});
}

static const struct drawing *gummi_drawing(const struct game_window *window)
{
    const struct stage *stage = window->stage;
    int room = stage_has_pixels(stage) ? stage->height : stage_has_sextants(stage) ? 20 : 0;
    return sprite_drawing(art_sprite(window->art, "gummi"), stage, room, room);
}

static struct rect gummi_dots(const struct game_window *window)
{
    const struct drawing *drawing = gummi_drawing(window);
    struct rect margin = stage_dots(window->stage, (struct rect){0, 0, 2, 1});
    return (struct rect){max_int(0, window->stage->width - margin.width - drawing->width),
                         margin.height, drawing->width, drawing->height};
}

bool opening_gummi_is_at(const struct game_window *window, int column, int row)
{
    struct rect cells = stage_cells(window->stage, gummi_dots(window));
    return rect_contains(rect_grown(cells, 1), column, row);
}

static void draw_gummi(const struct house *house, const struct game_window *window,
                       struct scene *scene)
{
    const struct stage *stage = window->stage;
    int64_t elapsed_ms = stage->reduced_motion ? 0 : house->tick * RAIN_TICK_MS;
    int frame = sprite_frame(art_sprite(window->art, "gummi"), "glint", elapsed_ms);
    struct rect dots = gummi_dots(window);
    scene_image(scene, LAYER_SPRITES, dots.x, dots.y,
                drawing_image(gummi_drawing(window), FACING_DOWN, frame));

    const char *key = window->key_names[RAIN_START];
    const char *hint = *key ? " click or " : " click";
    int column = stage->columns - text_width(hint) - text_width(key) - 1;
    struct rect cells = stage_cells(stage, dots);
    if (column >= 0)
        scene_text(scene, LAYER_TEXT, column, cells.y + cells.height,
                   (struct style){.ink = RGB_NONE, .paper = RGB_NONE}, "%s%s ", hint, key);
}

void opening_draw(const struct house *house, const struct game_window *window, struct scene *scene)
{
    if (house->phase == RAIN_WAITING)
        draw_gummi(house, window, scene);
    draw_banner(house, window, scene);
}

void opening_draw_way_out(const struct game_window *window, struct scene *scene)
{
    static const char HINT[] = " to leave ";
    const char *key = window->quit_key && *window->quit_key ? window->quit_key : "Ctrl+C";
    int column = window->stage->columns - text_width(key) - text_width(HINT) - 1;
    scene_text(scene, LAYER_TEXT, max_int(0, column), 0, PANEL_HIGHLIGHT, " %s%s", key, HINT);
}

/* The ending: the ship sails home to a harbour, under flags and fireworks. */
#include "parts.h"

#include <math.h>
#include <stdlib.h>

#include "scenery.h"
#include "ttycade/core/memory.h"

enum { HARBOR_WATERLINE = 224 }; /* lower than at sea, to make room in the sky */
enum { MOORED_TICKS = 300, RISE_TICKS = 30, BLOOM_TICKS = 45, FADE_TICKS = 30 };
enum { GOLD = 0xffd75f, ROSE = 0xff87af, MINT = 0x87ffaf, SKY_BLUE = 0x5fd7ff, WHITE = 0xffffff };

static const struct sea_sprite TOWN = {"harbor-town", 320, 150};

/* Placed as a shape is. The last ones are in full bloom when time stops. */
static const struct firework {
    int burst_ticks;
    int x, y, radius;
    rgb color;
} FIREWORKS[] = {
    {60, 620, 54, 34, GOLD},      {95, 470, 48, 32, SKY_BLUE},  {125, 720, 48, 32, ROSE},
    {150, 330, 54, 36, MINT},     {175, 560, 46, 30, WHITE},    {200, 180, 50, 34, ROSE},
    {225, 420, 56, 44, GOLD},     {240, 660, 48, 32, SKY_BLUE}, {255, 80, 50, 32, WHITE},
    {310, 170, 52, 34, MINT},     {325, 640, 48, 32, GOLD},     {345, 60, 50, 32, SKY_BLUE},
    {360, 740, 48, 32, ROSE},     {422, 66, 56, 40, GOLD},      {426, 738, 48, 34, MINT},
    {430, 178, 46, 32, SKY_BLUE}, {435, 622, 50, 34, ROSE},
};

bool ending_is_shown(const struct battle *battle)
{
    return battle->phase == BATTLE_ENDING ||
           (battle->phase == BATTLE_OVER && battle->has_won && battle->lives > 0);
}

/* From 0 to 1 over so many ticks, slowing to a stop. */
static double ease(int ticks, int duration_ticks)
{
    double left = 1 - (double)clamp_int(ticks, 0, duration_ticks) / duration_ticks;
    return 1 - left * left;
}

/* Rays that spread from the burst and droop. Then they go out, from the middle. */
static void draw_burst(const struct viewport *viewport, const struct firework *firework, int age)
{
    enum { LEAST_SKY_FOR_DOTS = 36 };
    static const char RAY_GLYPHS[] = "-\\|/";
    bool is_in_dots = !viewport->stage->ascii && viewport->horizon >= LEAST_SKY_FOR_DOTS;
    int rays = !is_in_dots ? 8 : stage_has_pixels(viewport->stage) ? 28 : 16;
    double reach = ease(age, BLOOM_TICKS) * firework->radius * viewport->horizon / WATERLINE;
    double spent = 0.3 + 0.7 * max_int(0, age - BLOOM_TICKS - FADE_TICKS / 2) * 2 / FADE_TICKS;
    double stretch = stage_width_for(viewport->stage, 100) / 100.0;
    for (int ray = 0; ray < rays; ray++) {
        double angle = 2 * M_PI * ray / rays;
        int length = (int)(ray % 2 && is_in_dots ? reach * 0.7 : reach);
        for (int out = (int)ceil(length * spent); out <= length; out++) {
            double droop = is_in_dots ? 0.15 * out * out / fmax(1, reach) : 0;
            int x = viewport_x(viewport, firework->x) + (int)lround(out * cos(angle) * stretch);
            int y = scenery_y(viewport, firework->y) + (int)lround(out * sin(angle) + droop);
            bool is_tip = out > length - viewport->zoom * (1 + stage_has_pixels(viewport->stage));
            if (is_in_dots)
                viewport_stroke(viewport, LAYER_SPRITES, x, y, 1, is_tip ? WHITE : firework->color,
                                0);
            else
                viewport_speck(viewport, LAYER_SPRITES, x, y, firework->color,
                               is_tip ? '*' : RAY_GLYPHS[ray % 4]);
        }
    }
}

static void draw_fireworks(const struct viewport *viewport, int ticks)
{
    enum { LAUNCH_Y = 120 };
    for (const struct firework *it = FIREWORKS; it < FIREWORKS + COUNT_OF(FIREWORKS); it++) {
        int age = ticks - it->burst_ticks;
        int y = LAUNCH_Y + (int)((it->y - LAUNCH_Y) * ease(age + RISE_TICKS, RISE_TICKS));
        if (age >= 0 && age < BLOOM_TICKS + FADE_TICKS)
            draw_burst(viewport, it, age);
        else if (age < 0 && age >= -RISE_TICKS)
            for (int down = 0; down < (viewport_is_fine(viewport) ? 4 : 1); down++)
                viewport_speck(viewport, LAYER_SPRITES, viewport_x(viewport, it->x),
                               scenery_y(viewport, y) + down * viewport->zoom, GOLD, '|');
    }
}

/* Lines of flags from each end of the ship, `percent` of the way up to the masthead. */
static void draw_flags(const struct viewport *viewport, struct rect hull, int percent)
{
    enum { MAST_PERCENT = 57, DECK_PERCENT = 66 };
    static const rgb COLORS[] = {GOLD, SKY_BLUE, ROSE, MINT};
    int zoom = viewport->zoom;
    int size = viewport_is_fine(viewport) ? 2 : 1;
    int mast = hull.width * MAST_PERCENT / 100;
    for (int x = 0, i = 0; x < hull.width; x += (size + 1) * zoom, i++) {
        double down = (double)abs(x - mast) / (x < mast ? mast : hull.width - mast);
        int y = hull.y + (int)(down * (1.4 - 0.4 * down) * hull.height * DECK_PERCENT / 100);
        if (100 * (1 - down) < percent)
            scene_hatch(viewport->scene, LAYER_SPRITES,
                        (struct rect){hull.x + x, y - zoom, size * zoom, size * zoom},
                        COLORS[i % COUNT_OF(COLORS)], 'v');
    }
}

static void draw_ship(const struct viewport *viewport, int quay_x, int ticks)
{
    enum { HOIST_TICKS = 120 };
    const struct drawing *drawing = sea_sprite_drawing(viewport, SPRITE_SHIP);
    int width = drawing->width * viewport->zoom;
    int from = viewport->field.x - width / 2;
    int to = quay_x - width * 6 / 10;
    struct figure ship = {SPRITE_SHIP, .x = from + (int)((to - from) * ease(ticks, MOORED_TICKS)),
                          viewport->waterline, .standing = true, .snaps_to_columns = true};
    struct rect hull = {ship.x - width / 2, 0, width, drawing->height * viewport->zoom};
    hull.y = ship.y - hull.height;
    draw_flags(viewport, hull, ticks - HOIST_TICKS);
    figure_put(viewport, LAYER_SPRITES, ship);
}

struct viewport ending_draw(const struct battle *battle, uint64_t seed, const struct art *art,
                            struct scene *scene)
{
    enum { HOME_Y = 76 };
    int ticks = battle->phase == BATTLE_ENDING ? battle->ticks : ENDING_TICKS;
    struct viewport viewport = viewport_of(
        scene, art, lighting_of(&SCENERY_HARBOR, SKY_DAWN, &scene->stage), HARBOR_WATERLINE);
    int town_width = sea_sprite_drawing(&viewport, TOWN)->width * viewport.zoom;
    int quay_x = viewport.field.x + viewport.field.width - town_width;
    if (scene_needs_scenery(scene, hash_add(seed, PLACE_KINDS))) {
        sky_draw(&viewport);
        underwater_draw(&viewport, battle->floor);
        figure_put(&viewport, LAYER_NEAR,
                   (struct figure){TOWN, .x = quay_x + town_width / 2, viewport.waterline,
                                   .standing = true});
    }
    ambience_draw(&viewport, battle->floor, ticks);
    draw_fireworks(&viewport, stage_is_lively(&scene->stage) ? ticks : ENDING_TICKS);
    draw_ship(&viewport, quay_x, ticks);

    scene_zoom_text(scene, stage_text_zoom(&scene->stage));
    int row_height = stage_dots(&scene->stage, (struct rect){0, 0, 1, 1}).height;
    if (ticks >= MOORED_TICKS)
        message_draw_lettering(&viewport, "HOME", HOME_Y);
    if (ticks >= MOORED_TICKS + BATTLE_TICKS_A_SECOND)
        viewport_label(&viewport, LAYER_TEXT, scene->stage.width / 2,
                       viewport.waterline + row_height - 1,
                       (struct style){PANEL_GOLD, PANEL_PAPER, .bold = true},
                       " The seas are safe. Well done, captain. ");
    scene_zoom_text(scene, 1);
    return viewport;
}

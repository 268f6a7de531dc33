/* A cleared board: rays, a fountain of gems, fireworks and a banner. All of it comes to rest with
 * the tally, so a finished game costs nothing to show. */
#include "view.h"

#include <math.h>

enum { RAYS = 20, GEMS = 40, FIREWORKS = 14 };

/* Moments of the tally, in steps of about a fifteenth of a second. */
enum { STEPS = 50, FIRST_STEP = 4, FLIGHT_STEPS = 10, FIREWORK_STEPS = 9 };

bool blocks_is_celebrating(const struct blocks_view *view)
{
    return view->puzzle->left == 0 &&
           timeline_passed(&view->animation->tally, view->animation->tally_pop);
}

static bool is_in_ray(const struct stage *stage, struct rect area, int x, int y)
{
    double across = x + 0.5 - area.width / 2.0;
    double down = (y + 0.5 - area.height / 2.0) * stage_width_for(stage, 12) / 12;
    return (int)(RAYS * (atan2(down, across) / (2 * M_PI) + 1) + 0.5) % 2;
}

void blocks_draw_rays(const struct blocks_view *view)
{
    const struct stage *stage = view->window->stage;
    struct rect area = view->layout.dots;
    if (stage_is_lettered(stage) || stage->depth == DEPTH_8 || stage->slow_link)
        return;
    bool is_exact = stage->depth == DEPTH_24BIT;
    rgb ray = is_exact ? 0x301c64 : 0x00005f;
    scene_fill(view->scene, LAYER_NEAR, area, is_exact ? 0x180e38 : 0x121212);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            int from = x;
            while (x < area.width && is_in_ray(stage, area, x, y))
                x++;
            scene_fill(view->scene, LAYER_NEAR,
                       (struct rect){area.x + from, area.y + y, x - from, 1}, ray);
        }
    }
}

static void draw_gem(const struct blocks_view *view, int x, int y, int kind, int size)
{
    const struct stage *stage = view->window->stage;
    if (!stage_has_pixels(stage)) {
        scene_text(view->scene, LAYER_SPRITES, stage_column(stage, x), stage_row(stage, y),
                   (struct style){kind_color(stage, kind), RGB_NONE, true}, "%s",
                   stage->ascii ? KIND_LOOKS[kind].letter : KIND_LOOKS[kind].symbol);
        return;
    }
    const struct drawing *gem =
        sprite_drawing(kind_sprite(view->window->art, "gem", kind), stage, size, size);
    scene_image_with(view->scene, LAYER_SPRITES, x - gem->width / 2, y - gem->height / 2,
                     drawing_image(gem, FACING_DOWN, 0), (struct brush){.clip = view->layout.dots});
}

/* Each flies up from the middle of the floor, and slows to a stop clear of the banner. */
static void draw_gems(const struct blocks_view *view, int step, struct rect banner)
{
    struct rect area = view->layout.dots;
    struct random random = {view->animation->bursts[0].seed};
    for (int i = 0; i < GEMS; i++) {
        int x = (i * area.width + random_between(&random, 0, area.width - 1)) / GEMS;
        int y = (i * 11 % GEMS * area.height + random_between(&random, 0, area.height - 1)) / GEMS;
        int size = random_between(&random, 9, 19);
        int to_go =
            max_int(0, FLIGHT_STEPS + random_between(&random, FIRST_STEP, STEPS / 3) - step);
        if (to_go > FLIGHT_STEPS || rect_contains(banner, area.x + x, area.y + y))
            continue;
        x += (area.width / 2 - x) * to_go / FLIGHT_STEPS;
        y += (area.height - 1 - y) * to_go * to_go / (FLIGHT_STEPS * FLIGHT_STEPS);
        draw_gem(view, area.x + x, area.y + y, 1 + i % (BOARD_MAX_KINDS - 1), size);
    }
}

static void draw_fireworks(const struct blocks_view *view, int step)
{
    struct rect area = view->layout.dots;
    int side = max_int(1, area.height / (stage_has_pixels(view->window->stage) ? 8 : 5));
    struct random random = {view->animation->bursts[0].seed + 1};
    for (int i = 0; i < FIREWORKS; i++) {
        struct rect box = {area.x + random_between(&random, 0, max_int(0, area.width - side)),
                           area.y + random_between(&random, 0, area.height - side), side, side};
        int age = step - FIRST_STEP - i * (STEPS - FIRST_STEP - FIREWORK_STEPS) / FIREWORKS;
        if (age >= 0 && age < FIREWORK_STEPS)
            blocks_draw_sparks(view, box, 1 + i % (BOARD_MAX_KINDS - 1),
                               100 * age / FIREWORK_STEPS);
    }
}

void blocks_draw_celebration(const struct blocks_view *view, int panel_top)
{
    const struct timeline *tally = &view->animation->tally;
    struct rect area = view->layout.dots;
    int step = STEPS;
    if (stage_is_lively(view->window->stage))
        step = timeline_value(tally, (struct span){0, tally->end_us}, EASE_LINEAR, 0, STEPS);
    draw_gems(
        view, step,
        (struct rect){area.x + area.width / 8, area.y, area.width * 3 / 4, panel_top - area.y});
    draw_fireworks(view, step);
    if (view->window->is_covered)
        return;
    int margin = (panel_top - area.y) / 6;
    blocks_draw_lettering(
        view, "blocks-clear",
        (struct rect){area.x, area.y + margin, area.width, panel_top - area.y - 2 * margin});
}

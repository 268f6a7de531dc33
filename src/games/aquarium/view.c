/* The aquarium's light, tide and creatures on the stage. */
#include "aquarium.h"

#include <stdlib.h>

#include "../seabattle/view/parts.h"
#include "../seabattle/view/sprites.h"
#include "ttycade/core/memory.h"

/* Each step of the day repaints all the scenery, which is dear. */
enum { STEP_SECONDS = 10, DAY_STEPS = AQUARIUM_DAY_SECONDS / STEP_SECONDS };

/* In a window this wide, all fish move a whole column at a time, which halves their cost. */
enum { WIDE_COLUMNS = 160 };

static const enum sky SKIES[] = {SKY_DAWN, SKY_DAY,   SKY_DAY,   SKY_DAY,
                                 SKY_DUSK, SKY_NIGHT, SKY_NIGHT, SKY_NIGHT};

enum { SKY_STEPS = DAY_STEPS / (int)COUNT_OF(SKIES), SUN_STEPS = 5 * SKY_STEPS };

static const struct sea_sprite SPRITES[SPECIES_COUNT] = {
    [SPECIES_BOAT] = {"aquarium-boat", 74},
    [SPECIES_WHALE] = {"aquarium-whale", 330},
    [SPECIES_SUBMARINE] = {"sea-patrol", 138},
    [SPECIES_SHARK] = {"aquarium-shark", 190},
    [SPECIES_TURTLE] = {"aquarium-turtle", 110},
    [SPECIES_JELLYFISH] = {"aquarium-jellyfish", 50},
    [SPECIES_SARDINE] = {"aquarium-sardine", 34},
    [SPECIES_ANTHIAS] = {"aquarium-anthias", 52},
    [SPECIES_TANG] = {"aquarium-tang", 62},
    [SPECIES_ANGELFISH] = {"aquarium-angelfish", 54},
    [SPECIES_CLOWNFISH] = {"aquarium-clownfish", 60},
    [SPECIES_CRAB] = {"aquarium-crab", 54},
};

/* The night is darker here than in a battle. */
static void darken_sea(struct lighting *lighting, int night_percent)
{
    enum { DARK = 0x000410, DARKEST_PERCENT = 40 };
    int percent = night_percent * DARKEST_PERCENT / 100;
    for (int i = 0; i < LIGHTING_STOPS; i++) {
        lighting->water[i] = rgb_mix(lighting->water[i], DARK, percent);
        lighting->ground[i] = rgb_mix(lighting->ground[i], DARK, percent);
    }
    lighting->far_ridge = rgb_mix(lighting->far_ridge, DARK, percent);
    lighting->near_ridge = rgb_mix(lighting->near_ridge, DARK, percent);
    lighting->surf = rgb_mix(lighting->surf, DARK, percent);
    lighting->ornaments = lighting->lighthouse = (struct tint){DARK, percent};
}

/* The sun and then the moon each cross the sky in an arc, from below the horizon. */
static struct lighting lighting_at(int step, const struct stage *stage)
{
    enum { MARGIN = 100, LOWEST = 185, RISE = 135 };
    enum sky from = SKIES[step / SKY_STEPS];
    enum sky to = SKIES[(step / SKY_STEPS + 1) % COUNT_OF(SKIES)];
    int change = step % SKY_STEPS * 100 / SKY_STEPS;
    struct lighting lighting = lighting_between(from, to, change, stage);
    if (stage->depth == DEPTH_24BIT)
        darken_sea(&lighting, (from == SKY_NIGHT) * (100 - change) + (to == SKY_NIGHT) * change);

    int since_sunrise = (step + SKY_STEPS / 2) % DAY_STEPS;
    int percent = since_sunrise < SUN_STEPS
                      ? since_sunrise * 100 / SUN_STEPS
                      : (since_sunrise - SUN_STEPS) * 100 / (DAY_STEPS - SUN_STEPS);
    lighting.light_x = MARGIN + (FIELD_WIDTH - 2 * MARGIN) * percent / 100;
    lighting.light_y = LOWEST - RISE * 4 * percent * (100 - percent) / (100 * 100);
    return lighting;
}

/* The tide keeps the bright surface, and all that stands on it, from staying in one place. */
static int waterline_at(int step)
{
    enum { RANGE = 32 };
    return TANK_WATERLINE - RANGE / 2 + abs(2 * step - DAY_STEPS) * RANGE / DAY_STEPS;
}

static void draw_creature(const struct viewport *viewport, const int *floor, enum species species,
                          const struct creature *creature)
{
    struct figure figure = {SPRITES[species], creature->strokes / TANK_FINE, creature->leftwards,
                            viewport_x(viewport, divide_down(creature->at.x, TANK_FINE)),
                            viewport_y(viewport, creature->at.y / TANK_FINE)};
    figure.snaps_to_rows = species == SPECIES_SUBMARINE || species == SPECIES_BOAT;
    figure.snaps_to_columns = figure.snaps_to_rows || species == SPECIES_CLOWNFISH ||
                              viewport->stage->columns >= WIDE_COLUMNS;
    figure.standing = species == SPECIES_BOAT || species == SPECIES_CRAB;
    if (species == SPECIES_BOAT)
        figure.y = viewport->waterline;
    if (species == SPECIES_CRAB)
        figure.y = underwater_floor_y(viewport, floor, figure.x) - viewport->stage->ascii;

    figure_put(viewport, LAYER_SPRITES, figure);
}

/* There are many, so in cells they move a whole cell at a time, and keep their fins still. */
static void draw_far_school(const struct viewport *viewport, const struct group *group)
{
    enum { ROOM_PERCENT = 40, TINT_PERCENT = 30 };
    const struct stage *stage = viewport->stage;
    struct sea_sprite sprite = SPRITES[group->species];
    sprite.room = sprite.room * ROOM_PERCENT / 100;
    const struct drawing *drawing = sea_sprite_drawing(viewport, sprite);
    struct brush brush = {viewport->zoom,
                          viewport->lighting.water[1],
                          TINT_PERCENT,
                          {viewport->field.x, 0, viewport->field.width, stage->height}};
    int step = stage_has_pixels(stage) ? 1 : stage->cell_width;
    for (const struct creature *fish = group->members; fish < group->members + group->count;
         fish++) {
        int x = viewport_x(viewport, divide_down(fish->at.x, TANK_FINE)) -
                drawing->width * brush.zoom / 2;
        int y = viewport_y(viewport, fish->at.y / TANK_FINE) - drawing->height * brush.zoom / 2;
        const struct image *image =
            drawing_image(drawing, fish->leftwards ? FACING_LEFT : FACING_RIGHT,
                          stage_has_pixels(stage) ? fish->strokes / TANK_FINE : 0);
        scene_image_with(viewport->scene, LAYER_SPRITES, divide_down(x, step) * step,
                         viewport_snap_y(viewport, y), image, brush);
    }
}

static void draw_bubble(const struct viewport *viewport, struct bubble bubble)
{
    enum { BUBBLE_COLOR = 0x87d7ff };
    static const struct sea_sprite BUBBLE = {"aquarium-bubble", 12};
    int x = viewport_x(viewport, bubble.at.x / TANK_FINE);
    int y = viewport_y(viewport, bubble.at.y / TANK_FINE);
    if (stage_has_pixels(viewport->stage))
        figure_put(viewport, LAYER_SPRITES, (struct figure){BUBBLE, bubble.is_large, .x = x, y});
    else
        viewport_speck(viewport, LAYER_SPRITES, x, y, BUBBLE_COLOR, bubble.is_large ? 'o' : '.');
}

void aquarium_draw(const struct tank *tank, const int *floor, uint64_t seed, const struct art *art,
                   struct scene *scene)
{
    enum { CLOCK_WRAP = 1 << 24 };
    int64_t steps = tank->ticks / TANK_TICKS_A_SECOND / STEP_SECONDS;
    int step = (int)((steps + (int64_t)(seed % DAY_STEPS)) % DAY_STEPS);
    struct viewport viewport =
        viewport_of(scene, art, lighting_at(step, &scene->stage), waterline_at(step));
    if (scene_needs_scenery(scene, hash_add(seed, step))) {
        sky_draw(&viewport);
        underwater_draw(&viewport, floor);
    }
    ambience_draw(&viewport, floor,
                  (int)(tank->ticks * BATTLE_TICKS_A_SECOND / TANK_TICKS_A_SECOND % CLOCK_WRAP));
    for (int i = 0; i < tank->bubble_count && stage_is_lively(&scene->stage); i++)
        draw_bubble(&viewport, tank->bubbles[i]);
    for (const struct group *group = tank->groups; group < tank->groups + TANK_GROUPS; group++)
        if (group->count > 0 && group->is_far)
            draw_far_school(&viewport, group);
    for (const struct group *group = tank->groups; group < tank->groups + TANK_GROUPS; group++)
        for (int i = 0; i < group->count && !group->is_far; i++)
            draw_creature(&viewport, floor, group->species, &group->members[i]);
}

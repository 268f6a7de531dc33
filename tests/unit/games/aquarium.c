/* The aquarium: who comes and goes, and what stays on the screen. */
#include <stdlib.h>

#include "app/options/settings.h"
#include "games/aquarium/aquarium.h"
#include "support/test.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/games/game.h"
#include "ttycade/render/canvas.h"

extern const struct game AQUARIUM;

enum { MINUTE = 60 * TANK_TICKS_A_SECOND, HOUR = 60 * MINUTE };

static int in_view(const struct group *group)
{
    int count = 0;
    for (int i = 0; i < group->count; i++)
        count += group->members[i].at.x > 0 && group->members[i].at.x < FIELD_WIDTH * TANK_FINE;
    return count;
}

TEST(every_species_comes_and_goes_by_the_sides_and_the_water_is_never_empty)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        struct tank tank = tank_new(seed, TANK_USUAL_SCHOOLS);
        int visits[SPECIES_COUNT] = {0};
        for (int tick = 0; tick < HOUR; tick++) {
            struct tank before = tank;
            int seen = 0;
            tank_step(&tank);
            for (int i = 0; i < TANK_GROUPS; i++) {
                seen += in_view(&tank.groups[i]);
                if (tank.groups[i].count == before.groups[i].count)
                    continue;
                assert_int_equal(in_view(&tank.groups[i]) + in_view(&before.groups[i]), 0);
                visits[before.groups[i].species] += before.groups[i].count > 0;
            }
            assert_true(seen >= 2);
        }
        for (int species = 0; species < SPECIES_COUNT; species++)
            assert_true(visits[species] >= 5);
    }
}

TEST(fish_stay_in_the_water_and_with_their_school_and_face_the_way_they_swim)
{
    enum { SCHOOL_REACH = 200 * TANK_FINE, BRISK = 2 * TANK_FINE };
    struct tank tank = tank_new(4, TANK_MAX_SCHOOLS);
    for (int tick = 0; tick < HOUR; tick++) {
        tank_step(&tank);
        for (const struct group *group = tank.groups; group < tank.groups + TANK_GROUPS; group++) {
            for (int i = 0; i < group->count && group->species != SPECIES_BOAT; i++) {
                const struct creature *fish = &group->members[i];
                assert_true(abs(fish->at.x - group->middle.x) < SCHOOL_REACH);
                assert_in_range(fish->at.y / TANK_FINE, TANK_WATERLINE + 15, TANK_FLOOR);
                assert_true(abs(fish->speed.x) < BRISK || fish->leftwards == (fish->speed.x < 0));
            }
        }
    }
}

/* The mean number of sprites in view in the first minutes. */
static int mean_sprites(int columns, int rows, const char *density)
{
    enum { SAMPLES = 20 };
    struct settings settings;
    settings_init(&settings);
    assert_true(settings_set(&settings, NULL, "density", density, &(struct error){0}));
    struct game_setup setup = settings_setup(&settings, &AQUARIUM);
    setup.seed = 1;
    struct art art = {0};
    assert_true(art_load(&art, AQUARIUM.sheets, &(struct pack_source){0}, &(struct error){0}));
    struct stage stage = stage_of_cells(columns, rows);
    struct game_window window = {&art, &stage};
    struct scene scene = {0};
    struct actions actions = {0};
    void *aquarium = AQUARIUM.create(&setup);
    AQUARIUM.interpret(aquarium, &window, NULL, &actions);
    int count = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        for (int tick = 0; tick < MINUTE / 4; tick++, actions.count = 0)
            AQUARIUM.step(aquarium, &actions);
        scene_begin(&scene, &stage);
        AQUARIUM.draw(aquarium, &window, &scene);
        const struct scene_layer *layer = &scene.layers[LAYER_SPRITES];
        for (size_t i = 0; i < layer->count; i++)
            count +=
                layer->items[i].kind == ITEM_IMAGE &&
                rects_overlap(layer->items[i].area, (struct rect){0, 0, stage.width, stage.height});
    }
    AQUARIUM.destroy(aquarium);
    scene_free(&scene);
    art_free(&art);
    settings_free(&settings);
    return count / SAMPLES;
}

TEST(there_are_more_fish_in_a_larger_window_and_at_a_higher_density)
{
    int usual = mean_sprites(80, 24, "5");
    assert_true(mean_sprites(200, 56, "5") >= 2 * usual);
    assert_true(mean_sprites(80, 24, "10") * 2 >= 3 * usual);
    assert_true(mean_sprites(80, 24, "1") * 3 <= 2 * usual);
}

static uint64_t hash_after(int ticks, const char *speed)
{
    struct game_setup setup = {1};
    assert_true(game_set_option(&AQUARIUM, &setup, "speed", speed, &(struct error){0}));
    void *aquarium = AQUARIUM.create(&setup);
    for (int tick = 0; tick < ticks; tick++)
        AQUARIUM.step(aquarium, &(struct actions){0});
    uint64_t hash = AQUARIUM.hash(aquarium);
    AQUARIUM.destroy(aquarium);
    return hash;
}

TEST(speed_sets_the_pace)
{
    assert_int_equal(hash_after(100, "10"), hash_after(300, "5"));
    assert_int_equal(hash_after(100, "2"), hash_after(50, "5"));
}

/* Draws it at each of so many times through a day. Returns how many dots were bright in all. */
static int always_bright_dots(struct stage stage, int times)
{
    enum { BRIGHT = 150 };
    struct art art = {0};
    struct scene scene = {0};
    struct canvas canvas = {0};
    assert_true(art_load(&art, AQUARIUM.sheets, &(struct pack_source){0}, &(struct error){0}));
    void *aquarium = AQUARIUM.create(&(struct game_setup){1});
    int dots = stage.width * stage.height;
    int *bright_times = memory_new(dots, sizeof *bright_times);
    int count = 0;
    for (int time = 0; time < times; time++) {
        for (int tick = 0; tick < AQUARIUM_DAY_SECONDS * TANK_TICKS_A_SECOND / times; tick++)
            AQUARIUM.step(aquarium, &(struct actions){0});
        scene_begin(&scene, &stage);
        AQUARIUM.draw(aquarium, &(struct game_window){&art, &stage}, &scene);
        canvas_paint(&canvas, &scene);
        for (int i = 0; i < dots; i++) {
            assert_false(canvas.dots[i] & RGB_NONE);
            bright_times[i] += rgb_brightness(canvas.dots[i] & 0xffffff) > BRIGHT;
            count += bright_times[i] == times;
        }
    }
    free(bright_times);
    AQUARIUM.destroy(aquarium);
    canvas_free(&canvas);
    scene_free(&scene);
    art_free(&art);
    return count;
}

TEST(it_fills_the_window_and_nothing_bright_stays_put_all_day)
{
    text_use_utf8();
    struct stage ascii = stage_of_cells(80, 24);
    ascii.ascii = true;
    struct stage few_colors = stage_of_sextants(80, 24);
    few_colors.depth = DEPTH_256;
    const struct stage stages[] = {ascii,
                                   few_colors,
                                   stage_of_cells(80, 24),
                                   stage_of_cells(40, 14),
                                   stage_of_sextants(200, 56),
                                   stage_of_pixels(80, 24, 10, 20)};
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        assert_int_equal(always_bright_dots(stages[i], 24), 0);
}

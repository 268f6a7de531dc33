/* Painting only what has changed comes to the same as painting everything. */
#include <string.h>

#include "support/random_scene.h"
#include "support/test.h"
#include "ttycade/core/random.h"
#include "ttycade/render/grid.h"

enum { COLUMNS = 41, ROWS = 13, THINGS = 18, STATIC_THINGS = 6, FRAMES = 300 };

struct painted {
    struct canvas canvas;
    struct grid grid;
};

static void paint(struct painted *painted, const struct scene *scene)
{
    canvas_paint(&painted->canvas, scene);
    if (!stage_has_pixels(&scene->stage))
        grid_update(&painted->grid, &painted->canvas, DEPTH_24BIT, RGB_NONE);
}

static void painted_free(struct painted *painted)
{
    canvas_free(&painted->canvas);
    grid_free(&painted->grid);
}

static void assert_as_if_fresh(const struct painted *kept, const struct scene *scene)
{
    struct painted fresh = {0};
    paint(&fresh, scene);
    assert_memory_equal(kept->canvas.dots, fresh.canvas.dots,
                        sizeof(uint32_t) * (size_t)(scene->stage.width * scene->stage.height));
    assert_memory_equal(kept->canvas.letters, fresh.canvas.letters,
                        sizeof(struct letter) * COLUMNS * ROWS);
    if (fresh.grid.cells)
        assert_memory_equal(kept->grid.cells, fresh.grid.cells,
                            sizeof(struct cell) * COLUMNS * ROWS);
    painted_free(&fresh);
}

/* One thing is replaced, and sometimes two change places or an image is drawn over. */
static void change_a_little(uint64_t seeds[THINGS], struct image *image, struct random *random)
{
    int one = random_between(random, 0, THINGS - 1);
    int other = random_between(random, 0, THINGS - 1);
    uint64_t replaced = seeds[one];
    seeds[one] = random_next(random);
    if (random_one_in(random, 3)) {
        seeds[one] = seeds[other];
        seeds[other] = replaced;
    }
    if (random_one_in(random, 8))
        random_scene_scribble(image, random_next(random));
}

static void check_stage(struct stage stage)
{
    struct image still = image_of_pixels(7, 5);
    struct image moving = stage.ascii ? image_of_glyphs(5, 3) : image_of_pixels(5, 7);
    if (moving.glyphs)
        memcpy(moving.glyphs, "abcdefghijklmno", 15);
    random_scene_scribble(&still, 1);
    struct random random = {1};
    struct scene scene = {0};
    struct scene inset = {0};
    uint64_t seeds[THINGS];
    scene_begin(&inset, &stage);
    for (int i = 0; i < THINGS; i++) {
        seeds[i] = random_next(&random);
        random_scene_add(&inset, i % LAYER_COUNT, random_next(&random), &still, NULL);
    }

    struct painted kept = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        change_a_little(seeds, &moving, &random);
        scene_begin(&scene, &stage);
        if (frame % 50 == 0) {
            scene_forget_scenery(&scene);
            for (int i = 0; i < STATIC_THINGS; i++)
                random_scene_add(&scene, LAYER_FAR, random_next(&random), &still, NULL);
        }
        for (int i = 0; i < THINGS; i++)
            random_scene_add(&scene, i % 2 ? LAYER_SPRITES : LAYER_OVERLAY, seeds[i], &moving,
                             &inset);
        paint(&kept, &scene);
        assert_as_if_fresh(&kept, &scene);
    }
    painted_free(&kept);
    scene_free(&scene);
    scene_free(&inset);
    image_free(&moving);
    image_free(&still);
}

TEST(cells_painted_bit_by_bit_are_as_if_painted_afresh)
{
    struct stage ascii = stage_of_cells(COLUMNS, ROWS);
    ascii.ascii = true;
    check_stage(ascii);
    check_stage(stage_of_cells(COLUMNS, ROWS));
    check_stage(stage_of_sextants(COLUMNS, ROWS));
}

TEST(so_are_pixels_even_where_dots_lie_across_cells)
{
    check_stage(stage_of_pixels(COLUMNS, ROWS, 8, 16));
    struct stage uneven = stage_of_pixels(COLUMNS, ROWS, 31, 59);
    assert_true(uneven.scale > 1);
    check_stage(uneven);
}

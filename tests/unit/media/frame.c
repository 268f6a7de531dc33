/* Dressed frames, their palettes and their YUV, at any size. */
#include "media/frame.h"

#include <stdlib.h>

#include "media/quantize.h"
#include "media/yuv.h"
#include "support/test.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/panel.h"
#include "ttycade/core/random.h"

enum { COLUMNS = 12, ROWS = 5 };

static struct dressing random_dressing(struct random *random)
{
    struct dressing dressing = {.background = DEFAULT_BACKGROUND, .margin_color = 0x674eff};
    int *lengths[] = {&dressing.margin, &dressing.padding, &dressing.radius, &dressing.bar_size};
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        *lengths[i] = random_one_in(random, 2) ? 0 : random_between(random, 1, 40);
    dressing.width = random_one_in(random, 4) ? 0 : random_between(random, 1, 300);
    dressing.height = random_one_in(random, 4) ? 0 : random_between(random, 1, 300);
    dressing.bar = random_between(random, BAR_NONE, BAR_RINGS_RIGHT);
    dressing.has_captions = random_one_in(random, 2);
    return dressing;
}

static void draw_something(struct scene *scene, const struct stage *stage, struct random *random)
{
    int x = random_between(random, -2, stage->width);
    int y = random_between(random, -2, stage->height);
    scene_begin(scene, stage);
    scene_fill(scene, LAYER_SPRITES, (struct rect){x, y, 5, 4}, random_next(random) & 0xffffff);
    scene_text(scene, LAYER_TEXT, x % COLUMNS, y % ROWS, PANEL_TITLE, "Hi");
}

static void assert_patches_match_a_fresh_frame(const struct stage *stage, struct random *random)
{
    struct dressing dressing = random_dressing(random);
    struct picture_layout layout = dressing_layout(&dressing, COLUMNS, ROWS);
    const char *caption = dressing.has_captions ? "A few words" : NULL;
    struct frame patched = {&dressing, layout};
    struct frame fresh = patched;
    struct yuv patched_yuv = yuv_new(layout.width, layout.height);
    struct yuv fresh_yuv = yuv_new(layout.width, layout.height);
    struct scene scene = {0};
    for (int i = 0; i < 4; i++) {
        draw_something(&scene, stage, random);
        frame_paint(&patched, &scene, i == 0 ? NULL : caption);
        for (size_t change = 0; change < patched.change_count; change++)
            yuv_update(&patched_yuv, &patched.image, patched.changes[change]);
    }
    frame_paint(&fresh, &scene, caption);
    yuv_update(&fresh_yuv, &fresh.image, frame_area(&fresh));
    assert_memory_equal(patched.image.colors, fresh.image.colors,
                        sizeof(rgb) * layout.width * layout.height);
    assert_memory_equal(patched_yuv.bytes, fresh_yuv.bytes, fresh_yuv.size);
    free(patched_yuv.bytes);
    free(fresh_yuv.bytes);
    scene_free(&scene);
    frame_free(&patched);
    frame_free(&fresh);
}

TEST(repainting_what_changed_gives_the_whole_picture_in_any_dressing)
{
    struct stage stages[] = {stage_of_cells(COLUMNS, ROWS), stage_of_sextants(COLUMNS, ROWS),
                             stage_of_pixels(COLUMNS, ROWS, USUAL_CELL_WIDTH, USUAL_CELL_HEIGHT)};
    struct random random = {1};
    for (int i = 0; i < 300; i++)
        assert_patches_match_a_fresh_frame(&stages[i % 3], &random);
}

TEST(a_row_with_more_colours_than_a_palette_keeps_them_all)
{
    struct stage stage = stage_of_pixels(80, 24, USUAL_CELL_WIDTH, USUAL_CELL_HEIGHT);
    assert_true(stage.width > PICTURE_MAX_COLORS);
    struct scene scene = {0};
    scene_begin(&scene, &stage);
    for (int x = 0; x < stage.width; x++)
        scene_fill(&scene, LAYER_SPRITES, (struct rect){x, 0, 1, 1}, x);
    struct dressing dressing = {0};
    struct frame frame = {&dressing, dressing_layout(&dressing, 80, 24)};
    frame_paint(&frame, &scene, NULL);
    for (int x = 0; x < frame.image.width; x++)
        assert_int_equal(frame.image.colors[x], x / stage.scale);
    frame_free(&frame);
    scene_free(&scene);
}

TEST(the_game_reaches_the_padding_on_two_sides_and_keeps_its_shape)
{
    struct random random = {2};
    for (int i = 0; i < 2000; i++) {
        struct dressing dressing = random_dressing(&random);
        dressing.width = random_between(&random, 500, 4000);
        dressing.height = random_between(&random, 500, 4000);
        int columns = random_between(&random, 40, 200);
        int rows = random_between(&random, 20, 60);
        struct picture_layout layout = dressing_layout(&dressing, columns, rows);
        struct rect room = rect_grown(layout.window, -dressing.padding);
        room.y += layout.bar.height;
        room.height -= layout.bar.height;
        struct rect game = layout.game;
        struct rect within = rect_intersect(game, room);
        assert_memory_equal(&within, &game, sizeof game);
        assert_true(game.width == room.width || game.height == room.height);
        assert_in_range(game.height * columns * 1000 / (2 * rows * game.width), 970, 1030);
        assert_true(rect_is_empty(rect_intersect(game, layout.spare)));
    }
}

/* Whether each run of one colour, in a line that steps so far, is `least` long or one more. */
static bool runs_are_even(const rgb *colors, int count, int step, int least)
{
    for (int i = 0, start = 0; i <= count; i++) {
        if (i < count && colors[i * step] == colors[start * step])
            continue;
        if (i - start != least && i - start != least + 1)
            return false;
        start = i;
    }
    return true;
}

TEST(at_a_scale_that_is_not_whole_dots_are_sharp_and_differ_by_at_most_a_pixel)
{
    struct stage stage = stage_of_pixels(80, 24, USUAL_CELL_WIDTH, USUAL_CELL_HEIGHT);
    struct scene scene = {0};
    scene_begin(&scene, &stage);
    for (int i = 0; i < stage.width; i++) {
        scene_fill(&scene, LAYER_SPRITES, (struct rect){i, 0, 1, 1}, i % 2 * 0xffffff);
        scene_fill(&scene, LAYER_SPRITES, (struct rect){0, i, 1, 1}, i % 2 * 0xffffff);
    }
    for (int width = 410; width < 1500; width += 67) {
        struct dressing dressing = {width};
        struct frame frame = {&dressing, dressing_layout(&dressing, 80, 24)};
        frame_paint(&frame, &scene, NULL);
        int height = frame.image.height;
        assert_true(runs_are_even(frame.image.colors, width, 1, width / stage.width));
        assert_true(runs_are_even(frame.image.colors, height, width, height / stage.height));
        assert_int_equal(frame_picture(&frame, frame_area(&frame))->color_count, 2);
        frame_free(&frame);
    }
    scene_free(&scene);
}

TEST(a_palette_keeps_common_colours_exact_and_rare_ones_near)
{
    struct image image = image_of_pixels(100, 100);
    struct picture picture = {0};
    for (int i = 0; i < 100 * 100; i++)
        image.colors[i] = i < 1000 ? rgb_of(i % 10 * 3, i / 10 % 10 * 3, i / 100 * 3) : 0x0d0e0f;
    quantize(&image, (struct rect){0, 0, 100, 100}, &picture);
    for (int i = 0; i < 100 * 100; i++) {
        int distance = rgb_distance(picture.palette[picture.pixels[i]], image.colors[i]);
        assert_in_range(distance, 0, i < 1000 ? rgb_distance(0x000000, 0x040404) : 0);
    }
    picture_free(&picture);
    image_free(&image);
}

TEST(yuv_has_the_values_of_bt709s_colour_bars)
{
    static const struct {
        rgb color;
        uint8_t bytes[3];
    } BARS[] = {{0xffffff, {235, 128, 128}},
                {0x000000, {16, 128, 128}},
                {0xff0000, {63, 102, 240}},
                {0x00ff00, {173, 42, 26}},
                {0x0000ff, {32, 240, 118}}};
    struct yuv yuv = yuv_new(1, 1);
    for (size_t i = 0; i < COUNT_OF(BARS); i++) {
        yuv_update(&yuv, &(struct image){1, 1, &(rgb){BARS[i].color}}, (struct rect){0, 0, 1, 1});
        assert_memory_equal(yuv.bytes, BARS[i].bytes, yuv.size);
    }
    free(yuv.bytes);
}

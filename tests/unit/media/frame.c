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
    struct picture_layout layout = dressing_layout(&dressing, COLUMNS, ROWS, true);
    struct frame patched = {&dressing, layout};
    struct frame fresh = patched;
    struct yuv patched_yuv = yuv_new(layout.width, layout.height);
    struct yuv fresh_yuv = yuv_new(layout.width, layout.height);
    struct scene scene = {0};
    for (int i = 0; i < 4; i++) {
        draw_something(&scene, stage, random);
        frame_paint(&patched, &scene);
        for (size_t change = 0; change < patched.change_count; change++)
            yuv_update(&patched_yuv, &patched.image, patched.changes[change]);
    }
    frame_paint(&fresh, &scene);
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

/* Sixel output, decoded again, for scenes made to be awkward. */
#include <string.h>

#include "support/sixel_screen.h"
#include "support/test.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"
#include "ttycade/render/sixel.h"

static const struct display_mode USUAL = {.look = LOOK_SIXEL,
                                          .depth = DEPTH_24BIT,
                                          .columns = 80,
                                          .rows = 24,
                                          .cell_width = 10,
                                          .cell_height = 20,
                                          .max_image_width = 1000,
                                          .max_image_height = 1000};

struct rig {
    struct stage stage;
    struct scene scene;
    struct display *display;
    struct buffer bytes;
    struct sixel_screen screen;
};

static struct rig rig_of(const struct display_mode *mode)
{
    struct error error;
    struct rig rig = {.stage = display_stage(mode), .screen = sixel_screen_of(mode)};
    rig.display = display_open(mode, &error);
    scene_begin(&rig.scene, &rig.stage);
    return rig;
}

/* Sends the scene, checks the screen, begins the next scene, and returns how many images it took.
 */
static int show(struct rig *rig)
{
    buffer_clear(&rig->bytes);
    rig->screen.image_count = 0;
    display_draw(rig->display, &rig->scene, &rig->bytes, &(struct error){0});
    sixel_screen_read(&rig->screen, &rig->bytes);
    assert_screen_shows(&rig->screen, display_canvas(rig->display));
    scene_begin(&rig->scene, &rig->stage);
    return rig->screen.image_count;
}

static void rig_free(struct rig *rig)
{
    display_close(rig->display);
    scene_free(&rig->scene);
    buffer_free(&rig->bytes);
    sixel_screen_free(&rig->screen);
}

static void fill(struct rig *rig, int x, int y, int width, int height, rgb color)
{
    scene_fill(&rig->scene, LAYER_SPRITES, (struct rect){x, y, width, height}, color);
}

TEST(small_pictures_come_back_in_place_and_whole)
{
    uint8_t pixels[8 * 13];
    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i] = (uint8_t)(i * 7 % 3);
    for (int height = 1; height <= 13; height++) {
        struct picture picture = {8, height, pixels, 0, {0xff0000, 0x00ff00, 0x0000ff}, 3};
        struct buffer bytes = {0};
        assert_true(sixel_encode_picture(&picture, &bytes, &(struct error){0}));
        struct picture decoded = sixel_decoded(bytes.bytes, bytes.size);
        assert_int_equal(decoded.width, 8);
        assert_int_equal(decoded.height, height);
        assert_memory_equal(decoded.pixels, pixels, 8 * height);
        picture_free(&decoded);
        buffer_free(&bytes);
    }
}

TEST(only_the_first_frame_and_a_repaint_clear_the_screen)
{
    struct rig rig = rig_of(&USUAL);
    assert_int_equal(show(&rig), 1);
    show(&rig);
    assert_int_equal(rig.bytes.size, 0);
    assert_int_equal(rig.screen.clear_count, 1);
    display_repaint(rig.display);
    assert_int_equal(show(&rig), 1);
    assert_int_equal(rig.screen.clear_count, 2);
    rig_free(&rig);
}

TEST(near_changes_share_an_image_and_far_ones_do_not)
{
    struct rig rig = rig_of(&USUAL);
    show(&rig);
    fill(&rig, 0, 0, 1, 1, 0xff0000);
    fill(&rig, 10, 0, 1, 1, 0xff0000);
    fill(&rig, 300, 200, 1, 1, 0x00ff00);
    assert_int_equal(show(&rig), 2);
    assert_in_range(rig.bytes.size, 1, 250);
    rig_free(&rig);
}

TEST(more_colours_than_an_image_holds_still_arrive_exactly)
{
    struct rig rig = rig_of(&USUAL);
    for (int i = 0; i < 40 * 23; i++)
        fill(&rig, i % 40 * 10, i / 40 * 10, 10, 10, rgb_of(i % 40 * 6, i / 40 * 11, 7));
    assert_in_range(show(&rig), 4, 8);
    rig_free(&rig);
}

TEST(the_spare_row_follows_the_bottom_edge)
{
    struct rig rig = rig_of(&USUAL);
    fill(&rig, 20, 220, 380, 10, 0x102030);
    show(&rig);
    assert_contains(rig.bytes.bytes, "\033[24H\033[48;2;16;32;48m\033[K\033[m");
    fill(&rig, 10, 220, 390, 10, 0x102030);
    show(&rig);
    assert_null(strstr(rig.bytes.bytes, "\033[K"));
    show(&rig);
    assert_contains(rig.bytes.bytes, "\033[24H\033[K");
    rig_free(&rig);
}

static void scribble(struct rig *rig, struct random *random)
{
    for (int i = random_between(random, 0, 12); i > 0; i--) {
        int x = random_between(random, -9, rig->stage.width);
        int y = random_between(random, -9, rig->stage.height);
        rgb color = (rgb)random_between(random, 0, 0xffffff);
        struct style style = {color, RGB_NONE, i % 2, i % 3 == 0};
        if (random_one_in(random, 2))
            fill(rig, x, y, random_between(random, 1, 30), random_between(random, 1, 30), color);
        else
            scene_text(&rig->scene, LAYER_SPRITES, stage_column(&rig->stage, x),
                       stage_row(&rig->stage, y), style, "W█┼%d", i);
    }
}

TEST(nothing_leaves_a_trail_at_any_cell_size_or_image_limit)
{
    static const int CELLS[][2] = {{2, 4}, {5, 10}, {7, 15}, {9, 19}, {13, 29}, {24, 50}};
    struct random random = {1};
    for (size_t i = 0; i < COUNT_OF(CELLS); i++) {
        struct display_mode mode = USUAL;
        mode.cell_width = CELLS[i][0];
        mode.cell_height = CELLS[i][1];
        mode.columns = min_int(81, 1200 / mode.cell_width);
        mode.rows = min_int(25, 750 / mode.cell_height);
        mode.max_image_width = random_between(&random, 50, 400);
        mode.max_image_height = random_between(&random, 50, 400);
        struct rig rig = rig_of(&mode);
        for (int frame = 0; frame < 20; frame++) {
            scribble(&rig, &random);
            show(&rig);
        }
        rig_free(&rig);
    }
}

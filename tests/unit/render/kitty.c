/* The kitty output, against a model of the protocol: the picture, the bytes, and what is held. */
#include "ttycade/render/kitty.h"

#include <string.h>

#include "support/game_fixture.h"
#include "support/kitty_screen.h"
#include "support/random_scene.h"
#include "support/test.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/panel.h"
#include "ttycade/core/random.h"

/* At one, two and three pixels a dot, and then in tmux. The middle two have dots across the borders
 * of cells. */
static const struct display_mode WINDOWS[] = {
    {LOOK_KITTY, DEPTH_24BIT, 80, 24, .background = 0x101010, .cell_width = 6, 13},
    {LOOK_KITTY, DEPTH_256, 81, 23, .background = 0xfdf6e3, .cell_width = 9, 19},
    {LOOK_KITTY, DEPTH_24BIT, 89, 25, .background = 0x000000, .cell_width = 13, 29},
    {LOOK_KITTY, DEPTH_256, 80, 23, .background = 0x101010, .cell_width = 6, 13,
     .kitty = {.is_in_tmux = true, .pane = 250, .anchor_column = 40, 11}},
};

struct rig {
    struct display *display;
    struct stage stage;
    struct scene scene;
    struct kitty_screen screen;
    struct buffer bytes; /* of the last frame */
};

static struct rig rig_of(const struct display_mode *mode)
{
    struct error error;
    struct rig rig = {display_open(mode, &error), display_stage(mode), .screen.mode = *mode};
    assert_non_null(rig.display);
    scene_begin(&rig.scene, &rig.stage);
    return rig;
}

static void send_scene(struct rig *rig)
{
    buffer_clear(&rig->bytes);
    assert_true(display_draw(rig->display, &rig->scene, &rig->bytes, &(struct error){0}));
    kitty_screen_read(&rig->screen, &rig->bytes);
}

/* Sends the scene to the screen, and begins the next. */
static void draw(struct rig *rig)
{
    send_scene(rig);
    scene_begin(&rig->scene, &rig->stage);
}

static void draw_and_compare(struct rig *rig)
{
    send_scene(rig);
    assert_kitty_screen_shows(&rig->screen, &rig->scene);
    scene_begin(&rig->scene, &rig->stage);
}

static void rig_free(struct rig *rig)
{
    display_close(rig->display);
    scene_free(&rig->scene);
    kitty_screen_free(&rig->screen);
    buffer_free(&rig->bytes);
}

/* From frame to frame, most things stay and a few are replaced. The second scenery is empty. */
TEST(any_scene_arrives_pixel_for_pixel)
{
    enum { THINGS = 60, STATIC_THINGS = 10, FRAMES = 10 };
    struct image image = image_of_pixels(21, 13);
    struct random random = {1};
    for (size_t window = 0; window < COUNT_OF(WINDOWS); window++) {
        struct rig rig = rig_of(&WINDOWS[window]);
        struct scene inset = {0};
        scene_begin(&inset, &rig.stage);
        for (int i = 0; i < THINGS; i++)
            random_scene_add(&inset, i % LAYER_COUNT, random_next(&random), &image, NULL);
        uint64_t seeds[THINGS] = {0};
        for (int frame = 0; frame < FRAMES; frame++) {
            random_scene_scribble(&image, (uint64_t)frame / 4);
            bool has_new_scenery = frame % 4 == 0;
            if (has_new_scenery)
                scene_forget_scenery(&rig.scene);
            for (int i = has_new_scenery && frame != 4 ? 0 : STATIC_THINGS; i < THINGS; i++) {
                if (frame == 0 || random_one_in(&random, 6))
                    seeds[i] = random_next(&random);
                random_scene_add(&rig.scene, i < STATIC_THINGS ? LAYER_FAR : LAYER_SPRITES,
                                 seeds[i], &image, &inset);
            }
            draw_and_compare(&rig);
        }
        scene_free(&inset);
        rig_free(&rig);
    }
    image_free(&image);
}

TEST(every_game_and_the_launcher_arrive_pixel_for_pixel)
{
    enum { FRAMES = 90, COMPARE_EVERY = 30 };
    for (size_t game = 0; game == 0 || GAMES[game - 1]; game++) {
        const struct display_mode *mode = &WINDOWS[(game + 1) % COUNT_OF(WINDOWS)];
        struct game_fixture fixture =
            game_fixture_start(GAMES[game] ? GAMES[game]->name : NULL, true, mode);
        struct kitty_screen screen = {.mode = *mode};
        for (int frame = 1; frame <= FRAMES; frame++) {
            kitty_screen_read(&screen, game_fixture_frame(&fixture));
            if (frame % COMPARE_EVERY == 0)
                assert_kitty_screen_shows(&screen, &fixture.host->host.scene);
        }
        kitty_screen_free(&screen);
        game_fixture_end(&fixture);
    }
}

static void draw_sprites(struct rig *rig, const struct image *image, int first_x)
{
    if (scene_needs_scenery(&rig->scene, 0))
        scene_fill(&rig->scene, LAYER_FAR, (struct rect){0, 0, 999, 999}, 0x204060);
    scene_image(&rig->scene, LAYER_SPRITES, first_x, 20, image);
    scene_image(&rig->scene, LAYER_SPRITES, 200, 20, image);
    scene_text(&rig->scene, LAYER_TEXT, 0, 2, PANEL_TEXT, "Score");
    draw_and_compare(rig);
}

TEST(a_sprite_is_sent_once_and_then_only_moved)
{
    struct rig rig = rig_of(&WINDOWS[0]);
    struct image image = image_of_pixels(32, 32);
    random_scene_scribble(&image, 1);
    draw_sprites(&rig, &image, 10);
    int uploads = rig.screen.upload_count;
    draw_sprites(&rig, &image, 10);
    assert_int_equal(rig.bytes.size, 0);
    draw_sprites(&rig, &image, 13);
    assert_string_equal(strchr(rig.bytes.bytes, 'H') + 1,
                        "\033_Ga=p,i=5,p=1,X=1,Y=7,C=1,q=2\033\\");
    draw_sprites(&rig, &image, -9);
    assert_int_equal(rig.screen.upload_count, uploads);

    /* Other pixels at the same address are another image, and the first is remembered. */
    random_scene_scribble(&image, 2);
    draw_sprites(&rig, &image, 10);
    random_scene_scribble(&image, 1);
    draw_sprites(&rig, &image, 10);
    assert_int_equal(rig.screen.upload_count, uploads + 1);
    image_free(&image);
    rig_free(&rig);
}

TEST(a_word_whose_mark_changes_is_another_image)
{
    static const char *const WORDS[] = {"да", "да\u0301", "да\u0300"};
    struct rig rig = rig_of(&WINDOWS[0]);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        scene_text(&rig.scene, LAYER_TEXT, 0, 2, PANEL_TEXT, "%s", WORDS[i]);
        draw_and_compare(&rig);
        assert_int_equal(rig.screen.upload_count, i + 1);
    }
    rig_free(&rig);
}

TEST(no_placement_is_replaced_in_a_terminal_that_would_leak_it)
{
    struct image image = image_of_pixels(32, 32);
    random_scene_scribble(&image, 1);
    for (int leaks = 0; leaks <= 1; leaks++) {
        struct display_mode mode = WINDOWS[0];
        mode.kitty.deletes_before_moving = leaks;
        struct rig rig = rig_of(&mode);
        draw_sprites(&rig, &image, 10);
        draw_sprites(&rig, &image, 13);
        assert_int_equal(rig.screen.replacement_count, !leaks);
        rig_free(&rig);
    }
    image_free(&image);
}

TEST(leaving_a_pane_of_tmux_frees_its_own_images_and_no_others)
{
    struct image image = image_of_pixels(32, 32);
    random_scene_scribble(&image, 1);
    struct rig rig = rig_of(&WINDOWS[3]);
    draw_sprites(&rig, &image, 10);
    size_t count = rig.screen.image_count;
    struct kitty_dialect dialect = WINDOWS[3].kitty;
    for (dialect.pane = 0; dialect.pane < 1000; dialect.pane++) {
        buffer_clear(&rig.bytes);
        kitty_add_cleanup(&dialect, &rig.bytes);
        kitty_screen_read(&rig.screen, &rig.bytes);
        bool has_left = dialect.pane >= WINDOWS[3].kitty.pane;
        assert_int_equal(rig.screen.image_count, has_left ? 0 : count);
        assert_int_equal(!rig.screen.anchor + !rig.screen.origin, 2 * has_left);
    }
    image_free(&image);
    rig_free(&rig);
}

TEST(a_repaint_and_leaving_free_even_hidden_images)
{
    struct rig rig = rig_of(&WINDOWS[0]);
    struct image image = image_of_pixels(32, 32);
    random_scene_scribble(&image, 1);
    draw_sprites(&rig, &image, 10);
    size_t held = rig.screen.image_count;
    random_scene_scribble(&image, 2);
    draw_sprites(&rig, &image, 10);
    display_repaint(rig.display);
    draw_sprites(&rig, &image, 10);
    assert_int_equal(rig.screen.image_count, held);

    draw(&rig);
    buffer_clear(&rig.bytes);
    kitty_add_cleanup(&rig.screen.mode.kitty, &rig.bytes);
    kitty_screen_read(&rig.screen, &rig.bytes);
    assert_int_equal(rig.screen.image_count, 0);
    image_free(&image);
    rig_free(&rig);
}

/* Shows a row of fills in colours never seen before, in each of some frames. */
static void draw_new_fills(struct rig *rig, int frames, int count, int width, int height)
{
    for (int frame = 0; frame < frames; frame++) {
        for (int i = 0; i < count; i++)
            scene_fill(&rig->scene, LAYER_SPRITES, (struct rect){i, 0, width, height},
                       (rgb)(frame * count + i));
        if (frame < frames - 1)
            draw(rig);
    }
    draw_and_compare(rig);
}

TEST(the_terminal_holds_a_bounded_number_and_size_of_images)
{
    enum { SHOWN = 100 };
    struct rig rig = rig_of(&WINDOWS[2]);
    draw_new_fills(&rig, 2 * KITTY_MAX_HIDDEN_IMAGES / SHOWN, SHOWN, 1, 1);
    assert_int_equal(rig.screen.image_count, KITTY_MAX_HIDDEN_IMAGES + SHOWN);
    assert_in_range(rig.screen.id_count, 0, KITTY_MAX_HIDDEN_IMAGES + 2 * SHOWN + 1);

    int size = 4 * rig.stage.width * rig.stage.height * rig.stage.scale * rig.stage.scale;
    draw_new_fills(&rig, KITTY_MAX_HIDDEN_BYTES / size + 4, 1, rig.stage.width, rig.stage.height);
    assert_in_range(rig.screen.image_bytes, KITTY_MAX_HIDDEN_BYTES, KITTY_MAX_HIDDEN_BYTES + size);
    rig_free(&rig);
}

/* The rasteriser and its font. */
#include <stdlib.h>
#include <string.h>

#include "render/font.h"
#include "support/test.h"
#include "ttycade/render/raster.h"

enum { RED = 0xff0000, BLUE = 0x0000ff, WHITE = 0xffffff };

static const struct style RED_TEXT = {RED, RGB_NONE};

struct easel {
    struct scene scene;
    struct canvas canvas;
    struct grid grid;
    struct picture picture;
};

static struct easel easel_of(struct stage stage)
{
    struct easel easel = {0};
    scene_begin(&easel.scene, &stage);
    return easel;
}

static bool rasterise(struct easel *easel, struct rect cells, rgb background)
{
    canvas_paint(&easel->canvas, &easel->scene);
    if (easel->scene.stage.cell_width > 1)
        return raster_canvas(&easel->canvas, cells, background, &easel->picture);
    grid_update(&easel->grid, &easel->canvas, DEPTH_24BIT, background);
    return raster_grid(&easel->grid, cells, 8, 16, background, &easel->picture);
}

static void easel_free(struct easel *easel)
{
    scene_free(&easel->scene);
    canvas_free(&easel->canvas);
    grid_free(&easel->grid);
    picture_free(&easel->picture);
}

static rgb pixel(const struct picture *picture, int x, int y)
{
    return picture->palette[picture->pixels[y * picture->width + x]];
}

static int count_of(const struct picture *picture, rgb color)
{
    int count = 0;
    for (int i = 0; i < picture->width * picture->height; i++)
        count += picture->palette[picture->pixels[i]] == color;
    return count;
}

/* The box around a character's strokes, and how many pixels they cover. */
static struct rect extent(const struct font *font, uint32_t code, int *area)
{
    struct glyph glyph;
    font_glyph(font, code, false, &glyph);
    struct rect box = {0};
    for (int i = 0; i < glyph.stroke_count; i++) {
        box = rect_enclose(box, glyph.strokes[i]);
        *area += glyph.strokes[i].width * glyph.strokes[i].height;
    }
    return box;
}

TEST(letters_are_centred_and_lines_and_blocks_join_in_every_cell)
{
    for (int width = 5; width <= 24; width++) {
        for (int height = width * 2 - 1; height <= width * 2 + 3; height++) {
            struct font font = font_for_cell(width, height);
            int area = 0;
            extent(&font, u'▚', &area);
            extent(&font, u'▞', &area);
            extent(&font, u'▀', &area);
            extent(&font, u'▄', &area);
            assert_int_equal(area, 2 * width * height);

            struct rect cross = extent(&font, u'╬', &area);
            assert_memory_equal(&cross, (&(struct rect){0, 0, width, height}), sizeof cross);
            struct rect letter = extent(&font, 'H', &area);
            assert_in_range(letter.height, height * 2 / 5, height * 4 / 5);
            assert_in_range(abs(2 * letter.x + letter.width - width), 0, font.zoom + 1);
            assert_in_range(abs(2 * letter.y + letter.height - height), 0, height / 4);
        }
    }
}

TEST(every_face_has_the_symbols_and_marks_what_it_lacks)
{
    static const uint16_t SYMBOLS[] = u"!~éÿ←↓─╿■▲◆●♠♥★…";
    for (int width = 5; width <= 10; width++) {
        struct font font = font_for_cell(width, width * 2 + 1);
        struct glyph unknown = {0};
        font_glyph(&font, u'中', false, &unknown);
        assert_true(unknown.stroke_count > 0);
        for (const uint16_t *symbol = SYMBOLS; *symbol; symbol++) {
            struct glyph glyph = {0};
            font_glyph(&font, *symbol, false, &glyph);
            assert_true(glyph.stroke_count > 0);
            assert_memory_not_equal(&glyph, &unknown, sizeof glyph);
        }
    }
}

TEST(dots_are_enlarged_crisply_even_across_cells)
{
    struct easel easel = easel_of(stage_of_pixels(80, 24, 9, 19));
    scene_fill(&easel.scene, LAYER_SPRITES, (struct rect){4, 9, 2, 2}, RED);
    scene_fill(&easel.scene, LAYER_SPRITES, (struct rect){99, 99, 2, 2}, WHITE);
    assert_true(rasterise(&easel, (struct rect){1, 1, 2, 1}, BLUE));
    assert_int_equal(easel.picture.width, 18);
    assert_int_equal(easel.picture.color_count, 2);
    assert_int_equal(count_of(&easel.picture, RED), 3 * 3);
    assert_int_equal(pixel(&easel.picture, 2, 2), RED);
    assert_int_equal(pixel(&easel.picture, 3, 2), BLUE);
    easel_free(&easel);
}

TEST(a_covered_letter_stays_hidden_beside_a_new_one)
{
    struct easel easel = easel_of(stage_of_pixels(80, 24, 9, 19));
    scene_text(&easel.scene, LAYER_SPRITES, 0, 0, RED_TEXT, "█");
    scene_fill(&easel.scene, LAYER_EFFECTS, (struct rect){0, 0, 50, 50}, BLUE);
    scene_text(&easel.scene, LAYER_TEXT, 1, 0, RED_TEXT, "█");
    rasterise(&easel, (struct rect){0, 0, 2, 1}, RGB_NONE);
    assert_int_equal(count_of(&easel.picture, RED), 9 * 19);
    easel_free(&easel);
}

TEST(reverse_swaps_ink_and_the_terminals_background)
{
    const struct stage stages[] = {stage_of_cells(80, 24), stage_of_pixels(80, 24, 8, 16)};
    for (int i = 0; i < 2; i++) {
        struct easel easel = easel_of(stages[i]);
        scene_text(&easel.scene, LAYER_TEXT, 0, 0, RED_TEXT, "A");
        scene_text(&easel.scene, LAYER_TEXT, 1, 0, (struct style){RED, RGB_NONE, false, true}, "A");
        rasterise(&easel, (struct rect){0, 0, 1, 1}, WHITE);
        int inked = count_of(&easel.picture, RED);
        assert_in_range(inked, 20, 60);
        rasterise(&easel, (struct rect){1, 0, 1, 1}, WHITE);
        assert_int_equal(count_of(&easel.picture, WHITE), inked);
        assert_int_equal(count_of(&easel.picture, RED), 8 * 16 - inked);
        easel_free(&easel);
    }
}

TEST(white_text_is_readable_on_a_white_terminal)
{
    struct easel easel = easel_of(stage_of_pixels(80, 24, 8, 16));
    scene_text(&easel.scene, LAYER_TEXT, 0, 0, (struct style){WHITE, RGB_NONE}, "A");
    rasterise(&easel, (struct rect){0, 0, 1, 1}, WHITE);
    assert_int_equal(easel.picture.color_count, 2);
    assert_in_range(rgb_brightness(easel.picture.palette[1]), 0, 160);
    easel_free(&easel);
}

TEST(half_blocks_become_square_pixels)
{
    struct easel easel = easel_of(stage_of_cells(4, 2));
    scene_fill(&easel.scene, LAYER_SPRITES, (struct rect){1, 1, 1, 2}, RED);
    assert_true(rasterise(&easel, (struct rect){0, 0, 4, 2}, BLUE));
    assert_int_equal(count_of(&easel.picture, RED), 8 * 16);
    assert_int_equal(pixel(&easel.picture, 8, 8), RED);
    assert_int_equal(pixel(&easel.picture, 15, 23), RED);
    easel_free(&easel);
}

TEST(too_many_colours_are_rounded_to_near_ones)
{
    struct easel easel = easel_of(stage_of_pixels(8, 4, 8, 16));
    for (int i = 0; i < 64 * 64; i++)
        scene_fill(&easel.scene, LAYER_SPRITES, (struct rect){i % 64, i / 64, 1, 1},
                   rgb_of(i % 64 * 4, i / 64 * 4, 0));
    assert_false(rasterise(&easel, (struct rect){0, 0, 8, 4}, BLUE));
    for (int i = 0; i < 64 * 64; i++) {
        rgb color = pixel(&easel.picture, i % 64, i / 64);
        assert_in_range(abs(rgb_red(color) - i % 64 * 4), 0, 12);
        assert_in_range(abs(rgb_green(color) - i / 64 * 4), 0, 12);
    }
    easel_free(&easel);
}

RUN_TESTS(cmocka_unit_test(letters_are_centred_and_lines_and_blocks_join_in_every_cell),
          cmocka_unit_test(every_face_has_the_symbols_and_marks_what_it_lacks),
          cmocka_unit_test(dots_are_enlarged_crisply_even_across_cells),
          cmocka_unit_test(a_covered_letter_stays_hidden_beside_a_new_one),
          cmocka_unit_test(reverse_swaps_ink_and_the_terminals_background),
          cmocka_unit_test(white_text_is_readable_on_a_white_terminal),
          cmocka_unit_test(half_blocks_become_square_pixels),
          cmocka_unit_test(too_many_colours_are_rounded_to_near_ones))

/* The rasteriser and its font. */
#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "ttycade/core/panel.h"
#include "ttycade/render/font.h"
#include "ttycade/render/raster.h"

enum { RED = 0xff0000, BLUE = 0x0000ff, WHITE = 0xffffff };

static const struct style RED_TEXT = {RED, RGB_NONE};

struct rig {
    struct scene scene;
    struct canvas canvas;
    struct grid grid;
    struct picture picture;
};

static struct rig rig_of(struct stage stage)
{
    struct rig rig = {0};
    scene_begin(&rig.scene, &stage);
    return rig;
}

static bool rasterise(struct rig *rig, struct rect cells, rgb background)
{
    canvas_paint(&rig->canvas, &rig->scene);
    if (stage_has_pixels(&rig->scene.stage))
        return raster_canvas(&rig->canvas, cells, background, &rig->picture);
    grid_update(&rig->grid, &rig->canvas, DEPTH_24BIT, background);
    return raster_grid(&rig->grid, cells, 8, 16, background, &rig->picture);
}

static void rig_free(struct rig *rig)
{
    scene_free(&rig->scene);
    canvas_free(&rig->canvas);
    grid_free(&rig->grid);
    picture_free(&rig->picture);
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
    font_glyph(font, code, "", 0, &glyph);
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

TEST(dots_are_enlarged_crisply_even_across_cells)
{
    struct rig rig = rig_of(stage_of_pixels(80, 24, 9, 19));
    scene_fill(&rig.scene, LAYER_SPRITES, (struct rect){4, 9, 2, 2}, RED);
    scene_fill(&rig.scene, LAYER_SPRITES, (struct rect){99, 99, 2, 2}, WHITE);
    assert_true(rasterise(&rig, (struct rect){1, 1, 2, 1}, BLUE));
    assert_int_equal(rig.picture.width, 18);
    assert_int_equal(rig.picture.color_count, 2);
    assert_int_equal(count_of(&rig.picture, RED), 3 * 3);
    assert_int_equal(pixel(&rig.picture, 2, 2), RED);
    assert_int_equal(pixel(&rig.picture, 3, 2), BLUE);
    rig_free(&rig);
}

TEST(a_covered_letter_stays_hidden_beside_a_new_one)
{
    struct rig rig = rig_of(stage_of_pixels(80, 24, 9, 19));
    scene_text(&rig.scene, LAYER_SPRITES, 0, 0, RED_TEXT, "█");
    scene_fill(&rig.scene, LAYER_EFFECTS, (struct rect){0, 0, 50, 50}, BLUE);
    scene_text(&rig.scene, LAYER_TEXT, 1, 0, RED_TEXT, "█");
    rasterise(&rig, (struct rect){0, 0, 2, 1}, RGB_NONE);
    assert_int_equal(count_of(&rig.picture, RED), 9 * 19);
    rig_free(&rig);
}

TEST(reverse_swaps_ink_and_the_terminals_background)
{
    const struct stage stages[] = {stage_of_cells(80, 24), stage_of_pixels(80, 24, 8, 16)};
    for (int i = 0; i < 2; i++) {
        struct rig rig = rig_of(stages[i]);
        scene_text(&rig.scene, LAYER_TEXT, 0, 0, RED_TEXT, "A");
        scene_text(&rig.scene, LAYER_TEXT, 1, 0, (struct style){RED, RGB_NONE, false, true}, "A");
        rasterise(&rig, (struct rect){0, 0, 1, 1}, WHITE);
        int inked = count_of(&rig.picture, RED);
        assert_in_range(inked, 20, 60);
        rasterise(&rig, (struct rect){1, 0, 1, 1}, WHITE);
        assert_int_equal(count_of(&rig.picture, WHITE), inked);
        assert_int_equal(count_of(&rig.picture, RED), 8 * 16 - inked);
        rig_free(&rig);
    }
}

TEST(white_text_is_readable_on_a_white_terminal)
{
    struct rig rig = rig_of(stage_of_pixels(80, 24, 8, 16));
    scene_text(&rig.scene, LAYER_TEXT, 0, 0, (struct style){WHITE, RGB_NONE}, "A");
    rasterise(&rig, (struct rect){0, 0, 1, 1}, WHITE);
    assert_int_equal(rig.picture.color_count, 2);
    assert_in_range(rgb_brightness(rig.picture.palette[1]), 0, 160);
    rig_free(&rig);
}

TEST(half_blocks_become_square_pixels)
{
    struct rig rig = rig_of(stage_of_cells(4, 2));
    scene_fill(&rig.scene, LAYER_SPRITES, (struct rect){1, 1, 1, 2}, RED);
    assert_true(rasterise(&rig, (struct rect){0, 0, 4, 2}, BLUE));
    assert_int_equal(count_of(&rig.picture, RED), 8 * 16);
    assert_int_equal(pixel(&rig.picture, 8, 8), RED);
    assert_int_equal(pixel(&rig.picture, 15, 23), RED);
    rig_free(&rig);
}

TEST(every_pattern_of_sextants_is_drawn_dot_for_dot)
{
    struct rig rig = rig_of(stage_of_sextants(64, 1));
    for (int pattern = 0; pattern < 64; pattern++)
        for (int dot = 0; dot < 6; dot++)
            scene_fill(&rig.scene, LAYER_SPRITES,
                       (struct rect){2 * pattern + dot % 2, dot / 2, 1, 1},
                       pattern >> dot & 1 ? RED : BLUE);
    rasterise(&rig, (struct rect){0, 0, 64, 1}, WHITE);
    for (int pattern = 0; pattern < 64; pattern++)
        for (int dot = 0; dot < 6; dot++)
            assert_int_equal(pixel(&rig.picture, 8 * pattern + dot % 2 * 4 + 2, dot / 2 * 5 + 3),
                             pattern >> dot & 1 ? RED : BLUE);
    rig_free(&rig);
}

static void draw_dialog(struct scene *scene)
{
    panel_draw_box(scene, LAYER_OVERLAY, (struct rect){30, 10, 20, 3});
    scene_text_centered(scene, LAYER_OVERLAY, scene->stage.columns / 2, 11, PANEL_TITLE, "Paused");
    scene_text(scene, LAYER_OVERLAY, 44, 11, PANEL_TEXT, "p to");
}

TEST(zoomed_text_looks_as_in_a_larger_font_and_reads_as_usual)
{
    struct rig large_font = rig_of(stage_of_pixels(80, 24, 18, 38));
    draw_dialog(&large_font.scene);
    rasterise(&large_font, (struct rect){0, 0, 80, 24}, BLUE);

    struct rig zoomed = rig_of(stage_of_pixels(160, 48, 9, 19));
    scene_zoom_text(&zoomed.scene, stage_text_zoom(&zoomed.scene.stage));
    draw_dialog(&zoomed.scene);
    scene_zoom_text(&zoomed.scene, 1);
    assert_int_equal(zoomed.scene.stage.columns, 160);
    rasterise(&zoomed, (struct rect){0, 0, 160, 48}, BLUE);

    for (int i = 0; i < zoomed.picture.width * zoomed.picture.height; i++)
        assert_int_equal(pixel(&zoomed.picture, i, 0), pixel(&large_font.picture, i, 0));
    struct buffer text = {0};
    canvas_text(&zoomed.canvas, &text);
    assert_contains(text.bytes, " Paused p to\n\n");
    buffer_free(&text);
    rig_free(&zoomed);
    rig_free(&large_font);
}

TEST(too_many_colours_are_rounded_to_near_ones)
{
    struct rig rig = rig_of(stage_of_pixels(8, 4, 8, 16));
    for (int i = 0; i < 64 * 64; i++)
        scene_fill(&rig.scene, LAYER_SPRITES, (struct rect){i % 64, i / 64, 1, 1},
                   rgb_of(i % 64 * 4, i / 64 * 4, 0));
    assert_false(rasterise(&rig, (struct rect){0, 0, 8, 4}, BLUE));
    for (int i = 0; i < 64 * 64; i++) {
        rgb color = pixel(&rig.picture, i % 64, i / 64);
        assert_in_range(abs(rgb_red(color) - i % 64 * 4), 0, 12);
        assert_in_range(abs(rgb_green(color) - i / 64 * 4), 0, 12);
    }
    rig_free(&rig);
}

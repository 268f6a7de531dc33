/* Trimming, shrinking and tracing users' sprites. */
#include "support/test.h"

#include <string.h>

#include "art/make_sizes.h"
#include "ttycade/core/memory.h"

enum { OUTLINE = 0x101010, BODY = 0xf0c030, EYE = 0x000040 };

static const struct stage PIXELS = {0};
static const struct stage ASCII = {.ascii = true};

/* An outlined ball with two eyes, each pixel of it `zoom` wide. */
static struct image face(int side, int zoom, int margin)
{
    struct image image = image_of_pixels(side * zoom + 2 * margin, side * zoom + 2 * margin);
    for (int y = 0; y < side * zoom; y++) {
        for (int x = 0; x < side * zoom; x++) {
            int across = 2 * (x / zoom) + 1 - side;
            int down = 2 * (y / zoom) + 1 - side;
            int distance = across * across + down * down;
            bool is_eye = (across == -15 || across == 15) && (down == -5 || down == -3);
            rgb color = distance > (side - 2) * (side - 2) ? OUTLINE : is_eye ? EYE : BODY;
            if (distance <= side * side)
                image.colors[(y + margin) * image.width + x + margin] = color;
        }
    }
    return image;
}

static struct sprite *import(struct sheet *sheet, const struct image *frames, int count)
{
    struct drawing drawing = {false, frames->width, frames->height, count};
    drawing.frames[FACING_DOWN] = memory_new((size_t)count, sizeof *frames);
    memcpy(drawing.frames[FACING_DOWN], frames, count * sizeof *frames);
    return make_sizes_import(sheet, "face", &drawing);
}

TEST(margins_are_trimmed_across_all_frames_together)
{
    struct sheet sheet = {0};
    struct image frames[] = {image_of_pixels(20, 20), image_of_pixels(20, 20)};
    frames[0].colors[10 * 20 + 5] = BODY;
    frames[1].colors[8 * 20 + 6] = BODY;
    const struct drawing *drawing = sprite_drawing(import(&sheet, frames, 2), &PIXELS, 64, 64);
    const rgb none = RGB_NONE;
    const rgb expected[2][6] = {{none, none, none, none, BODY, none},
                                {none, BODY, none, none, none, none}};
    assert_int_equal(drawing->width, 2);
    for (int frame = 0; frame < 2; frame++)
        assert_memory_equal(drawing_image(drawing, FACING_DOWN, frame)->colors, expected[frame],
                            sizeof *expected);
    sheet_free(&sheet);
}

TEST(a_large_sprite_gets_a_drawing_for_every_slot_in_both_looks)
{
    struct sheet sheet = {0};
    struct image large = face(200, 1, 7);
    const struct sprite *sprite = import(&sheet, &large, 1);
    static const int SIDES[] = {12, 16, 24, 32, 48, 64};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        assert_int_equal(sprite_drawing(sprite, &PIXELS, SIDES[i], SIDES[i])->width, SIDES[i]);
        assert_int_equal(sprite_drawing(sprite, &ASCII, SIDES[i], SIDES[i])->width,
                         min_int(SIDES[i], 32));
    }
    sheet_free(&sheet);
}

TEST(enlarged_pixel_art_returns_to_its_own_pixels)
{
    struct sheet sheet = {0};
    struct image original = face(30, 1, 0);
    struct image enlarged = face(30, 5, 3);
    const struct drawing *drawing = sprite_drawing(import(&sheet, &enlarged, 1), &PIXELS, 64, 64);
    assert_int_equal(drawing->width, 30);
    assert_memory_equal(drawing_image(drawing, FACING_DOWN, 0)->colors, original.colors,
                        sizeof(rgb) * 30 * 30);
    image_free(&original);
    sheet_free(&sheet);
}

TEST(shrinking_keeps_the_outline_and_both_eyes_and_mixes_no_colours)
{
    for (int side = 30; side <= 44; side += 2) {
        struct image large = face(side, 1, 0);
        struct image small = image_shrink(&large, 16, 16);
        int eyes[2] = {0};
        for (int i = 0; i < 16 * 16; i++) {
            rgb color = small.colors[i];
            assert_true(color == RGB_NONE || color == OUTLINE || color == BODY || color == EYE);
            eyes[i % 16 / 8] += color == EYE;
        }
        assert_true(eyes[0] > 0 && eyes[1] > 0);
        assert_int_equal(image_pixel(&small, 0, 8), OUTLINE);
        assert_int_equal(image_pixel(&small, 1, 8), BODY);
        assert_int_equal(image_pixel(&small, 8, 15), OUTLINE);
        image_free(&large);
        image_free(&small);
    }
}

TEST(a_silhouette_has_sloping_edges_and_eyes_in_ink_that_shows_on_black_and_white)
{
    struct image pixels = face(30, 1, 0);
    struct image ascii = convert_to_ascii(&pixels);
    size_t count = (size_t)ascii.width * image_rows(&ascii);
    for (const char *glyph = "8dbYP"; *glyph; glyph++)
        assert_non_null(memchr(ascii.glyphs, *glyph, count));
    assert_memory_equal(&ascii.glyphs[6 * 30 + 6], "8 88888888888888 8", 18);
    for (size_t i = 0; i < count; i++) {
        assert_in_range(ascii.glyphs[i], ' ', '~');
        if (ascii.glyphs[i] != ' ')
            assert_in_range(rgb_brightness(ascii.colors[i]), 85, 195);
    }
    image_free(&pixels);
    image_free(&ascii);
}

/* The text sheet format. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/art/art.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"

static const char FISH[] = "sheet 1\n"
                           "sprite fish\n"
                           "color o ff8800\n"
                           "color O 0000ff\n"
                           "animation swim 0:100 1:50\n"
                           "animation sink once 0:10 1:10\n"
                           "pixels 2x1\n"
                           "facing right\n"
                           "|oO|.o|\n"
                           "pixels 4x2\n"
                           "|oooo|\n"
                           "|OOOO|\n"
                           "ascii 5x1 o\n"
                           "facing right\n"
                           "| | > | |/< |\n";

static bool parse(struct sheet *sheet, const char *text, struct error *error)
{
    char *copy = memory_copy_text(text);
    bool ok = sheet_parse(sheet, copy, "f.sheet", error);
    free(copy);
    return ok;
}

static const struct sprite *fish(struct sheet *sheet)
{
    struct error error = {""};
    parse(sheet, FISH, &error);
    assert_string_equal(error.message, "");
    return sheet_find(sheet, "fish");
}

TEST(a_missing_facing_is_the_mirror_of_its_twin_or_the_nearest)
{
    struct sheet sheet = {0};
    const struct drawing *drawing = &fish(&sheet)->drawings[0];
    assert_memory_equal(drawing_image(drawing, FACING_RIGHT, 1)->colors,
                        ((rgb[]){RGB_NONE, 0xff8800}), 2 * sizeof(rgb));
    assert_memory_equal(drawing_image(drawing, FACING_LEFT, 0)->colors,
                        ((rgb[]){0x0000ff, 0xff8800}), 2 * sizeof(rgb));
    assert_ptr_equal(drawing_image(drawing, FACING_UP_LEFT, 2),
                     drawing_image(drawing, FACING_LEFT, 0));
    sheet_free(&sheet);
}

TEST(ascii_may_hold_bars_and_is_opaque_only_between_its_characters)
{
    struct sheet sheet = {0};
    const struct drawing *drawing = &fish(&sheet)->drawings[2];
    const struct image *first = drawing_image(drawing, FACING_RIGHT, 0);
    assert_memory_equal(first->glyphs, " | > ", 5);
    assert_memory_equal(first->colors, ((rgb[]){RGB_NONE, 0xff8800, 0xff8800, 0xff8800, RGB_NONE}),
                        5 * sizeof(rgb));
    assert_memory_equal(drawing_image(drawing, FACING_LEFT, 1)->glyphs, " >\\| ", 5);
    sheet_free(&sheet);
}

TEST(the_largest_drawing_that_fits_is_chosen)
{
    struct sheet sheet = {0};
    const struct sprite *sprite = fish(&sheet);
    struct stage stage = stage_of_cells(80, 24);
    assert_int_equal(sprite_drawing(sprite, &stage, 9, 9)->width, 4);
    assert_int_equal(sprite_drawing(sprite, &stage, 3, 9)->width, 2);
    assert_int_equal(sprite_drawing(sprite, &stage, 0, 0)->width, 2);
    stage.ascii = true;
    assert_int_equal(sprite_drawing(sprite, &stage, 0, 0)->width, 5);
    sheet_free(&sheet);
}

TEST(each_step_lasts_its_own_time)
{
    struct sheet sheet = {0};
    const struct sprite *sprite = fish(&sheet);
    assert_int_equal(sprite_frame(sprite, "swim", 99), 0);
    assert_int_equal(sprite_frame(sprite, "swim", 100), 1);
    assert_int_equal(sprite_frame(sprite, "swim", 150), 0);
    assert_int_equal(sprite_frame(sprite, "sink", 5000), 1);
    sheet_free(&sheet);
}

TEST(a_sheet_from_notepad_reads_the_same)
{
    struct sheet sheet = {0};
    struct error error;
    assert_true(parse(&sheet,
                      "\xef\xbb\xbfSHEET 1\r\n\r\n# dot\r\nSprite dot \r\n  Colour k #FF0000\r\n"
                      "Pixels 1X1\r\n\t|k|  \r\n",
                      &error));
    assert_int_equal(drawing_image(sheet.sprites->drawings, FACING_UP, 0)->colors[0], 0xff0000);
    sheet_free(&sheet);
}

TEST(a_mistake_is_named_with_its_file_and_line)
{
    static const char *const CASES[][2] = {
        {"pixels 2x1\n|kz|\n", "f.sheet:5: 'z' is not a colour"},
        {"pixels 2x1\n|kkk|\n", "f.sheet:5: each frame must be 2 characters wide"},
        {"pixels 1x2\n|k|k|\n|k|\n", "f.sheet:6: this row has 1 frames"},
        {"pixels 1x2\n|k|\nfacing up\n", "f.sheet:6: the frames above end after 1 of their 2"},
        {"pixles 1x1\n", "f.sheet:4: unknown keyword 'pixles'; did you mean pixels?"},
        {"pixels 999x1\n", "f.sheet:4: a drawing needs a size"},
        {"ascii 1x1\n|\033|\n", "f.sheet:5: column 2 is not a printable"},
        {"animation a 2:10\npixels 1x1\n|k|k|\n", "f.sheet:2: a is animated with frame 2"},
        {"animation a 0:1\nanimation A 0:2\n", "f.sheet:5: this sprite already has an"},
        {"", "f.sheet:2: a has no drawing"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct sheet sheet = {0};
        struct buffer text = {0};
        struct error error;
        buffer_format(&text, "sheet 1\nsprite a\ncolor k 000000\n%s", CASES[i][0]);
        assert_false(parse(&sheet, text.bytes, &error));
        assert_contains(error.message, CASES[i][1]);
        buffer_free(&text);
        sheet_free(&sheet);
    }
}

TEST(the_built_in_sheets_load_and_share_no_name)
{
    struct art art = {0};
    struct error error = {""};
    art_load(&art, NULL, &(struct pack_source){0}, &error);
    assert_string_equal(error.message, "");
    assert_true(art.own.count > 0);
    for (size_t i = 0; i < art.own.count; i++)
        assert_ptr_equal(sheet_find(&art.own, art.own.sprites[i].name), &art.own.sprites[i]);
    art_free(&art);
}

TEST(a_comment_may_follow_any_keyword)
{
    struct sheet sheet = {0};
    struct error error;
    assert_true(parse(&sheet,
                      "sheet 1 # a\nsprite dot # b\ncolor k #ff0000 # c\nanimation idle 0:9 # d\n"
                      "ascii 1x1 # e\nfacing up # f\n|o|\npaint # g\n|k|\n",
                      &error));
    assert_int_equal(sheet.sprites->animations->step_count, 1);
    assert_int_equal(drawing_image(sheet.sprites->drawings, FACING_UP, 0)->colors[0], 0xff0000);
    sheet_free(&sheet);
}

extern const struct embedded_file EMBEDDED_SHEETS[];

static void assert_same_drawing(const struct drawing *lazy, const struct drawing *eager)
{
    assert_null(lazy->frames[FACING_DOWN]);
    assert_int_equal(lazy->frame_count, eager->frame_count);
    for (int i = 0; i < FACING_COUNT * eager->frame_count; i++) {
        const struct image *a = drawing_image(lazy, i % FACING_COUNT, i / FACING_COUNT);
        const struct image *b = drawing_image(eager, i % FACING_COUNT, i / FACING_COUNT);
        size_t count = (size_t)b->width * image_rows(b);
        assert_memory_equal(a->colors, b->colors, count * sizeof(rgb));
        assert_true(!b->glyphs || memcmp(a->glyphs, b->glyphs, count) == 0);
    }
}

TEST(a_drawing_decoded_on_first_use_is_the_same_as_one_read_at_once)
{
    for (const struct embedded_file *file = EMBEDDED_SHEETS; file->name; file++) {
        struct sheet lazy = {0};
        struct sheet eager = {0};
        struct error error;
        char *text = memory_copy_text(file->bytes);
        assert_true(sheet_parse(&eager, text, file->name, &error));
        assert_true(sheet_parse_lazily(&lazy, file->bytes, file->name, &error));
        for (size_t i = 0; i < eager.count; i++)
            for (int n = 0; n < eager.sprites[i].drawing_count; n++)
                assert_same_drawing(&lazy.sprites[i].drawings[n], &eager.sprites[i].drawings[n]);
        sheet_free(&lazy);
        sheet_free(&eager);
        free(text);
    }
}

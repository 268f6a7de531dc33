/* A PNG that is cut as Aseprite's JSON says. */
#include "png_fixture.h"

/* The four cells of sheet.png, trimmed, in reverse. Each lasts 100 ms more than the one before. */
static void write_export(const char *path, bool is_hash, const char *image, const char *tags)
{
    write_cells("pack/sheet.png", 12, 10, 4, 1);
    struct buffer json = {0};
    buffer_format(&json, "{\"frames\": %c", is_hash ? '{' : '[');
    for (int i = 0; i < 4; i++)
        buffer_format(
            &json,
            "%s%s{\"frame\": {\"x\": %d, \"y\": 4, \"w\": 10, \"h\": 6}, \"duration\": %d,\r\n"
            "\"spriteSourceSize\": {\"x\": 3, \"y\": %d}}",
            i > 0 ? "," : "", is_hash ? "\"name\": " : "", 38 - 12 * i, 100 + 100 * i,
            i == 3 ? 7 : 5);
    buffer_format(&json, "%c, \"meta\": {\"image\": \"%s\", \"frameTags\": [%s]}}",
                  is_hash ? '}' : ']', image, tags);
    write_text(path, json.bytes);
    buffer_free(&json);
}

#define TAG(name, from, to, direction)                                                             \
    "{\"name\": \"" name "\", \"from\": " #from ", \"to\": " #to ", \"direction\": \"" direction   \
    "\"}"

TEST(frames_keep_their_order_places_and_durations)
{
    for (int is_hash = 0; is_hash <= 1; is_hash++) {
        write_export("pack/sheet.json", is_hash, "renamed.png", "");
        static const char *const PATHS[] = {"pack", "pack/sheet.png", "pack/sheet.json"};
        for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
            const struct sheet *pack = load_pack((struct pack_source){PATHS[i], .is_strict = true});
            assert_shape(pack, 1, 1, 4);
            assert_int_equal(pack->sprites->drawings->height, 8);
            assert_from_cell(pack->sprites, FACING_DOWN, 0, 3, 0);
            assert_int_equal(sprite_frame(pack->sprites, "idle", 299), 1);
            assert_int_equal(sprite_frame(pack->sprites, "idle", 300), 2);
        }
    }
}

TEST(the_json_may_name_its_picture)
{
    write_export("pack/hero.json", false, "C:\\\\art\\\\sheet.png", "");
    write_text("pack/other.json", "{\"frames\": 4}");
    assert_string_equal(load_pack((struct pack_source){"pack"})->sprites->name, "hero");
    assert_string_equal(load_pack((struct pack_source){"pack/hero.json"})->sprites->name, "hero");
    assert_string_equal(load_pack((struct pack_source){"pack", 12, 10})->sprites->name, "sheet");
}

TEST(tags_give_animations_and_facings)
{
    write_export("pack/sheet.json", false, "",
                 TAG("attack", 3, 3, "forward") "," TAG("Walk_Left", 0, 2, "pingpong") "," TAG(
                     "idle right", 1, 2, "reverse"));
    const struct sheet *pack = load_pack((struct pack_source){"pack"});
    assert_shape(pack, 1, 2, 5);
    assert_from_cell(pack->sprites, FACING_RIGHT, sprite_frame(pack->sprites, "idle", 0), 1, 0);
    assert_from_cell(pack->sprites, FACING_LEFT, sprite_frame(pack->sprites, "walk", 0), 3, 0);
    assert_from_cell(pack->sprites, FACING_RIGHT, sprite_frame(pack->sprites, "walk", 600), 2, 0);
    assert_int_equal(animation_length_ms(sprite_animation(pack->sprites, "walk")), 800);
}

TEST(an_export_that_does_not_hold_together_is_refused)
{
    struct pack_source pack = {"pack"};
    write_export("pack/sheet.json", false, "", TAG("walk", 2, 4, "forward"));
    assert_pack_refused(pack, "pack/sheet.json: the tag 'walk' is not within its 4 frames");
    write_export("pack/sheet.json", false, "", "{");
    assert_pack_refused(pack, "pack/sheet.json: not valid JSON");
    write_export("pack/sheet.json", false, "", "");
    write_cells("pack/sheet.png", 12, 10, 3, 1);
    assert_pack_refused(pack, "frame 0 is outside the 36x10 picture");
}

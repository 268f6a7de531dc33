/* Finding the sprites in a folder, and passing over the rest. */
#include "support/test.h"

#include <sys/stat.h>
#include <unistd.h>

#include "build_config.h"
#include "support/pack.h"

static const char SPRITE[] = "\033[38;2;255;0;0m▀▄\033[0m\n";

TEST(sprites_load_in_the_order_of_their_names_a_file_a_step)
{
    write_text("pack/b", SPRITE);
    write_text("pack/a/z.txt", SPRITE);
    write_text("pack/c.sheet", "sheet 1\nsprite own\nascii 1x1\n|x|\n");
    struct art art = {0};
    struct error error;
    struct preloader *preloader = preloader_new(&art, "", &(struct pack_source){"pack"}, &error);
    for (int percent = 0; percent < 100;) {
        size_t before = art.pack.count;
        assert_true(preloader_step(preloader, &error));
        assert_in_range(art.pack.count, before, before + 1);
        assert_true(preloader_percent(preloader) > percent);
        percent = preloader_percent(preloader);
    }
    assert_int_equal(art.pack.count, 3);
    assert_string_equal(art.pack.sprites[0].name, "z");
    assert_string_equal(art.pack.sprites[1].name, "b");
    assert_string_equal(art.pack.sprites[2].name, "own");
    preloader_free(preloader);
    art_free(&art);
}

TEST(stray_files_pipes_and_link_loops_are_passed_over)
{
    write_text("pack/mon", SPRITE);
    write_text("pack/README.md", "██ Sprites ██\n");
    write_text("pack/LICENSE", "Anyone may copy these.\n");
    write_text("pack/empty", "");
    write_text("pack/._mon.png", "resource fork");
    write_text("pack/.git/config", SPRITE);
    assert_int_equal(run("head -c 2000000 /dev/zero > pack/Thumbs.db").status, 0);
    assert_int_equal(mkfifo("pack/pipe.png", 0600), 0);
    assert_int_equal(symlink(".", "pack/again"), 0);
    assert_int_equal(symlink("self", "pack/self"), 0);
    assert_int_equal(load_pack((struct pack_source){"pack"})->count, 1);
    assert_pack_refused((struct pack_source){"pack/pipe.png"}, "not a regular file or a folder");
}

TEST(a_broken_sprite_is_named)
{
    write_text("pack/fine", SPRITE);
    write_text("pack/torn", "▀▄\n▀x\n");
    assert_pack_refused((struct pack_source){"pack/", .is_strict = true}, "pack/torn:2:");
    write_text("sheets/a.sheet", "sheet 1\nsprite a\npixels 2x1\n|q.|\n");
    assert_pack_refused((struct pack_source){"sheets"}, "sheets/a.sheet:4:");
    assert_int_equal(run("printf 'BM\\000' > a.bmp").status, 0);
    assert_pack_refused((struct pack_source){"a.bmp"}, "a.bmp: not a PNG, a GIF or UTF-8 text");
    write_text("pictures/a.png", "not one");
    assert_pack_refused((struct pack_source){"pictures"},
                        HAVE_PNG ? "pictures/a.png: cannot be read as a PNG" : "without libpng");
    write_text("collab/1/AnimData.xml", "<AnimData>\n<Anims></AnimData>");
    assert_pack_refused((struct pack_source){"collab"},
                        HAVE_XML ? "collab/1/AnimData.xml:2: mismatched tag" : "without expat");
}

TEST(a_pack_with_no_sprites_says_so)
{
    assert_pack_refused((struct pack_source){"pack"}, "cannot read pack: No such file");
    assert_int_equal(mkdir("pack", 0700), 0);
    assert_pack_refused((struct pack_source){"pack"}, "pack: no sprites found");
    write_text("pack/notes", "To do.\n");
    assert_pack_refused((struct pack_source){"pack"}, "pack: no sprites found");
}

TEST(a_pack_past_a_limit_is_refused)
{
    write_text("deep/1/2/3/4/5/6/mon", SPRITE);
    assert_pack_refused((struct pack_source){"deep"}, "the limit is 6 folders");
    assert_int_equal(run("yes ██ | head -c 2000000 > long").status, 0);
    assert_pack_refused((struct pack_source){"long"}, "long: too large");
}

TEST(a_name_cannot_carry_an_escape)
{
    write_text("pack/a\033[2Jb", SPRITE);
    assert_string_equal(load_pack((struct pack_source){"pack"})->sprites->name, "a?[2Jb");
}

TEST(a_text_sheet_with_one_kind_of_drawing_gets_the_other)
{
    write_text("mine.txt", "sheet 1\nsprite dots\ncolor r ff0000\npixels 2x2\n|rr|\n|rr|\n"
                           "sprite letters\nascii 2x1 r\n|#_|\n");
    const struct sprite *sprites = load_pack((struct pack_source){"mine.txt"})->sprites;
    const struct drawing *traced = sprite_drawing(&sprites[0], &(struct stage){.ascii = 1}, 9, 9);
    assert_memory_equal(drawing_image(traced, FACING_DOWN, 0)->glyphs, "db", 2);
    const struct drawing *filled = sprite_drawing(&sprites[1], &(struct stage){0}, 9, 9);
    const rgb expected[] = {0xff0000, RGB_NONE, 0xff0000, 0xff0000};
    assert_memory_equal(drawing_image(filled, FACING_DOWN, 0)->colors, expected, sizeof expected);
}

TEST(broken_files_among_good_ones_are_skipped_with_a_warning)
{
    write_text("pack/a.png", "GIF89a");
    write_text("pack/b", SPRITE);
    struct art art = {0};
    struct error error;
    assert_true(art_load(&art, "", &(struct pack_source){"pack"}, &error));
    assert_contains(art.warning.message, "skipped a broken file: pack/a.png: ");
    art_free(&art);
    write_text("pack/c", "\033[0m\n");
    assert_true(art_load(&art, "", &(struct pack_source){"pack"}, &error));
    assert_int_equal(art.pack.count, 1);
    assert_contains(art.warning.message, "skipped 2 broken files");
    art_free(&art);
}

TEST(a_pack_of_too_many_sprites_is_refused_with_a_subfolder_to_try)
{
    assert_int_equal(
        run("for size in big small; do mkdir -p pack/$size; { echo sheet 1; "
            "seq 5001 | sed 's/.*/sprite s&\\nascii 1x1\\n|x|/'; } >pack/$size/a.sheet; done")
            .status,
        0);
    assert_pack_refused((struct pack_source){"pack"}, "so name a subfolder, such as pack/small");
}

TEST(only_takes_a_hash_as_part_of_a_name_and_a_blank_list_as_all)
{
    write_text("pack/#25", SPRITE);
    write_text("pack/#26", SPRITE);
    const struct sheet *pack = load_pack((struct pack_source){"pack", .only = " #26\n"});
    assert_int_equal(pack->count, 1);
    assert_string_equal(pack->sprites->name, "#26");
    assert_int_equal(load_pack((struct pack_source){"pack", .only = ",\r\n"})->count, 2);
    assert_pack_refused((struct pack_source){"pack", .only = "#9"}, "no species is called '#9'");
}

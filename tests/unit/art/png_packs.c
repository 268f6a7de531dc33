/* Packs made of PNG files: single sprites, sheets and SpriteCollab folders. */
#include "png_fixture.h"

TEST(every_colour_type_depth_and_interlacing_gives_the_same_picture)
{
    static const struct encoding ENCODINGS[] = {
        {PNG_COLOR_TYPE_GRAY, 2},    {PNG_COLOR_TYPE_GRAY, 4},    {PNG_COLOR_TYPE_GRAY, 8},
        {PNG_COLOR_TYPE_GRAY, 16},   {PNG_COLOR_TYPE_GA, 8},      {PNG_COLOR_TYPE_GA, 16},
        {PNG_COLOR_TYPE_PALETTE, 2}, {PNG_COLOR_TYPE_PALETTE, 8}, {PNG_COLOR_TYPE_RGB, 8},
        {PNG_COLOR_TYPE_RGB, 16},    {PNG_COLOR_TYPE_RGBA, 8},    {PNG_COLOR_TYPE_RGBA, 16},
    };
    struct image original = image_of_pixels(13, 11);
    for (int i = 0; i < 13 * 11; i++)
        original.colors[i] = i % 7 % 4 == 0 ? RGB_NONE : 0x555555 * (rgb)(i % 7 % 4);
    for (size_t i = 0; i < 2 * COUNT_OF(ENCODINGS); i++) {
        struct encoding encoding = ENCODINGS[i / 2];
        encoding.interlace = i % 2 ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE;
        write_png("a.png", &original, encoding);
        struct image read;
        struct error error;
        assert_true(image_load_png("a.png", &read, NULL, &error));
        assert_memory_equal(read.colors, original.colors, sizeof(rgb) * 13 * 11);
        image_free(&read);
    }
    image_free(&original);
}

TEST(a_plain_background_goes_but_white_eyes_stay)
{
    static const rgb BACKGROUNDS[][2] = {{0xffffff, 0xffffff}, {0xff00ff, RGB_NONE}};
    for (size_t i = 0; i < COUNT_OF(BACKGROUNDS); i++) {
        struct image ring = image_of_pixels(5, 5);
        for (int at = 0; at < 25; at++)
            ring.colors[at] =
                max_int(abs(at % 5 - 2), abs(at / 5 - 2)) == 1 ? 0x008000 : BACKGROUNDS[i][0];
        write_png("ring.png", &ring, PLAIN);
        image_free(&ring);
        const struct drawing *drawing =
            load_pack((struct pack_source){"ring.png"})->sprites->drawings;
        assert_int_equal(drawing->width, 3);
        assert_int_equal(drawing_image(drawing, FACING_DOWN, 0)->colors[4], BACKGROUNDS[i][1]);
    }
}

TEST(monster_house_sheets_need_no_options)
{
    static const int SIDES_AND_FRAMES[][2] = {{24, 2}, {32, 2}, {32, 3}};
    for (size_t i = 0; i < COUNT_OF(SIDES_AND_FRAMES); i++) {
        int frames = SIDES_AND_FRAMES[i][1];
        write_grid("house.png", SIDES_AND_FRAMES[i][0], 8 * frames, 3);
        const struct sheet *pack = load_pack((struct pack_source){"house.png"});
        assert_shape(pack, 3, 8, frames);
        const struct sprite *last = &pack->sprites[2];
        assert_string_equal(last->name, "house-3");
        assert_from_cell(last, FACING_LEFT, 1, frames * FACING_LEFT + 1, 2);
        assert_int_equal(sprite_frame(last, "idle", 10 * 30), 0);
        assert_int_equal(sprite_frame(last, "idle", 11 * 30), 1);
        assert_int_equal(sprite_frame(last, "idle", 16 * 30), frames == 2 ? 0 : 2);
    }
}

TEST(frames_and_facings_find_the_order_that_fits)
{
    write_grid("grid.png", 10, 3, 4);
    const struct sheet *pack = load_pack((struct pack_source){"grid.png", 10, 10, 3, 4});
    assert_shape(pack, 1, 4, 3);
    assert_from_cell(pack->sprites, FACING_UP, 2, 2, 1);
    assert_shape(load_pack((struct pack_source){"grid.png", .frames = 1}), 12, 1, 1);
    assert_shape(load_pack((struct pack_source){"grid.png", .frames = 2}), 4, 1, 2);
    pack = load_pack((struct pack_source){"grid.png", .frames = 12});
    assert_shape(pack, 1, 1, 12);
    assert_from_cell(pack->sprites, FACING_DOWN, 7, 1, 2);

    write_grid("grid.png", 10, 4, 3);
    pack = load_pack((struct pack_source){"grid.png", 10, 10, 3, 4});
    assert_from_cell(pack->sprites, FACING_UP, 2, 1, 2);
}

TEST(options_that_do_not_fit_the_sheet_are_named)
{
    write_grid("grid.png", 10, 3, 4);
    assert_pack_refused((struct pack_source){"grid.png", 16, 16}, "16x16 cells; check --cell");
    assert_pack_refused((struct pack_source){"grid.png", .frames = 13}, "check --frames");
    assert_pack_refused((struct pack_source){"grid.png", .facings = 3}, "1, 2, 4 or 8");
    write_grid("one.png", 20, 1, 1);
    assert_pack_refused((struct pack_source){"one.png", .frames = 3}, "give --cell");
    write_grid("blank.png", 4, 1, 1);
    assert_pack_refused((struct pack_source){"blank.png"}, "blank.png: nothing is drawn");
    write_grid("wide.png", 1, IMAGE_MAX_SIDE + 1, 1);
    assert_pack_refused((struct pack_source){"wide.png"}, "wide.png: too large at 16385x1");
    write_grid("many.png", 5, 101, 100);
    assert_pack_refused((struct pack_source){"many.png", 5, 5, 1, 1}, "the limit is 10000");
}

TEST(real_sheets_need_no_options)
{
    static const char *const NINJAS[] = {
        "sheets/ninja-monster-1.png", "sheets/ninja-monster-11.png", "sheets/ninja-character-1.png",
        "sheets/ninja-character-6.png"};
    for (size_t i = 0; i < COUNT_OF(NINJAS); i++) {
        const struct sheet *pack = load_pack((struct pack_source){shared_data(NINJAS[i])});
        assert_shape(pack, 1, 4, 4);
        assert_in_range(drawing_side(pack->sprites->drawings), 15, 16);
    }
    assert_shape(load_pack((struct pack_source){shared_data("sheets/prehistoric-bat-1.png")}), 2, 1,
                 7);
}

#define WALK                                                                                       \
    "<Anim><Name>Walk</Name><FrameWidth> 12 </FrameWidth><FrameHeight>12</FrameHeight>\r\n"        \
    "<Durations><Duration>30</Duration><Duration>6</Duration></Durations></Anim>"
#define ANIM_DATA(anims) "<?xml version=\"1.0\"?><AnimData><Anims>" anims "</Anims></AnimData>"
#define COPY(name, of) "<Anim><Name>" name "</Name><CopyOf>" of "</CopyOf></Anim>"

TEST(a_sprite_collab_folder_gives_one_idle_loop_a_species)
{
    if (!HAVE_XML)
        skip();
    write_text("pmd/tracker.json", "{}");
    write_grid("pmd/portrait/0001/Normal.png", 40, 1, 1);
    write_text("pmd/sprite/0001/AnimData.xml", ANIM_DATA(WALK COPY("Idle", "Walk")));
    write_grid("pmd/sprite/0001/Walk-Anim.png", 12, 2, 8);
    write_grid("pmd/sprite/0001/Walk-Shadow.png", 12, 2, 8);
    write_text("pmd/sprite/0002/AnimData.xml", ANIM_DATA(WALK));
    write_grid("pmd/sprite/0002/Walk-Anim.png", 12, 2, 1);
    const struct sheet *pack = load_pack((struct pack_source){"pmd"});
    assert_shape(pack, 2, 8, 2);
    assert_string_equal(pack->sprites[1].name, "0002");
    assert_from_cell(pack->sprites, FACING_UP_LEFT, 1, 1, 5);
    assert_int_equal(sprite_frame(pack->sprites, "idle", 499), 0);
    assert_int_equal(sprite_frame(pack->sprites, "idle", 500), 1);
    assert_int_equal(sprite_frame(pack->sprites, "idle", 600), 0);
}

TEST(a_broken_sprite_collab_species_is_named)
{
    if (!HAVE_XML)
        skip();
    struct pack_source mon = {"mon"};
    write_text("mon/AnimData.xml", ANIM_DATA(COPY("Idle", "Walk") COPY("Walk", "Idle")));
    assert_pack_refused(mon, "mon/AnimData.xml: no Idle or Walk");
    write_text("mon/Walk-Anim.webp", "");
    assert_pack_refused(mon, "WebP is not supported");
    write_text("mon/AnimData.xml", ANIM_DATA(COPY("Idle", "../Walk")));
    assert_pack_refused(mon, "mon/AnimData.xml:1: the name '../Walk'");
    write_text("mon/AnimData.xml", ANIM_DATA(WALK));
    write_grid("mon/Walk-Anim.png", 12, 2, 3);
    assert_pack_refused(mon, "mon/Walk-Anim.png: 24x36 pixels is not 1 or 8 rows");
}

TEST(a_mystery_dungeon_sheet_is_one_species_without_its_xml)
{
    static const int CELLS[][2] = {{24, 32}, {24, 48}, {40, 32}, {32, 64}};
    for (int frames = 2; frames <= 6; frames++) {
        for (size_t i = 0; i < COUNT_OF(CELLS); i++) {
            write_cells("walk.png", CELLS[i][0], CELLS[i][1], frames, 8);
            const struct sheet *pack = load_pack((struct pack_source){"walk.png"});
            assert_shape(pack, 1, 8, frames);
            assert_int_equal(sprite_animation(pack->sprites, "walk")->step_count, frames);
        }
    }
    write_grid("eight.png", 16, 3, 8);
    assert_shape(load_pack((struct pack_source){"eight.png"}), 8, 1, 3);
}

TEST(square_cells_are_one_species_if_left_mirrors_right)
{
    struct image image = image_of_pixels(3 * 16, 8 * 16);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            if (x % 16 >= 2 && x % 16 < 14 && y % 16 >= 4)
                image.colors[y * image.width + x] =
                    rgb_of(200, abs(y / 16 - 4), y / 16 > 4 ? 15 - x % 16 : x % 16);
    write_png("walk.png", &image, PLAIN);
    image_free(&image);
    assert_shape(load_pack((struct pack_source){"walk.png"}), 1, 8, 3);
}

TEST(eight_facings_allow_sheets_of_one_row_among_the_rest)
{
    write_grid("pack/a.png", 16, 4, 8);
    write_cells("pack/b.png", 16, 32, 3, 1);
    write_grid("pack/c.png", 32, 1, 1);
    const struct sheet *pack =
        load_pack((struct pack_source){"pack", .facings = 8, .is_strict = true});
    assert_shape(pack, 3, 8, 4);
    assert_int_equal(pack->sprites[1].drawings->frame_count, 3);
    assert_int_equal(pack->sprites[2].drawings->width, 30);
}

TEST(a_species_walks_with_its_own_frames_on_the_line_where_it_idles)
{
    if (!HAVE_XML)
        skip();
    write_text("mon/AnimData.xml",
               ANIM_DATA(WALK "<Anim><Name>Idle</Name><FrameWidth>8</FrameWidth><FrameHeight>10</"
                              "FrameHeight><Durations><Duration>6</Duration></Durations></Anim>"));
    write_cells("mon/Idle-Anim.png", 8, 10, 1, 1);
    write_grid("mon/Walk-Anim.png", 12, 2, 8);
    const struct sheet *pack = load_pack((struct pack_source){"mon"});
    assert_shape(pack, 1, 8, 3);
    assert_int_equal(sprite_frame(pack->sprites, "idle", 500), 0);
    assert_int_equal(sprite_frame(pack->sprites, "walk", 499), 1);
    assert_int_equal(sprite_frame(pack->sprites, "walk", 500), 2);
    assert_from_cell(pack->sprites, FACING_LEFT, 2, 1, FACING_LEFT);
    struct rect idle = image_bounds(drawing_image(pack->sprites->drawings, FACING_LEFT, 0),
                                    (struct rect){0, 0, 10, 8});
    assert_memory_equal(&idle, (&(struct rect){2, 2, 6, 6}), sizeof idle);
}

TEST(sprite_collab_downloads_are_named_for_their_folders_and_portraits_do_not_fall)
{
    if (!HAVE_XML)
        skip();
    write_text("all/Mr. Mime/Animations/AnimData.xml", ANIM_DATA(WALK));
    write_grid("all/Mr. Mime/Animations/Walk-Anim.png", 12, 2, 8);
    write_grid("all/Mr. Mime/Portraits/Happy.png", 40, 1, 1);
    write_grid("all/Mr. Mime/Normal.png", 40, 1, 1);
    static const char *const PATHS[] = {"all", "all/Mr. Mime/", "all/Mr. Mime/Animations/."};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        const struct sheet *pack = load_pack((struct pack_source){PATHS[i]});
        assert_shape(pack, 1, 8, 2);
        assert_string_equal(pack->sprites->name, "Mr. Mime");
    }
}

TEST(an_animated_png_is_named_as_unsupported)
{
    static const char TWO_FRAMES[] = "\0\0\0\10acTL\0\0\0\2\0\0\0\0\xf3\x8d\x93\x70";
    enum { AFTER_HEADER = 33 };
    struct buffer still = {0};
    write_grid("a.png", 16, 1, 1);
    assert_true(file_read("a.png", 1 << 20, &still, &(struct error){0}));
    FILE *file = fopen("a.png", "wb");
    fwrite(still.bytes, 1, AFTER_HEADER, file);
    fwrite(TWO_FRAMES, 1, sizeof TWO_FRAMES - 1, file);
    fwrite(still.bytes + AFTER_HEADER, 1, still.size - AFTER_HEADER, file);
    fclose(file);
    buffer_free(&still);
    assert_pack_refused((struct pack_source){"a.png"}, "a.png: animated PNGs are not supported");
    assert_shape(load_pack((struct pack_source){"a.png", .frames = 1}), 1, 1, 1);
}

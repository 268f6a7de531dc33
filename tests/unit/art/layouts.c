/* Guessing how a sheet is cut, and refusing to where that is in doubt. */
#include "png_fixture.h"

enum { SIDE = 16, OUTLINE = 0x101010, RULE = 0xff00ff };

/* An outlined octagon that fills its cell. `eye` is the side that has a light patch: -1, 0 or 1. */
static void draw_creature(struct image *image, int left, int top, int eye)
{
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int across = 2 * x - SIDE + 1;
            int down = 2 * y - SIDE + 1;
            int corner = abs(across) + abs(down);
            bool is_edge = corner >= 22 || max_int(abs(across), abs(down)) == SIDE - 1;
            bool is_eye = abs(across - 7 * eye) < 5 && abs(down) < 8;
            image->colors[(top + y) * image->width + left + x] = corner > 24 ? RGB_NONE
                                                                 : is_edge   ? OUTLINE
                                                                 : is_eye    ? 0xffffff
                                                                             : 0xc04020;
        }
    }
}

struct plan {
    int columns, rows, spacing, margin;
    const char *eyes; /* for each row: '<', '>' or '.'; NULL for all '>' */
    bool is_ruled;
    int spare_width;
};

static void write_sheet(const char *path, struct plan plan)
{
    int pitch = SIDE + plan.spacing;
    int round = 2 * plan.margin - plan.spacing;
    struct image image =
        image_of_pixels(plan.columns * pitch + round + plan.spare_width, plan.rows * pitch + round);
    for (int i = 0; plan.is_ruled && i < image.width * image.height; i++)
        image.colors[i] = RULE;
    for (int row = 0; row < plan.rows; row++)
        for (int column = 0; column < plan.columns; column++)
            draw_creature(&image, plan.margin + column * pitch, plan.margin + row * pitch,
                          !plan.eyes || plan.eyes[row] == '>' ? 1 : -(plan.eyes[row] == '<'));
    write_png(path, &image, PLAIN);
    image_free(&image);
}

/* Frames that were cut a pixel out would together be wider than one. */
static void assert_creatures(struct pack_source source, size_t species, int facings, int frames)
{
    const struct sheet *pack = load_pack(source);
    assert_shape(pack, species, facings, frames);
    assert_int_equal(pack->sprites->drawings->width, SIDE);
    assert_int_equal(pack->sprites->drawings->height, SIDE);
}

static int eye_of(const struct sheet *pack, enum facing facing)
{
    const struct image *image = drawing_image(pack->sprites->drawings, facing, 0);
    return (image_pixel(image, 12, 8) == 0xffffff) - (image_pixel(image, 3, 8) == 0xffffff);
}

TEST(frames_are_found_whatever_is_between_them_and_round_them)
{
    for (int i = 0; i < 5 * 4 * 4 * 2; i++) {
        struct plan plan = {3 + i % 5, 1, i / 5 % 4, i / 20 % 4, .is_ruled = i >= 80};
        write_sheet("a.png", plan);
        assert_creatures((struct pack_source){"a.png"}, 1, 1, plan.columns);
        assert_creatures((struct pack_source){"a.png", SIDE, SIDE}, 1, 1, plan.columns);
        struct pack_source told = {"a.png", .spacing = plan.spacing, .margin = plan.margin};
        assert_creatures(told, 1, 1, plan.columns);
        told.cell_width = told.cell_height = SIDE;
        assert_creatures(told, 1, 1, plan.columns);
    }
}

TEST(rows_may_touch_or_be_spaced_too)
{
    for (int spacing = 0; spacing <= 2; spacing++) {
        write_sheet("a.png", (struct plan){5, 3, spacing, spacing});
        assert_creatures((struct pack_source){"a.png"}, 3, 1, 5);
    }
}

TEST(blank_room_after_the_last_cell_is_ignored)
{
    write_sheet("a.png", (struct plan){5, 1, .spare_width = 27});
    assert_creatures((struct pack_source){"a.png"}, 1, 1, 5);
    assert_creatures((struct pack_source){"a.png", SIDE, SIDE}, 1, 1, 5);
    assert_pack_refused((struct pack_source){"a.png", 9, 9},
                        "check --cell, --spacing and --margin");
}

TEST(eight_rows_that_mirror_are_facings_however_many_frames_they_have)
{
    for (int frames = 1; frames <= 16; frames++) {
        write_sheet("a.png", (struct plan){frames, 8, 2, 1, ".>>>.<<<"});
        assert_creatures((struct pack_source){"a.png"}, 1, 8, frames);
    }
}

TEST(a_long_row_that_faces_one_way_is_frames)
{
    write_sheet("a.png", (struct plan){16, 1});
    assert_creatures((struct pack_source){"a.png"}, 1, 1, 16);
}

TEST(four_rows_are_facings_in_the_order_that_their_mirrored_pair_shows)
{
    static const char *const ORDERS[] = {".<>.", "..<>"};
    for (size_t i = 0; i < COUNT_OF(ORDERS); i++) {
        write_sheet("a.png", (struct plan){3, 4, .eyes = ORDERS[i]});
        const struct sheet *pack = load_pack((struct pack_source){"a.png"});
        assert_shape(pack, 1, 4, 3);
        assert_int_equal(eye_of(pack, FACING_LEFT), -1);
        assert_int_equal(eye_of(pack, FACING_RIGHT), 1);
    }
}

TEST(an_order_that_cannot_be_told_is_asked_for)
{
    write_sheet("a.png", (struct plan){3, 4, .eyes = ".<.>"});
    assert_pack_refused((struct pack_source){"a.png"}, "give --facings in their order");
    assert_contains(run("ttycade art check a.png --facings up,left,Down,right").out,
                    "4 facings, 3 frames");
    assert_contains(run("ttycade art check a.png --facings up,up").err, "'up,up' is not");
    struct pack_source told = {"a.png",
                               .facings = 4,
                               .has_directions = true,
                               {FACING_UP, FACING_LEFT, FACING_DOWN, FACING_RIGHT}};
    assert_int_equal(eye_of(load_pack(told), FACING_LEFT), -1);
}

TEST(shapes_on_no_grid_are_refused_with_options_that_read_them)
{
    struct image image = image_of_pixels(131, SIDE);
    static const int LEFTS[] = {0, 19, 57, 75, 115};
    for (size_t i = 0; i < COUNT_OF(LEFTS); i++)
        draw_creature(&image, LEFTS[i], 0, 0);
    write_png("a.png", &image, PLAIN);
    image_free(&image);
    assert_pack_refused((struct pack_source){"a.png"}, "or --cell 131x16 if it is one picture");
    assert_shape(load_pack((struct pack_source){"a.png", 131, 16}), 1, 1, 1);
}

TEST(sheets_of_one_size_in_one_folder_settle_a_doubt)
{
    write_sheet("pack/a.png", (struct plan){2, 1});
    write_sheet("pack/elsewhere/b.png", (struct plan){2, 1});
    struct pack_source strict = {"pack", .is_strict = true};
    assert_pack_refused(strict, "pack/a.png: its cells may be 16x16");
    write_grid("pack/elsewhere/b.png", SIDE, 2, 1);
    assert_pack_refused(strict, "pack/a.png: its cells may be 16x16");
    write_grid("pack/c.png", SIDE, 2, 1);
    assert_creatures(strict, 3, 1, 2);
}

TEST(a_single_picture_is_not_cut_like_the_sheets_beside_it)
{
    struct image ball = image_of_pixels(64, 64);
    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 64; x++)
            if ((x - 32) * (x - 32) + (y - 32) * (y - 32) < 31 * 31)
                ball.colors[y * 64 + x] = rgb_of(4 * x, 4 * y, 99);
    write_png("pack/a.png", &ball, PLAIN);
    image_free(&ball);
    write_grid("pack/b.png", SIDE, 4, 4);
    write_grid("pack/c.png", SIDE, 4, 4);
    assert_int_equal(load_pack((struct pack_source){"pack"})->sprites->drawings->width, 61);
}

TEST(plain_cells_stand_in_a_sheet_as_wide_as_monster_houses)
{
    write_grid("a.png", SIDE, 24, 3);
    assert_shape(load_pack((struct pack_source){"a.png"}), 3, 1, 24);
}

TEST(a_cell_does_not_hold_two_touching_rows_of_unlike_colours)
{
    enum { WIDTH = 24, HEIGHT = 17 };
    struct image image = image_of_pixels(256, 128);
    for (int y = 0; y < 6 * HEIGHT; y++)
        for (int x = 0; x < 7 * WIDTH; x++)
            if (abs(x % WIDTH - 12) + abs(y % HEIGHT - 8) < 10)
                image.colors[y * image.width + x] = y / HEIGHT % 2 ? 0x202020 : 0xe0e0c0;
    write_png("a.png", &image, PLAIN);
    image_free(&image);
    assert_shape(load_pack((struct pack_source){"a.png"}), 6, 1, 7);
}

TEST(a_repeated_figure_is_not_one_picture_even_beside_single_pictures)
{
    write_sheet("pack/a.png", (struct plan){2, 1, .spare_width = 5});
    assert_pack_refused((struct pack_source){"pack/a.png"}, "its cells may be 16x16");
    assert_creatures((struct pack_source){"pack/a.png", SIDE, SIDE}, 1, 1, 2);
    write_sheet("pack/b.png", (struct plan){1, 1, .spare_width = SIDE + 5});
    write_sheet("pack/c.png", (struct plan){1, 1, .spare_width = SIDE + 5});
    assert_pack_refused((struct pack_source){"pack", .is_strict = true},
                        "pack/a.png: its cells may be 16x16");
}

/* Wedges that point right, in four columns that are less alike than the two rows are. */
static void write_wedges(const char *path, int columns_drawn, rgb step)
{
    struct image image = image_of_pixels(4 * SIDE, 2 * SIDE);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < columns_drawn * SIDE; x++)
            if (x % SIDE >= 2 && x % SIDE < y % SIDE)
                image.colors[y * image.width + x] = 0x804020 + x / SIDE * step + x % SIDE;
    write_png(path, &image, PLAIN);
    image_free(&image);
}

TEST(columns_are_not_facings_without_a_front_view_or_mirrored_sides)
{
    write_wedges("a.png", 3, 0);
    assert_shape(load_pack((struct pack_source){"a.png", SIDE, SIDE}), 2, 1, 3);
    write_wedges("a.png", 4, 0x2000);
    assert_pack_refused((struct pack_source){"a.png"}, "give --facings 4 or --facings 1");
    assert_shape(load_pack((struct pack_source){"a.png", .facings = 1}), 2, 1, 4);
}

TEST(a_wrong_spacing_is_not_blamed_on_a_cell_that_was_not_given)
{
    write_sheet("a.png", (struct plan){6, 1, 2, 3});
    assert_pack_refused((struct pack_source){"a.png", .spacing = 1},
                        "no cells fit this --spacing and --margin");
}

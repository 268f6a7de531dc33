/* Sprites drawn in block characters. */
#include "support/test.h"

#include <stdlib.h>

#include "art/ansi.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

#define RED "\033[38;2;255;0;0m"
#define ON_BLUE "\033[48;2;0;0;255m"
#define RESET "\033[0m"

enum { R = 0xff0000, B = 0x0000ff, O = RGB_NONE };

static bool parse(const char *text, struct image *image, struct error *error)
{
    char *copy = memory_copy_text(text);
    bool ok = ansi_parse(copy, "mon", image, error);
    free(copy);
    return ok;
}

static void assert_picture(const char *text, int width, int height, const rgb *colors)
{
    struct image image;
    struct error error;
    assert_true(ansi_is_sprite(text));
    assert_true(parse(text, &image, &error));
    assert_int_equal(image.width, width);
    assert_int_equal(image.height, height);
    assert_memory_equal(image.colors, colors, sizeof(rgb) * width * height);
    image_free(&image);
}

static void assert_refused(const char *text, const char *message)
{
    struct image image;
    struct error error;
    assert_false(parse(text, &image, &error));
    assert_contains(error.message, message);
}

TEST(half_blocks_are_two_pixels_each)
{
    assert_picture(" " RED "▄" ON_BLUE "▀▄ " RESET "\n", 5, 2,
                   (rgb[]){O, O, R, B, B, O, R, B, R, B});
}

TEST(pairs_of_full_blocks_are_one_pixel)
{
    assert_picture(RED "██  ██\n  ██\n" RESET, 3, 2, (rgb[]){R, O, R, O, R, O});
    assert_picture(ON_BLUE "    " RESET "\n", 2, 1, (rgb[]){B, B});
    assert_picture(RED "███\n", 3, 2, (rgb[]){R, R, R, R, R, R});
}

TEST(every_way_to_write_a_colour_gives_the_same_picture)
{
    static const char *const WAYS[] = {
        "\033[38;2;255;0;0;48;2;0;0;255m▀",
        "\033[38:2::255:0:0m\033[48:2:0:0:255m▀",
        "\033[38;5;196m\033[48;5;21m▀",
        "\033[1;91m" ON_BLUE "▀",
        RED ON_BLUE "\033[7m▄",
        "\xef\xbb\xbf" RED ON_BLUE "▀" RESET "  \r\n\r\n",
        "\033]0;title\a\033[2J\033[?25l" RED ON_BLUE "▀",
    };
    for (size_t i = 0; i < COUNT_OF(WAYS); i++)
        assert_picture(WAYS[i], 1, 2, (rgb[]){R, B});
}

TEST(prose_and_scripts_are_not_sprites)
{
    assert_false(ansi_is_sprite(""));
    assert_false(ansi_is_sprite("# Sprites\n" RED "██\n"));
    assert_false(ansi_is_sprite("\033[1mHello"));
}

TEST(a_broken_sprite_is_named_with_its_line)
{
    assert_refused("██\n█x█\n", "mon:2: 'x' is not");
    assert_refused("██\a\n", "mon:1: '?' is not");
    assert_refused(RED "\n", "mon: nothing is drawn");

    struct buffer wide = {0};
    buffer_format(&wide, "%*s█", ANSI_MAX_COLUMNS, "");
    assert_refused(wide.bytes, "the limit is 512 columns");
    buffer_free(&wide);
}

TEST(any_jumble_of_pieces_is_read_or_refused)
{
    static const char *const PIECES[] = {"█",     "██",  "▀",  "▄", " ",    "\t",   "\n", RED,
                                         "\033[", "38;", "5;", "2", "999m", "\xe2", RESET};
    struct random random = {1};
    int read = 0;
    for (int round = 0; round < 3000; round++) {
        struct buffer text = {0};
        for (int i = random_between(&random, 1, 8); i > 0; i--)
            buffer_add_text(&text, PIECES[random_between(&random, 0, COUNT_OF(PIECES) - 1)]);
        struct image image = {0};
        struct error error;
        if (parse(text.bytes, &image, &error)) {
            assert_true(image.width > 0 && image.height > 0);
            read++;
        }
        image_free(&image);
        buffer_free(&text);
    }
    assert_true(read > 300);
}

TEST(full_blocks_on_different_lines_are_no_pair)
{
    assert_picture(RED "█\n █\n", 2, 4, (rgb[]){R, O, R, O, O, R, O, R});
}

/* Laying a user's text out as a terminal would. */
#include "ttycade/core/page.h"

#include "support/test.h"
#include "ttycade/core/buffer.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* `expected` has the rows of a page of 6x3, each ending in '|'. */
static void assert_laid_out(const char *text, const char *expected)
{
    text_use_utf8();
    struct text_page page = page_lay_out(text, 6, 3);
    struct buffer shown = {0};
    for (int i = 0; i < 6 * 3; i++) {
        char bytes[5] = "";
        if (page.cells[i].code != LETTER_TAIL)
            text_encode(page.cells[i].code, bytes);
        buffer_format(&shown, "%s%s%s", bytes, page.cells[i].marks, i % 6 == 5 ? "|" : "");
    }
    assert_string_equal(shown.bytes, expected);
    buffer_free(&shown);
    page_free(&page);
}

TEST(a_file_shows_its_top_left_with_any_line_ending)
{
    assert_laid_out("\xef\xbb\xbfone two\r\n2\r12345日\nfour", "one tw|2     |12345 |");
}

TEST(marks_and_the_parts_of_an_emoji_stay_with_their_character)
{
    assert_laid_out("e\u0301xyz12\n👨\u200d👩👍🏽ab\n\u0301a\u200db",
                    "e\u0301xyz12|👨\u200d👩👍🏽ab|a\u200db    |");
}

TEST(what_is_hidden_or_is_not_text_leaves_nothing)
{
    assert_laid_out("a\U0010eeee\u0305\u0305b\n\033[8mkey\033[mc\n"
                    "\033]52;c;AAAA\a\033P+q\033\\\033[?1049h\033[>4;2m\a\u202e\xc2\x9b",
                    "a b   |   c  |??    |");
}

TEST(escapes_place_and_erase_text)
{
    assert_laid_out("\033[2;3Hab\033[Ac\033[3d\033[Gd\033[2Ce", "    c |  ab  |d  e  |");
    assert_laid_out("abcdef\033[3G\033[K\nabcdef\033[3G\033[1K\nabcdef\033[2G\033[2X",
                    "ab    |   def|a  def|");
    assert_laid_out("ab\ncd\033[H\033[2Jx", "x     |      |      |");
    assert_laid_out("abcd\033[2G\033[P\nabcd\033[2G\033[2@\n日本\033[2Gxy",
                    "acd   |a  bcd| xy   |");
    assert_laid_out("a\016\nlq", "a     |lq    |      |");
    assert_laid_out("\033)0\016lq\017q\033(0k\033(Bk", "┌─q┐k |      |      |");
}

TEST(a_text_that_gives_its_size_wraps_and_scrolls_there)
{
    assert_laid_out("\033[8;2;4tabcdefg日", "efg   |日    |      |");
    assert_laid_out("\033[8;3;6ta\nb\nc\033[1;2r\033Mx", "x     |a     |c     |");
    assert_laid_out("a\nb\nc\033[2H\033[L", "a     |      |b     |");
    assert_laid_out("a\nb\nc\033[2S", "c     |      |      |");
}

TEST(colours_keep_the_form_that_they_were_given_in)
{
    static const struct {
        const char *text;
        struct sgr style;
    } CASES[] = {
        {"\033[31;102mx", {SGR_NAMED | 1, SGR_NAMED | 10}},
        {"\033[38;5;1;48;2;1;2;3;1mx", {SGR_INDEXED | 1, 0x010203, LETTER_BOLD}},
        {"\033[38:2::1:2:3;48:2:4:5:6;3mx", {0x010203, 0x040506, LETTER_ITALIC}},
        {"\033[4:3;58;5;1;9mx", {RGB_NONE, RGB_NONE, LETTER_UNDERLINE | LETTER_STRUCK}},
        {"\033[1;2;4;7;31;41m\033[22;4:0;39;49mx", {RGB_NONE, RGB_NONE, LETTER_REVERSE}},
        {"\033[44;1m\033[K", {RGB_NONE, SGR_NAMED | 4}},
        {"\033[44m \n", {RGB_NONE, SGR_NAMED | 4}},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct text_page page = page_lay_out(CASES[i].text, 1, 1);
        assert_memory_equal(&page.cells->style, &CASES[i].style, sizeof(struct sgr));
        page_free(&page);
    }
}

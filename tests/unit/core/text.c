/* Reading text as people type it. */
#include "support/test.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/event.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"
#include "ttycade/core/text.h"

TEST(lines_lose_their_bom_endings_and_trailing_blanks)
{
    char text[] = "\xef\xbb\xbfone \r\n\r\n  # note\ntwo\t\r  three";
    struct lines lines = lines_of(text);
    assert_string_equal(lines_next(&lines), "one");
    assert_string_equal(lines_next_filled(&lines), "two");
    assert_int_equal(lines.number, 4);
    assert_string_equal(lines_next_filled(&lines), "three");
    assert_null(lines_next(&lines));
}

TEST(a_line_is_added_once_even_if_it_is_part_of_another)
{
    static const char *const LINES[] = {"arcade-2", "arcade", "2", "arcade-2", "2"};
    struct buffer lines = {0};
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        buffer_add_line_once(&lines, LINES[i]);
    assert_string_equal(lines.bytes, "arcade-2\narcade\n2\n");
    buffer_free(&lines);
}

TEST(numbers_are_taken_whole_and_in_range_or_not_at_all)
{
    int value = 7;
    uint64_t large;
    static const char *const BAD[] = {"", "-", "1x", " 1", "+1", "11", "-11", "4294967297"};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        assert_false(text_to_int(BAD[i], -10, 10, &value));
    assert_int_equal(value, 7);
    assert_true(text_to_int("-10", -10, 10, &value));
    assert_int_equal(value, -10);
    assert_true(text_to_u64("18446744073709551615", &large));
    assert_true(large == UINT64_MAX);
    assert_false(text_to_u64("18446744073709551616", &large));
}

TEST(hex_has_just_the_digits_asked_for)
{
    uint64_t value = 7;
    static const char *const BAD[] = {NULL, "", "ff880", "ff88000", "0xff88", "+ff880", "ff8800 "};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        assert_false(text_to_hex(BAD[i], 6, &value));
    assert_int_equal(value, 7);
    assert_true(text_to_hex("Ff8800", 6, &value));
    assert_int_equal(value, 0xff8800);
}

TEST(a_duration_is_in_seconds_unless_it_has_a_unit)
{
    static const struct {
        const char *text;
        int64_t us;
    } CASES[] = {{"2", 2 * SECOND},
                 {".5", SECOND / 2},
                 {"0.29s", 290000},
                 {"500MS", SECOND / 2},
                 {"3 m", 180 * SECOND},
                 {"1h", 3600 * SECOND},
                 {"1e3", -1},
                 {"s", -1},
                 {"1.2.3", -1},
                 {"-1", -1},
                 {"99999999999h", -1},
                 {"10 min", 600 * SECOND},
                 {"10 Mins.", 600 * SECOND},
                 {"1 minute", 60 * SECOND},
                 {"90 secs", 90 * SECOND},
                 {"1.5 hours", 5400 * SECOND},
                 {"2hrs", 7200 * SECOND},
                 {"1h30m", 5400 * SECOND},
                 {"1 hour, and 30 minutes", 5400 * SECOND},
                 {"1 day", 86400 * SECOND},
                 {"250 milliseconds", SECOND / 4},
                 {"1h30", -1},
                 {"1 2", -1},
                 {"10 mi", -1},
                 {"5 months", -1},
                 {"1h and", -1},
                 {"", -1}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        int64_t us = -1;
        assert_int_equal(text_to_duration(CASES[i].text, &us), CASES[i].us >= 0);
        assert_int_equal(us, CASES[i].us);
    }
}

TEST(a_guess_finds_the_nearest_word_and_knows_if_it_is_near)
{
    struct guess slip = {.typed = "Grpahics"};
    struct guess stranger = {.typed = "zzzzzz"};
    static const char *const WORDS[] = {"color", "graphics", "fps"};
    for (size_t i = 0; i < 3; i++) {
        guess_offer(&slip, WORDS[i]);
        guess_offer(&stranger, WORDS[i]);
    }
    assert_string_equal(slip.best, "graphics");
    assert_true(guess_is_close(&slip));
    assert_false(guess_is_close(&stranger));
}

TEST(a_message_never_carries_an_escape)
{
    struct error error;
    error_at(&error, "a\033[2J", 3, "%s", "é\n\xc2\x9b\x9b\xe2\x82");
    assert_string_equal(error.message, "a?[2J:3: é?????");
}

TEST(width_counts_cells_not_bytes)
{
    assert_int_equal(text_width("e\xcc\x81日x"), 4);
}

TEST(a_keys_name_reads_back_as_that_key)
{
    static const char *const NAMES[][2] = {
        {"Q", "q"},        {"ctrl-l", "Ctrl+L"}, {"SHIFT+tab", "Shift+Tab"}, {"f12", "F12"},
        {"esc", "Escape"}, {"?", "?"},           {"Ctrl++", "Ctrl++"},       {"é", "é"}};
    struct key key;
    struct key again;
    char name[KEY_NAME_SIZE];
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        assert_true(key_parse(NAMES[i][0], &key));
        assert_string_equal(key_format(key, name), NAMES[i][1]);
        assert_true(key_parse(name, &again));
        assert_memory_equal(&key, &again, sizeof key);
    }
    assert_false(key_parse("F13", &key) || key_parse("Ctrl+", &key) || key_parse("\033", &key));
}

/* Every stored replay depends on this. The figures are SplitMix64's published first outputs. */
TEST(the_generator_never_changes)
{
    struct random random = {0};
    assert_true(random_next(&random) == UINT64_C(0xe220a8397b1dcdaf));
    assert_true(random_next(&random) == UINT64_C(0x6e789e6aa1b965f4));
}

TEST(a_number_past_unicode_is_no_character_and_no_key)
{
    struct error error;
    struct key key;
    error_set(&error, "\xf4\x8f\xbf\xbf\xf4\x90\x80\x80");
    assert_string_equal(error.message, "\xf4\x8f\xbf\xbf????");
    assert_false(key_parse("\xf4\x90\x80\x80", &key));
}

TEST(every_character_is_written_and_read_as_the_c_library_does_it)
{
    enum { LAST_CONTROL = 0x2069 };
    for (uint32_t code = ' '; code <= 0x10ffff; code += code == 0xd7ff ? 0x801 : 1) {
        char ours[5];
        char theirs[MB_LEN_MAX + 1] = "";
        assert_int_equal(text_encode(code, ours), wcrtomb(theirs, (wchar_t)code, &(mbstate_t){0}));
        assert_string_equal(ours, theirs);
        const char *rest = ours;
        uint32_t read = text_next(&rest);
        assert_true(read == code || (read == '?' && code <= LAST_CONTROL));
        assert_int_equal(*rest, '\0');
    }
}

TEST(each_byte_of_broken_utf8_is_a_question_mark)
{
    static const char *const BROKEN[] = {"\x80",
                                         "\xbf\xbf",
                                         "\xc0\xaf",
                                         "\xc3",
                                         "\xe2\x96",
                                         "\xe0\x9f\xbf",
                                         "\xed\xa0\x80",
                                         "\xf0\x8f\xbf\xbf",
                                         "\xf4\x90\x80\x80",
                                         "\xf9\x80\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(BROKEN); i++) {
        const char *rest = BROKEN[i];
        for (size_t left = strlen(rest); left > 0; left--)
            assert_int_equal(text_next(&rest), '?');
        assert_int_equal(*rest, '\0');
    }
    char bytes[5];
    assert_int_equal(text_encode(0xd800, bytes) + text_encode(0x110000, bytes), 2);
    assert_string_equal(bytes, "?");
}

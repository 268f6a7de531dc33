/* Captions beyond ASCII: other alphabets, combining marks, and what cannot be drawn. */
#include "record_helpers.h"
#include "ttycade/core/memory.h"

#define COMPOSED "\u0141\u00f3d\u017a Vi\u1ec7t \u0439 \u1f04"
#define DECOMPOSED "\u0141o\u0301dz\u0301 Vie\u0323\u0302t \u0438\u0306 \u03b1\u0313\u0301"

TEST(text_files_keep_every_mark_as_it_was_typed)
{
    static const char *const WORDS[] = {"Vie\u0323\u0302t", "за\u0301мок", "น้ำ", "中文", "❤\ufe0f"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        record("txt ans cast", "Set Game blocks Caption '%s' Sleep .1", WORDS[i]);
        assert_contains(read_text("a.txt"), WORDS[i]);
        assert_contains(read_text("a.ans"), WORDS[i]);
    }
    record("cast", "Set Game blocks Caption 'за\u0301мок' Sleep .1 Caption 'за\u0300мок' Sleep .1");
    assert_contains(read_text("a.cast"), "за\u0301");
    assert_contains(read_text("a.cast"), "а\u0300");
}

static const char *picture_of(const char *look, const char *caption)
{
    record("png", "Set Game blocks Set Graphics %s Caption '%s'", look, caption);
    return output_of("cksum <a.png");
}

TEST(pictures_show_the_marks_and_not_how_they_were_typed)
{
    if (!HAVE_PNG)
        skip();
    static const char *const LOOKS[] = {"unicode", "kitty"};
    for (int i = 0; i < 2; i++) {
        assert_string_equal(picture_of(LOOKS[i], COMPOSED), picture_of(LOOKS[i], DECOMPOSED));
        assert_string_not_equal(picture_of(LOOKS[i], "за\u0301мок"), picture_of(LOOKS[i], "замок"));
        assert_string_not_equal(picture_of(LOOKS[i], "Ж"), picture_of(LOOKS[i], "Щ"));
    }
}

TEST(ascii_drops_accents_and_warns_of_other_letters)
{
    write_text("a.tape", "Set Graphics ascii\nCaption 'Vi\u1ec7t Vie\u0323\u0302t Ж≠'");
    struct outcome outcome = run("ttycade record a.tape -o a.txt");
    assert_contains(outcome.err, "a.tape:2:9: warning: character 13 of this caption, 'Ж' (U+0416)");
    assert_contains(read_text("a.txt"), " Viet Viet ?? ");
}

TEST(what_a_picture_cannot_show_is_an_error_and_nothing_is_written)
{
    if (!HAVE_PNG)
        skip();
    static const char *const CASES[][2] = {
        {"Caption 'Да 中'", "a.tape:2:9: character 4 of this caption, '中' (U+4E2D), cannot be"},
        {"Sleep 1 Caption 🎉", "a.tape:2:17: character 1 of this caption, '🎉' (U+1F389), cannot"},
        {"Caption 'a\tb'", "a.tape:2:9: character 2 of this caption, U+0009, is a control"},
        {"Caption 'caf\xe9'", "a.tape:2:9: character 4 of this caption is not UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_text("line", CASES[i][0]);
        run("(echo Screenshot out/b.png; cat line) >a.tape; rm line");
        struct outcome outcome = run("ttycade record a.tape -o out/a.txt");
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, CASES[i][1]);
        assert_int_not_equal(run("test -e out").status, 0);
    }
}

TEST(a_control_in_a_text_file_is_warned_of)
{
    write_text("a.tape", "Caption 'a\tb'");
    struct outcome outcome = run("ttycade record a.tape -o a.txt");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "a.tape:1:9: warning: character 2 of this caption, U+0009");
}

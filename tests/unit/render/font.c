/* Which characters the font has, and how marks go on them. */
#include "ttycade/render/font.h"

#include <string.h>

#include "render/font_bitmaps.h"
#include "support/test.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

static struct bitmap bitmap_of(const struct face *face, const char *text)
{
    struct bitmap bitmap;
    uint32_t code = text_next(&text);
    assert_true(face_bitmap(face, code, text, &bitmap));
    return bitmap;
}

static bool look_alike(const struct face *face, const char *one, const char *other)
{
    return memcmp(bitmap_of(face, one).rows, bitmap_of(face, other).rows, sizeof(struct bitmap)) ==
           0;
}

static void assert_drawn(uint32_t code)
{
    char text[5];
    text_encode(code, text);
    assert_true(font_has(code));
    for (const struct face *face = FACES; face < FACES + FACE_COUNT; face++)
        if (look_alike(face, text, " "))
            fail_msg("U+%04X is blank at %dx%d", code, face->width, face->height);
}

TEST(every_face_has_the_alphabets_and_the_symbols)
{
    static const uint32_t RANGES[][2] = {{'!', '~'},       {0xa1, 0x24f},    {0x300, 0x34e},
                                         {0x384, 0x38a},   {0x38e, 0x3a1},   {0x3a3, 0x52f},
                                         {0x1e00, 0x1f15}, {0x1f5f, 0x1f7d}, {0x1f80, 0x1fb4},
                                         {0x2010, 0x2027}, {0x2500, 0x257f}};
    for (size_t i = 0; i < COUNT_OF(RANGES); i++)
        for (uint32_t code = RANGES[i][0]; code <= RANGES[i][1]; code++)
            assert_drawn(code);
    for (const uint16_t *symbol = u"№€₽₴₹₺₫₩™←↓⇒⌘■▲◆●♠♥★";
         *symbol; symbol++)
        assert_drawn(*symbol);
    for (uint32_t code = 0x100; code < 0x2000; code++)
        if (font_has(code) && code != 0x34f) /* a joiner, which has no shape */
            assert_drawn(code);
    assert_false(font_has(u'中'));
    assert_false(font_has(U'🎉'));
}

TEST(every_spelling_of_a_letter_looks_the_same)
{
    static const char *const SPELLINGS[][2] = {
        {"\u00e9", "e\u0301"},       {"\u0419", "\u0418\u0306"},
        {"\u1ec7", "e\u0323\u0302"}, {"\u1ec7", "\u00ea\u0323"},
        {"\u1eda", "O\u031b\u0301"}, {"\u1f84", "\u03b1\u0313\u0301\u0345"},
        {"\u03ac", "\u1f71"},        {"\u0105\u0301", "a\u0328\u0301"},
        {"\u2764", "\u2764\ufe0f"},  {" ", "\u202f"}};
    for (const struct face *face = FACES; face < FACES + FACE_COUNT; face++)
        for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++)
            assert_true(look_alike(face, SPELLINGS[i][0], SPELLINGS[i][1]));
}

TEST(a_stress_accent_shows_on_every_vowel_and_replaces_a_dot)
{
    for (const struct face *face = FACES; face < FACES + FACE_COUNT; face++) {
        for (const uint16_t *vowel = u"АЕИОУЫЭЮЯаеиоуыэюяіє"; *vowel; vowel++) {
            struct bitmap plain;
            struct bitmap stressed;
            face_bitmap(face, *vowel, "", &plain);
            face_bitmap(face, *vowel, "\u0301", &stressed);
            assert_memory_not_equal(&plain, &stressed, sizeof plain);
        }
        struct bitmap dotted = bitmap_of(face, "i\u030d");
        struct bitmap dotless = bitmap_of(face, "\u0131\u030d");
        assert_memory_equal(dotted.rows, dotless.rows, face->height * 3 / 8 * sizeof(uint32_t));
    }
}

TEST(a_mark_shows_on_a_blank_and_on_a_letter_that_is_off_the_baseline)
{
    for (const struct face *face = FACES; face < FACES + FACE_COUNT; face++) {
        assert_true(look_alike(face, " \u0301", "\u0301"));
        assert_false(look_alike(face, "'\u0303", "'"));
        assert_false(look_alike(face, "_\u0303", "_"));
    }
}

TEST(the_vowels_of_vietnamese_differ_from_tone_to_tone)
{
    static const char *const TONES[] = {"", "\u0300", "\u0301", "\u0303", "\u0309", "\u0323"};
    for (const struct face *face = FACES; face < FACES + FACE_COUNT; face++) {
        for (const uint16_t *vowel = u"aăâeêioôơuưyAĂÂEÊIOÔƠUƯY"; *vowel; vowel++) {
            struct bitmap shapes[COUNT_OF(TONES)];
            for (size_t i = 0; i < COUNT_OF(TONES); i++) {
                face_bitmap(face, *vowel, TONES[i], &shapes[i]);
                for (size_t other = 0; other < i; other++)
                    if (memcmp(&shapes[i], &shapes[other], sizeof *shapes) == 0)
                        fail_msg("U+%04X, tones %zu and %zu, at %dx%d", *vowel, other, i,
                                 face->width, face->height);
            }
        }
    }
}

TEST(a_name_in_another_script_is_question_marks_and_never_boxes)
{
    for (const struct face *face = FACES; face < FACES + FACE_COUNT; face++) {
        struct font font = font_for_cell(face->width, face->height);
        struct glyph question = {0};
        font_glyph(&font, '?', "", 0, &question);
        for (const uint16_t *letter = u"李אก\ufffd"; *letter; letter++) {
            struct glyph glyph = {0};
            font_glyph(&font, *letter, "\u0e34", 0, &glyph);
            assert_memory_equal(&glyph, &question, sizeof glyph);
        }
    }
}

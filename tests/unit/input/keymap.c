/* Default keys, and changing them. */
#include "ttycade/input/keymap.h"

#include "support/test.h"
#include "ttycade/core/memory.h"

enum { LEFT, FIRE, BACK, CLICK };

static const struct control CONTROLS[] = {
    {"left", "Left a h"}, {"fire", "Space Tab"}, {"back", "Shift+Tab"}, {"click", NULL}, {0}};

static struct keymap defaults(void)
{
    struct keymap keymap;
    keymap_init(&keymap, CONTROLS);
    return keymap;
}

static int verb_of(const struct keymap *keymap, const char *name)
{
    struct key key;
    assert_true(key_parse(name, &key));
    return keymap_verb(keymap, key);
}

static void assert_keys(const struct keymap *keymap, int verb, const char *expected)
{
    struct key keys[3];
    struct buffer names = {0};
    buffer_add_text(&names, "");
    for (int i = 0; i < keymap_keys(keymap, verb, keys, 3); i++)
        buffer_format(&names, "%s%s", i ? " " : "", key_format(keys[i], (char[KEY_NAME_SIZE]){0}));
    assert_string_equal(names.bytes, expected);
    buffer_free(&names);
}

TEST(the_defaults_come_from_the_controls)
{
    struct keymap keymap = defaults();
    assert_int_equal(verb_of(&keymap, "h"), LEFT);
    assert_int_equal(verb_of(&keymap, "Ctrl+h"), -1);
    assert_keys(&keymap, LEFT, "Left a h");
    assert_keys(&keymap, CLICK, "");
}

TEST(shift_matters_only_where_it_is_bound)
{
    struct keymap keymap = defaults();
    assert_int_equal(verb_of(&keymap, "Shift+Left"), LEFT);
    assert_int_equal(verb_of(&keymap, "Shift+Tab"), BACK);
    assert_int_equal(verb_of(&keymap, "Tab"), FIRE);
}

TEST(binding_replaces_a_verbs_keys_and_takes_them_from_others)
{
    struct keymap keymap = defaults();
    struct error error;
    assert_true(keymap_bind(&keymap, FIRE, " A,comma ,\tctrl+x a F5", &error));
    assert_keys(&keymap, FIRE, "Comma Ctrl+X a");
    assert_keys(&keymap, LEFT, "Left h");
    assert_int_equal(verb_of(&keymap, "Space"), -1);
    assert_true(keymap_bind(&keymap, FIRE, "None", &error));
    assert_keys(&keymap, FIRE, "");
}

TEST(a_bad_binding_says_why_and_changes_nothing)
{
    struct buffer many = {0};
    for (int i = 0; i < KEYMAP_MAX_KEYS; i++)
        buffer_format(&many, "%s%c ", (const char *[]){"", "Ctrl+", "Alt+", "Ctrl+Alt+"}[i / 26],
                      'a' + i % 26);
    const char *const cases[][2] = {
        {"a Spcae", "'Spcae'"}, {"", "none"},          {",", "Comma"},
        {"Shift+a", "Shift+a"}, {many.bytes, "limit"}, {0},
    };
    for (int i = 0; cases[i][0]; i++) {
        struct keymap keymap = defaults();
        struct error error;
        assert_false(keymap_bind(&keymap, FIRE, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        assert_keys(&keymap, FIRE, "Space Tab");
        assert_keys(&keymap, LEFT, "Left a h");
    }
    buffer_free(&many);
}

TEST(unbound_cyrillic_letters_and_keypad_digits_work_by_position)
{
    struct keymap keymap = defaults();
    assert_int_equal(verb_of(&keymap, "ф"), LEFT);
    assert_int_equal(verb_of(&keymap, "Р"), LEFT);
    assert_int_equal(verb_of(&keymap, "4"), LEFT);
    assert_int_equal(verb_of(&keymap, "й"), -1);
    assert_true(keymap_bind(&keymap, FIRE, "ф 4 q z", &(struct error){0}));
    static const char *const FIRING[] = {"ф", "4", "й", "Я"};
    for (size_t i = 0; i < COUNT_OF(FIRING); i++)
        assert_int_equal(verb_of(&keymap, FIRING[i]), FIRE);
}

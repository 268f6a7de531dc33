/* config.ini, as people write it. */
#include "ttycade/store/config.h"

#include <string.h>

#include "support/test.h"

static bool list_entry(void *context, const struct config_entry *entry)
{
    buffer_format(context, "%d[%s]%s=%s|", entry->line, entry->section, entry->name, entry->value);
    return strcmp(entry->name, "refused") != 0;
}

/* Returns the error's message, which is empty on success. */
static struct error assert_entries(const char *text, const char *expected)
{
    struct buffer entries = {0};
    buffer_add_text(&entries, "");
    struct error error = {"untouched"};
    bool ok = config_parse(text, "config.ini", list_entry, &entries, &error);
    assert_string_equal(entries.bytes, expected);
    buffer_free(&entries);
    return ok ? (struct error){""} : error;
}

TEST(a_file_reads_the_same_however_it_was_typed_and_saved)
{
    static const char *const VARIANTS[] = {
        "fps=20\n\n[keys]\nfire=X y\nleft=a\n",
        ("\xef\xbb\xbf"
         "FPS = 20\r\n; note\r\n[Keys]\r\nFire: X y \r\nLEFT=a"),
        "\tfps = 20 ; note\r  # note\r  [ keys ]\r    fire = X y\t# note\r        left = a\r",
    };
    for (size_t i = 0; i < sizeof VARIANTS / sizeof *VARIANTS; i++)
        assert_string_equal(
            assert_entries(VARIANTS[i], "1[]fps=20|4[keys]fire=X y|5[keys]left=a|").message, "");
}

TEST(a_hash_that_starts_no_comment_is_kept)
{
    write_text("take #2", "");
    assert_entries("a = x #\nb = 'x #y' #z\n[keys]\nc = x #\n", "1[]a=x|2[]b=x #y|4[keys]c=x #|");
    assert_entries("fire = #\nart = take #2\nleft =\n", "1[]fire=#|2[]art=take #2|3[]left=|");
}

TEST(a_line_that_is_not_ini_is_named)
{
    assert_contains(assert_entries("a=1\n\nfps 20\n", "1[]a=1|").message, "config.ini:3: expected");
    assert_contains(assert_entries("[keys\n", "").message, "config.ini:1: expected");
}

TEST(a_long_line_is_refused_rather_than_cut_unless_it_is_a_comment)
{
    struct buffer text = {0};
    buffer_format(&text, "#%05000d\na=1\nart=%05000d\nb=2\n", 0, 0);
    assert_contains(assert_entries(text.bytes, "2[]a=1|").message, ":3: the line is too long");
    buffer_free(&text);
}

TEST(a_refused_entry_ends_the_reading_and_leaves_the_error_to_the_caller)
{
    assert_string_equal(assert_entries("refused=1\nb=2\n", "1[]refused=1|").message, "untouched");
}

TEST(quotes_round_a_whole_value_are_dropped)
{
    assert_entries("a = \"my art\" # note\nb = 'x'\nc = \"\nd = 'x' 'y'\n",
                   "1[]a=my art|2[]b=x|3[]c=\"|4[]d='x' 'y'|");
}

TEST(a_comment_needs_no_blank_after_its_hash_and_quotes_may_be_curly)
{
    assert_entries("fps = 20 #slow link\nfps = 20\t#30\nscores = “my s.tsv” #shared\nart = ‘a’\n",
                   "1[]fps=20|2[]fps=20|3[]scores=my s.tsv|4[]art=a|");
}

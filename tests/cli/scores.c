/* `ttycade scores`. */
#include "support/test.h"

/* As the first release writes it. */
static const char SCORES[] =
    "2026-12-24T10:00:00Z\tseabattle\tclassic\t300\tADA\t7\tunassisted\t0000000000000001\n"
    "2026-12-25T10:00:00Z\tseabattle\tclassic\t200\tB\033c\t8\tunassisted\t0000000000000002\n"
    "2026-12-23T10:00:00Z\tblocks\teboc\t900\tCY\t18446744073709551615\tassisted\t"
    "0000000000000003\n"
    "2026-12-26T10:00:00Z\tblocks\teboc\t99";

TEST(each_top_ten_is_printed_with_its_newest_entry_marked)
{
    write_text(".local/state/ttycade/scores.tsv", SCORES);
    assert_string_equal(run("TZ=UTC ttycade scores seabattle").out,
                        "Sea Battle: Classic\n"
                        "    name    score   date             seed\n"
                        " 1  ADA       300   2026-12-24          7\n"
                        " 2  B?c       200   2026-12-25          8  < newest\n");
}

TEST(json_is_one_array_with_exact_seeds)
{
    write_text("shared.tsv", SCORES);
    assert_string_equal(run("ttycade scores eboc --json --scores shared.tsv").out,
                        "[{\"game\":\"blocks\",\"rules\":\"eboc\",\"rank\":1,\"name\":\"CY\","
                        "\"score\":900,\"date\":\"2026-12-23T10:00:00Z\","
                        "\"seed\":18446744073709551615,\"assisted\":true}]\n");
}

TEST(having_no_scores_is_not_an_error)
{
    assert_string_equal(run("ttycade scores && ttycade scores --json").out, "No scores yet.\n[]\n");
}

TEST(the_first_damaged_line_is_named)
{
    write_text("torn.tsv", SCORES);
    struct outcome outcome = run("ttycade scores --scores torn.tsv");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "torn.tsv:4: this line is damaged");
    assert_string_equal(run("ttycade scores --scores torn.tsv").err, outcome.err);
    assert_string_equal(run("tr '\\n' '\\r' <torn.tsv >cr && ttycade scores --scores cr").out,
                        outcome.out);
    run("(echo '# notes'; echo; head -n 3 torn.tsv) >whole.tsv");
    assert_string_equal(run("ttycade scores --scores whole.tsv").err, "");
}

TEST(a_score_file_in_utf16_is_named_as_such)
{
    struct outcome outcome = run("iconv -t UTF-16 " SOURCE_ROOT
                                 "/tests/golden/scores.tsv >s.tsv; ttycade scores --scores s.tsv");
    assert_string_equal(
        outcome.err,
        "ttycade: warning: s.tsv is UTF-16, so its scores cannot be read; save it as UTF-8\n");
}

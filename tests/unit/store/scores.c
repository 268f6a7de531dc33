/* The score file: ranking, and surviving crowds, crashes and full disks. */
#include "ttycade/store/scores.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/score_line.h"
#include "support/test.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

#define PATH "state/ttycade/scores.tsv"
#define LINE "2001-09-09T01:46:40Z\tsea\tclassic\t1250\tADA\t7\tunassisted\t00000000000000ab"

static struct score new_score(uint64_t id, int64_t points)
{
    return (struct score){"sea", "classic", "ADA", points, 1000000000, .seed = 7, .id = id};
}

static void append(struct score score)
{
    struct error error;
    if (!scores_append(PATH, &score, &error))
        fail_msg("%s", error.message);
}

static struct top_ten read_table(const char *rules)
{
    struct score_book book;
    struct error error;
    if (!scores_read(PATH, &book, &error))
        fail_msg("%s", error.message);
    const struct top_ten *found = scores_table(&book, "sea", rules);
    struct top_ten table = found ? *found : (struct top_ten){0};
    scores_free(&book);
    return table;
}

static void assert_points(const char *expected)
{
    struct top_ten table = read_table("classic");
    struct buffer points = {0};
    buffer_add_text(&points, "");
    for (int i = 0; i < table.count; i++)
        buffer_format(&points, "%s%lld", i ? " " : "", (long long)table.entries[i].points);
    assert_string_equal(points.bytes, expected);
    buffer_free(&points);
}

TEST(a_score_is_one_readable_line)
{
    assert_points("");
    append(new_score(0xab, 1250));
    assert_string_equal(read_text(PATH), LINE "\n");
}

TEST(every_field_comes_back)
{
    append(
        (struct score){"sea", "big 9x9", "Zoë", 40, 1234567890, UINT64_MAX, UINT64_MAX, true, 7});
    struct score score = read_table("big 9x9").entries[0];
    assert_string_equal(score.name, "Zoë");
    assert_true(score.points == 40 && score.time == 1234567890 && score.assisted &&
                score.level == 7);
    assert_true(score.seed == UINT64_MAX && score.id == UINT64_MAX);
    assert_points("");
}

TEST(a_stored_score_is_never_taken_back_and_no_points_earn_no_place)
{
    append(new_score(1, 30));
    append(new_score(1, -40));
    assert_points("30");
    append(new_score(2, 0));
    append(new_score(3, 5));
    assert_points("30 5");
}

TEST(a_later_line_supersedes_one_with_the_same_id)
{
    for (int i = 1; i <= 12; i++)
        append(new_score((uint64_t)i, i));
    append(new_score(1, 50));
    assert_points("50 12 11 10 9 8 7 6 5 4");
    struct score signed_score = new_score(12, 12);
    strcpy(signed_score.name, "BOB");
    append(signed_score);
    assert_string_equal(read_table("classic").entries[1].name, "BOB");
}

TEST(of_equal_scores_the_earlier_stays_ahead)
{
    append(new_score(5, 100));
    append(new_score(3, 100));
    append(new_score(5, 100));
    assert_int_equal(read_table("classic").entries[0].id, 5);
}

TEST(names_are_never_escapes_or_extra_columns)
{
    struct score score = new_score(1, 10);
    strcpy(score.name, "\033[2J\t\n\xc2\x9b\xff");
    append(score);
    assert_string_equal(read_table("classic").entries[0].name, "?[2J????");

    write_text(PATH, "2001-09-09T01:46:40Z\tsea\tclassic\t5\t\033]0;ééééééééé\t7\tassisted\t"
                     "0000000000000001\n");
    assert_string_equal(read_table("classic").entries[0].name, "?]0;ééééé");
}

TEST(a_file_that_was_edited_or_extended_still_reads)
{
    struct buffer long_column = {0};
    buffer_format(&long_column, "%05000d\n" LINE "\t%05000d\n", 0, 0);
    const char *const variants[] = {"\xef\xbb\xbf" LINE "\r\n", "# notes\n\n" LINE " \n", LINE,
                                    LINE "\tnew\tcolumns\n", long_column.bytes};
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        write_text(PATH, variants[i]);
        assert_points("1250");
        append(new_score(2, 7));
        assert_points("1250 7");
    }
    buffer_free(&long_column);
}

TEST(zeros_left_by_a_power_cut_cost_no_score)
{
    append(new_score(1, 30));
    assert_int_equal(truncate(PATH, 4096), 0);
    append(new_score(2, 20));
    assert_points("30 20");
}

TEST(a_disk_that_fills_at_any_byte_loses_no_other_score_and_makes_no_false_one)
{
    signal(SIGXFSZ, SIG_IGN);
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    for (size_t room = 0; room < strlen(LINE); room++) {
        write_text(PATH, LINE "\n");
        struct score lost = new_score(0xab, 9999);
        struct error error;
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){sizeof LINE + room, roomy.rlim_max});
        bool ok = scores_append(PATH, &lost, &error);
        setrlimit(RLIMIT_FSIZE, &roomy);
        assert_false(ok);
        assert_contains(error.message, PATH);
        assert_string_equal(read_text(PATH), LINE "\n");
        append(new_score(2, 7));
        assert_points("1250 7");
    }
}

/* Writes under rules of its own, after `gate` closes. Without a count, until it is killed. */
static pid_t start_writer(const int gate[2], int number, int count)
{
    pid_t writer = fork();
    assert_true(writer >= 0);
    if (writer > 0)
        return writer;
    close(gate[1]);
    bool ok = read(gate[0], &(char){0}, 1) == 0;
    for (int i = 1; ok && (count == 0 || i <= count); i++) {
        struct score score = new_score((uint64_t)i, i);
        snprintf(score.rules, sizeof score.rules, "%d", number);
        ok = scores_append(PATH, &score, &(struct error){0});
    }
    _exit(!ok);
}

TEST(fifty_writers_lose_nothing_though_another_is_killed_among_them)
{
    enum { WRITERS = 50 };
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    pid_t victim = start_writer(gate, WRITERS, 0);
    pid_t writers[WRITERS];
    for (int i = 0; i < WRITERS; i++)
        writers[i] = start_writer(gate, i, TOP_TEN);
    close(gate[0]);
    close(gate[1]);
    int failures = 0;
    for (int i = 0, status; i < WRITERS; i++)
        failures += waitpid(writers[i], &status, 0) < 0 || status != 0;
    kill(victim, SIGKILL);
    waitpid(victim, NULL, 0);
    assert_int_equal(failures, 0);

    struct score_book book;
    assert_true(scores_read(PATH, &book, &(struct error){0}));
    assert_in_range(book.count, WRITERS, WRITERS + 1);
    for (int i = 0; i < book.count; i++) {
        const struct top_ten *table = &book.tables[i];
        assert_true(table->count == TOP_TEN || strcmp(table->rules, "50") == 0);
        for (int place = 0; place < table->count; place++)
            assert_int_equal(table->entries[place].points, table->entries[place].id);
    }
    scores_free(&book);
}

static int compare_descending(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

TEST(a_long_history_gives_the_top_tens_that_sorting_would)
{
    enum { RULE_SETS = 3, GAMES = 2000 };
    static int points[RULE_SETS][GAMES];
    struct random random = {1};
    struct buffer text = {0};
    for (int i = 0; i < 20000; i++) {
        int rules = random_between(&random, 0, RULE_SETS - 1);
        int game = random_between(&random, 0, GAMES - 1);
        points[rules][game] += random_between(&random, 0, 500);
        struct score score = new_score((uint64_t)game, points[rules][game]);
        snprintf(score.rules, sizeof score.rules, "%d", rules);
        score_line_format(&score, &text);
    }
    struct score_book book;
    assert_true(scores_parse(text.bytes, text.size, &book, &(struct error){0}));
    assert_int_equal(book.count, RULE_SETS);
    for (int rules = 0; rules < RULE_SETS; rules++) {
        qsort(points[rules], GAMES, sizeof(int), compare_descending);
        for (int place = 0; place < TOP_TEN; place++)
            assert_int_equal(book.tables[rules].entries[place].points, points[rules][place]);
    }
    scores_free(&book);
    buffer_free(&text);
}

TEST(a_pipe_in_the_files_place_blocks_nothing)
{
    struct error error;
    assert_true(file_make_parents(PATH, &error));
    assert_int_equal(mkfifo(PATH, 0600), 0);
    append(new_score(1, 1));
    struct score_book book;
    assert_false(scores_read(PATH, &book, &error));
    assert_contains(error.message, "not a regular file");
    assert_int_equal(book.count, 0);
}

TEST(a_folder_that_cannot_be_made_is_an_error_only_for_writing)
{
    write_text("state", "a file");
    assert_points("");
    struct score score = new_score(1, 1);
    struct error error;
    assert_false(scores_append(PATH, &score, &error));
    assert_contains(error.message, PATH);
}

TEST(a_name_stays_text_in_a_spreadsheet_and_never_turns_the_line_round)
{
    static const char *const CASES[][3] = {
        {"=A1", "\t'=A1\t", "=A1"},       {"+1", "\t'+1\t", "+1"}, {"-", "\t'-\t", "-"},
        {"@A", "\t'@A\t", "@A"},          {"'=", "\t''=\t", "'="}, {"'A", "\t'A\t", "'A"},
        {"A\xe2\x80\xae", "\tA?\t", "A?"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct score score = new_score(1, 10);
        snprintf(score.name, sizeof score.name, "%s", CASES[i][0]);
        write_text(PATH, "");
        append(score);
        assert_contains(read_text(PATH), CASES[i][1]);
        assert_string_equal(read_table("classic").entries[0].name, CASES[i][2]);
    }
}

TEST(letter_case_and_blanks_in_an_edited_line_make_no_table_of_their_own)
{
    write_text(PATH, LINE
               "\n2001-09-09T01:46:40Z\tSEA \t Classic\t5\tA\t7\tassisted\t0000000000000001\n");
    assert_points("1250 5");
}

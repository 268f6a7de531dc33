/* The replay format: what is written is read back, and damage is named. */
#include "ttycade/replay/replay.h"

#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "ttycade/core/memory.h"

#define HEADER "ttycade replay 1\ngame blocks\nrules 2\nseed 18446744073709551615\n"

static const char WHOLE[] = HEADER "unattended true\nbot true\nid 99\n"
                                   "option board \" ab\\n\\\"#\\\\ \"\noption soluble\n"
                                   "0 pop 3 -4\n7 hash 00000000000000ff\n7 undo\n120 end\n";

static bool parse(struct replay *replay, const char *text, size_t size, struct error *error)
{
    char *copy = memcpy(memory_new(size + 1, 1), text, size);
    bool ok = replay_parse(replay, copy, "a.replay", error);
    free(copy);
    return ok;
}

static void assert_reads_as(const char *text, const char *expected)
{
    struct replay replay;
    struct error error;
    assert_true(parse(&replay, text, strlen(text), &error));
    struct buffer saved = {0};
    replay_format(&replay, &saved);
    assert_string_equal(saved.bytes, expected);
    buffer_free(&saved);
    replay_free(&replay);
}

TEST(every_field_is_read)
{
    struct replay replay;
    struct error error;
    char text[sizeof WHOLE];
    assert_true(replay_parse(&replay, memcpy(text, WHOLE, sizeof text), "a.replay", &error));
    assert_true(replay.seed == UINT64_MAX && replay.unattended && replay.by_bot);
    assert_string_equal(replay.options[0].value, " ab\n\"#\\ ");
    assert_null(replay.options[1].value);
    assert_int_equal(replay.entries[0].y, -4);
    assert_int_equal(replay.entries[1].hash, 255);
    assert_int_equal(replay.entries[2].line, 12);
    assert_int_equal(replay.ticks, 120);
    replay_free(&replay);
}

TEST(what_is_read_is_written_back_the_same)
{
    assert_reads_as(WHOLE, WHOLE);
}

TEST(an_editors_habits_change_nothing)
{
    assert_reads_as("\xef\xbb\xbfTTYCADE replay 1\r\n# mine\r\n\r\nGame\tblocks \r\nrules 2\r\n"
                    "seed 18446744073709551615\r\n  5  pop  1\r\n9 END",
                    HEADER "5 pop 1 0\n9 end\n");
}

TEST(a_replay_cut_at_any_byte_is_refused)
{
    for (size_t size = 0; size < strlen(WHOLE) - 1; size++) {
        struct replay replay;
        struct error error;
        assert_false(parse(&replay, WHOLE, size, &error));
        assert_contains(error.message, size < strlen("ttycade replay 1") ? "not a" : "cut short");
    }
}

TEST(damage_is_named_with_its_line)
{
    static const char *const CASES[][2] = {
        {"Output a.gif\n", ":1: not a replay"},
        {"ttycade replay 2\n", ":1: replay format 2 needs a newer"},
        {HEADER "9 pop\n8 pop\n9 end\n", ":6: tick 8 comes after tick 9"},
        {HEADER "9 pop 1 2 3\n9 end\n", ":5: expected TICK ACTION"},
        {HEADER "9 hash 12\n9 end\n", ":5: a hash is 16"},
        {HEADER "seed x\n9 end\n", ":5: 'x' is not a value for seed"},
        {HEADER "option a \"b\n9 end\n", ":5: expected option NAME"},
        {HEADER "20000001 end\n", ":5: too long"},
        {HEADER "9 end\n9 pop\n", ":6: more follows the end"},
        {"ttycade replay 1\nrules 1\n0 end\n", "no game line"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct replay replay;
        struct error error;
        assert_false(parse(&replay, CASES[i][0], strlen(CASES[i][0]), &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

/* Following a replay that was written or edited by hand. */
#include "ttycade/match/match.h"

#include <inttypes.h>

#include "support/test.h"

/* The hash that a game ends with, or 0 and a message. */
static uint64_t play(const char *game, const char *lines, struct error *error)
{
    struct buffer text = {0};
    buffer_format(&text, "ttycade replay 1\ngame %s\nrules 1\nseed 1\n%s", game, lines);
    write_text("a.replay", text.bytes);
    buffer_free(&text);
    struct match match;
    bool ok = match_load(&match, "a.replay", error) && match_seek(&match, match.log.ticks, error);
    uint64_t hash = ok ? match.game->hash(match.state) : 0;
    match_free(&match);
    return hash;
}

static void assert_same_game(const char *game, const char *lines, const char *other_lines)
{
    struct error error;
    uint64_t hash = play(game, lines, &error);
    assert_true(hash != 0 && hash == play(game, other_lines, &error));
}

TEST(a_hash_among_a_ticks_actions_hides_none_of_what_follows)
{
    struct error error;
    struct buffer lines = {0};
    buffer_format(&lines, "0 start\n0 hash %016" PRIx64 "\n0 fire\n200 left\n300 end\n",
                  play("seabattle", "0 end\n", &error));
    assert_same_game("seabattle", lines.bytes, "0 start\n0 fire\n200 left\n300 end\n");
    buffer_free(&lines);
}

TEST(a_flag_is_on_unless_its_value_says_otherwise)
{
    assert_same_game("rain", "option gummi \"false\"\n9 end\n", "9 end\n");
    assert_same_game("rain", "option gummi\n9 end\n", "option gummi \"true\"\n9 end\n");
}

TEST(an_option_without_a_usable_value_is_refused)
{
    struct error error;
    assert_false(play("seabattle", "option mode\n9 end\n", &error));
    assert_contains(error.message, "a.replay: option mode needs a value: classic|arcade");
    assert_false(play("rain", "option gummi \"maybe\"\n9 end\n", &error));
    assert_contains(error.message, "option gummi: 'maybe' is not yes or no");
}

TEST(rules_from_a_later_release_are_refused_before_its_unknown_options)
{
    struct error error;
    assert_false(play("blocks", "rules 99\noption gravity \"up\"\n9 end\n", &error));
    assert_contains(error.message, "version 99 of the rules needs a newer ttycade");
}

TEST(a_seek_by_way_of_a_checkpoint_gives_the_state_that_playing_through_does)
{
    struct match match;
    struct error error;
    uint64_t hashes[8];
    assert_true(match_load(&match, SOURCE_ROOT "/tests/golden/blocks-eboc.replay", &error));
    for (int i = 0; i < 8; i++) {
        assert_true(match_seek(&match, match.log.ticks * i / 7, &error));
        hashes[i] = match.game->hash(match.state);
    }
    assert_true(match.checkpoint_count > 0);
    for (int i = 0; i < 16; i++) {
        assert_true(match_seek(&match, match.log.ticks * (i * 5 % 8) / 7, &error));
        assert_true(match.game->hash(match.state) == hashes[i * 5 % 8]);
    }
    match_free(&match);
}

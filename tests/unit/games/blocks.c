/* Blocks through its table of functions: levels, undo, hints, the tally and the bot. */
#include "games/blocks/board.h"
#include "games/blocks/puzzle.h"
#include "support/test.h"
#include "ttycade/core/memory.h"
#include "unit/games/blocks_player.h"

enum { LONG_ENOUGH = 2 * PUZZLE_TALLY_TICKS };

TEST(each_level_has_its_size_and_colours)
{
    static const int LEVELS[][2] = {{15, 3}, {15, 4}, {20, 3}, {20, 4}, {15, 5}, {15, 6},
                                    {25, 3}, {25, 4}, {25, 5}, {25, 6}, {25, 1}};
    struct variant variant = {0};
    struct random random = {1};
    for (int level = FIRST_LEVEL; level <= BONUS_LEVEL; level++) {
        struct board board;
        variant_deal(&variant, level, &random, &board, &(struct solution){0});
        assert_int_equal(board.width, LEVELS[level - 1][0]);
        assert_int_equal(board.height, LEVELS[level - 1][0]);
        assert_true(board_count_kind(&board, LEVELS[level - 1][1]) > 0);
        assert_int_equal(board_count_kind(&board, LEVELS[level - 1][1] + 1), 0);
    }
}

TEST(the_bonus_level_wins_the_game_and_another_can_follow)
{
    struct player player = player_new(1, "level=bonus");
    press(&player, "pop");
    assert_int_equal(status_of(&player).score, 21990);
    assert_int_equal(wait_ticks(&player, LONG_ENOUGH) & ~sound_bit(SOUND_LAND),
                     sound_bit(SOUND_WIN));
    assert_true(status_of(&player).phase == GAME_OVER && status_of(&player).still);
    press(&player, "undo");
    assert_int_equal(fact(&player, "left"), 0);
    press(&player, "pop");
    assert_int_equal(status_of(&player).attempt, 1);
    assert_int_equal(status_of(&player).score, 0);
    assert_false(status_of(&player).phase == GAME_OVER ||
                 status_of(&player).phase == GAME_UNDERWAY);
    player_free(&player);
}

TEST(a_total_below_zero_loses)
{
    struct player player = player_new(1, "level=10");
    play_out_level(&player);
    assert_true(status_of(&player).score < 0);
    assert_true(wait_ticks(&player, LONG_ENOUGH) & sound_bit(SOUND_LOSE));
    assert_true(status_of(&player).phase == GAME_OVER);
    player_free(&player);
}

TEST(a_player_who_keeps_tapping_sees_the_tally_and_then_moves_on)
{
    struct player player = player_new(1, "");
    play_out_level(&player);
    int64_t score = status_of(&player).score;
    int ticks = 0;
    for (; fact(&player, "level") == 1 && ticks < LONG_ENOUGH; ticks++)
        press(&player, "pop");
    assert_in_range(ticks, 120, PUZZLE_TALLY_TICKS - 1);
    assert_int_equal(fact(&player, "left"), 225);
    assert_int_equal(status_of(&player).score, score);
    player_free(&player);
}

TEST(undo_and_redo_retrace_any_game)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct variant variant = {.first_level = 2, .last_level = 3, .deal = {9, 7, 4}};
        struct puzzle puzzle;
        struct random random = {seed};
        struct board boards[32];
        int scores[32];
        puzzle_start(&puzzle, &variant, seed);
        boards[0] = puzzle.board;
        scores[0] = 0;
        for (int turn = 0, known = 0; turn < 150; turn++) {
            static const int VERBS[] = {PUZZLE_POP, PUZZLE_POP, PUZZLE_UNDO, PUZZLE_REDO};
            int verb = VERBS[random_between(&random, 0, 3)];
            int moves = puzzle.moves;
            if (verb == PUZZLE_POP && puzzle.phase != PUZZLE_PLAYING)
                continue;
            puzzle_step(&puzzle, &(struct actions){2, {{PUZZLE_NEXT}, {verb}}});
            if (verb == PUZZLE_POP) {
                known = moves + 1;
                boards[known] = puzzle.board;
                scores[known] = puzzle.score;
            }
            assert_int_equal(puzzle.moves,
                             clamp_int(moves + (verb == PUZZLE_UNDO ? -1 : 1), 0, known));
            assert_true(board_equals(&puzzle.board, &boards[puzzle.moves]));
            assert_int_equal(puzzle.score, scores[puzzle.moves]);
        }
        puzzle_free(&puzzle);
    }
}

TEST(only_undo_and_hints_make_a_score_assisted)
{
    struct player player = player_new(1, "");
    press(&player, "undo next pop redo");
    assert_true(status_of(&player).phase == GAME_UNDERWAY && !status_of(&player).assisted);
    press(&player, "undo");
    assert_true(status_of(&player).assisted);
    player_free(&player);
    player = player_new(1, "");
    press(&player, "hint");
    assert_true(status_of(&player).assisted);
    player_free(&player);
}

TEST(keys_typed_ahead_of_a_hint_wait_for_it)
{
    /* The cursor starts on a pair whose popping would spoil the board. */
    struct player player = player_new(1, "rules=samegame board=112221");
    press(&player, "hint pop hint pop");
    wait_ticks(&player, LONG_ENOUGH);
    assert_int_equal(status_of(&player).score, 1002);
    player_free(&player);
}

static struct spot hinted_spot(struct player *player)
{
    struct actions actions = {0};
    press(player, "hint");
    while (actions.count == 0)
        BLOCKS.think(player->game, 0, &actions);
    BLOCKS.step(player->game, &actions);
    return (struct spot){actions.list[0].x, actions.list[0].y};
}

TEST(a_hint_asked_for_twice_is_the_same)
{
    struct player player = player_new(1, "level=2");
    for (int move = 0; move < 3; move++) {
        struct spot first = hinted_spot(&player);
        assert_true(spot_equals(hinted_spot(&player), first));
        press(&player, "pop");
    }
    player_free(&player);
}

TEST(following_every_hint_improves_on_the_first_plan)
{
    struct player player = player_new(0, "rules=puzzle");
    follow_hints(&player);
    assert_true(status_of(&player).score > fact(&player, "par"));
    assert_int_equal(BLOCKS.outcome(player.game).stars, 2);
    player_free(&player);
}

TEST(keys_during_an_animation_count_and_hurry_it)
{
    struct player patient = player_new(1, "");
    struct player hasty = player_new(1, "");
    press(&hasty, "right");
    wait_ticks(&patient, 25);
    wait_ticks(&hasty, 24);
    assert_true(status_of(&hasty).still && !status_of(&patient).still);
    press(&patient, "next pop next pop next pop");
    assert_int_equal(fact(&patient, "moves"), 3);
    player_free(&patient);
    player_free(&hasty);
}

TEST(large_groups_pop_louder)
{
    struct player player = player_new(1, "board=1122222222222222");
    press(&player, "pop");
    assert_int_equal(status_of(&player).sounds, sound_bit(SOUND_POP));
    press(&player, "pop");
    assert_int_equal(status_of(&player).sounds, sound_bit(SOUND_BIG_POP));
    player_free(&player);
}

TEST(the_bot_plays_for_ever_and_its_actions_alone_repeat_its_games)
{
    struct player bot = player_new(5, "size=7x6 soluble=true unattended");
    struct player echo = player_new(5, "size=7x6 soluble=true");
    for (int tick = 0; tick < 5000 && status_of(&bot).attempt < 2; tick++) {
        struct actions actions = {0};
        BLOCKS.think(bot.game, 1, &actions);
        BLOCKS.step(bot.game, &actions);
        BLOCKS.step(echo.game, &actions);
        assert_false(status_of(&bot).still);
        assert_true(status_of(&bot).phase != GAME_OVER || status_of(&bot).score > 1000);
    }
    assert_int_equal(status_of(&bot).attempt, 2);
    assert_int_equal(BLOCKS.hash(bot.game), BLOCKS.hash(echo.game));
    player_free(&bot);
    player_free(&echo);
}

TEST(a_place_off_the_board_is_ignored)
{
    struct player player = player_new(1, "board=12/12");
    BLOCKS.step(
        player.game,
        &(struct actions){3, {{PUZZLE_POINT, INT32_MIN, 9}, {PUZZLE_ADVISE, 1, 0}, {PUZZLE_POP}}});
    press(&player, "left down pop");
    assert_int_equal(fact(&player, "left"), 0);
    player_free(&player);
}

TEST(only_the_standard_games_share_their_top_tens)
{
    static const char *const CASES[][2] = {
        {"", "eboc"},
        {"level=1 soluble=false", "eboc"},
        {"rules=SameGame", "samegame"},
        {"rules=puzzle", "puzzle"},
        {"rules=puzzle soluble=true", "puzzle"},
        {"rules=puzzle size=9x9", "custom"},
        {"level=2", "custom"},
        {"soluble=true", "custom"},
        {"rules=samegame kinds=3", "custom"},
        {"size=9x9", "custom"},
        {"board=11", "custom"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct player player = player_new(1, CASES[i][0]);
        assert_string_equal(player.rules.score_table, CASES[i][1]);
        player_free(&player);
    }
}

TEST(wrong_options_are_explained)
{
    static const char *const CASES[][2] = {
        {"rules=chess", "eboc, samegame"}, {"level=12", "from 1 to 11"},
        {"size=51x5", "to 50x50"},         {"size=1x1", "at least 2x1"},
        {"kinds=8", "from 1 to 7"},        {"board=11/1", "board:2:"},
        {"board=11 kinds=3", "leave out"}, {"rules=samegame level=2", "no levels"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct error error;
        char words[64];
        snprintf(words, sizeof words, "%s", CASES[i][0]);
        assert_false(read_blocks_setup(words, &(struct game_setup){0}, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

TEST(the_peak_score_outlasts_a_loss_but_not_the_attempt)
{
    struct player player = player_new(1, "board=11234567234567234567234567");
    press(&player, "pop");
    assert_int_equal(status_of(&player).score, 2 + 990 - 2400);
    assert_int_equal(status_of(&player).peak_score, 2);
    wait_ticks(&player, LONG_ENOUGH);
    press(&player, "pop");
    assert_int_equal(status_of(&player).attempt, 1);
    assert_int_equal(status_of(&player).peak_score, 0);
    player_free(&player);
}

TEST(a_copy_plays_on_like_the_original_even_with_keys_waiting_for_a_hint)
{
    struct player player = player_new(1, "level=3");
    press(&player, "next pop hint pop next pop");
    struct player copy = {BLOCKS.copy(player.game)};
    for (int tick = 0; tick < 40; tick++) {
        struct actions actions = {0};
        BLOCKS.think(player.game, 0, &actions);
        BLOCKS.step(player.game, &actions);
        BLOCKS.step(copy.game, &actions);
    }
    assert_int_equal(fact(&copy, "moves"), 3);
    assert_int_equal(status_of(&copy).level, 3);
    assert_int_equal(BLOCKS.hash(copy.game), BLOCKS.hash(player.game));
    player_free(&player);
    player_free(&copy);
}

/* Sea battle for two. */
#include <limits.h>

#include "games/seabattle/bot.h"
#include "games/seabattle/rules.h"
#include "support/test.h"
#include "ttycade/core/memory.h"

enum { SECONDS = BATTLE_TICKS_A_SECOND };

static void act(struct battle *battle, int player, int verb)
{
    battle_step(battle, &(struct actions){1, {{verb, .player = player}}});
}

static void pass(struct battle *battle, int ticks)
{
    for (int i = 0; i < ticks; i++)
        battle_step(battle, &(struct actions){0});
}

/* Player 0 has the ship. */
static struct battle under_way(void)
{
    struct battle battle = battle_new(BATTLE_VERSUS, 2, 1);
    pass(&battle, 3 * SECONDS);
    return battle;
}

static void win_round(struct battle *battle, int player)
{
    while (battle->phase != BATTLE_PLAY || battle->versus.countdown_ticks > 0)
        pass(battle, 1);
    battle->ship.x = battle->submarines[0].vessel.x;
    act(battle, player, BATTLE_FIRE);
    for (int tick = 0; battle->phase == BATTLE_PLAY; tick++) {
        assert_true(tick < 5 * SECONDS);
        pass(battle, 1);
    }
}

TEST(nothing_moves_or_fires_until_the_countdown_ends_but_a_held_key_then_counts)
{
    struct battle battle = battle_new(BATTLE_VERSUS, 2, 1);
    int x = battle.ship.x;
    act(&battle, 0, BATTLE_RIGHT);
    for (int tick = 1; tick < 3 * SECONDS; tick++)
        act(&battle, tick % 2, BATTLE_FIRE);
    assert_int_equal(battle.ship.x, x);
    assert_int_equal(battle.charges.count + battle.torpedoes.count, 0);
    pass(&battle, 1);
    assert_int_equal(battle.ship.x, x + 3);
}

TEST(a_hit_wins_the_round_the_players_change_sides_and_three_wins_end_the_game)
{
    static const int WINNERS[] = {0, 0, 1, 1, 1};
    struct battle battle = under_way();
    for (size_t round = 0; round < COUNT_OF(WINNERS); round++) {
        assert_int_not_equal(battle.phase, BATTLE_OVER);
        win_round(&battle, WINNERS[round]);
        assert_int_equal(battle.versus.ship_player, round % 2);
        assert_int_equal(battle.versus.round_winner, WINNERS[round]);
    }
    assert_int_equal(battle.phase, BATTLE_OVER);
    assert_int_equal(battle.versus.wins[0], 2);
}

TEST(a_rematch_takes_both_players_and_starts_from_the_other_sides)
{
    struct battle battle = under_way();
    for (int round = 0; round < VERSUS_WINS; round++) {
        act(&battle, 0, BATTLE_START);
        assert_int_equal(battle.versus.round, max_int(round, 1));
        win_round(&battle, 1);
    }
    act(&battle, 1, BATTLE_START);
    pass(&battle, 10 * SECONDS);
    assert_int_equal(battle.phase, BATTLE_OVER);
    act(&battle, 0, BATTLE_START);
    assert_int_equal(battle.phase, BATTLE_PLAY);
    assert_int_equal(battle.versus.wins[1], 0);
    assert_int_equal(battle.versus.ship_player, 1);
}

TEST(the_submarine_moves_between_two_depths_and_its_store_refills)
{
    struct battle battle = under_way();
    for (int shot = 0; shot < 5; shot++)
        act(&battle, 1, BATTLE_FIRE);
    assert_int_equal(battle.torpedoes.count, VERSUS_TORPEDOES);
    act(&battle, 1, BATTLE_RISE);
    pass(&battle, 2 * SECONDS);
    assert_int_equal(battle.submarines[0].vessel.y, VERSUS_SHALLOW_Y);
    assert_int_equal(battle.versus.torpedoes_ready, 1);
    act(&battle, 1, BATTLE_DIVE);
    pass(&battle, 10 * SECONDS);
    assert_int_equal(battle.submarines[0].vessel.y, VERSUS_DEEP_Y);
    assert_int_equal(battle.versus.torpedoes_ready, VERSUS_TORPEDOES);
}

static int wild_number(struct random *random)
{
    static const int EDGES[] = {INT_MIN, -1, 0, 1, 2, 99, 100, 101, 400, FIELD_WIDTH, INT_MAX};
    return EDGES[random_between(random, 0, COUNT_OF(EDGES) - 1)];
}

TEST(whatever_one_player_sends_it_neither_speeds_nor_touches_the_others_vessel)
{
    for (int seed = 0; seed < 40; seed++) {
        struct random random = {seed};
        struct battle battle = under_way();
        int sender = seed % 2;
        const struct vessel *vessels[] = {&battle.ship, &battle.submarines[0].vessel};
        const struct vessel *own = vessels[sender];
        const struct vessel other = *vessels[!sender];
        for (int tick = 0; tick < 10 * SECONDS && !battle_is_decided(&battle); tick++) {
            struct actions actions = {random_between(&random, 0, ACTIONS_PER_TICK)};
            for (int i = 0; i < actions.count; i++) {
                int player = wild_number(&random);
                actions.list[i] = (struct action){random_between(&random, -1, BATTLE_DIVE + 1),
                                                  wild_number(&random), wild_number(&random),
                                                  player == !sender ? sender : player};
            }
            int x = own->x;
            battle_step(&battle, &actions);
            assert_in_range(own->x, max_int(x - 3, LEFTMOST_X), min_int(x + 3, RIGHTMOST_X));
            assert_true(vessels[!sender]->x == other.x && vessels[!sender]->y == other.y);
            assert_int_equal(sender ? battle.charges.count : battle.torpedoes.count, 0);
        }
    }
}

TEST(equal_bots_win_40_to_60_percent_of_rounds_from_either_side_and_no_round_drags_on)
{
    int rounds = 0;
    int ship_wins = 0;
    for (int seed = 0; seed < 60; seed++) {
        struct battle battle = battle_new(BATTLE_VERSUS, 2, seed);
        struct sea_bot bots[] = {{0, .random = {hash_add(seed, 0)}},
                                 {1, .random = {hash_add(seed, 1)}}};
        while (battle.phase != BATTLE_OVER) {
            struct actions actions = {0};
            bool was_playing = battle.phase == BATTLE_PLAY;
            sea_bot_think(&bots[0], &battle, &actions);
            sea_bot_think(&bots[1], &battle, &actions);
            battle_step(&battle, &actions);
            assert_true(battle.ticks < 60 * SECONDS);
            if (was_playing && battle.phase != BATTLE_PLAY) {
                rounds++;
                ship_wins += battle.versus.round_winner == battle.versus.ship_player;
            }
        }
    }
    assert_in_range(100 * ship_wins / rounds, 40, 59);
}

TEST(from_either_side_the_bot_soon_sinks_a_player_who_sits_still_anywhere)
{
    for (int player = 0; player < 2; player++) {
        for (int x = LEFTMOST_X; x <= RIGHTMOST_X; x += 8) {
            struct battle battle = under_way();
            struct sea_bot bot = {player, .random = {x}};
            struct vessel *sitter = player ? &battle.ship : &battle.submarines[0].vessel;
            sitter->x = x;
            while (!sitter->hit) {
                struct actions actions = {0};
                sea_bot_think(&bot, &battle, &actions);
                battle_step(&battle, &actions);
                assert_true(battle.ticks < 10 * SECONDS);
            }
        }
    }
}

TEST(the_bot_accepts_a_rematch_but_does_not_ask_for_one)
{
    struct battle battle = under_way();
    struct sea_bot bot = {1};
    struct actions actions = {0};
    for (int round = 0; round < VERSUS_WINS; round++)
        win_round(&battle, 0);
    for (int tick = 0; tick < 10 * SECONDS; tick++)
        sea_bot_think(&bot, &battle, &actions);
    assert_int_equal(actions.count, 0);
    act(&battle, 0, BATTLE_START);
    sea_bot_think(&bot, &battle, &actions);
    battle_step(&battle, &actions);
    assert_int_equal(battle.phase, BATTLE_PLAY);
}

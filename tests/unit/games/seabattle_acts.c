/* The arcade's run under version 3 of the rules: aimed shots, bosses, choices and the ending. */
#include <string.h>

#include "games/seabattle/bot.h"
#include "games/seabattle/rules.h"
#include "ttycade/match/player_input.h"

#define RULES_VERSION 3
#include "seabattle_arcade.h"

enum { LAST_WAVE = 15, REACTION_TICKS = SECONDS / 4 };

static struct battle after_wave(int number, uint64_t seed)
{
    struct battle battle = at_wave(number, seed);
    battle.wave.left = battle.wave.lull_ticks = 0;
    pass(&battle, 1);
    return battle;
}

static void take(struct battle *battle, int item)
{
    while (!battle_is_waiting(battle))
        pass(battle, 1);
    act(battle, BATTLE_POINT_AT, item);
    act(battle, BATTLE_START, 0);
}

TEST(standing_still_and_firing_loses_by_wave_3)
{
    for (int seed = 0; seed < 10; seed++) {
        struct battle battle = at_wave(1, seed);
        while (battle.phase != BATTLE_OVER) {
            act(&battle, BATTLE_FIRE, 0);
            pass(&battle, SECONDS * 2 / 5 - 1);
        }
        assert_in_range(battle.wave.number, 1, 3);
    }
}

TEST(an_aimed_shot_comes_up_where_and_when_its_mark_says_and_can_be_left_behind)
{
    for (int wave = 1; wave < 40; wave += 2) {
        struct battle battle = empty_sea();
        struct mark marks[MAX_MARKS];
        struct submarine *submarine = place_submarine(&battle, 100);
        battle.wave.number = wave;
        submarine->fire_odds = FOR_EVER;
        assert_true(submarine_take_aim(&battle, submarine));
        int count = battle_marks(&battle, marks);
        assert_int_equal(count, wave < 11 ? 1 : 3);
        assert_int_equal(marks[count / 2].x, battle.ship.x);

        struct battle dodging = battle;
        pass(&dodging, wave <= WAVES_AN_ACT ? SECONDS : REACTION_TICKS);
        act(&dodging, BATTLE_RIGHT, 0);
        pass(&dodging, marks[0].ticks);
        assert_false(dodging.ship.hit);
        assert_int_equal(battle_marks(&dodging, marks + count), 0);

        pass(&battle, marks[0].ticks - 4);
        assert_false(battle.ship.hit);
        pass(&battle, 5);
        assert_true(battle.ship.hit);
    }
}

/* Sails to each place in turn, after a moment, and goes on from the first that is safe. */
static bool escape(struct battle *warned)
{
    for (int x = LEFTMOST_X; x < RIGHTMOST_X + 20; x += 20) {
        struct battle battle = *warned;
        pass(&battle, REACTION_TICKS);
        act(&battle, BATTLE_SAIL_TO, x);
        pass_until(&battle, BOSS_ATTACKING);
        while (!battle.ship.hit && battle.boss.state == BOSS_ATTACKING)
            pass(&battle, 1);
        if (!battle.ship.hit) {
            *warned = battle;
            return true;
        }
    }
    return false;
}

TEST(every_attack_in_either_phase_of_each_boss_can_be_escaped_from_anywhere)
{
    for (int boss = 0; boss < 2 * PLACE_KINDS; boss++) {
        for (int x = LEFTMOST_X; x <= RIGHTMOST_X; x += 178) {
            struct battle battle = at_wave((boss / 2 + 1) * WAVES_AN_ACT, x);
            battle.boss.health /= 1 + boss % 2;
            for (int attack = 0; attack < MAX_BOSS_ATTACKS; attack++) {
                if (battle.boss.state != BOSS_WARNING)
                    act(&battle, BATTLE_SAIL_TO, x);
                battle.powers.safe_ticks = FOR_EVER;
                pass_until(&battle, BOSS_WARNING);
                battle.powers.safe_ticks = battle.torpedoes.count = 0;
                assert_true(escape(&battle));
            }
        }
    }
}

TEST(each_act_has_its_own_place_and_boss_whose_first_attack_sinks_a_ship_that_stays)
{
    static const enum weapon WEAPONS[] = {WEAPON_TORPEDO, WEAPON_RAM, WEAPON_TENTACLE};
    for (int act = 0; act < 2 * PLACE_KINDS; act++) {
        struct battle battle = at_wave((act + 1) * WAVES_AN_ACT, 1);
        pass_until(&battle, BOSS_ATTACKING);
        assert_int_equal(battle.place, act % PLACE_KINDS);
        assert_int_equal(battle.submarines[0].kind, SUBMARINE_WHALE + act % PLACE_KINDS);
        assert_int_equal(battle.boss.weapon, WEAPONS[act % PLACE_KINDS]);
        pass(&battle, battle.boss.state_ticks);
        assert_int_equal(battle.lives, 2);
    }
}

TEST(every_hint_fits_the_narrowest_window_with_a_blank_on_each_side)
{
    for (int wave = 1; wave <= LAST_WAVE; wave++) {
        const char *hint = at_wave(wave, 1).wave.hint;
        if (hint)
            assert_in_range(strlen(hint), 1, 38);
    }
}

TEST(a_boss_is_enraged_from_half_its_health_on)
{
    struct battle battle = at_wave(10, 1);
    const struct vessel *boss = &battle.submarines[0].vessel;
    battle.powers.safe_ticks = FOR_EVER;
    for (int opening = 0; opening < 4; opening++) {
        pass_until(&battle, BOSS_WARNING);
        assert_int_equal(battle.boss.is_enraged, opening >= 2);
        pass_until(&battle, BOSS_EXPOSED);
        for (int hit = 0; hit < 3; hit++)
            assert_true(charge_at(&battle, boss->x, boss->y) > 0);
    }
    assert_true(boss->hit);
}

TEST(every_other_wave_offers_three_new_upgrades_whatever_happened_in_the_fighting)
{
    struct battle battle = at_wave(1, 5);
    struct sea_bot bot = {0};
    struct battle first = after_wave(1, 5);
    unsigned waves = 0;
    while (!battle.has_won) {
        struct actions actions = {0};
        battle.powers.safe_ticks = FOR_EVER;
        sea_bot_think(&bot, &battle, &actions);
        battle_step(&battle, &actions);
        if (battle.phase != BATTLE_UPGRADE)
            continue;
        const int *items = battle.choice.items;
        unsigned offered = 1U << items[0] | 1U << items[1] | 1U << items[2];
        assert_int_equal(__builtin_popcount(offered & ~battle.upgrades), 3);
        if (battle.wave.number == 1)
            assert_memory_equal(items, first.choice.items, sizeof first.choice.items);
        waves |= 1U << battle.wave.number;
    }
    assert_int_equal(waves, 1 << 1 | 1 << 3 | 1 << 5 | 1 << 7 | 1 << 9 | 1 << 11 | 1 << 13);
    assert_int_equal(__builtin_popcount(battle.upgrades), 7);
}

TEST(keys_that_were_meant_for_the_battle_take_no_upgrade)
{
    struct battle battle = after_wave(1, 1);
    struct battle with_fuse = battle;
    with_fuse.upgrades = 1U << UPGRADE_REMOTE;
    for (int tick = 0; tick < SECONDS * 3 / 2; tick++)
        act(&with_fuse, BATTLE_START, 0);
    assert_int_equal(with_fuse.phase, BATTLE_UPGRADE);

    act(&battle, BATTLE_START, 0);
    for (int tick = 0; tick < 7 * SECONDS; tick++)
        act(&battle, BATTLE_FIRE, 0);
    assert_int_equal(battle.phase, BATTLE_UPGRADE);
    pass(&battle, SECONDS);
    assert_true(battle_is_waiting(&battle));

    int last = battle.choice.items[2];
    act(&battle, BATTLE_POINT_AT, FOR_EVER);
    act(&battle, BATTLE_FIRE, 0);
    assert_int_equal(battle.upgrades, 1U << last);
    assert_int_equal(battle.wave.number, 2);
}

TEST(in_a_choice_each_press_moves_one_card_and_leaves_the_ship_still)
{
    extern const struct game SEABATTLE;
    static const int VERBS[] = {BATTLE_RIGHT, BATTLE_LEFT, BATTLE_LEFT, BATTLE_START, BATTLE_LEFT};
    struct battle battle = after_wave(1, 1);
    struct match match = {&SEABATTLE, .status.shows_menu = true};
    struct player_input input;
    int first = battle.choice.items[0];
    player_input_init(&input, &match, false);
    pass(&battle, SECONDS);
    for (int i = 0; i < 5; i++)
        player_input_event(&input, NULL, &(struct event){EVENT_KEY}, VERBS[i], 0);
    for (int tick = 0; tick < SECONDS; tick++) {
        struct actions actions = {0};
        player_input_tick(&input, NULL, 0, &actions);
        battle_step(&battle, &actions);
        match.status.shows_menu = battle_is_choosing(&battle);
    }
    assert_int_equal(battle.upgrades, 1U << first);
    assert_int_equal(battle.ship.x, MIDDLE);
}

TEST(the_ending_pays_for_the_ships_left_and_staying_home_is_a_triumph)
{
    struct battle battle = after_wave(LAST_WAVE, 1);
    assert_int_equal(battle.phase, BATTLE_ENDING);
    assert_int_equal(battle.score, 3 * 5000);
    for (int tick = 0; tick < 60 * SECONDS; tick++)
        act(&battle, BATTLE_FIRE, 0);
    take(&battle, VOYAGE_HOME);
    struct game_outcome outcome = battle_outcome(&battle);
    assert_int_equal(battle.phase, BATTLE_OVER);
    assert_true(outcome.kind == OUTCOME_TRIUMPH && outcome.stars == 3);
    assert_contains(outcome.grade,
                    "🟦🟦🟦🟦⭐ 🟦🟦🟦🟦⭐ 🟦🟦🟦🟦⭐\nVictory, ");

    battle.upgrades = 1;
    act(&battle, BATTLE_START, 0);
    assert_true(!battle.has_won && battle.upgrades == 0 && battle.wave.number == 1);
}

TEST(sailing_on_keeps_the_victory_and_never_ends_or_offers_again)
{
    struct battle battle = after_wave(LAST_WAVE, 1);
    take(&battle, VOYAGE_ON);
    for (int wave = LAST_WAVE + 1; wave < 50; wave++) {
        assert_true(battle.phase == BATTLE_PLAY && battle.ship.present);
        assert_int_equal(battle.wave.number, wave);
        battle.wave.left = battle.wave.lull_ticks = 0;
        pass(&battle, 1);
    }
    assert_string_equal(battle_outcome(&battle).headline, "Sailed on to wave 50");
}

TEST(the_grade_shows_where_a_game_ended_and_how_many_drops_hit)
{
    struct battle battle = empty_sea();
    battle.wave.number = 7;
    battle.lives = 1;
    place_submarine(&battle, MIDDLE);
    for (int drop = 0; drop < 4; drop++) {
        act(&battle, BATTLE_FIRE, 0);
        pass(&battle, 4 * SECONDS);
    }
    torpedo_the_ship(&battle);
    pass(&battle, BLAST_TICKS);
    struct game_outcome outcome = battle_outcome(&battle);
    assert_string_equal(outcome.headline, "Sunk in wave 7");
    assert_int_equal(outcome.stars, 1);
    assert_string_equal(outcome.grade, "🟦🟦🟦🟦⭐ 🟦💥⬛⬛⬛ ⬛⬛⬛⬛⬛\n"
                                       "Wave 7, accuracy 25%, best run of hits 1\n");
}

TEST(any_actions_with_any_upgrades_keep_the_battle_sound)
{
    for (int seed = 0; seed < 30; seed++) {
        struct random random = {seed};
        struct battle battle = at_wave(1 + seed, seed);
        struct mark marks[MAX_MARKS];
        battle.upgrades = (unsigned)random_between(&random, 0, (1 << (UPGRADE_KINDS - 3)) - 1)
                          << seed % 4;
        battle.powers = (struct powers){.extra_charges = 2, .safe_ticks = FOR_EVER};
        for (int tick = 0; tick < 20 * SECONDS; tick++) {
            act(&battle, random_between(&random, -1, 12), random_between(&random, -900, 900));
            assert_in_range(battle.ship.x, LEFTMOST_X, RIGHTMOST_X);
            assert_in_range(battle.drops_that_hit, 0, battle.drops);
            assert_in_range(battle_marks(&battle, marks), 0, MAX_MARKS);
        }
    }
}

/* What version 2 of the rules adds to the arcade. */
#include <string.h>

#include "games/seabattle/bot.h"
#include "ttycade/core/memory.h"

#define RULES_VERSION 2
#include "seabattle_arcade.h"

TEST(every_third_hit_in_a_row_raises_the_multiplier_and_a_miss_resets_it)
{
    static const int POINTS[] = {100, 100, 100, 200, 200, 200, 300, 300, 300, 400, 400, 400, 400};
    struct battle battle = empty_sea();
    for (size_t i = 0; i < COUNT_OF(POINTS); i++) {
        place_submarine(&battle, 100);
        assert_int_equal(charge_at(&battle, 100, 300), POINTS[i]);
    }
    charge_at(&battle, 700, FIELD_HEIGHT);
    place_submarine(&battle, 100);
    assert_int_equal(charge_at(&battle, 100, 300), 100);
    assert_int_equal(battle.best_run, COUNT_OF(POINTS));
}

TEST(each_extra_ship_takes_three_times_the_score_of_the_last)
{
    static const int CASES[][2] = {{4950, 3}, {9950, 4}, {19950, 3}, {29950, 4}, {89950, 4}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct battle battle = empty_sea();
        battle.score = CASES[i][0];
        place_submarine(&battle, 100);
        charge_at(&battle, 100, 300);
        assert_int_equal(battle.lives, CASES[i][1]);
    }
}

TEST(armor_takes_one_charge)
{
    struct battle battle = empty_sea();
    struct submarine *submarine = place_submarine(&battle, 100);
    submarine->armor = 1;
    charge_at(&battle, 100, 300);
    assert_false(submarine->vessel.hit);
    charge_at(&battle, 100, 300);
    assert_true(submarine->vessel.hit);
}

TEST(a_mine_can_be_shot_or_waited_out_and_otherwise_sinks_the_ship)
{
    struct battle battle = empty_sea();
    floaters_add(&battle.floaters, FLOATER_MINE, MIDDLE, 300);
    floaters_add(&battle.floaters, FLOATER_MINE, MIDDLE + 100, 300);
    act(&battle, BATTLE_FIRE, 0);
    pass(&battle, 3 * SECONDS);
    assert_int_equal(battle.floaters.count, 1);
    assert_int_equal(battle.floaters.list[0].y, WATERLINE);

    struct battle patient = battle;
    pass(&patient, MINE_FLOAT_TICKS);
    act(&patient, BATTLE_RIGHT, 0);
    pass(&patient, SECONDS);
    act(&battle, BATTLE_RIGHT, 0);
    pass(&battle, SECONDS);
    assert_false(patient.ship.hit);
    assert_true(battle.ship.hit);
}

TEST(a_homing_torpedo_finds_a_ship_that_stays_but_can_be_outrun_or_shot)
{
    static const int ANSWERS[] = {BATTLE_STOP, BATTLE_RIGHT, BATTLE_FIRE};
    for (size_t i = 0; i < COUNT_OF(ANSWERS); i++) {
        struct battle battle = empty_sea();
        salvo_add(&battle.torpedoes, (struct shot){MIDDLE - 60, 330, true, .drift = 1});
        pass(&battle, SECONDS);
        act(&battle, ANSWERS[i], 0);
        pass(&battle, 2 * SECONDS);
        assert_int_equal(battle.lives, ANSWERS[i] == BATTLE_STOP ? 2 : 3);
    }
}

TEST(a_diver_fires_only_from_the_top_of_its_climb)
{
    struct battle battle = empty_sea();
    struct submarine *diver = place_submarine(&battle, 100);
    *diver = (struct submarine){diver->vessel, SUBMARINE_DIVER, .fire_odds = 1};
    diver->vessel.y = DIVER_DEEP_Y;
    for (int shots = 0; shots < 3; shots++) {
        int deepest = 0;
        for (battle.torpedoes.count = 0; battle.torpedoes.count == 0; pass(&battle, 1))
            deepest = max_int(deepest, diver->vessel.y);
        assert_int_equal(diver->vessel.y, DIVER_SHALLOW_Y);
        assert_int_equal(deepest, DIVER_DEEP_Y);
    }
}

TEST(a_shield_takes_one_hit_and_gives_time_to_get_away)
{
    struct battle battle = empty_sea();
    pick_up(&battle, FLOATER_SHIELD);
    torpedo_the_ship(&battle);
    torpedo_the_ship(&battle);
    pass(&battle, 2 * SECONDS);
    assert_false(battle.ship.hit);
    torpedo_the_ship(&battle);
    assert_true(battle.ship.hit);
}

TEST(racks_add_up_to_two_charges_until_the_ship_is_lost_and_gold_scores)
{
    struct battle battle = empty_sea();
    for (int racks = 1; racks <= 3; racks++) {
        pick_up(&battle, FLOATER_RACK);
        assert_int_equal(battle_charges_ready(&battle), racks == 1 ? 4 : 5);
    }
    pick_up(&battle, FLOATER_GOLD);
    assert_int_equal(battle.score, 500);
    torpedo_the_ship(&battle);
    pass(&battle, BLAST_TICKS);
    assert_int_equal(battle_charges_ready(&battle), 3);
}

TEST(seekers_turn_a_miss_into_a_hit_for_twelve_seconds)
{
    for (int wait = 11; wait <= 12; wait++) {
        struct battle battle = empty_sea();
        pick_up(&battle, FLOATER_SEEKER);
        pass(&battle, wait * SECONDS);
        place_submarine(&battle, MIDDLE + 150);
        act(&battle, BATTLE_FIRE, 0);
        pass(&battle, 3 * SECONDS);
        assert_int_equal(battle.score, wait == 11 ? 100 : 0);
    }
}

TEST(the_boss_is_harmed_only_while_exposed_and_keeps_its_wounds_when_a_ship_is_lost)
{
    struct battle battle = at_wave(5, 1);
    const struct vessel *boss = &battle.submarines[0].vessel;
    for (int opening = 0; opening < 3; opening++) {
        pass_until(&battle, BOSS_WARNING);
        battle.powers.safe_ticks = FOR_EVER;
        assert_int_equal(charge_at(&battle, boss->x, boss->y), 0);
        assert_int_equal(battle.boss.health, 9 - 3 * opening);
        pass_until(&battle, BOSS_EXPOSED);
        for (int hit = 0; hit < BOSS_HITS_AN_OPENING; hit++)
            assert_true(charge_at(&battle, boss->x, boss->y) > 0);
        if (opening == 0) {
            battle.powers.safe_ticks = 0;
            torpedo_the_ship(&battle);
        }
        pass(&battle, BLAST_TICKS);
    }
    assert_int_equal(battle.wave.number, 6);
    assert_int_equal(battle.lives, 2);
}

/* Whether a ship that sets off half a second after the marks appear can reach a safe place. */
static bool can_escape(const struct battle *warned)
{
    for (int x = LEFTMOST_X; x < RIGHTMOST_X + 40; x += 40) {
        struct battle battle = *warned;
        pass(&battle, SECONDS / 2);
        act(&battle, BATTLE_SAIL_TO, x);
        while (!battle.ship.hit && (battle.boss.state != BOSS_EXPOSED || battle.floaters.count))
            pass(&battle, 1);
        if (!battle.ship.hit)
            return true;
    }
    return false;
}

TEST(every_attack_of_every_boss_can_be_escaped_from_anywhere)
{
    for (int wave = 5; wave <= 30; wave += 5) {
        for (int x = LEFTMOST_X; x <= RIGHTMOST_X; x += 89) {
            struct battle battle = at_wave(wave, x);
            battle.ship.x = x;
            for (int attack = 0; attack < 5; attack++) {
                battle.powers.safe_ticks = FOR_EVER;
                pass_until(&battle, BOSS_WARNING);
                battle.powers.safe_ticks = 0;
                assert_true(can_escape(&battle));
                battle.powers.safe_ticks = FOR_EVER;
                pass_until(&battle, BOSS_CRUISING);
            }
        }
    }
}

/* A bit for each kind of submarine, each weapon, armor and pickups. */
static unsigned things_in_sight(const struct battle *battle)
{
    enum { WEAPONS = SUBMARINE_KINDS, ARMOR = WEAPONS + WEAPON_FAN + 1, PICKUP };
    unsigned things = 0;
    for (int i = 0; i < MAX_SUBMARINES; i++) {
        const struct submarine *submarine = &battle->submarines[i];
        if (submarine->kind > SUBMARINE_HUNTER)
            things |= 1U << submarine->kind;
        if (submarine->weapon != WEAPON_TORPEDO)
            things |= 1U << (WEAPONS + submarine->weapon);
        things |= (unsigned)submarine->armor << ARMOR;
    }
    for (int i = 0; i < battle->floaters.count; i++)
        things |= (unsigned)(battle->floaters.list[i].kind != FLOATER_MINE) << PICKUP;
    return things;
}

TEST(each_new_thing_first_comes_in_the_wave_that_announces_it)
{
    for (int seed = 0; seed < 3; seed++) {
        struct battle battle = at_wave(1, seed);
        struct sea_bot bot = {0};
        unsigned met = 0;
        unsigned waves_with_news = 0;
        unsigned skies = 0;
        while (battle.wave.number <= 13) {
            struct actions actions = {0};
            battle.powers.safe_ticks = FOR_EVER;
            sea_bot_think(&bot, &battle, &actions);
            battle_step(&battle, &actions);
            if (things_in_sight(&battle) & ~met) {
                assert_in_range(strlen(battle.wave.hint), 1, 38);
                waves_with_news |= 1U << battle.wave.number;
            }
            met |= things_in_sight(&battle);
            skies |= 1U << battle.sky;
        }
        assert_int_equal(waves_with_news,
                         1 << 2 | 1 << 3 | 1 << 4 | 1 << 5 | 1 << 6 | 1 << 8 | 1 << 12);
        assert_int_equal(skies, (1 << SKY_KINDS) - 1);
    }
}

TEST(in_any_wave_a_shot_is_signalled_more_than_a_second_before_it_can_strike)
{
    for (int wave = 1; wave < 100; wave += 5) {
        struct battle battle = at_wave(wave, wave);
        int warned_ticks[MAX_SUBMARINES] = {0};
        int shots = 0;
        for (int tick = 0; tick < 30 * SECONDS; tick++) {
            battle.powers.safe_ticks = FOR_EVER;
            pass(&battle, 1);
            for (int i = 0; i < MAX_SUBMARINES; i++) {
                const struct submarine *submarine = &battle.submarines[i];
                int rise = submarine_box(submarine).y - TORPEDO_HEIGHT / 2 - SHIP_KEEL;
                if (submarine->warning_ticks == 0 && warned_ticks[i] > 0) {
                    assert_true(warned_ticks[i] + rise * 100 / battle_torpedo_speed(&battle) >
                                SECONDS);
                    shots++;
                }
                warned_ticks[i] = submarine->warning_ticks ? warned_ticks[i] + 1 : 0;
            }
        }
        assert_true(shots > 0);
    }
}

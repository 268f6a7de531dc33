/* What each of the arcade's upgrades does. */
#include <string.h>

#define RULES_VERSION 3
#include "seabattle_arcade.h"

static struct battle with(enum upgrade upgrade)
{
    struct battle battle = empty_sea();
    battle.upgrades = 1U << upgrade;
    return battle;
}

static void drop_and_wait(struct battle *battle)
{
    act(battle, BATTLE_FIRE, 0);
    pass(battle, 6 * SECONDS);
}

static void place_another(struct battle *battle, int x, int y)
{
    battle->submarines[2] = (struct submarine){{true, .x = x, .y = y, .facing = 1}, .worth = 100};
}

TEST(twins_take_one_place_in_the_rack_reach_wider_and_miss_only_if_both_do)
{
    struct battle battle = with(UPGRADE_TWIN);
    place_submarine(&battle, MIDDLE + 75);
    act(&battle, BATTLE_FIRE, 0);
    assert_int_equal(battle.charges.count, 2);
    assert_int_equal(battle_charges_ready(&battle), 2);
    pass(&battle, 4 * SECONDS);
    assert_true(battle.sunk == 1 && battle.run == 1 && battle.drops_that_hit == 1);
    drop_and_wait(&battle);
    assert_int_equal(battle.run, 0);
}

TEST(the_remote_fuse_destroys_what_is_near_and_a_burst_on_nothing_is_a_miss)
{
    struct battle battle = with(UPGRADE_REMOTE);
    place_submarine(&battle, MIDDLE + 100);
    act(&battle, BATTLE_FIRE, 0);
    pass(&battle, 90);
    salvo_add(&battle.torpedoes, (struct shot){MIDDLE - 40, 280});
    floaters_add(&battle.floaters, FLOATER_MINE, MIDDLE - 200, 300);
    act(&battle, BATTLE_START, 0);
    assert_true(battle.sunk == 1 && battle.run == 2 && battle.charges.count == 0);
    assert_true(battle.torpedoes.count == 0 && battle.floaters.count == 1);
    act(&battle, BATTLE_START, 0);
    assert_int_equal(battle.run, 2);
    act(&battle, BATTLE_FIRE, 0);
    act(&battle, BATTLE_START, 0);
    assert_int_equal(battle.run, 0);
}

TEST(the_sonar_slows_only_what_is_under_the_ship)
{
    struct battle battle = with(UPGRADE_SONAR);
    place_submarine(&battle, MIDDLE)->vessel.speed = 2;
    place_another(&battle, 0, 340);
    battle.submarines[2].vessel.speed = 2;
    pass(&battle, 40);
    assert_int_equal(battle.submarines[1].vessel.x, MIDDLE + 40);
    assert_int_equal(battle.submarines[2].vessel.x, 80);
}

TEST(weights_sink_charges_faster)
{
    struct battle battle = with(UPGRADE_WEIGHTS);
    act(&battle, BATTLE_FIRE, 0);
    pass(&battle, 49);
    assert_int_equal(battle.charges.shots[0].y, WATERLINE + 120);
}

TEST(a_drill_goes_through_armor_and_on_and_is_no_miss_at_the_floor)
{
    struct battle battle = with(UPGRADE_DRILL);
    place_submarine(&battle, MIDDLE)->armor = 2;
    place_another(&battle, MIDDLE, 340);
    drop_and_wait(&battle);
    assert_true(battle.sunk == 2 && battle.run == 4);
}

TEST(a_chain_blast_sinks_a_neighbor_but_nothing_further_off)
{
    for (int gap = 100; gap <= 140; gap += 40) {
        struct battle battle = with(UPGRADE_CHAIN);
        place_submarine(&battle, MIDDLE);
        place_another(&battle, MIDDLE + gap, 270);
        drop_and_wait(&battle);
        assert_int_equal(battle.sunk, gap == 100 ? 2 : 1);
    }
}

TEST(a_rebound_frees_the_rack_and_seeks_on_its_way_up)
{
    struct battle battle = with(UPGRADE_REBOUND);
    battle.run = 1;
    act(&battle, BATTLE_FIRE, 0);
    while (!battle.charges.shots[0].is_rising)
        pass(&battle, 1);
    assert_int_equal(battle_charges_ready(&battle), 3);
    place_submarine(&battle, MIDDLE + 100);
    pass(&battle, 2 * SECONDS);
    assert_int_equal(battle.run, 2);
    drop_and_wait(&battle);
    assert_true(battle.run == 0 && battle.charges.count == 0);
}

TEST(a_net_stops_a_plain_torpedo_and_carries_on)
{
    struct battle battle = with(UPGRADE_NETS);
    place_submarine(&battle, MIDDLE);
    salvo_add(&battle.torpedoes, (struct shot){MIDDLE + 30, 280});
    drop_and_wait(&battle);
    assert_true(battle.lives == 3 && battle.sunk == 1);
}

TEST(turbines_outlast_the_edge_of_the_sea_and_the_loss_of_a_ship)
{
    struct battle battle = with(UPGRADE_TURBINES);
    torpedo_the_ship(&battle);
    pass(&battle, 3 * SECONDS);
    assert_int_equal(battle.ship.speed, 4);
    act(&battle, BATTLE_LEFT, 0);
    pass(&battle, 3 * SECONDS);
    assert_true(battle.ship.x < LEFTMOST_X + 4 && battle.ship.speed == 4);
}

TEST(a_long_run_of_hits_raises_the_deflector_and_the_bounty)
{
    struct battle battle = with(UPGRADE_DEFLECTOR);
    battle.upgrades |= 1U << UPGRADE_BOUNTY;
    for (int hits = 1; hits <= 50; hits++) {
        place_submarine(&battle, 100);
        charge_at(&battle, 100, 300);
        assert_int_equal(battle.powers.has_shield, hits >= 8);
    }
    assert_int_equal(battle.multiplier, 6);
    assert_int_equal(battle_charges_ready(&battle), 2);
}

TEST(the_magnet_draws_crates_but_not_mines)
{
    struct battle battle = with(UPGRADE_MAGNET);
    floaters_add(&battle.floaters, FLOATER_GOLD, 100, 300);
    floaters_add(&battle.floaters, FLOATER_MINE, 700, 300);
    pass(&battle, 3 * SECONDS);
    assert_int_equal(battle.score, 500);
    assert_int_equal(battle.floaters.list[0].x, 700);
}

TEST(every_upgrades_words_fit_its_card)
{
    for (int upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++) {
        assert_in_range(strlen(UPGRADE_WORDS[upgrade].name), 1, 12);
        assert_in_range(strlen(UPGRADE_WORDS[upgrade].effect), 1, 56);
    }
}

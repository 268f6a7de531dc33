/* Version 1 of the rules of sea battle, classic and arcade. */
#include "games/seabattle/rules.h"
#include "support/test.h"

enum { SEEDS = 300, NEVER = 1 << 30 };

static void press(struct battle *battle, int verb)
{
    battle_step(battle, &(struct actions){1, {{verb}}});
}

static void pass(struct battle *battle, int ticks)
{
    for (int i = 0; i < ticks; i++)
        battle_step(battle, &(struct actions){0});
}

static struct battle started(enum battle_mode mode, uint64_t seed)
{
    struct battle battle = battle_new(mode, 1, seed);
    press(&battle, BATTLE_START);
    return battle;
}

/* A classic round whose submarine lies stopped and silent at a place. */
static struct battle becalmed(int x, int y)
{
    struct battle battle = started(BATTLE_CLASSIC, 1);
    battle.submarines[0].vessel = (struct vessel){.present = true, .x = x, .y = y, .facing = 1};
    battle.submarines[0].fire_odds = NEVER;
    return battle;
}

static struct battle peaceful(void)
{
    return becalmed(-TURNING_ROOM / 2, 300);
}

/* These two place a shot that will strike in the next tick. */
static void aim_torpedo(struct battle *battle, int x)
{
    battle->torpedoes = (struct salvo){1, {{x, SHIP_KEEL + TORPEDO_HEIGHT / 2 + 1}}};
}

static void aim_charge(struct battle *battle, const struct vessel *target)
{
    battle->charges = (struct salvo){1, {{clamp_int(target->x, 0, FIELD_WIDTH - 1), target->y}}};
}

static void lose_a_ship(struct battle *battle)
{
    aim_torpedo(battle, battle->ship.x);
    pass(battle, 1 + BLAST_TICKS);
}

TEST(the_title_waits_for_start)
{
    struct battle battle = battle_new(BATTLE_CLASSIC, 1, 1);
    press(&battle, BATTLE_FIRE);
    pass(&battle, 100);
    assert_int_equal(battle.phase, BATTLE_TITLE);
    press(&battle, BATTLE_START);
    assert_int_equal(battle.phase, BATTLE_PLAY);
    assert_int_equal(battle.lives, 4);
    assert_int_equal(battle_spare_ships(&battle), 3);
    assert_int_equal(battle.charges.count, 0);
}

TEST(the_floor_walks_up_and_down_a_quarter_of_the_time_each)
{
    int steps[3] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        struct battle battle = battle_new(BATTLE_CLASSIC, 1, seed);
        assert_int_equal(battle.floor[0], 400);
        for (int x = 1; x < FIELD_WIDTH; x++) {
            int step = battle.floor[x] - battle.floor[x - 1] + 1;
            assert_in_range(battle.floor[x], 320, 479);
            assert_in_range(step, 0, 2);
            steps[step]++;
        }
    }
    assert_in_range(steps[0] * 1000 / (SEEDS * FIELD_WIDTH), 245, 255);
    assert_in_range(steps[2] * 1000 / (SEEDS * FIELD_WIDTH), 245, 255);
}

TEST(the_ship_sails_while_a_direction_is_held_and_firing_does_not_stop_it)
{
    struct battle battle = peaceful();
    assert_int_equal(battle.ship.facing, -1);
    press(&battle, BATTLE_RIGHT);
    press(&battle, BATTLE_FIRE);
    pass(&battle, 8);
    assert_int_equal(battle.ship.x, 420);
    press(&battle, BATTLE_STOP);
    pass(&battle, 10);
    assert_int_equal(battle.ship.x, 420);
    assert_int_equal(battle.ship.facing, 1);
}

TEST(a_step_past_an_edge_is_undone_and_draws_a_new_speed)
{
    for (int verb = BATTLE_LEFT; verb <= BATTLE_RIGHT; verb++) {
        struct battle battle = peaceful();
        press(&battle, verb);
        pass(&battle, 200);
        unsigned speeds = 0;
        for (int i = 0; i < 100; i++) {
            pass(&battle, 1);
            assert_int_equal(battle.ship.x, verb == BATTLE_LEFT ? 44 : 756);
            speeds |= 1U << battle.ship.speed;
        }
        assert_int_equal(speeds, 0x1e);
    }
}

TEST(each_press_drops_one_charge_up_to_two)
{
    struct battle battle = peaceful();
    press(&battle, BATTLE_FIRE);
    pass(&battle, 9);
    assert_int_equal(battle.charges.count, 1);
    assert_int_equal(battle.charges.shots[0].x, 400);
    assert_int_equal(battle.charges.shots[0].y, WATERLINE + 10);
    press(&battle, BATTLE_FIRE);
    press(&battle, BATTLE_FIRE);
    assert_int_equal(battle.charges.count, 2);
}

TEST(the_floor_stops_a_charge)
{
    struct battle battle = peaceful();
    press(&battle, BATTLE_FIRE);
    pass(&battle, battle.floor[400] - CHARGE_HEIGHT / 2 - WATERLINE - 2);
    assert_int_equal(battle.charges.count, 1);
    pass(&battle, 1);
    assert_int_equal(battle.charges.count, 0);
}

TEST(a_submarine_enters_from_either_side_at_a_depth_and_speed_in_range)
{
    unsigned speeds = 0;
    int from_left = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct battle battle = started(BATTLE_CLASSIC, seed);
        struct vessel vessel = battle.submarines[0].vessel;
        assert_in_range(vessel.y, 241, 320);
        assert_true(vessel.facing > 0 ? vessel.x < -48 : vessel.x > 848);
        assert_false(battle.submarines[1].vessel.present);
        speeds |= 1U << vessel.speed;
        from_left += vessel.facing > 0;
    }
    assert_int_equal(speeds, 0x7c);
    assert_in_range(from_left, SEEDS * 2 / 5, SEEDS * 3 / 5);
}

TEST(a_submarine_turns_a_hundred_units_off_screen_with_a_new_speed)
{
    struct battle battle = started(BATTLE_CLASSIC, 1);
    struct submarine *submarine = &battle.submarines[0];
    unsigned speeds = 0;
    for (int tick = 0; tick < 30000; tick++) {
        struct vessel before = submarine->vessel;
        submarine_sail(submarine, &battle.random);
        struct vessel after = submarine->vessel;
        assert_int_equal(after.y, before.y);
        assert_int_equal(after.facing != before.facing,
                         before.facing < 0 ? after.x <= -100 : after.x >= 900);
        speeds |= after.facing != before.facing ? 1U << after.speed : 0;
    }
    assert_int_equal(speeds, 0xe);
}

static int torpedoes_fired(int x, int ticks)
{
    struct battle battle = started(BATTLE_CLASSIC, 1);
    battle.submarines[0].vessel.x = x;
    battle.submarines[0].vessel.speed = 0;
    int fired = 0;
    for (int tick = 0; tick < ticks; tick++) {
        pass(&battle, 1);
        fired += battle.torpedoes.count;
        battle.torpedoes.count = 0;
    }
    return fired;
}

TEST(a_submarine_fires_once_in_fifteen_ticks_and_only_on_screen)
{
    assert_in_range(torpedoes_fired(100, 60000), 3800, 4200);
    assert_int_equal(torpedoes_fired(-1, 1000), 0);
    assert_int_equal(torpedoes_fired(FIELD_WIDTH, 1000), 0);
}

TEST(at_most_fifteen_torpedoes_rise_straight_and_end_at_the_surface)
{
    struct battle battle = becalmed(100, 300);
    battle.submarines[0].fire_odds = 1;
    pass(&battle, 50);
    assert_int_equal(battle.torpedoes.count, 15);
    assert_int_equal(battle.torpedoes.shots[0].x, 100);
    assert_int_equal(battle.torpedoes.shots[0].y, 288 - 50);
    battle.submarines[0].fire_odds = NEVER;
    pass(&battle, 288 - 50 - TORPEDO_HEIGHT / 2 - WATERLINE);
    assert_int_equal(battle.torpedoes.count, 14);
}

TEST(a_torpedo_hits_only_within_the_ships_box)
{
    for (int offset = -50; offset <= 50; offset++) {
        struct battle battle = peaceful();
        aim_torpedo(&battle, 400 + offset);
        pass(&battle, 10);
        assert_int_equal(battle.ship.hit, offset >= -46 && offset <= 46);
    }
}

TEST(a_charge_hits_only_within_the_submarines_box)
{
    for (int offset = -60; offset <= 60; offset++) {
        struct battle battle = becalmed(400 + offset, 250);
        press(&battle, BATTLE_FIRE);
        pass(&battle, 120);
        assert_int_equal(battle.score, offset >= -54 && offset <= 53 ? 100 : 0);
    }
}

TEST(the_player_wins_a_tie)
{
    struct battle battle = becalmed(200, 300);
    aim_torpedo(&battle, 400);
    aim_charge(&battle, &battle.submarines[0].vessel);
    pass(&battle, 1 + BLAST_TICKS);
    assert_int_equal(battle.phase, BATTLE_WON);
    assert_int_equal(battle.score, 100);
    assert_int_equal(battle.lives, 4);
}

TEST(an_explosion_lasts_68_ticks_and_its_victim_vanishes_at_32)
{
    struct battle battle = peaceful();
    aim_torpedo(&battle, 400);
    pass(&battle, 1);
    for (int tick = 0; tick < 68; tick++) {
        assert_int_equal(battle.phase, BATTLE_PLAY);
        assert_int_equal(vessel_is_visible(&battle.ship), tick < 32);
        pass(&battle, 1);
    }
    assert_int_equal(battle.phase, BATTLE_LOST);
}

TEST(input_and_hits_are_off_during_an_explosion)
{
    struct battle battle = becalmed(200, 300);
    aim_charge(&battle, &battle.submarines[0].vessel);
    pass(&battle, 1);
    aim_torpedo(&battle, 400);
    press(&battle, BATTLE_LEFT);
    press(&battle, BATTLE_FIRE);
    pass(&battle, 10);
    assert_int_equal(battle.ship.x, 400);
    assert_int_equal(battle.charges.count, 0);
    assert_int_equal(battle.lives, 4);
}

TEST(each_round_waits_for_start_and_begins_afresh)
{
    struct battle battle = peaceful();
    battle.ship = (struct vessel){.present = true, .x = 100, .facing = 1, .speed = 4};
    press(&battle, BATTLE_FIRE);
    lose_a_ship(&battle);
    pass(&battle, 1000);
    assert_true(battle_is_waiting(&battle));
    press(&battle, BATTLE_START);
    assert_int_equal(battle.ship.x, 400);
    assert_int_equal(battle.ship.facing, -1);
    assert_int_equal(battle.ship.speed, 2);
    assert_int_equal(battle.charges.count + battle.torpedoes.count, 0);
    assert_int_equal(battle_spare_ships(&battle), 2);
}

TEST(the_fourth_loss_ends_the_game_and_start_begins_another)
{
    struct battle battle = started(BATTLE_CLASSIC, 1);
    battle.score = 700;
    for (int lives = 3; lives >= 0; lives--) {
        assert_int_equal(battle.attempt, 1);
        lose_a_ship(&battle);
        assert_int_equal(battle.phase, lives > 0 ? BATTLE_LOST : BATTLE_OVER);
        assert_int_equal(battle.score, 700);
        press(&battle, BATTLE_START);
    }
    assert_int_equal(battle.attempt, 2);
    assert_int_equal(battle.score, 0);
    assert_int_equal(battle.lives, 4);
}

/* Plays the arcade with no danger to the ship. */
static void pass_unharmed(struct battle *battle, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        battle->torpedoes.count = 0;
        pass(battle, 1);
    }
}

static struct battle crowded_wave(int number)
{
    struct battle battle = started(BATTLE_ARCADE, 1);
    waves_begin(&battle, number);
    pass_unharmed(&battle, 600);
    return battle;
}

static void sink_one(struct battle *battle)
{
    for (int lane = 0;; lane = (lane + 1) % MAX_SUBMARINES) {
        const struct vessel *vessel = &battle->submarines[lane].vessel;
        bool in_reach = vessel_is_intact(vessel) && vessel->x > 0 && vessel->x < FIELD_WIDTH;
        if (in_reach)
            aim_charge(battle, vessel);
        pass_unharmed(battle, 1);
        if (in_reach)
            return;
    }
}

TEST(the_arcade_has_three_kinds_at_once_and_deeper_ones_are_worth_more)
{
    struct battle battle = crowded_wave(5);
    unsigned kinds = 0;
    struct submarine above = {0};
    for (int lane = 0; lane < MAX_SUBMARINES; lane++) {
        struct submarine submarine = battle.submarines[lane];
        assert_true(submarine.vessel.present);
        assert_true(submarine.vessel.y > above.vessel.y && submarine.worth > above.worth);
        kinds |= 1U << submarine.kind;
        above = submarine;
    }
    assert_int_equal(kinds, 7);
}

TEST(later_waves_are_larger_faster_and_fire_more)
{
    struct battle early = crowded_wave(5);
    struct battle late = crowded_wave(9);
    assert_true(late.wave.left > early.wave.left);
    for (int lane = 0; lane < MAX_SUBMARINES; lane++) {
        assert_true(late.submarines[lane].fire_odds < early.submarines[lane].fire_odds);
        assert_true(late.submarines[lane].fastest > early.submarines[lane].fastest);
    }
}

TEST(arcade_play_goes_on_through_a_sinking_and_into_the_next_wave)
{
    struct battle battle = crowded_wave(1);
    sink_one(&battle);
    press(&battle, BATTLE_LEFT);
    press(&battle, BATTLE_STOP);
    assert_int_equal(battle.ship.x, 397);
    for (int i = 1; i < 7; i++)
        sink_one(&battle);
    pass_unharmed(&battle, BLAST_TICKS);
    assert_int_equal(battle.phase, BATTLE_PLAY);
    assert_int_equal(battle.wave.number, 2);
}

TEST(a_lost_arcade_round_follows_on_by_itself_in_the_same_wave)
{
    struct battle battle = crowded_wave(3);
    sink_one(&battle);
    lose_a_ship(&battle);
    assert_int_equal(battle.phase, BATTLE_LOST);
    pass(&battle, 2 * BATTLE_TICKS_A_SECOND);
    assert_int_equal(battle.phase, BATTLE_PLAY);
    assert_int_equal(battle.wave.left, 8);
}

TEST(only_the_arcade_gives_a_life_every_5000_points_and_up_to_six)
{
    static const struct {
        enum battle_mode mode;
        int score, lives, lives_after;
    } CASES[] = {
        {BATTLE_ARCADE, 4950, 4, 5}, {BATTLE_ARCADE, 5000, 4, 4},  {BATTLE_ARCADE, 9950, 1, 2},
        {BATTLE_ARCADE, 4950, 6, 6}, {BATTLE_CLASSIC, 4900, 4, 4},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        struct battle battle = started(CASES[i].mode, 1);
        battle.score = CASES[i].score;
        battle.lives = CASES[i].lives;
        sink_one(&battle);
        assert_int_equal(battle.lives, CASES[i].lives_after);
    }
}

TEST(verbs_that_do_not_exist_change_nothing)
{
    struct battle battle = started(BATTLE_CLASSIC, 1);
    struct battle twin = battle;
    press(&battle, -1);
    press(&battle, 99);
    pass(&twin, 2);
    assert_int_equal(battle_hash(&battle), battle_hash(&twin));
}

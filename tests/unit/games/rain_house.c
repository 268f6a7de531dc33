/* The rules of the house style. */
#include "support/test.h"

#include <limits.h>
#include <string.h>

#include "games/rain/house.h"

static struct house house;

static void act(enum rain_verb verb, int x, int y)
{
    house_step(&house, &(struct actions){1, {{verb, x, y}}});
}

static void wait_ticks(int ticks)
{
    for (int i = 0; i < ticks; i++)
        house_step(&house, &(struct actions){0});
}

static void begin(uint64_t seed, enum rain_phase phase, bool refills, int columns, int rows)
{
    memset(&house, 0, sizeof house);
    house_begin(&house, seed, phase, refills);
    act(RAIN_GRID, columns, rows);
}

static int falling(void)
{
    int count = 0;
    for (int i = 0; i < house.count; i++)
        count += house.creatures[i].height > 0;
    return count;
}

static void assert_one_to_a_slot(void)
{
    static bool seen[RAIN_MAX_SIDE][RAIN_MAX_SIDE];
    memset(seen, 0, sizeof seen);
    for (int i = 0; i < house.count; i++) {
        const struct creature *creature = &house.creatures[i];
        assert_in_range(creature->column, 0, house.columns - 1);
        assert_in_range(creature->row, 0, house.rows - 1);
        assert_false(seen[creature->row][creature->column]);
        seen[creature->row][creature->column] = true;
    }
    assert_memory_equal(seen, house.taken, sizeof seen);
}

TEST(a_creature_a_tick_fills_every_slot_once)
{
    begin(1, RAIN_FILLING, false, 8, 4);
    for (int count = 1; count < 32; count++) {
        assert_int_equal(house.count, count);
        wait_ticks(1);
    }
    wait_ticks(5000);
    assert_int_equal(house.count, 32);
    assert_int_equal(house.phase, RAIN_FULL);
    assert_one_to_a_slot();
}

TEST(five_fall_at_a_time_until_there_are_a_thousand)
{
    begin(2, RAIN_FILLING, false, 60, 40);
    int most = 0;
    while (house.phase != RAIN_FULL) {
        int before = house.count;
        wait_ticks(1);
        most = falling() > most ? falling() : most;
        assert_true(house.count == before + 1 || falling() == 5 || before == 1000);
    }
    assert_int_equal(most, 5);
    assert_int_equal(house.count, 1000);
    assert_one_to_a_slot();

    unsigned facings = 0;
    for (int i = 0; i < house.count; i++)
        facings |= 1U << house.creatures[i].facing;
    assert_int_equal(facings, 0xff);
}

TEST(a_fall_is_fifty_thirty_seconds_of_a_slot_a_tick)
{
    begin(3, RAIN_FILLING, false, 1, 100);
    const struct creature *first = &house.creatures[0];
    int ticks = 0;
    for (; first->height > 0; ticks++)
        wait_ticks(1);
    assert_true(first->row > 2);
    assert_int_equal(ticks, ((first->row + 1) * 32 + 49) / 50);
}

TEST(the_rain_waits_for_the_banner)
{
    begin(1, RAIN_BANNER, false, 8, 4);
    wait_ticks(RAIN_BANNER_TICKS - 2);
    assert_int_equal(house.count, 0);
    wait_ticks(1);
    assert_int_equal(house.count, 1);
}

TEST(a_resize_disturbs_only_the_slots_that_come_or_go)
{
    begin(4, RAIN_FILLING, false, 8, 4);
    wait_ticks(50);
    struct creature stayers[10];
    int count = 0;
    for (int i = 0; i < house.count; i++)
        if (house.creatures[i].column < 5 && house.creatures[i].row < 2)
            stayers[count++] = house.creatures[i];
    act(RAIN_GRID, 5, 2);
    assert_int_equal(house.count, 10);
    act(RAIN_GRID, 9, 5);
    wait_ticks(100);
    assert_int_equal(house.count, 45);
    for (int i = 0; i < count; i++) {
        assert_int_equal(house.creatures[i].species, stayers[i].species);
        assert_int_equal(house.creatures[i].column, stayers[i].column);
        assert_int_equal(house.creatures[i].landed_at, stayers[i].landed_at);
    }
}

TEST(an_endless_rain_clears_and_refills_all_day)
{
    enum { TICKS_A_DAY = 24 * 60 * 60 * 1000 / RAIN_TICK_MS };
    begin(5, RAIN_FILLING, true, 3, 2);
    int longest_rest = 0;
    for (int tick = 0, rest = 0; tick < TICKS_A_DAY; tick++) {
        int before = house.count;
        wait_ticks(1);
        rest = house.count == before ? rest + 1 : 0;
        longest_rest = rest > longest_rest ? rest : longest_rest;
    }
    assert_in_range(longest_rest, RAIN_FULL_TICKS, RAIN_FULL_TICKS + 20);
}

TEST(asking_again_brings_a_new_crowd)
{
    begin(6, RAIN_FILLING, false, 4, 2);
    wait_ticks(50);
    int species = house.creatures[0].species;
    act(RAIN_AGAIN, 0, 0);
    wait_ticks(100);
    assert_int_equal(house.count, 8);
    assert_int_not_equal(house.creatures[0].species, species);
}

static uint64_t hash_after_any_actions(uint64_t seed)
{
    static const int SIDES[] = {INT_MIN, -1, 0, 1, 3, 9, 40, INT_MAX};
    struct random random = {7};
    begin(seed, RAIN_FILLING, true, 5, 5);
    for (int i = 0; i < 200; i++) {
        enum rain_verb verb = random_between(&random, RAIN_START, RAIN_GRID);
        int columns = SIDES[random_between(&random, 0, 7)];
        act(verb, columns, SIDES[random_between(&random, 0, 7)]);
        wait_ticks(random_between(&random, 0, 20));
        assert_one_to_a_slot();
    }
    return house_hash(&house);
}

TEST(any_actions_keep_the_rules_and_repeat_from_the_seed)
{
    uint64_t hash = hash_after_any_actions(1);
    assert_int_equal(hash_after_any_actions(1), hash);
    assert_int_not_equal(hash_after_any_actions(2), hash);
}

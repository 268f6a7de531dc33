/* Giving up and taking back levels, on a simulated clock. */
#include "support/test.h"
#include "support/traffic.h"
#include "ttycade/core/memory.h"

enum { SIXEL_RATE = 60000 };

/* A modem carries level 2 with ease, and level 1 at a third of its frames. */
static struct traffic game_over(struct shape shape)
{
    return (struct traffic){shape, {24000, 20000, 4000, 1000}, .quality.last_level = 3};
}

static struct shape bursty(int64_t burst)
{
    struct shape shape = SHAPE_MODEM;
    shape.burst = burst;
    return shape;
}

TEST(a_fast_link_gives_up_nothing_however_rough)
{
    struct traffic traffic = game_over(shape_roughened(SHAPE_DISTANT));
    assert_int_equal(traffic_run(&traffic, 60).level_changes, 0);
    traffic_free(&traffic);
}

TEST(a_slow_link_gives_up_just_enough_and_stays_there)
{
    const struct shape shapes[] = {SHAPE_MODEM, shape_roughened(SHAPE_MODEM), bursty(1500),
                                   bursty(8000)};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        struct traffic traffic = game_over(shapes[i]);
        assert_int_equal(traffic_run(&traffic, 15).level_changes, 2);
        struct traffic_summary later_on = traffic_run(&traffic, 200);
        assert_int_equal(later_on.level_changes, 0);
        assert_int_equal(traffic.quality.level, 2);
        assert_false(later_on.has_stalled);
        assert_in_range(later_on.fps, TRAFFIC_FPS - 3, TRAFFIC_FPS);
        traffic_free(&traffic);
    }
}

TEST(everything_returns_with_the_bandwidth)
{
    const struct shape shapes[] = {SHAPE_DISTANT, shape_roughened(SHAPE_DISTANT), {0}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        struct traffic traffic = game_over(SHAPE_MODEM);
        traffic_run(&traffic, 30);
        traffic.shape = shapes[i];
        assert_int_equal(traffic_run(&traffic, 30).level_changes, 2);
        assert_int_equal(traffic.quality.level, 0);
        assert_int_equal(traffic.quality.trial_rate, 0);
        traffic_free(&traffic);
    }
}

TEST(a_link_that_comes_and_goes_is_trusted_less_each_time)
{
    struct traffic traffic = game_over(SHAPE_MODEM);
    int late_changes = 0;
    for (int turn = 0; turn < 20; turn++) {
        traffic.shape.rate = turn % 2 ? MEGABIT_RATE : MODEM_RATE;
        int changes = traffic_run(&traffic, 15).level_changes;
        late_changes += turn >= 10 ? changes : 0;
    }
    assert_in_range(late_changes, 0, 4);
    traffic_free(&traffic);
}

TEST(a_stall_gives_up_nothing)
{
    struct traffic traffic = game_over(SHAPE_DISTANT);
    traffic_run(&traffic, 5);
    traffic.shape.is_stalled = true;
    assert_true(traffic_run(&traffic, 10).has_stalled);
    traffic.shape.is_stalled = false;
    traffic_run(&traffic, 3);
    assert_int_equal(traffic.quality.level, 0);
    traffic_free(&traffic);
}

TEST(the_last_level_is_never_passed)
{
    struct traffic traffic = game_over(SHAPE_MODEM);
    traffic.quality.last_level = 1;
    traffic_run(&traffic, 30);
    assert_int_equal(traffic.quality.level, 1);
    traffic_free(&traffic);
}

TEST(a_level_is_neither_kept_nor_tried_below_its_least_rate)
{
    struct traffic traffic = game_over(SHAPE_MODEM);
    traffic.quality.least_rates[0] = traffic.quality.least_rates[1] = SIXEL_RATE;
    assert_int_equal(traffic_run(&traffic, 5).level_changes, 1);
    assert_int_equal(traffic.quality.level, 2);
    traffic.shape.rate = SIXEL_RATE / 2;
    assert_int_equal(traffic_run(&traffic, 60).level_changes, 0);
    traffic.shape.rate = MEGABIT_RATE;
    traffic_run(&traffic, 30);
    assert_int_equal(traffic.quality.level, 0);
    traffic_free(&traffic);
}

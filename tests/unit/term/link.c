/* Pacing, on a simulated clock. */
#include "support/test.h"
#include "support/traffic.h"
#include "ttycade/core/memory.h"

#define ROUND_TRIP_US (100 * MILLISECOND)

/* The figures of a game that has been running for a while. */
static struct traffic_summary steady(struct shape shape, int demand)
{
    struct traffic traffic = {shape, {demand}};
    traffic_run(&traffic, 5);
    struct traffic_summary summary = traffic_run(&traffic, 20);
    traffic_free(&traffic);
    return summary;
}

/* Idle at one second, having carried the opening queries and a frame at this rate. */
static struct link measured(int64_t rate)
{
    struct link link = {0};
    link_sent(&link, 1, 0);
    link_acked(&link, ROUND_TRIP_US);
    link_sent(&link, (size_t)rate / 2, ROUND_TRIP_US);
    link_acked(&link, 2 * ROUND_TRIP_US + SECOND / 2);
    return link;
}

TEST(a_slow_link_is_kept_full_with_a_short_queue)
{
    struct shape bursty = SHAPE_MODEM;
    bursty.burst = 1500;
    const struct shape shapes[] = {SHAPE_MODEM, shape_roughened(SHAPE_MODEM), bursty};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        struct traffic_summary summary = steady(shapes[i], 2 * MODEM_RATE);
        assert_in_range(summary.fps, TRAFFIC_FPS / 2 - 1, TRAFFIC_FPS / 2 + 1);
        assert_in_range(summary.longest_queue_us, 0, 300 * MILLISECOND);
        assert_false(summary.has_stalled);
    }
}

TEST(distance_and_jitter_cost_no_frames)
{
    struct shape satellite = SHAPE_DISTANT;
    satellite.round_trip_us = 700 * MILLISECOND;
    const struct shape shapes[] = {SHAPE_DISTANT, shape_roughened(SHAPE_DISTANT), satellite};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        assert_int_equal(steady(shapes[i], 4000).fps, TRAFFIC_FPS);
        assert_int_equal(steady(shapes[i], 100000).fps, TRAFFIC_FPS);
    }
}

TEST(the_queue_is_short_again_soon_after_the_bandwidth_collapses)
{
    struct traffic traffic = {SHAPE_DISTANT, {2 * MODEM_RATE}};
    traffic_run(&traffic, 10);
    traffic.shape.rate = MODEM_RATE;
    assert_in_range(traffic_run(&traffic, 2).longest_queue_us, 0, 700 * MILLISECOND);
    assert_in_range(traffic_run(&traffic, 5).longest_queue_us, 0, 300 * MILLISECOND);
    traffic_free(&traffic);
}

TEST(a_longer_route_is_learnt)
{
    for (int is_padded = 0; is_padded < 2; is_padded++) {
        struct traffic traffic = {SHAPE_DISTANT, {4000}, is_padded};
        traffic_run(&traffic, 5);
        traffic.shape.round_trip_us *= 3;
        traffic_run(&traffic, 8);
        assert_int_equal(traffic_run(&traffic, 5).fps, TRAFFIC_FPS);
        traffic_free(&traffic);
    }
}

TEST(the_answers_to_padding_are_taken_neither_for_distance_nor_for_a_stall)
{
    static const struct {
        int64_t rate;
        int demand;
    } CASES[] = {{MODEM_RATE, 14000},
                 {MODEM_RATE, 100000},
                 {MODEM_RATE / 2, 14000},
                 {MODEM_RATE / 2, 40000}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct traffic traffic = {SHAPE_MODEM, {CASES[i].demand}, .is_padded = true};
        traffic.shape.rate = CASES[i].rate;
        traffic_run(&traffic, 20);
        struct traffic_summary summary = traffic_run(&traffic, 200);
        int64_t frame_us = CASES[i].demand * SECOND / TRAFFIC_FPS / CASES[i].rate;
        assert_in_range(traffic.link.round_trip_us, ROUND_TRIP_US, ROUND_TRIP_US * 3 / 2);
        assert_in_range(summary.longest_queue_us, 0, 3 * frame_us + 100 * MILLISECOND);
        assert_false(summary.has_stalled);
        traffic_free(&traffic);
    }
}

TEST(padding_costs_a_slow_link_no_more_than_its_own_bytes_and_a_fast_one_nothing)
{
    struct traffic traffic = {SHAPE_MODEM, {2 * MODEM_RATE}, .is_padded = true};
    traffic_run(&traffic, 5);
    assert_in_range(traffic_run(&traffic, 20).fps, 11, 12);
    traffic.shape = SHAPE_DISTANT;
    traffic_run(&traffic, 8);
    assert_int_equal(traffic_run(&traffic, 20).fps, TRAFFIC_FPS);
    traffic_free(&traffic);
}

TEST(one_large_frame_measures_the_link)
{
    struct link link = measured(MODEM_RATE);
    assert_in_range(link_rate(&link), MODEM_RATE, MODEM_RATE * 11 / 10);
}

TEST(a_stall_is_seen_in_half_a_second_even_behind_a_large_frame)
{
    struct link link = measured(10 * MEGABIT_RATE);
    link_sent(&link, 60000, SECOND);
    int64_t deadline_us = link_deadline_us(&link, SECOND);
    assert_in_range(deadline_us - SECOND - ROUND_TRIP_US, 300 * MILLISECOND, SECOND / 2);
    assert_false(link_stalled(&link, deadline_us - 1));
    assert_true(link_stalled(&link, deadline_us));
    assert_false(link_ready(&link, deadline_us));
}

TEST(a_repaint_on_a_slow_link_is_no_stall)
{
    struct link link = measured(MODEM_RATE);
    link_sent(&link, 2 * MODEM_RATE, SECOND);
    assert_false(link_stalled(&link, 3 * SECOND + ROUND_TRIP_US));
}

TEST(a_stall_is_not_taken_for_slowness)
{
    struct link link = measured(MEGABIT_RATE);
    int64_t rate = link_rate(&link);
    link_sent(&link, 200, SECOND);
    link_acked(&link, 5 * SECOND);
    assert_int_equal(link_rate(&link), rate);
    assert_true(link_ready(&link, 5 * SECOND));
}

TEST(a_fence_makes_up_for_a_lost_acknowledgement)
{
    struct link link = measured(MEGABIT_RATE);
    link_sent(&link, 200, SECOND);
    assert_false(link_wants_fence(&link, 2 * SECOND));
    int64_t now_us = link_deadline_us(&link, 2 * SECOND);
    assert_true(link_wants_fence(&link, now_us));
    assert_false(link_wants_fence(&link, now_us + 1));
    link_fenced(&link, now_us + ROUND_TRIP_US);
    assert_true(link_ready(&link, now_us + ROUND_TRIP_US));
    assert_true(link_deadline_us(&link, now_us + ROUND_TRIP_US) == NEVER);
}

TEST(a_terminal_that_never_answers_is_neither_waited_for_nor_asked_for_ever)
{
    struct link link = {0};
    for (int64_t now_us = 0; now_us < 5 * SECOND; now_us += SECOND / TRAFFIC_FPS) {
        assert_true(link_ready(&link, now_us));
        assert_false(link_stalled(&link, now_us));
        assert_int_equal(link_sent(&link, 200, now_us), now_us < SECOND);
    }
}

/* How many of a second's frames are followed by a request, on a terminal that answers at once. */
static int asks_in_a_second(size_t frame_size)
{
    struct link link = {0};
    int asked = 0;
    for (int frame = -TRAFFIC_FPS; frame < TRAFFIC_FPS; frame++) {
        int64_t now_us = SECOND + frame * SECOND / TRAFFIC_FPS;
        asked += link_sent(&link, frame_size, now_us) && frame >= 0;
        link_acked(&link, now_us + MILLISECOND);
    }
    return asked;
}

TEST(a_terminal_on_this_machine_is_seldom_asked_unless_frames_are_huge)
{
    assert_in_range(asks_in_a_second(200), 3, 5);
    assert_in_range(asks_in_a_second(8000), 3, 5);
    assert_int_equal(asks_in_a_second(40000), TRAFFIC_FPS / 2);
    assert_int_equal(asks_in_a_second(70000), TRAFFIC_FPS);
}

TEST(a_link_that_is_short_but_slow_is_asked_after_any_frame_that_could_queue)
{
    struct link link = measured(MEGABIT_RATE);
    link_sent(&link, 0, SECOND);
    link_acked(&link, SECOND + MILLISECOND);
    assert_false(link_sent(&link, 200, SECOND + 10 * MILLISECOND));
    assert_true(link_sent(&link, 8000, SECOND + 20 * MILLISECOND));
}

/* Composing, easing, hurrying and skipping animations. */
#include "ttycade/core/timeline.h"

#include "support/test.h"
#include "ttycade/core/geometry.h"

TEST(a_serial_step_waits_for_the_slowest_parallel_one)
{
    struct timeline timeline = {0};
    timeline_then(&timeline, 100);
    struct span quick = timeline_then(&timeline, 50);
    struct span slow = timeline_with(&timeline, 20, 300);
    timeline_with(&timeline, 0, 10);
    struct span last = timeline_then(&timeline, 80);
    assert_int_equal(quick.start_us, 100);
    assert_int_equal(slow.start_us, 120);
    assert_int_equal(last.start_us, 420);

    timeline_advance(&timeline, 419);
    assert_true(timeline_passed(&timeline, quick) && !timeline_passed(&timeline, slow));
    assert_false(timeline_reached(&timeline, last));
    timeline_advance(&timeline, 80);
    assert_false(timeline_finished(&timeline));
    timeline_advance(&timeline, 1000);
    assert_true(timeline_finished(&timeline));
}

TEST(zeroed_timelines_and_spans_are_over)
{
    struct timeline timeline = {0};
    assert_true(timeline_finished(&timeline));
    assert_int_equal(timeline_value(&timeline, (struct span){0}, EASE_BOUNCE, 3, 9), 9);
}

TEST(a_number_counts_during_its_span_only)
{
    struct timeline timeline = {0};
    timeline_then(&timeline, SECOND);
    struct span count = timeline_then(&timeline, SECOND);
    assert_int_equal(timeline_value(&timeline, count, EASE_LINEAR, 500, -300), 500);
    timeline_advance(&timeline, 3 * SECOND / 2);
    assert_int_equal(timeline_value(&timeline, count, EASE_LINEAR, 500, -300), 100);
    assert_int_equal(timeline_value(&timeline, count, EASE_IN, 0, 100), 25);
    assert_int_equal(timeline_value(&timeline, count, EASE_OUT, 0, 100), 75);
    timeline_skip(&timeline);
    assert_true(timeline_finished(&timeline));
    assert_int_equal(timeline_value(&timeline, count, EASE_LINEAR, 500, -300), -300);
}

TEST(a_bounce_lands_three_times_and_never_goes_through_the_floor)
{
    struct timeline timeline = {0};
    struct span fall = timeline_then(&timeline, SECOND);
    int landings = 0;
    for (int before = 0; !timeline_finished(&timeline);) {
        timeline_advance(&timeline, 10 * MILLISECOND);
        int now = timeline_value(&timeline, fall, EASE_BOUNCE, 0, 1000);
        assert_in_range(now, max_int(0, before - 40), min_int(1000, before + 40));
        landings += now == 1000;
        before = now;
    }
    assert_int_equal(landings, 3);
}

TEST(hurrying_ends_it_sooner)
{
    struct timeline timeline = {0};
    timeline_then(&timeline, SECOND);
    timeline_hurry(&timeline);
    timeline_advance(&timeline, SECOND / 8);
    assert_false(timeline_finished(&timeline));
    timeline_advance(&timeline, SECOND / 8);
    assert_true(timeline_finished(&timeline));
}

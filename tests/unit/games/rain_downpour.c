/* The rules of the downpour. */
#include "support/test.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "games/rain/downpour.h"
#include "ttycade/core/memory.h"

enum { MINUTE = 60 * 1000 / RAIN_TICK_MS, BODY_ROWS = 5 };

static struct downpour downpour;
static struct world *const world = &downpour.world;

static void act(enum rain_verb verb, int x, int y)
{
    downpour_act(&downpour, (struct action){verb, x, y});
}

static void begin(uint64_t seed, int density, int columns, int rows)
{
    memset(&downpour, 0, sizeof downpour);
    downpour_begin(&downpour, seed, density);
    act(RAIN_WINDOW, columns, rows);
    act(RAIN_BODY, 10 * CELL, BODY_ROWS * CELL);
}

/* A window with one line of text, from column 20 to 59 of row 12, in which nobody arrives. */
static void begin_with_a_line(uint64_t seed)
{
    begin(seed, DOWNPOUR_USUAL_DENSITY, 80, 24);
    act(RAIN_LINE, 12 * RAIN_LINE_ROW + 20, 40);
    downpour.next_arrival = downpour.weather_ends = downpour.next_saucer = INT64_MAX;
}

static void settle(const struct walker *walker)
{
    for (int tick = 0; tick < MINUTE && !walker_is_settled(walker); tick++)
        downpour_step(&downpour);
}

static void assert_supported(const struct walker *walker)
{
    assert_int_equal(walker_is_settled(walker), walker->footing.kind != ON_NOTHING);
    if (walker->footing.kind == ON_WALKER) {
        const struct walker *carrier = &world->walkers[walker->footing.index];
        assert_true(walker_is_settled(carrier));
        assert_int_equal(walker->y, carrier->y - world->body_height);
        assert_true(abs(walker->x - carrier->x) < world->body_width / 2);
    } else if (walker_is_settled(walker)) {
        assert_true(world_supports(world, walker->footing, walker->x, walker->y));
    }
}

TEST(a_dropped_creature_gathers_speed_and_lands_on_the_line_under_it)
{
    begin_with_a_line(1);
    act(RAIN_DROP, 30, 0);
    const struct walker *walker = &world->walkers[0];
    assert_int_equal(walker->x / CELL, 30);
    downpour_step(&downpour);
    int first_speed = walker->speed_y;
    downpour_step(&downpour);
    assert_true(walker->speed_y > first_speed && first_speed > 0);
    settle(walker);
    assert_int_equal(walker->state, WALKER_LANDING);
    assert_int_equal(walker->y, 12 * CELL);
    assert_true(world->has_landing);

    act(RAIN_DROP, 70, 0);
    settle(&world->walkers[1]);
    assert_int_equal(world->walkers[1].y, 24 * CELL);
}

TEST(one_that_falls_on_another_stands_on_it_and_falls_when_it_goes)
{
    begin_with_a_line(1);
    act(RAIN_DROP, 70, 20);
    settle(&world->walkers[0]);
    act(RAIN_DROP, 72, 14);
    settle(&world->walkers[1]);
    assert_int_equal(world->walkers[1].y, (24 - BODY_ROWS) * CELL);
    walker_lift(world, &world->walkers[0], WALKER_ABSENT);
    settle(&world->walkers[1]);
    assert_int_equal(world->walkers[1].footing.kind, ON_GROUND);
}

TEST(it_faces_the_way_it_strolls_along_a_line_and_drops_off_the_end)
{
    begin_with_a_line(2);
    act(RAIN_DROP, 40, 0);
    const struct walker *walker = &world->walkers[0];
    int strolled = 0;
    for (int tick = 0; tick < 10 * MINUTE && walker->footing.kind != ON_GROUND; tick++) {
        int x = walker->x;
        downpour_step(&downpour);
        assert_true((walker->x - x) * walker->direction >= 0);
        strolled += walker->footing.kind == ON_TEXT ? abs(walker->x - x) : 0;
    }
    assert_int_equal(walker->footing.kind, ON_GROUND);
    assert_true(strolled > 10 * CELL);
}

TEST(in_ten_minutes_everything_happens_and_the_crowd_stays_level)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        unsigned states = 0;
        unsigned footings = 0;
        begin(seed, DOWNPOUR_USUAL_DENSITY, 80, 24);
        int usual = downpour_usual_crowd(&downpour);
        for (int tick = 0; tick < 10 * MINUTE; tick++) {
            downpour_step(&downpour);
            assert_in_range(downpour_count(&downpour), tick < MINUTE / 4 ? 0 : usual / 2,
                            2 * usual);
            for (int i = 0; i < world->walker_limit; i++) {
                const struct walker *walker = &world->walkers[i];
                states |= 1U << walker->state;
                footings |= 1U << walker->footing.kind;
                assert_supported(walker);
                assert_true(!walker_is_settled(walker) || walker->y >= world->body_height);
                assert_true(walker->state == WALKER_ABSENT ||
                            tick - walker->arrived_at < 2 * MINUTE);
            }
        }
        assert_int_equal(states, (2U << WALKER_DOZING) - 1);
        assert_int_equal(footings | 1U << ON_TEXT, (2U << ON_WALKER) - 1);
        assert_in_range(downpour.showers, 8, 20);
    }
}

TEST(in_a_window_as_small_as_a_preview_nobody_stands_half_hidden)
{
    begin(1, DOWNPOUR_USUAL_DENSITY, 23, 11);
    for (int tick = 0; tick < 10 * MINUTE; tick++) {
        downpour_step(&downpour);
        for (int i = 0; i < world->walker_limit; i++) {
            const struct walker *walker = &world->walkers[i];
            if (!walker_is_settled(walker))
                continue;
            assert_in_range(walker->x, 4 * CELL, 19 * CELL);
            assert_true(walker->y > BODY_ROWS * CELL);
        }
    }
}

static int average_crowd(int density)
{
    int total = 0;
    begin(1, density, 200, 56);
    for (int tick = 0; tick < MINUTE; tick++) {
        downpour_step(&downpour);
        total += downpour_count(&downpour);
    }
    return total / MINUTE;
}

TEST(the_density_sets_the_size_of_the_crowd)
{
    int usual = average_crowd(DOWNPOUR_USUAL_DENSITY);
    assert_in_range(average_crowd(1), 1, usual / 3);
    assert_in_range(average_crowd(10), usual * 3 / 2, usual * 3);
}

TEST(any_actions_leave_everyone_with_something_to_stand_on)
{
    static const int VALUES[] = {INT_MIN, -1, 0, 1, 3, 24, 80, 1280, 2560, 120020, INT_MAX};
    static const enum rain_verb VERBS[] = {RAIN_WINDOW, RAIN_BODY, RAIN_LINE, RAIN_DROP,
                                           RAIN_DROP,   RAIN_DROP, RAIN_AGAIN};
    struct random random = {1};
    memset(&downpour, 0, sizeof downpour);
    downpour_begin(&downpour, 1, 1);
    for (int round = 0; round < 600; round++) {
        enum rain_verb verb = VERBS[random_between(&random, 0, COUNT_OF(VERBS) - 1)];
        int x = VALUES[random_between(&random, 0, COUNT_OF(VALUES) - 1)];
        act(verb, x, VALUES[random_between(&random, 0, COUNT_OF(VALUES) - 1)]);
        for (int tick = 0; tick < 30; tick++)
            downpour_step(&downpour);
        for (int i = 0; i < world->walker_limit; i++)
            assert_supported(&world->walkers[i]);
    }
}

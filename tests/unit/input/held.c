/* Steering, from a keyboard on a virtual clock. */
#include "ttycade/input/held.h"

#include "support/test.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

enum { LEFT = KEYCODE_LEFT, RIGHT = KEYCODE_RIGHT, STOP = KEYCODE_DOWN, FIRE = ' ' };

struct player {
    struct held held;
    int64_t now_us;
    int delay_ms, interval_ms, jitter_ms;
    struct random random;
};

static struct player new_player(bool stepwise)
{
    struct player player = {.now_us = SECOND, .delay_ms = 660, .interval_ms = 40};
    held_init(&player.held, stepwise);
    return player;
}

static void send(struct player *player, uint32_t code, enum key_phase phase)
{
    enum control_kind kind = code == LEFT || code == 'a' ? CONTROL_LEFT
                             : code == RIGHT             ? CONTROL_RIGHT
                             : code == STOP              ? CONTROL_STOP
                                                         : CONTROL_TAP;
    struct event event = {.kind = EVENT_KEY, .key = {code}, .phase = phase};
    held_key(&player->held, &event, kind, player->now_us);
}

static void type(struct player *player, uint32_t code)
{
    send(player, code, PHASE_TYPED);
}

/* Lets time pass. Returns for how many milliseconds it steered at any speed; left is negative. */
static int travel(struct player *player, int duration_ms)
{
    int distance = 0;
    for (int i = 0; i < duration_ms; i++, player->now_us += MILLISECOND)
        distance += clamp_int(held_steering(&player->held, player->now_us), -1, 1);
    return distance;
}

/* A press and some repeats, each late by up to the jitter. Returns for how long it stood still. */
static int hold_right(struct player *player, int repeats)
{
    type(player, RIGHT);
    int stalled_ms = 0;
    for (int i = 0, was_late_ms = 0; i < repeats; i++) {
        int late_ms = random_between(&player->random, 0, player->jitter_ms);
        int gap_ms = (i ? player->interval_ms : player->delay_ms) + late_ms - was_late_ms;
        stalled_ms += gap_ms - travel(player, gap_ms);
        type(player, RIGHT);
        was_late_ms = late_ms;
    }
    return stalled_ms;
}

static int length_of_a_tap(struct player *player)
{
    travel(player, 3000);
    type(player, RIGHT);
    return travel(player, 3000);
}

TEST(with_releases_a_hold_is_exact_and_firing_changes_nothing)
{
    struct player player = new_player(false);
    send(&player, RIGHT, PHASE_PRESS);
    send(&player, FIRE, PHASE_PRESS);
    send(&player, FIRE, PHASE_RELEASE);
    assert_int_equal(travel(&player, 5000), 5000);
    send(&player, RIGHT, PHASE_RELEASE);
    assert_int_equal(travel(&player, 1000), 0);
}

TEST(with_releases_the_newest_key_down_steers)
{
    struct player player = new_player(false);
    send(&player, 'a', PHASE_PRESS);
    send(&player, LEFT, PHASE_PRESS);
    send(&player, RIGHT, PHASE_PRESS);
    assert_int_equal(travel(&player, 100), 100);
    send(&player, RIGHT, PHASE_RELEASE);
    send(&player, LEFT, PHASE_RELEASE);
    send(&player, LEFT, PHASE_RELEASE);
    assert_int_equal(travel(&player, 100), -100);
    send(&player, 'a', PHASE_RELEASE);
    assert_int_equal(travel(&player, 100), 0);
}

TEST(a_tap_between_two_ticks_counts_for_one)
{
    struct player player = new_player(false);
    send(&player, LEFT, PHASE_PRESS);
    send(&player, LEFT, PHASE_RELEASE);
    assert_int_equal(travel(&player, 1000), -1);
}

TEST(a_release_ends_a_hold_that_began_before_releases_were_known_of)
{
    struct player player = new_player(false);
    type(&player, LEFT);
    assert_int_equal(travel(&player, 50), -50);
    send(&player, LEFT, PHASE_RELEASE);
    assert_int_equal(travel(&player, 1000), 0);
}

TEST(a_key_still_down_after_a_pause_steers_again_when_it_repeats)
{
    struct player player = new_player(false);
    send(&player, RIGHT, PHASE_PRESS);
    held_release_all(&player.held);
    assert_int_equal(travel(&player, 100), 0);
    send(&player, RIGHT, PHASE_REPEAT);
    assert_int_equal(travel(&player, 100), 100);
}

TEST(on_common_keyboards_a_hold_never_stalls_and_ends_soon_after_its_repeats)
{
    static const int KEYBOARDS[][2] = {{660, 40}, {600, 40}, {500, 83}, {250, 91}, {200, 33}};
    for (size_t i = 0; i < COUNT_OF(KEYBOARDS); i++) {
        struct player player = new_player(false);
        player.delay_ms = KEYBOARDS[i][0];
        player.interval_ms = KEYBOARDS[i][1];
        player.jitter_ms = 25;
        assert_int_equal(hold_right(&player, 20), 0);
        travel(&player, 2000);
        for (int hold = 0; hold < 50; hold++) {
            assert_int_equal(hold_right(&player, 2 + hold), 0);
            assert_in_range(travel(&player, 150 + 20 * hold), 0, 125);
        }
        assert_in_range(length_of_a_tap(&player), player.delay_ms, player.delay_ms + 60);
    }
}

TEST(a_slow_keyboard_stalls_only_once)
{
    struct player player = new_player(false);
    player.delay_ms = 1000;
    assert_true(hold_right(&player, 5) > 0);
    travel(&player, 500);
    held_release_all(&player.held);
    assert_int_equal(hold_right(&player, 5), 0);
}

TEST(taps_and_a_stuttering_link_are_not_taken_for_the_keyboards_delay)
{
    static const int GAPS_MS[] = {200, 180, 250, 100, 300, 0, 0, 0, 40, 40, 200, 40, 40, 40};
    struct player player = new_player(false);
    for (size_t i = 0; i < COUNT_OF(GAPS_MS); i++) {
        type(&player, RIGHT);
        travel(&player, GAPS_MS[i]);
    }
    assert_true(length_of_a_tap(&player) > 660);
}

TEST(each_shot_keeps_a_hold_going_before_or_after_its_repeats_begin_but_starts_none)
{
    for (int repeats = 0; repeats < 5; repeats++) {
        struct player player = new_player(false);
        hold_right(&player, repeats);
        travel(&player, 55);
        for (int shot = 0; shot < 3; shot++) {
            type(&player, FIRE);
            assert_int_equal(travel(&player, 500), 500);
        }
        assert_in_range(travel(&player, 1000), 0, 100);
        type(&player, FIRE);
        assert_int_equal(travel(&player, 1000), 0);
    }
}

TEST(a_shot_keeps_full_speed_only_if_the_repeats_had_not_already_stopped)
{
    for (int gap_ms = 30; gap_ms <= 90; gap_ms += 60) {
        struct player player = new_player(false);
        hold_right(&player, 10);
        travel(&player, gap_ms);
        type(&player, FIRE);
        travel(&player, 100);
        assert_int_equal(held_steering(&player.held, player.now_us) == 100, gap_ms == 30);
    }
}

TEST(a_tap_a_hold_or_a_coast_is_ended_by_the_stop_key_and_reversed_by_the_opposite_key)
{
    for (int variant = 0; variant < 8; variant++) {
        struct player player = new_player(false);
        hold_right(&player, variant & 1 ? 10 : 0);
        if (variant & 2)
            type(&player, FIRE);
        assert_int_equal(travel(&player, 30), 30);
        type(&player, variant & 4 ? STOP : LEFT);
        assert_int_equal(held_steering(&player.held, player.now_us), variant & 4 ? 0 : -100);
    }
}

TEST(queued_keys_do_not_pile_up_as_movement)
{
    for (int stepwise = 0; stepwise < 2; stepwise++) {
        struct player player = new_player(stepwise);
        for (int i = 0; i < 500; i++)
            type(&player, RIGHT);
        assert_in_range(travel(&player, 5000), 1, 125);
    }
}

TEST(stepwise_each_press_is_one_short_step)
{
    struct player player = new_player(true);
    type(&player, RIGHT);
    type(&player, FIRE);
    assert_int_equal(travel(&player, 1000), 100);
    type(&player, RIGHT);
    type(&player, LEFT);
    assert_int_equal(travel(&player, 1000), -100);
    send(&player, RIGHT, PHASE_PRESS);
    assert_int_equal(travel(&player, 1000), 1000);
}

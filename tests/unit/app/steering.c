/* Steering, from keys and the mouse to the ship, on a made-up clock and read back from a recording.
 */
#include "support/virtual_host.h"

#include "support/pty_game.h"
#include "support/simulated_keyboard.h"
#include "ttycade/core/memory.h"
#include "ttycade/match/match.h"

#define RECORDING "game.replay"

enum { LEFT = KEYCODE_LEFT, RIGHT = KEYCODE_RIGHT, STOP = KEYCODE_DOWN, FIRE = KEYCODE_SPACE };
enum { SPEED = 3, TICKS_A_SECOND = 60, TICK_MS = 17, MOST_TICKS = 600, TAP_MS = 80 };

static const int DELAYS_MS[] = {250, 500, 660};

struct sailor {
    struct virtual_host *host;
    struct simulated_keyboard keyboard;
};

/* Where the ship was at each tick, from the one before it first moved, and relative to there. */
struct track {
    int x[MOST_TICKS];
    int distance;
    int moving_ms;        /* until it last moved */
    int longest_still_ms; /* within that time */
};

static struct sailor set_sail_with(const char *mode, const char *steering, int delay_ms)
{
    struct sailor sailor = {virtual_new(ascii_stage(80, 24)),
                            {false, delay_ms * MILLISECOND, 40 * MILLISECOND}};
    virtual_set(sailor.host, "record", RECORDING);
    virtual_set(sailor.host, "mode", mode);
    virtual_set(sailor.host, "steering", steering);
    virtual_press(virtual_play(sailor.host, "seabattle"), "Enter");
    return sailor;
}

static struct sailor set_sail(int delay_ms)
{
    return set_sail_with("arcade", "hold", delay_ms);
}

/* With no delay remembered from the keyboard before. */
static struct sailor set_sail_afresh(int delay_ms)
{
    query("DELETE FROM choices");
    return set_sail(delay_ms);
}

static int64_t now_us(const struct sailor *sailor)
{
    return sailor->host->host.environment.now_us;
}

static void pass(struct sailor *sailor, int span_ms)
{
    for (int ms = 0;; ms++) {
        keyboard_advance(&sailor->keyboard, now_us(sailor));
        for (int i = 0; i < sailor->keyboard.count; i++)
            virtual_send(sailor->host, sailor->keyboard.sent[i].event);
        sailor->keyboard.count = 0;
        if (ms == span_ms)
            return;
        virtual_wait(sailor->host, MILLISECOND);
    }
}

static void press(struct sailor *sailor, uint32_t code, int then_ms)
{
    keyboard_press(&sailor->keyboard, code, now_us(sailor));
    pass(sailor, then_ms);
}

static void hold(struct sailor *sailor, uint32_t code, int span_ms)
{
    press(sailor, code, span_ms);
    keyboard_release(&sailor->keyboard, code, now_us(sailor));
}

static void point(struct sailor *sailor, enum mouse_kind kind, int column, int then_ms)
{
    virtual_send(sailor->host, (struct event){EVENT_MOUSE, .mouse = {kind, column, 10}});
    pass(sailor, then_ms);
}

static struct track finish(struct sailor *sailor)
{
    pass(sailor, 1500);
    virtual_free(sailor->host);
    struct match match;
    assert_true(match_load(&match, RECORDING, &(struct error){0}));
    struct track track = {0};
    int64_t start_x = match.status.facts[0].value;
    for (int tick = 1; tick < MOST_TICKS && match.ticks < match.log.ticks;) {
        assert_true(match_seek(&match, match.ticks + 1, &(struct error){0}));
        track.distance = track.x[tick] = (int)(match.status.facts[0].value - start_x);
        if (track.x[tick] != track.x[tick - 1]) {
            int ms = tick * 1000 / TICKS_A_SECOND;
            track.longest_still_ms =
                max_int(track.longest_still_ms, ms - track.moving_ms - TICK_MS);
            track.moving_ms = ms;
        }
        tick += track.moving_ms > 0;
    }
    match_free(&match);
    return track;
}

static int length_of_a_tap(void)
{
    struct sailor sailor = set_sail(660);
    hold(&sailor, RIGHT, TAP_MS);
    return finish(&sailor).distance;
}

TEST(a_tap_dodges_a_torpedo_but_goes_at_most_60_and_less_once_an_earlier_run_learnt_the_delay)
{
    int unknowing = length_of_a_tap();
    assert_in_range(unknowing, 47, 60);
    for (size_t i = 0; i < COUNT_OF(DELAYS_MS); i++) {
        struct sailor sailor = set_sail_afresh(DELAYS_MS[i]);
        hold(&sailor, LEFT, 1000);
        finish(&sailor);
        assert_in_range(length_of_a_tap(), 47, unknowing - 1);
    }
}

TEST(a_remembered_delay_that_makes_no_sense_is_ignored)
{
    static const char *const VALUES[] = {"0", "5", "-250", "9000", "soon"};
    int unknowing = length_of_a_tap();
    for (size_t i = 0; i < COUNT_OF(VALUES); i++) {
        query("REPLACE INTO choices VALUES ('', 'repeat-delay', '%s', 0)", VALUES[i]);
        assert_int_equal(length_of_a_tap(), unknowing);
    }
}

TEST(a_tap_and_then_a_shot_go_at_most_70)
{
    for (int gap_ms = 0; gap_ms < 800; gap_ms += 70) {
        struct sailor sailor = set_sail(660);
        hold(&sailor, RIGHT, TAP_MS);
        pass(&sailor, gap_ms);
        hold(&sailor, FIRE, TAP_MS);
        assert_in_range(finish(&sailor).distance, 47, 70);
    }
}

TEST(after_a_hold_and_a_shot_the_ship_coasts_for_at_most_600_ms)
{
    for (size_t i = 0; i < COUNT_OF(DELAYS_MS); i++) {
        struct sailor sailor = set_sail_afresh(DELAYS_MS[i]);
        press(&sailor, RIGHT, 1000);
        hold(&sailor, FIRE, TAP_MS);
        assert_in_range(finish(&sailor).moving_ms, 1000 + 500, 1000 + 600);
    }
}

TEST(the_opposite_key_reverses_a_hold_at_once)
{
    for (size_t i = 0; i < COUNT_OF(DELAYS_MS); i++) {
        struct sailor sailor = set_sail_afresh(DELAYS_MS[i]);
        press(&sailor, LEFT, 1000);
        hold(&sailor, RIGHT, 1000);
        struct track track = finish(&sailor);
        assert_int_equal(track.x[TICKS_A_SECOND + 2] - track.x[TICKS_A_SECOND + 1], SPEED);
        assert_in_range(track.longest_still_ms, 0, 3 * TICK_MS);
    }
}

/* Creeping is less than a unit a tick, so a few ticks may pass between steps. */
TEST(a_hold_never_stands_still_nor_stops_for_a_shot_and_ends_soon_after_the_key)
{
    for (size_t i = 0; i < 2 * COUNT_OF(DELAYS_MS); i++) {
        struct sailor sailor = set_sail_afresh(DELAYS_MS[i / 2]);
        int shots = i % 2 ? 3 : 0;
        press(&sailor, RIGHT, 1500 - 400 * shots);
        for (int shot = 0; shot < shots; shot++) {
            hold(&sailor, FIRE, TAP_MS);
            pass(&sailor, 400 - TAP_MS);
        }
        keyboard_release(&sailor.keyboard, RIGHT, now_us(&sailor));
        struct track track = finish(&sailor);
        assert_in_range(track.longest_still_ms, 0, 3 * TICK_MS);
        assert_in_range(track.moving_ms, 1500, shots ? 1700 : 1620);
    }
}

TEST(with_releases_the_ship_moves_exactly_while_the_key_is_down_and_fires_once)
{
    struct sailor sailor = set_sail(250);
    sailor.keyboard.reports_releases = true;
    press(&sailor, RIGHT, 100);
    hold(&sailor, FIRE, 900);
    keyboard_release(&sailor.keyboard, RIGHT, now_us(&sailor));
    assert_int_equal(finish(&sailor).distance, SPEED * TICKS_A_SECOND);
    assert_string_equal(run("grep -E -o '(right|fire).*' " RECORDING).out, "right\nfire\n");
}

TEST(the_stop_key_ends_a_tap)
{
    struct sailor sailor = set_sail(660);
    hold(&sailor, RIGHT, 100);
    hold(&sailor, STOP, TAP_MS);
    assert_int_equal(finish(&sailor).distance, 6 * SPEED);
}

TEST(a_setting_can_make_each_press_a_step)
{
    struct sailor sailor = set_sail_with("arcade", "step", 660);
    hold(&sailor, RIGHT, TAP_MS);
    assert_int_equal(finish(&sailor).distance, 6 * SPEED);
}

TEST(in_every_mode_the_ship_sails_to_the_pointers_column_and_a_click_fires)
{
    static const char *const MODES[] = {"classic", "arcade", "versus"};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        struct sailor sailor = set_sail_with(MODES[i], "hold", 660);
        pass(&sailor, i == 2 ? 3000 : 0);
        point(&sailor, MOUSE_MOVE, 20, 50);
        point(&sailor, MOUSE_MOVE, 45, 50);
        point(&sailor, MOUSE_PRESS, 45, 50);
        point(&sailor, MOUSE_RELEASE, 45, 0);
        finish(&sailor);
        assert_in_range(replay_number(RECORDING, "ship_x"), 450, 459);
        assert_string_equal(run("grep -c ' fire' " RECORDING).out, "1\n");
    }
}

TEST(a_resting_or_nudged_pointer_leaves_the_ship_to_the_keys)
{
    int tap = length_of_a_tap();
    struct sailor sailor = set_sail(660);
    point(&sailor, MOUSE_MOVE, 5, 50);
    hold(&sailor, RIGHT, TAP_MS);
    point(&sailor, MOUSE_MOVE, 20, 1000);
    point(&sailor, MOUSE_MOVE, 22, 50);
    point(&sailor, MOUSE_WHEEL_UP, 22, 50);
    assert_in_range(finish(&sailor).distance, tap - SPEED, tap + SPEED);
}

TEST(a_key_takes_the_ship_back_from_the_pointer)
{
    struct sailor sailor = set_sail(660);
    point(&sailor, MOUSE_PRESS, 0, 100);
    hold(&sailor, RIGHT, TAP_MS);
    pass(&sailor, 1000);
    point(&sailor, MOUSE_MOVE, 1, 50);
    assert_in_range(finish(&sailor).distance, 30, 45);
}

/* Steering, from keys and the mouse to the ship, on a made-up clock and read back from a recording.
 */
#include "support/virtual_host.h"

#include <stdlib.h>

#include "support/pty_game.h"
#include "support/simulated_keyboard.h"
#include "ttycade/core/memory.h"
#include "ttycade/match/match.h"

#define RECORDING "game.replay"
#define REMEMBERED_DELAY STATE_FOLDER "remembered/repeat-delay"

enum { LEFT = KEYCODE_LEFT, RIGHT = KEYCODE_RIGHT, STOP = KEYCODE_DOWN, FIRE = KEYCODE_SPACE };
enum { SPEED = 3, TICKS_A_SECOND = 60, TICK_MS = 17, MOST_TICKS = 600, TAP_MS = 80 };

static const int DELAYS_MS[] = {250, 500, 660};

struct player {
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

static struct player set_sail_with(const char *mode, const char *steering, int delay_ms)
{
    struct player player = {virtual_new(ascii_stage(80, 24)),
                            {false, delay_ms * MILLISECOND, 40 * MILLISECOND}};
    virtual_set(player.host, "record", RECORDING);
    virtual_set(player.host, "mode", mode);
    virtual_set(player.host, "steering", steering);
    virtual_press(virtual_play(player.host, "seabattle"), "Enter");
    return player;
}

static struct player set_sail(int delay_ms)
{
    return set_sail_with("arcade", "hold", delay_ms);
}

/* With no delay remembered from the keyboard before. */
static struct player set_sail_afresh(int delay_ms)
{
    run("rm -f " REMEMBERED_DELAY);
    return set_sail(delay_ms);
}

static int64_t now_us(const struct player *player)
{
    return player->host->host.environment.now_us;
}

static void pass(struct player *player, int span_ms)
{
    for (int ms = 0;; ms++) {
        keyboard_advance(&player->keyboard, now_us(player));
        for (int i = 0; i < player->keyboard.count; i++)
            virtual_send(player->host, player->keyboard.sent[i].event);
        player->keyboard.count = 0;
        if (ms == span_ms)
            return;
        virtual_wait(player->host, MILLISECOND);
    }
}

static void press(struct player *player, uint32_t code, int then_ms)
{
    keyboard_press(&player->keyboard, code, now_us(player));
    pass(player, then_ms);
}

static void hold(struct player *player, uint32_t code, int span_ms)
{
    press(player, code, span_ms);
    keyboard_release(&player->keyboard, code, now_us(player));
}

static void point(struct player *player, enum mouse_kind kind, int column, int then_ms)
{
    virtual_send(player->host, (struct event){EVENT_MOUSE, .mouse = {kind, column, 10}});
    pass(player, then_ms);
}

static struct track finish(struct player *player)
{
    pass(player, 1500);
    virtual_free(player->host);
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
    struct player player = set_sail(660);
    hold(&player, RIGHT, TAP_MS);
    return finish(&player).distance;
}

TEST(a_tap_dodges_a_torpedo_but_goes_at_most_60_and_less_once_an_earlier_run_learnt_the_delay)
{
    int unknowing = length_of_a_tap();
    assert_in_range(unknowing, 47, 60);
    for (size_t i = 0; i < COUNT_OF(DELAYS_MS); i++) {
        struct player player = set_sail_afresh(DELAYS_MS[i]);
        hold(&player, LEFT, 1000);
        finish(&player);
        assert_in_range(length_of_a_tap(), 47, unknowing - 1);
    }
}

TEST(a_remembered_delay_that_makes_no_sense_is_ignored)
{
    static const char *const VALUES[] = {"0\n", "5\n", "-250\n", "9000\n", "soon\n"};
    int unknowing = length_of_a_tap();
    for (size_t i = 0; i < COUNT_OF(VALUES); i++) {
        write_text(REMEMBERED_DELAY, VALUES[i]);
        assert_int_equal(length_of_a_tap(), unknowing);
    }
}

TEST(a_tap_and_then_a_shot_go_at_most_70)
{
    for (int gap_ms = 0; gap_ms < 800; gap_ms += 70) {
        struct player player = set_sail(660);
        hold(&player, RIGHT, TAP_MS);
        pass(&player, gap_ms);
        hold(&player, FIRE, TAP_MS);
        assert_in_range(finish(&player).distance, 47, 70);
    }
}

TEST(after_a_hold_and_a_shot_the_ship_coasts_for_at_most_600_ms)
{
    for (size_t i = 0; i < COUNT_OF(DELAYS_MS); i++) {
        struct player player = set_sail_afresh(DELAYS_MS[i]);
        press(&player, RIGHT, 1000);
        hold(&player, FIRE, TAP_MS);
        assert_in_range(finish(&player).moving_ms, 1000 + 500, 1000 + 600);
    }
}

TEST(the_opposite_key_reverses_a_hold_at_once)
{
    for (size_t i = 0; i < COUNT_OF(DELAYS_MS); i++) {
        struct player player = set_sail_afresh(DELAYS_MS[i]);
        press(&player, LEFT, 1000);
        hold(&player, RIGHT, 1000);
        struct track track = finish(&player);
        assert_int_equal(track.x[TICKS_A_SECOND + 2] - track.x[TICKS_A_SECOND + 1], SPEED);
        assert_in_range(track.longest_still_ms, 0, 3 * TICK_MS);
    }
}

/* Creeping is less than a unit a tick, so a few ticks may pass between steps. */
TEST(a_hold_never_stands_still_nor_stops_for_a_shot_and_ends_soon_after_the_key)
{
    for (size_t i = 0; i < 2 * COUNT_OF(DELAYS_MS); i++) {
        struct player player = set_sail_afresh(DELAYS_MS[i / 2]);
        int shots = i % 2 ? 3 : 0;
        press(&player, RIGHT, 1500 - 400 * shots);
        for (int shot = 0; shot < shots; shot++) {
            hold(&player, FIRE, TAP_MS);
            pass(&player, 400 - TAP_MS);
        }
        keyboard_release(&player.keyboard, RIGHT, now_us(&player));
        struct track track = finish(&player);
        assert_in_range(track.longest_still_ms, 0, 3 * TICK_MS);
        assert_in_range(track.moving_ms, 1500, shots ? 1700 : 1620);
    }
}

TEST(with_releases_the_ship_moves_exactly_while_the_key_is_down_and_fires_once)
{
    struct player player = set_sail(250);
    player.keyboard.reports_releases = true;
    press(&player, RIGHT, 100);
    hold(&player, FIRE, 900);
    keyboard_release(&player.keyboard, RIGHT, now_us(&player));
    assert_int_equal(finish(&player).distance, SPEED * TICKS_A_SECOND);
    assert_string_equal(run("grep -E -o '(right|fire).*' " RECORDING).out, "right\nfire\n");
}

TEST(the_stop_key_ends_a_tap)
{
    struct player player = set_sail(660);
    hold(&player, RIGHT, 100);
    hold(&player, STOP, TAP_MS);
    assert_int_equal(finish(&player).distance, 6 * SPEED);
}

TEST(a_setting_can_make_each_press_a_step)
{
    struct player player = set_sail_with("arcade", "step", 660);
    hold(&player, RIGHT, TAP_MS);
    assert_int_equal(finish(&player).distance, 6 * SPEED);
}

TEST(in_every_mode_the_ship_sails_to_the_pointers_column_and_a_click_fires)
{
    static const char *const MODES[] = {"classic", "arcade", "versus"};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        struct player player = set_sail_with(MODES[i], "hold", 660);
        pass(&player, i == 2 ? 3000 : 0);
        point(&player, MOUSE_MOVE, 20, 50);
        point(&player, MOUSE_MOVE, 45, 50);
        point(&player, MOUSE_PRESS, 45, 50);
        point(&player, MOUSE_RELEASE, 45, 0);
        finish(&player);
        assert_in_range(replay_number(RECORDING, "ship_x"), 450, 459);
        assert_string_equal(run("grep -c ' fire' " RECORDING).out, "1\n");
    }
}

TEST(a_resting_or_nudged_pointer_leaves_the_ship_to_the_keys)
{
    int tap = length_of_a_tap();
    struct player player = set_sail(660);
    point(&player, MOUSE_MOVE, 5, 50);
    hold(&player, RIGHT, TAP_MS);
    point(&player, MOUSE_MOVE, 20, 1000);
    point(&player, MOUSE_MOVE, 22, 50);
    point(&player, MOUSE_WHEEL_UP, 22, 50);
    assert_in_range(finish(&player).distance, tap - SPEED, tap + SPEED);
}

TEST(a_key_takes_the_ship_back_from_the_pointer)
{
    struct player player = set_sail(660);
    point(&player, MOUSE_PRESS, 0, 100);
    hold(&player, RIGHT, TAP_MS);
    pass(&player, 1000);
    point(&player, MOUSE_MOVE, 1, 50);
    assert_in_range(finish(&player).distance, 30, 45);
}

/* Held keys, from the terminal's bytes to the ship, read back from a recording. */
#include "support/pty_game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/replay/replay.h"

#define RECORDING "game.replay"

enum { START_X = 400, SPEED = 2, TICKS_A_SECOND = 60, SLACK_MS = 50 };

/* Waits, then sends a key so many more times, at a keyboard's rate of repeat. */
struct stroke {
    int wait_ms;
    const char *key;
    enum key_phase phase;
    int more;
};

enum { REPEAT_MS = 40 };

/* What the model was told from the first steering on, and when, in milliseconds after that. */
struct voyage {
    char orders[128];
    int last_ms;
    int distance;
};

static struct voyage read_voyage(void)
{
    struct replay replay = {0};
    assert_true(replay_load(&replay, RECORDING, &(struct error){0}));
    struct voyage voyage = {.distance = (int)replay_number(RECORDING, "ship_x") - START_X};
    int64_t first_tick = -1;
    for (size_t i = 0; i < replay.count; i++) {
        const struct replay_entry *entry = &replay.entries[i];
        if (first_tick < 0 && !entry->is_hash && strcmp(entry->verb, "right") == 0)
            first_tick = entry->tick;
        if (first_tick < 0 || entry->is_hash)
            continue;
        size_t length = strlen(voyage.orders);
        snprintf(voyage.orders + length, sizeof voyage.orders - length, "%s ", entry->verb);
        voyage.last_ms = (int)((entry->tick - first_tick) * 1000 / TICKS_A_SECOND);
    }
    replay_free(&replay);
    return voyage;
}

/* Whether the strokes give these orders and take the ship right for this long, without a break. */
static bool sails(bool kitty, const struct stroke *strokes, const char *orders, int duration_ms)
{
    struct pty *pty = pty_start((struct pty_options){.features.kitty = kitty},
                                "exec ttycade seabattle --seed 1 --record " RECORDING);
    pty_set_sail(pty);
    int64_t due_us = clock_now_us();
    for (; strokes->key; strokes++) {
        for (int i = 0; i <= strokes->more; i++) {
            due_us += (i ? REPEAT_MS : strokes->wait_ms) * MILLISECOND;
            pty_run_for(pty, due_us - clock_now_us());
            pty_key(pty, strokes->key, strokes->phase);
        }
    }
    pty_run_for(pty, 250 * MILLISECOND);
    pty_quit(pty);
    pty_close(pty);

    struct voyage voyage = read_voyage();
    int moving_ms = voyage.distance * 1000 / (SPEED * TICKS_A_SECOND);
    bool is_right = strcmp(voyage.orders, orders) == 0 &&
                    abs(voyage.last_ms - duration_ms) <= SLACK_MS &&
                    abs(moving_ms - duration_ms) <= SLACK_MS;
    if (!is_right)
        print_message("%sover %d ms, moving for %d\n", voyage.orders, voyage.last_ms, moving_ms);
    return is_right;
}

static bool kitty_hold_with_fire(void)
{
    static const struct stroke STROKES[] = {
        {0, "Right", PHASE_PRESS},    {100, "Space", PHASE_PRESS},   {40, "Space", PHASE_REPEAT, 2},
        {20, "Space", PHASE_RELEASE}, {160, "Right", PHASE_RELEASE}, {0},
    };
    return sails(true, STROKES, "right fire stop ", 400);
}

TEST(with_releases_the_ship_moves_exactly_while_the_key_is_down_and_fires_once)
{
    assert_in_some_attempt(kitty_hold_with_fire);
}

static bool legacy_hold(void)
{
    static const struct stroke STROKES[] = {
        {0, "Right", PHASE_PRESS}, {660, "Right", PHASE_REPEAT, 6}, {0}};
    return sails(false, STROKES, "right stop ", 900 + 100);
}

TEST(without_releases_there_is_no_stall_and_the_ship_stops_within_150_ms)
{
    assert_in_some_attempt(legacy_hold);
}

static bool legacy_cruise(void)
{
    static const struct stroke STROKES[] = {
        {0, "d", PHASE_PRESS},
        {250, "d", PHASE_REPEAT, 3},
        {20, "Space", PHASE_PRESS},
        {800, "Down", PHASE_PRESS},
        {0},
    };
    return sails(false, STROKES, "right fire stop ", 1190);
}

TEST(without_releases_the_ship_cruises_after_firing_until_it_is_stopped)
{
    assert_in_some_attempt(legacy_cruise);
}

static bool legacy_brake(void)
{
    static const struct stroke STROKES[] = {{0, "l", PHASE_PRESS}, {150, "h", PHASE_PRESS}, {0}};
    return sails(false, STROKES, "right stop ", 150);
}

TEST(without_releases_the_opposite_key_stops_the_ship)
{
    assert_in_some_attempt(legacy_brake);
}

static bool legacy_step(void)
{
    static const struct stroke STROKES[] = {{0, "Right", PHASE_PRESS}, {0}};
    return sails(false, STROKES, "right stop ", 100);
}

TEST(the_config_can_make_each_press_a_step)
{
    write_text(CONFIG_PATH, "steering = step\n");
    assert_in_some_attempt(legacy_step);
}

TEST(losing_the_focus_pauses_and_lets_go_of_the_keys)
{
    struct pty *pty = pty_start((struct pty_options){.features.kitty = true},
                                "exec ttycade seabattle --seed 1 --record " RECORDING);
    pty_set_sail(pty);
    pty_key(pty, "Right", PHASE_PRESS);
    pty_run_for(pty, 200 * MILLISECOND);
    pty_type(pty, "\033[O");
    pty_wait_for(pty, "Paused");
    pty_type(pty, "\033[I");
    pty_tap(pty, "Space");
    pty_wait_for_no(pty, "Paused");
    pty_quit(pty);
    pty_close(pty);
    assert_contains(read_text(RECORDING), " stop\n");
    assert_null(strstr(strstr(read_text(RECORDING), " fire\n"), " right\n"));
}

TEST(pasted_text_is_not_played)
{
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec ttycade seabattle --record " RECORDING);
    pty_set_sail(pty);
    pty_type(pty, "\033[200~add a quip\r\033[201~");
    pty_pause(pty);
    pty_quit(pty);
    pty_close(pty);
    assert_int_equal(replay_number(RECORDING, "ship_x"), START_X);
}

RUN_TESTS(
    cmocka_unit_test(with_releases_the_ship_moves_exactly_while_the_key_is_down_and_fires_once),
    cmocka_unit_test(without_releases_there_is_no_stall_and_the_ship_stops_within_150_ms),
    cmocka_unit_test(without_releases_the_ship_cruises_after_firing_until_it_is_stopped),
    cmocka_unit_test(without_releases_the_opposite_key_stops_the_ship),
    cmocka_unit_test(the_config_can_make_each_press_a_step),
    cmocka_unit_test(losing_the_focus_pauses_and_lets_go_of_the_keys),
    cmocka_unit_test(pasted_text_is_not_played))

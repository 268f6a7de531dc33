/* Held keys, from events to the ship on a made-up clock, read back from a recording. */
#include "support/virtual_host.h"

#include <stdio.h>
#include <string.h>

#include "support/pty_game.h"
#include "ttycade/replay/replay.h"

#define RECORDING "game.replay"

enum { START_X = 400, SPEED = 2, TICKS_A_SECOND = 60, TICK_MS = 17 };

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

/* Checks that the strokes give these orders and take the ship right for this long, unbroken. */
static void assert_sails(const char *steering, const struct stroke *strokes, const char *orders,
                         int duration_ms)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    virtual_set(host, "record", RECORDING);
    virtual_set(host, "steering", steering);
    virtual_press(virtual_play(host, "seabattle"), "Enter");
    for (; strokes->key; strokes++) {
        struct event event = {EVENT_KEY, .phase = strokes->phase};
        assert_true(key_parse(strokes->key, &event.key));
        for (int i = 0; i <= strokes->more; i++) {
            virtual_wait(host, (i ? REPEAT_MS : strokes->wait_ms) * MILLISECOND);
            virtual_send(host, event);
        }
    }
    virtual_wait(host, 250 * MILLISECOND);
    virtual_free(host);

    struct voyage voyage = read_voyage();
    int moving_ms = voyage.distance * 1000 / (SPEED * TICKS_A_SECOND);
    assert_string_equal(voyage.orders, orders);
    assert_in_range(voyage.last_ms, duration_ms - TICK_MS, duration_ms + TICK_MS);
    assert_in_range(moving_ms, duration_ms - TICK_MS, duration_ms + TICK_MS);
}

TEST(with_releases_the_ship_moves_exactly_while_the_key_is_down_and_fires_once)
{
    static const struct stroke STROKES[] = {
        {0, "Right", PHASE_PRESS},    {100, "Space", PHASE_PRESS},   {40, "Space", PHASE_REPEAT, 2},
        {20, "Space", PHASE_RELEASE}, {160, "Right", PHASE_RELEASE}, {0},
    };
    assert_sails("hold", STROKES, "right fire stop ", 400);
}

TEST(without_releases_there_is_no_stall_and_the_ship_stops_within_150_ms)
{
    static const struct stroke STROKES[] = {
        {0, "Right", PHASE_TYPED}, {660, "Right", PHASE_TYPED, 6}, {0}};
    assert_sails("hold", STROKES, "right stop ", 900 + 130);
}

TEST(without_releases_the_ship_cruises_after_firing_until_it_is_stopped)
{
    static const struct stroke STROKES[] = {
        {0, "d", PHASE_TYPED},
        {250, "d", PHASE_TYPED, 3},
        {20, "Space", PHASE_TYPED},
        {800, "Down", PHASE_TYPED},
        {0},
    };
    assert_sails("hold", STROKES, "right fire stop ", 1190);
}

TEST(without_releases_the_opposite_key_stops_the_ship)
{
    static const struct stroke STROKES[] = {{0, "l", PHASE_TYPED}, {150, "h", PHASE_TYPED}, {0}};
    assert_sails("hold", STROKES, "right stop ", 150);
}

TEST(a_setting_can_make_each_press_a_step)
{
    static const struct stroke STROKES[] = {{0, "Right", PHASE_TYPED}, {0}};
    assert_sails("step", STROKES, "right stop ", 100);
}

RUN_TESTS(
    cmocka_unit_test(with_releases_the_ship_moves_exactly_while_the_key_is_down_and_fires_once),
    cmocka_unit_test(without_releases_there_is_no_stall_and_the_ship_stops_within_150_ms),
    cmocka_unit_test(without_releases_the_ship_cruises_after_firing_until_it_is_stopped),
    cmocka_unit_test(without_releases_the_opposite_key_stops_the_ship),
    cmocka_unit_test(a_setting_can_make_each_press_a_step))

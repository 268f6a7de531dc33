/* Seeking, speed and stepping in a replay. */
#include "support/virtual_host.h"

#include "app/activities/replay_viewer.h"

enum { TICKS = 3600, LEAP = 299 /* five seconds */ };

static struct virtual_host *view_part(struct match *match, struct replay_view part)
{
    write_text("a.replay",
               "ttycade replay 1\ngame seabattle\nrules 1\nseed 1\n0 start\n3600 end\n");
    assert_true(match_load(match, "a.replay", &(struct error){0}));
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    return virtual_start(host, replay_viewer_start(&host->settings, match, part));
}

static struct virtual_host *view(struct match *match)
{
    return view_part(match, (struct replay_view){0, NEVER, SECOND, true});
}

static void close_view(struct virtual_host *host, struct match *match)
{
    virtual_free(host);
    match_free(match);
}

TEST(a_step_pauses_and_seeks_move_five_seconds_within_the_replay)
{
    struct match match;
    struct virtual_host *host = view(&match);
    virtual_press(host, ". Home . .");
    assert_int_equal(match.ticks, 2);
    assert_true(virtual_wait(host, SECOND) == NEVER);
    virtual_press(host, "Right Right");
    assert_int_equal(match.ticks, 2 + 2 * LEAP);
    uint64_t hash = match.game->hash(match.state);
    virtual_press(host, "Right Left");
    assert_true(match.game->hash(match.state) == hash);
    assert_contains(virtual_text(host), "paused 0:10/1:00");
    virtual_press(host, "Left Left Left");
    assert_int_equal(match.ticks, 0);
    close_view(host, &match);
}

TEST(a_held_key_pauses_once_but_seeks_again_and_again)
{
    struct match match;
    struct virtual_host *host = view(&match);
    virtual_hold(host, "p");
    assert_true(virtual_shows(host, "paused"));
    int64_t paused_at = match.ticks;
    virtual_hold(host, "Right");
    assert_int_equal(match.ticks, paused_at + LEAP + LEAP);
    virtual_hold(host, "Space");
    assert_false(virtual_shows(host, "paused"));
    close_view(host, &match);
}

TEST(each_speed_plays_so_many_ticks_a_second_and_it_halts_at_the_end)
{
    static const struct {
        const char *keys;
        int ticks;
    } CASES[] = {{"", 60}, {"Down Down Down", 15}, {"Up Up Up", 120}, {"Up Up Up Up", 960}};
    struct match match;
    struct virtual_host *host = view(&match);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        virtual_press(host, CASES[i].keys);
        int64_t before = match.ticks;
        virtual_wait(host, SECOND);
        assert_in_range(match.ticks - before, CASES[i].ticks - 1, CASES[i].ticks + 1);
    }
    assert_true(virtual_wait(host, 9 * SECOND) == NEVER);
    assert_int_equal(match.ticks, TICKS);
    assert_false(host->result.requests & REQUEST_CLOSE);
    close_view(host, &match);
}

TEST(presses_that_arrive_together_make_one_seek)
{
    struct match match;
    struct virtual_host *host = view(&match);
    virtual_press(host, ". Home");
    for (int i = 0; i < 10; i++)
        virtual_send(host,
                     (struct event){EVENT_KEY, .key = {i < 7 ? KEYCODE_RIGHT : KEYCODE_LEFT}});
    assert_int_equal(match.ticks, 0);
    virtual_wait(host, 1);
    assert_int_equal(match.ticks, 4 * LEAP);
    close_view(host, &match);
}

TEST(a_part_plays_at_its_own_speed_and_seeks_stay_within_it)
{
    struct match match;
    struct virtual_host *host =
        view_part(&match, (struct replay_view){10 * SECOND, 20 * SECOND, 3 * SECOND, true});
    virtual_wait(host, SECOND);
    assert_contains(virtual_text(host), "replay 0:13/0:20 3x");
    assert_true(virtual_wait(host, 3 * SECOND) == NEVER);
    assert_int_equal(match.ticks, TICKS / 3);
    virtual_press(host, ". Down Home Left");
    assert_contains(virtual_text(host), "paused 0:10/0:20 2x");
    close_view(host, &match);
}

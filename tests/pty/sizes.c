/* Windows of any size, and windows that will not keep still. */
#include "support/pty_game.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

/* A fixed look, so that a busy machine cannot change the picture. */
#define FIXED "--seed 1 --graphics unicode --color 256 --reduced-motion"

/* Stands for whatever a terminal makes of its cells when it is resized. */
static void scribble(struct pty *pty)
{
    static const char FILL_WITH_E[] = "\033#8";
    vterm_input_write(pty->screen.vterm, FILL_WITH_E, strlen(FILL_WITH_E));
}

static bool looks_like(struct pty *pty, const char *snapshot)
{
    char *now = pty_screen_snapshot(&pty->screen);
    bool is_same = strcmp(now, snapshot) == 0;
    free(now);
    return is_same;
}

static char *settled_snapshot(struct pty *pty)
{
    pty_wait_for_quiet(pty, 300 * MILLISECOND);
    return pty_screen_snapshot(&pty->screen);
}

static void storm(struct pty *pty, struct random *random, int resizes)
{
    for (int i = 0; i < resizes; i++) {
        pty_resize(pty, random_between(random, 0, 160), random_between(random, 0, 50));
        pty_run_for(pty, (random_one_in(random, 25) ? 60 : 1) * MILLISECOND);
    }
}

TEST(below_the_minimum_it_says_what_it_needs)
{
    struct pty *pty = pty_start((struct pty_options){39, 14}, "exec ttycade seabattle");
    pty_wait_for(pty, "too small");
    pty_wait_for(pty, "40x14");
    pty_resize(pty, 40, 14);
    pty_set_sail(pty);
    pty_resize(pty, 40, 13);
    pty_wait_for(pty, "too small");
    pty_quit(pty);
    pty_close(pty);
}

TEST(a_terminal_that_was_never_given_a_size_is_taken_for_80x24)
{
    struct pty *pty =
        pty_start((struct pty_options){0}, "stty rows 0 columns 0; exec ttycade seabattle");
    pty_set_sail(pty);
    PTY_WAIT_UNTIL(pty, pty_is_painted(pty, 79, 22));
    pty_quit(pty);
    pty_close(pty);
}

TEST(every_game_survives_every_extreme)
{
    static const char *const GAMES[] = {"seabattle --bot", "blocks", "rain"};
    static const int SIZES[][2] = {{0, 0}, {1, 1}, {1000, 1}, {1, 300}, {2, 2}, {1000, 300}};
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        struct pty *pty = pty_start((struct pty_options){1, 1}, "exec ttycade %s", GAMES[game]);
        PTY_WAIT_UNTIL(pty, pty->screen.modes[PTY_MODE_ALTERNATE_SCREEN]);
        for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
            pty_resize(pty, SIZES[i][0], SIZES[i][1]);
            buffer_clear(&pty->output);
            PTY_WAIT_UNTIL(pty, strstr(pty->output.bytes, "\033[2J"));
        }
        pty_resize(pty, 80, 24);
        pty_pause(pty);
        pty_quit(pty);
        pty_close(pty);
    }
}

TEST(the_largest_window_is_filled)
{
    struct pty *pty = pty_start((struct pty_options){1000, 300}, "exec ttycade seabattle " FIXED);
    PTY_WAIT_UNTIL(pty, pty_is_painted(pty, 0, 299) && pty_is_painted(pty, 999, 299));
    pty_quit(pty);
    pty_close(pty);
}

TEST(game_time_stands_still_while_the_window_is_too_small)
{
    int64_t started_us = clock_now_us();
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec ttycade seabattle --record game.replay");
    pty_set_sail(pty);
    pty_resize(pty, 20, 5);
    pty_wait_for(pty, "too small");
    pty_run_for(pty, SECOND);
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, "Score");
    pty_quit(pty);
    int64_t running_us = clock_now_us() - started_us - SECOND;
    assert_in_range(replay_number("game.replay", "ticks"), 1, running_us * 60 / SECOND + 1);
    pty_close(pty);
}

TEST(a_storm_of_resizes_leaves_no_stale_cell)
{
    struct random random = {1};
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade seabattle " FIXED);
    pty_set_sail(pty);
    pty_pause(pty);
    char *before = settled_snapshot(pty);
    storm(pty, &random, 150);
    pty_resize(pty, 80, 24);
    PTY_WAIT_UNTIL(pty, looks_like(pty, before));

    /* Even when it ends, unseen, at the size it began with. */
    pty_resize(pty, 60, 20);
    pty_resize(pty, 80, 24);
    scribble(pty);
    PTY_WAIT_UNTIL(pty, looks_like(pty, before));
    pty_tap(pty, "p");
    pty_wait_for_no(pty, "Paused");
    pty_quit(pty);
    free(before);
    pty_close(pty);
}

static bool scrolls_at_row_24(struct pty *pty)
{
    static const char PROBE[] = "\033[24H\n";
    vterm_input_write(pty->screen.vterm, PROBE, strlen(PROBE));
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->screen.vterm), &cursor);
    return cursor.row < 24;
}

TEST(margins_from_a_frame_for_a_smaller_window_outlast_neither_the_resize_nor_the_game)
{
    static const char OLD_MARGINS[] = "\033[1;24r";
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade seabattle " FIXED);
    pty_set_sail(pty);
    pty_pause(pty);
    pty_resize(pty, 80, 30);
    vterm_input_write(pty->screen.vterm, OLD_MARGINS, strlen(OLD_MARGINS));
    assert_true(scrolls_at_row_24(pty));
    PTY_WAIT_UNTIL(pty, !scrolls_at_row_24(pty));

    vterm_input_write(pty->screen.vterm, OLD_MARGINS, strlen(OLD_MARGINS));
    pty_quit(pty);
    assert_false(scrolls_at_row_24(pty));
    pty_close(pty);
}

TEST(after_a_storm_in_play_the_screen_is_what_a_repaint_would_draw)
{
    struct random random = {2};
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade seabattle --bot " FIXED);
    pty_wait_for(pty, "Score");
    storm(pty, &random, 150);
    pty_resize(pty, 20, 5);
    pty_wait_for(pty, "too small");
    pty_resize(pty, 101, 31);
    PTY_WAIT_UNTIL(pty, pty_is_painted(pty, 100, 30));
    pty_wait_for_frames(pty);
    pty_pause(pty);
    char *before = settled_snapshot(pty);
    scribble(pty);
    pty_tap(pty, "Ctrl+L");
    PTY_WAIT_UNTIL(pty, looks_like(pty, before));
    pty_quit(pty);
    free(before);
    pty_close(pty);
}

/* The steps that many pty tests share. */
#include "support/pty_game.h"

#include <stdlib.h>
#include <string.h>

void pty_set_sail(struct pty *pty)
{
    pty_wait_for(pty, "set sail");
    pty_tap(pty, "Enter");
    pty_wait_for_no(pty, "set sail");
}

/* A stall on a busy machine may have paused the game already; the key then resumes it. */
void pty_pause(struct pty *pty)
{
    int64_t since_us = clock_now_us();
    while (!pty_shows(pty, "p to resume")) {
        pty_tap(pty, "p");
        for (int64_t sent_us = clock_now_us();
             !pty_shows(pty, "p to resume") && clock_now_us() - sent_us < 5 * SECOND;)
            pty_keep_waiting(pty, since_us, "the pause");
    }
}

void pty_wait_for_offer(struct pty *pty, const char *title, int score)
{
    pty_wait_for(pty, "Discard this save");
    pty_wait_for(pty, title);
    pty_wait_for(pty, safe_text("   Score %d  ", score).text);
}

int pty_moves_shown(struct pty *pty)
{
    const char *label = strstr(pty_screen_text(&pty->screen), "Moves ");
    return label ? (int)strtol(label + strlen("Moves"), NULL, 10) : -1;
}

void pty_pop_a_group(struct pty *pty, int moves_before)
{
    PTY_WAIT_UNTIL(pty, pty_moves_shown(pty) == moves_before);
    pty_tap(pty, "Tab");
    pty_tap(pty, "Space");
    PTY_WAIT_UNTIL(pty, pty_moves_shown(pty) == moves_before + 1);
}

void pty_quit(struct pty *pty)
{
    pty_tap(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_assert_no_input_left(pty);
}

int pty_count(struct pty *pty, const char *text)
{
    int count = 0;
    for (const char *rest = pty_screen_text(&pty->screen); (rest = strstr(rest, text)); rest++)
        count++;
    return count;
}

bool pty_is_painted(const struct pty *pty, int column, int row)
{
    VTermScreenCell cell = pty_screen_cell(&pty->screen, column, row);
    return !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
}

/* Runs a command on a pseudo-terminal, plays the terminal, and reads the screen through libvterm.
 *
 * Output is read, and queries are answered, only during the calls that wait. Each wait is for a
 * condition, and fails the test, showing the screen, if that has not come after a long time. */
#pragma once

#include <sys/types.h>
#include <termios.h>

#include "support/pty_screen.h"
#include "support/test.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/event.h"

/* The defaults: an 80x24 xterm-256color that answers at once and reports no key releases. */
struct pty_options {
    int columns, rows;
    const char *term;
    struct pty_features features;
    int64_t latency_us; /* of all that the terminal sends, keys and replies alike */
};

struct pty {
    struct pty_screen screen;
    struct buffer output; /* every byte that the command has written; a test may clear it */
    pid_t pid;
    int status; /* the exit code, or 128 plus a signal; -1 while it runs */

    /* Private. */
    int master, slave;
    struct termios first_settings;
    int64_t latency_us;
    struct buffer in_flight;
};

/* The command is for sh, and `ttycade` in it is the program just built. Begin it with `exec` if the
 * program itself is to get signals: "exec env NO_COLOR=1 ttycade rain". */
PRINTF_LIKE(2) struct pty *pty_start(struct pty_options options, const char *format, ...);

/* An interactive sh with job control, showing PTY_PROMPT. Type commands at it. */
#define PTY_PROMPT "ready>"
struct pty *pty_start_shell(struct pty_options options);

/* Kills whatever is still running. */
void pty_close(struct pty *pty);

/* Sends bytes as they are. */
void pty_type(struct pty *pty, const char *bytes);

/* Sends a key, named as for key_parse(), in the protocol in force: without kitty's, a repeat is
 * another press and a release is nothing. */
void pty_key(struct pty *pty, const char *name, enum key_phase phase);

/* A press and a release. */
void pty_tap(struct pty *pty, const char *name);

/* The left button, down and up, at a cell counted from 0. */
void pty_click(struct pty *pty, int column, int row);

void pty_resize(struct pty *pty, int columns, int rows);

/* Signals the foreground job. */
void pty_signal(struct pty *pty, int number);

/* Closes the terminal, as a dropped connection does. */
void pty_hang_up(struct pty *pty);

/* Plays the terminal for what has come so far, without waiting. */
void pty_serve(struct pty *pty);

/* Plays the terminal for a while: to time an input, or to see that something does not happen. To
 * let something happen, wait for it instead. */
void pty_run_for(struct pty *pty, int64_t duration_us);

/* Plays the terminal until the condition, any expression, is true. */
#define PTY_WAIT_UNTIL(pty, condition)                                                             \
    for (int64_t pty_since_us = clock_now_us(); !(condition);)                                     \
    pty_keep_waiting(pty, pty_since_us, #condition)

void pty_keep_waiting(struct pty *pty, int64_t since_us, const char *what);

/* Whether the bytes are in `output`, and how many times. */
bool pty_has_sent(const struct pty *pty, const char *bytes);
int pty_count_sent(const struct pty *pty, const char *bytes);

/* Whether the text is on the screen now, within one row, in any letter case. */
bool pty_shows(struct pty *pty, const char *text);
void pty_wait_for(struct pty *pty, const char *text);
void pty_wait_for_no(struct pty *pty, const char *text);

/* Until a moving picture has moved on by several frames, so that the game has taken some ticks. */
void pty_wait_for_frames(struct pty *pty);

/* Until the command has written nothing for this long. */
void pty_wait_for_quiet(struct pty *pty, int64_t quiet_us);

/* Until the command has ended, and its output has been read. Returns its status. */
int pty_wait_for_exit(struct pty *pty);

/* Fails unless the terminal's settings, screen, cursor, pen and modes are as they were at first. */
void pty_assert_restored(struct pty *pty);

/* After the exit: fails if anything the terminal sent, or is still to send, would reach a shell. */
void pty_assert_no_input_left(struct pty *pty);

/* A command on a pseudo-terminal: starting it, moving its bytes, and waiting for it. */
#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ttycade/core/memory.h"

/* Long enough for a loaded machine under the sanitizers. Only a failing test waits so long. */
static const int64_t PATIENCE_US = 30 * SECOND;
static const int POLL_MS = 4;

/* `in_flight` is a queue of these. */
struct timed_byte {
    int64_t due_us;
    char byte;
};

static _Noreturn void become_command(const struct pty *pty, const char *term, const char *command)
{
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(pty->slave, descriptor);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    setenv("TERM", term ? term : "xterm-256color", 1);
    unsetenv("COLUMNS");
    unsetenv("LINES");
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

static void set_size(const struct pty *pty, int columns, int rows)
{
    struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
    if (pty->screen.features.kitty_graphics) { /* tmux takes the size of a cell from here */
        size.ws_xpixel = (unsigned short)(columns * 10);
        size.ws_ypixel = (unsigned short)(rows * 20);
    }
    assert_int_equal(ioctl(pty->slave, TIOCSWINSZ, &size), 0);
}

struct pty *pty_start(struct pty_options options, const char *format, ...)
{
    struct pty *pty = memory_new(1, sizeof *pty);
    int columns = options.columns ? options.columns : 80;
    int rows = options.rows ? options.rows : 24;
    pty_screen_init(&pty->screen, columns, rows, options.features);
    buffer_add(&pty->output, "", 0);
    pty->status = -1;
    pty->latency_us = options.latency_us;

    /* Our end of the slave stays open, to see afterwards how the terminal was left. */
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(tcgetattr(pty->slave, &pty->first_settings), 0);
    set_size(pty, columns, rows);

    struct buffer command = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&command, format, arguments);
    va_end(arguments);
    pty->pid = fork();
    assert_true(pty->pid >= 0);
    if (pty->pid == 0)
        become_command(pty, options.term, command.bytes);
    buffer_free(&command);
    return pty;
}

struct pty *pty_start_shell(struct pty_options options)
{
    struct pty *pty = pty_start(options, "exec env ENV= PS1='%s ' sh -i", PTY_PROMPT);
    pty_wait_for(pty, PTY_PROMPT);
    return pty;
}

void pty_signal(struct pty *pty, int number)
{
    pid_t job = pty->master >= 0 ? tcgetpgrp(pty->master) : 0;
    kill(job > 1 ? -job : -pty->pid, number);
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

static void kill_command(struct pty *pty)
{
    if (pty->status >= 0)
        return;
    pty_signal(pty, SIGKILL);
    kill(pty->pid, SIGKILL);
    waitpid(pty->pid, NULL, 0);
    pty->status = 128 + SIGKILL;
}

void pty_close(struct pty *pty)
{
    kill_command(pty);
    pty_hang_up(pty);
    close(pty->slave);
    pty_screen_free(&pty->screen);
    buffer_free(&pty->output);
    buffer_free(&pty->in_flight);
    free(pty);
}

static void deliver_input(struct pty *pty)
{
    const struct timed_byte *queue = (const void *)pty->in_flight.bytes;
    size_t queued = pty->in_flight.size / sizeof *queue;
    int64_t now_us = clock_now_us();
    char due[4096];
    size_t count = 0;
    for (; count < queued && count < sizeof due && queue[count].due_us <= now_us; count++)
        due[count] = queue[count].byte;
    ssize_t written = count ? write(pty->master, due, count) : 0;
    if (written > 0)
        buffer_consume(&pty->in_flight, (size_t)written * sizeof *queue);
}

void pty_type(struct pty *pty, const char *bytes)
{
    int64_t due_us = clock_now_us() + pty->latency_us;
    for (; *bytes; bytes++)
        buffer_add(&pty->in_flight, &(struct timed_byte){due_us, *bytes},
                   sizeof(struct timed_byte));
    deliver_input(pty);
}

/* False if nothing came. */
static bool exchange(struct pty *pty, int timeout_ms)
{
    poll(&(struct pollfd){.fd = pty->master, .events = POLLIN}, 1, timeout_ms);
    size_t before = pty->output.size;
    char bytes[4096];
    ssize_t size;
    for (int i = 0; i < 64 && (size = read(pty->master, bytes, sizeof bytes)) > 0; i++) {
        buffer_add(&pty->output, bytes, (size_t)size);
        pty_screen_write(&pty->screen, bytes, (size_t)size);
        pty_type(pty, pty->screen.replies.size ? pty->screen.replies.bytes : "");
        buffer_clear(&pty->screen.replies);
    }
    deliver_input(pty);
    return pty->output.size > before;
}

void pty_resize(struct pty *pty, int columns, int rows)
{
    pty_screen_resize(&pty->screen, columns, rows);
    set_size(pty, columns, rows);
}

void pty_serve(struct pty *pty)
{
    exchange(pty, 0);
}

void pty_run_for(struct pty *pty, int64_t duration_us)
{
    for (int64_t end_us = clock_now_us() + duration_us; clock_now_us() < end_us;)
        exchange(pty, 1);
}

void pty_keep_waiting(struct pty *pty, int64_t since_us, const char *what)
{
    if (clock_now_us() - since_us < PATIENCE_US) {
        exchange(pty, POLL_MS);
        return;
    }
    fputs(pty_screen_text(&pty->screen), stderr); /* too long for cmocka's messages */
    kill_command(pty);
    fail_msg("gave up waiting for: %s", what);
}

bool pty_has_sent(const struct pty *pty, const char *bytes)
{
    return strstr(pty->output.bytes, bytes) != NULL;
}

int pty_count_sent(const struct pty *pty, const char *bytes)
{
    int count = 0;
    for (const char *rest = pty->output.bytes; (rest = strstr(rest, bytes)); rest++)
        count++;
    return count;
}

bool pty_shows(struct pty *pty, const char *text)
{
    return strcasestr(pty_screen_text(&pty->screen), text) != NULL;
}

void pty_wait_for(struct pty *pty, const char *text)
{
    for (int64_t since_us = clock_now_us(); !pty_shows(pty, text);)
        pty_keep_waiting(pty, since_us, text);
}

void pty_wait_for_no(struct pty *pty, const char *text)
{
    PTY_WAIT_UNTIL(pty, !pty_shows(pty, text));
}

void pty_wait_for_frames(struct pty *pty)
{
    enum { FRAMES = 6 };
    for (int i = 0; i < FRAMES; i++) {
        size_t before = pty->output.size;
        PTY_WAIT_UNTIL(pty, pty->output.size > before);
    }
}

void pty_wait_for_quiet(struct pty *pty, int64_t quiet_us)
{
    int64_t since_us = clock_now_us();
    for (int64_t heard_us = since_us, asked_us = since_us; asked_us - heard_us < quiet_us;) {
        size_t before = pty->output.size;
        asked_us = clock_now_us();
        pty_keep_waiting(pty, since_us, "the output to stop");
        if (pty->output.size > before)
            heard_us = clock_now_us();
    }
}

static bool has_exited(struct pty *pty)
{
    int status;
    if (pty->status < 0 && waitpid(pty->pid, &status, WNOHANG) == pty->pid)
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return pty->status >= 0;
}

int pty_wait_for_exit(struct pty *pty)
{
    PTY_WAIT_UNTIL(pty, has_exited(pty));
    while (exchange(pty, POLL_MS))
        continue;
    return pty->status;
}

void pty_assert_restored(struct pty *pty)
{
    struct termios now = {0}; /* musl fills in only the part of c_cc that the kernel has */
    assert_int_equal(tcgetattr(pty->slave, &now), 0);
    assert_int_equal(now.c_iflag, pty->first_settings.c_iflag);
    assert_int_equal(now.c_oflag, pty->first_settings.c_oflag);
    assert_int_equal(now.c_cflag, pty->first_settings.c_cflag);
    assert_int_equal(now.c_lflag, pty->first_settings.c_lflag);
    assert_memory_equal(now.c_cc, pty->first_settings.c_cc, sizeof now.c_cc);
    assert_false(fcntl(pty->slave, F_GETFL) & O_NONBLOCK);
    pty_screen_assert_restored(&pty->screen);
}

void pty_assert_no_input_left(struct pty *pty)
{
    PTY_WAIT_UNTIL(pty, pty->in_flight.size == 0);

    /* Input that is not a whole line can be read only with line editing off. */
    struct termios settings;
    assert_int_equal(tcgetattr(pty->slave, &settings), 0);
    struct termios raw = settings;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
    tcsetattr(pty->slave, TCSANOW, &raw);
    char left[128] = "";
    ssize_t size = read(pty->slave, left, sizeof left - 1);
    tcsetattr(pty->slave, TCSANOW, &settings);
    for (char *escape = left; (escape = strchr(escape, '\033'));)
        *escape = '^';
    if (size > 0)
        fail_msg("the shell would have read \"%s\"", left);
}

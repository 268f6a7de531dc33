/* Opens the terminal, and moves bytes to and from it without ever blocking. */
#include "ttycade/term/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "terminal_parts.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"

struct terminal {
    struct modes modes;
    int event_pipe;
    enum pointer pointer;
    struct buffer unsent;
    int64_t blocked_since_us;
    bool has_gone;
    struct pollfd *watched;
    size_t watched_capacity;
};

/* A descriptor of our own can be made non-blocking with no effect on the shell's. But after `su`
 * the device is someone else's to open, and there may be no /dev/tty either. */
static int open_tty(void)
{
    int flags = O_RDWR | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    const char *name = ttyname(STDOUT_FILENO);
    int tty = name ? open(name, flags) : -1;
    tty = tty >= 0 ? tty : open("/dev/tty", flags);
    for (int inherited = STDIN_FILENO; tty < 0 && inherited <= STDERR_FILENO; inherited++)
        if (isatty(inherited) && (fcntl(inherited, F_GETFL) & O_ACCMODE) == O_RDWR)
            tty = fcntl(inherited, F_DUPFD_CLOEXEC, 0);
    return tty;
}

struct terminal *terminal_open(const struct terminal_options *options, struct error *error)
{
    struct terminal *terminal = memory_new(1, sizeof *terminal);
    terminal->modes = (struct modes){.tty = open_tty(), .options = *options};
    terminal->blocked_since_us = NEVER;

    /* A job started in the background stops here, while signals can still end it. */
    if (terminal->modes.tty >= 0)
        tcflow(terminal->modes.tty, TCOON);
    if (terminal->modes.tty < 0 || (terminal->event_pipe = signals_catch(&terminal->modes)) < 0) {
        error_set(error, "cannot open the terminal: %s", strerror(errno));
        close(terminal->modes.tty);
        free(terminal);
        return NULL;
    }
    modes_enter(&terminal->modes, &terminal->unsent);
    return terminal;
}

static void leave(struct terminal *terminal)
{
    modes_leave(&terminal->modes, terminal->unsent.bytes, terminal->unsent.size);
    buffer_clear(&terminal->unsent);
}

int terminal_close(struct terminal *terminal)
{
    leave(terminal);
    int ending_signal = signals_release();
    close(terminal->modes.tty);
    buffer_free(&terminal->unsent);
    free(terminal->watched);
    free(terminal);
    return ending_signal;
}

bool terminal_leave_to_suspend(struct terminal *terminal)
{
    if (!signals_may_stop())
        return false;
    leave(terminal);
    return true;
}

void terminal_suspend(struct terminal *terminal)
{
    signals_stop();

    /* Until the next wait has set the modes again, a frame would land on the shell's screen. */
    terminal->blocked_since_us = clock_now_us();
}

struct terminal_size terminal_size(const struct terminal *terminal)
{
    struct winsize size = {0};
    ioctl(terminal->modes.tty, TIOCGWINSZ, &size);
    return (struct terminal_size){size.ws_col, size.ws_row, size.ws_xpixel, size.ws_ypixel};
}

void terminal_set_pointer(struct terminal *terminal, enum pointer pointer)
{
    if (pointer != terminal->pointer)
        modes_set_pointer(&terminal->modes, pointer, &terminal->unsent);
    terminal->pointer = pointer;
}

enum pointer terminal_pointer(const struct terminal *terminal)
{
    return terminal->pointer;
}

void terminal_send(struct terminal *terminal, const char *bytes, size_t size)
{
    buffer_add(&terminal->unsent, bytes, size);
}

void terminal_ask_ack(struct terminal *terminal)
{
    if (terminal->modes.options.is_one_way)
        return;
    if (terminal->modes.first_asked_us == 0)
        terminal->modes.first_asked_us = clock_now_us();
    terminal->modes.asked_count++;
    buffer_add_text(&terminal->unsent, MODES_ASK_ACK);
}

void terminal_forget_acks(struct terminal *terminal, int count)
{
    terminal->modes.asked_count -= count;
}

void terminal_set_round_trip(struct terminal *terminal, int64_t round_trip_us)
{
    terminal->modes.round_trip_us = round_trip_us;
}

void terminal_set_cleanup(struct terminal *terminal, const char *sequence)
{
    terminal->modes.cleanup = sequence;
}

void terminal_reset_modes(struct terminal *terminal)
{
    modes_enter(&terminal->modes, &terminal->unsent);
    modes_set_pointer(&terminal->modes, terminal->pointer, &terminal->unsent);
}

int64_t terminal_blocked_since_us(const struct terminal *terminal)
{
    return terminal->blocked_since_us;
}

static bool is_temporary(int failure)
{
    return failure == EAGAIN || failure == EINTR;
}

static void flush(struct terminal *terminal)
{
    struct buffer *unsent = &terminal->unsent;
    ssize_t written = unsent->size ? write(terminal->modes.tty, unsent->bytes, unsent->size) : 0;
    terminal->has_gone |= written < 0 && !is_temporary(errno);
    if (written > 0)
        buffer_consume(unsent, (size_t)written);
    if (unsent->size == 0)
        terminal->blocked_since_us = NEVER;
    else if (written > 0 || terminal->blocked_since_us == NEVER)
        terminal->blocked_since_us = clock_now_us();
}

unsigned terminal_wait(struct terminal *terminal, struct pollfd *others, size_t count,
                       int64_t deadline_us)
{
    enum { TTY, SIGNALS, OTHERS };
    if (terminal->modes.is_entered)
        flush(terminal);
    terminal->watched = memory_reserve(terminal->watched, &terminal->watched_capacity,
                                       OTHERS + count, sizeof *terminal->watched);
    struct pollfd *watched = terminal->watched;
    watched[TTY] =
        (struct pollfd){terminal->modes.tty, POLLIN | (terminal->unsent.size ? POLLOUT : 0)};
    watched[SIGNALS] = (struct pollfd){terminal->event_pipe, POLLIN};
    for (size_t i = 0; i < count; i++)
        watched[OTHERS + i] = (struct pollfd){others[i].fd, others[i].events};
    int ready = wait_for_descriptors(watched, OTHERS + count, terminal->has_gone ? 0 : deadline_us);
    unsigned events = ready < 0 || watched[SIGNALS].revents ? signals_take() : 0;
    for (size_t i = 0; i < count; i++) {
        others[i].revents = watched[OTHERS + i].revents;
        events |= others[i].revents ? TERMINAL_OTHER : 0;
    }

    terminal->has_gone |= watched[TTY].revents & (POLLHUP | POLLERR | POLLNVAL);
    if (terminal->has_gone || events & TERMINAL_END)
        return TERMINAL_END;
    if (events & TERMINAL_CONTINUED) {
        if (signals_stop_in_background(terminal->modes.tty))
            return events; /* any input was the shell's, and reading it would stop us again */
        terminal_reset_modes(terminal);
    }
    if (watched[TTY].revents & POLLOUT)
        flush(terminal);
    return events | (watched[TTY].revents & POLLIN ? TERMINAL_INPUT : 0);
}

size_t terminal_read(struct terminal *terminal, char *bytes, size_t capacity)
{
    ssize_t size = read(terminal->modes.tty, bytes, capacity);
    terminal->has_gone |= size == 0 || (size < 0 && !is_temporary(errno));
    if (size <= 0)
        return 0;
    modes_notice_input(&terminal->modes, bytes, (size_t)size);
    return (size_t)size;
}

/* Signal handlers. Their state is global, because a handler is given nothing but a number. */
#include "signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "ttycade/core/child.h"
#include "ttycade/core/memory.h"

enum { IGNORED = 0, CRASH = 0x80 };

static const struct {
    int number;
    unsigned char events;
} CAUGHT[] = {
    {SIGTSTP, TERMINAL_SUSPEND},
    {SIGCONT, TERMINAL_CONTINUED},
    {SIGWINCH, TERMINAL_RESIZE},
    {SIGHUP, TERMINAL_END},
    {SIGINT, TERMINAL_END},
    {SIGQUIT, TERMINAL_END},
    {SIGTERM, TERMINAL_END},
    {SIGALRM, TERMINAL_END},
    {SIGUSR1, TERMINAL_END},
    {SIGUSR2, TERMINAL_END},
    {SIGXCPU, TERMINAL_END},
    {SIGPIPE, IGNORED},
    {SIGXFSZ, IGNORED},
    {SIGSEGV, CRASH},
    {SIGBUS, CRASH},
    {SIGILL, CRASH},
    {SIGFPE, CRASH},
    {SIGABRT, CRASH},
    {SIGTRAP, CRASH},
    {SIGSYS, CRASH},
};

static struct sigaction before[COUNT_OF(CAUGHT)];
static struct modes *modes_to_leave;
static int event_pipe[2];
static volatile sig_atomic_t ending_signal;
static stack_t stack_before;

static size_t index_of(int number)
{
    size_t i = 0;
    while (CAUGHT[i].number != number)
        i++;
    return i;
}

static void on_signal(int number)
{
    int saved_errno = errno;
    size_t i = index_of(number);
    if (CAUGHT[i].events == TERMINAL_END)
        ending_signal = number;
    if (CAUGHT[i].events == CRASH) {
        sigaction(number, &before[i], NULL);
        modes_leave(modes_to_leave, NULL, 0);
        raise(number);
    } else if (write(event_pipe[1], &CAUGHT[i].events, 1) < 0) {
        /* The pipe is full, so the loop is about to wake anyway. */
    }
    errno = saved_errno;
}

int signals_catch(struct modes *modes)
{
    if (!child_pipe(event_pipe))
        return -1;
    fcntl(event_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(event_pipe[1], F_SETFL, O_NONBLOCK);
    modes_to_leave = modes;
    ending_signal = 0;

    /* A stack of its own lets the handler run even when ours has overflowed. */
    static char stack[1 << 16];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, &stack_before);

    for (size_t i = 0; i < COUNT_OF(CAUGHT); i++) {
        struct sigaction action = {.sa_flags = SA_RESTART | SA_ONSTACK};
        action.sa_handler = CAUGHT[i].events == IGNORED ? SIG_IGN : on_signal;
        sigaction(CAUGHT[i].number, &action, &before[i]);
    }
    return event_pipe[0];
}

int signals_release(void)
{
    for (size_t i = 0; i < COUNT_OF(CAUGHT); i++)
        if (CAUGHT[i].events != IGNORED)
            sigaction(CAUGHT[i].number, &before[i], NULL);
    sigaltstack(&stack_before, NULL);
    close(event_pipe[0]);
    close(event_pipe[1]);
    return ending_signal;
}

unsigned signals_take(void)
{
    unsigned events = 0;
    unsigned char bytes[64];
    for (ssize_t size; (size = read(event_pipe[0], bytes, sizeof bytes)) > 0;)
        while (size > 0)
            events |= bytes[--size];
    return events | (ending_signal ? TERMINAL_END : 0);
}

bool signals_may_stop(void)
{
    return before[index_of(SIGTSTP)].sa_handler != SIG_IGN;
}

bool signals_stop_in_background(int tty)
{
    pid_t foreground = tcgetpgrp(tty);
    return foreground > 0 && foreground != getpgrp() && kill(0, SIGTTOU) == 0;
}

void signals_stop(void)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);

    /* A job with no shell behind it is not stopped at all, and so gets no SIGCONT. */
    on_signal(SIGCONT);
}

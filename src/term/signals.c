/* Signal handlers. Their state is global, because a handler is given nothing but a number. */
#include "terminal_parts.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "ttycade/core/child.h"
#include "ttycade/term/ending_signals.h"

const int ENDING_SIGNALS[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGALRM,
                              SIGUSR1, SIGUSR2, SIGXCPU, 0};

static const int EVENT_SIGNALS[] = {SIGTSTP, SIGCONT, SIGWINCH, 0};
static const int CRASH_SIGNALS[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS, 0};

static struct sigaction before[NSIG];
static struct modes *modes_to_leave;
static int event_pipe[2];
static volatile sig_atomic_t ending_signal;
static stack_t stack_before;

static void post(unsigned char event)
{
    int saved_errno = errno;
    if (write(event_pipe[1], &event, 1) < 0) {
        /* The pipe is full, so the loop is about to wake anyway. */
    }
    errno = saved_errno;
}

static void on_ending(int number)
{
    ending_signal = number;
    post(TERMINAL_END);
}

static void on_event(int number)
{
    post(number == SIGTSTP   ? TERMINAL_SUSPEND
         : number == SIGCONT ? TERMINAL_CONTINUED
                             : TERMINAL_RESIZE);
}

static void on_crash(int number)
{
    sigaction(number, &before[number], NULL);
    modes_leave(modes_to_leave, NULL, 0);
    raise(number);
}

static void catch_each(const int *numbers, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK};
    for (; *numbers; numbers++)
        sigaction(*numbers, &action, &before[*numbers]);
}

static void release_each(const int *numbers)
{
    for (; *numbers; numbers++)
        sigaction(*numbers, &before[*numbers], NULL);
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

    catch_each(ENDING_SIGNALS, on_ending);
    catch_each(EVENT_SIGNALS, on_event);
    catch_each(CRASH_SIGNALS, on_crash);
    signal(SIGPIPE, SIG_IGN); /* the write fails instead */
    signal(SIGXFSZ, SIG_IGN);
    return event_pipe[0];
}

int signals_release(void)
{
    release_each(ENDING_SIGNALS);
    release_each(EVENT_SIGNALS);
    release_each(CRASH_SIGNALS);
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
    return before[SIGTSTP].sa_handler != SIG_IGN;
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
    post(TERMINAL_CONTINUED);
}

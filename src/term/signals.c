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
    unsigned char news;
} CAUGHT[] = {
    {SIGTSTP, NEWS_SUSPEND}, {SIGCONT, NEWS_CONTINUED}, {SIGWINCH, NEWS_RESIZE},
    {SIGHUP, NEWS_END},      {SIGINT, NEWS_END},        {SIGQUIT, NEWS_END},
    {SIGTERM, NEWS_END},     {SIGALRM, NEWS_END},       {SIGUSR1, NEWS_END},
    {SIGUSR2, NEWS_END},     {SIGXCPU, NEWS_END},       {SIGPIPE, IGNORED},
    {SIGXFSZ, IGNORED},      {SIGSEGV, CRASH},          {SIGBUS, CRASH},
    {SIGILL, CRASH},         {SIGFPE, CRASH},           {SIGABRT, CRASH},
    {SIGTRAP, CRASH},        {SIGSYS, CRASH},
};

static struct sigaction before[COUNT_OF(CAUGHT)];
static struct modes *modes_to_leave;
static int news_pipe[2];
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
    if (CAUGHT[i].news == NEWS_END)
        ending_signal = number;
    if (CAUGHT[i].news == CRASH) {
        sigaction(number, &before[i], NULL);
        modes_leave(modes_to_leave, NULL, 0);
        raise(number);
    } else if (write(news_pipe[1], &CAUGHT[i].news, 1) < 0) {
        /* The pipe is full, so the loop is about to wake anyway. */
    }
    errno = saved_errno;
}

int signals_catch(struct modes *modes)
{
    if (!child_pipe(news_pipe))
        return -1;
    fcntl(news_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(news_pipe[1], F_SETFL, O_NONBLOCK);
    modes_to_leave = modes;
    ending_signal = 0;

    /* A stack of its own lets the handler run even when ours has overflowed. */
    static char stack[1 << 16];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, &stack_before);

    for (size_t i = 0; i < COUNT_OF(CAUGHT); i++) {
        struct sigaction action = {.sa_flags = SA_RESTART | SA_ONSTACK};
        action.sa_handler = CAUGHT[i].news == IGNORED ? SIG_IGN : on_signal;
        sigaction(CAUGHT[i].number, &action, &before[i]);
    }
    return news_pipe[0];
}

int signals_release(void)
{
    for (size_t i = 0; i < COUNT_OF(CAUGHT); i++)
        if (CAUGHT[i].news != IGNORED)
            sigaction(CAUGHT[i].number, &before[i], NULL);
    sigaltstack(&stack_before, NULL);
    close(news_pipe[0]);
    close(news_pipe[1]);
    return ending_signal;
}

unsigned signals_take(void)
{
    unsigned news = 0;
    unsigned char bytes[64];
    for (ssize_t size; (size = read(news_pipe[0], bytes, sizeof bytes)) > 0;)
        while (size > 0)
            news |= bytes[--size];
    return news | (ending_signal ? NEWS_END : 0);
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

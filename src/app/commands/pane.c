/* Runs `tmux capture-pane` and collects what it prints. */
#include "pane.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/clock.h"

#define PATIENCE_US (2 * SECOND)

/* In the child. tmux gets none of our terminal, so that it can neither read keys nor complain. */
static _Noreturn void become_tmux(const char *pane, int output)
{
    int nowhere = open("/dev/null", O_RDWR);
    if (dup2(output, STDOUT_FILENO) >= 0 && dup2(nowhere, STDIN_FILENO) >= 0 &&
        dup2(nowhere, STDERR_FILENO) >= 0)
        execlp("tmux", "tmux", "-u", "capture-pane", "-p", "-t", pane, (char *)NULL);
    _exit(EXIT_FAILURE);
}

/* False if the end does not come in time. */
static bool read_to_end(int input, struct buffer *text)
{
    int64_t deadline_us = clock_now_us() + PATIENCE_US;
    for (;;) {
        char chunk[4096];
        int wait_ms = (int)((deadline_us - clock_now_us()) / MILLISECOND);
        if (wait_ms < 0 || poll(&(struct pollfd){input, POLLIN}, 1, wait_ms) <= 0)
            return false;
        ssize_t size = read(input, chunk, sizeof chunk);
        if (size <= 0)
            return size == 0;
        buffer_add(text, chunk, (size_t)size);
    }
}

char *pane_capture(void)
{
    const char *pane = getenv("TMUX_PANE");
    int ends[2];
    if (!getenv("TMUX") || !pane || pipe(ends) != 0)
        return NULL;
    pid_t child = fork();
    if (child == 0)
        become_tmux(pane, ends[1]);
    close(ends[1]);

    struct buffer text = {0};
    if (child > 0 && !read_to_end(ends[0], &text)) {
        kill(child, SIGKILL);
        buffer_free(&text);
    }
    close(ends[0]);
    if (child > 0)
        waitpid(child, NULL, 0);
    return text.bytes;
}

/* Runs `tmux capture-pane` and collects what it prints. */
#include "tmux_pane.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/child.h"
#include "ttycade/core/clock.h"

#define TIMEOUT_US (2 * SECOND)

/* False if the end does not come in time. */
static bool read_to_end(int input, struct buffer *text)
{
    int64_t deadline_us = clock_now_us() + TIMEOUT_US;
    for (;;) {
        char chunk[4096];
        int wait_ms = clock_timeout_ms(deadline_us);
        if (wait_ms == 0 || poll(&(struct pollfd){input, POLLIN}, 1, wait_ms) <= 0)
            return false;
        ssize_t size = read(input, chunk, sizeof chunk);
        if (size <= 0)
            return size == 0;
        buffer_add(text, chunk, (size_t)size);
    }
}

char *tmux_pane_capture(void)
{
    char *pane = getenv("TMUX_PANE");
    int ends[2];
    if (!getenv("TMUX") || !pane || !child_pipe(ends))
        return NULL;
    char *const words[] = {"tmux", "-u", "capture-pane", "-p", "-t", pane, NULL};
    pid_t child = child_start(words, CHILD_NOWHERE, ends[1]);
    close(ends[1]);

    struct buffer text = {0};
    if (child) {
        if (!read_to_end(ends[0], &text))
            buffer_free(&text);
        child_kill(child);
    }
    close(ends[0]);
    return text.bytes;
}

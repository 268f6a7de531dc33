/* Runs `tmux capture-pane` and collects what it prints. */
#include "tmux_capture.h"

#include <limits.h>
#include <poll.h>
#include <stdio.h>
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

static bool take(struct settings *settings, const char *socket, char *target)
{
    int ends[2];
    if (!child_pipe(ends))
        return false;
    char *const usual[] = {"tmux", "-u", "capture-pane", "-p", "-t", target, NULL};
    char *const chosen[] = {"tmux", "-uS", (char *)socket, "capture-pane",
                            "-p",   "-t",  target,         NULL};
    pid_t child = child_start(socket ? chosen : usual, CHILD_NOWHERE, ends[1]);
    close(ends[1]);

    struct buffer text = {0};
    if (child) {
        if (!read_to_end(ends[0], &text))
            buffer_free(&text);
        child_kill(child);
    }
    close(ends[0]);
    if (text.size == 0)
        return false;

    const struct game *rain = game_find("rain", &(struct error){0});
    settings->games[game_index(rain)].values[option_index(rain->options, "backdrop")] =
        (struct option_value){true, .text = settings_own_text(settings, text.bytes)};
    buffer_free(&text);
    return true;
}

bool tmux_pane_take_own(struct settings *settings)
{
    char *pane = getenv("TMUX_PANE");
    return getenv("TMUX") && pane && take(settings, NULL, pane);
}

bool tmux_pane_take_covered(struct settings *settings, const char *socket)
{
    /* tmux takes a client's terminal as the name of its session. */
    const char *terminal = ttyname(STDIN_FILENO);
    char target[PATH_MAX];
    snprintf(target, sizeof target, "%s:", terminal ? terminal : "");
    return terminal && take(settings, socket, target);
}

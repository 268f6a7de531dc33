/* Runs tmux and collects what it prints. Only tmux knows how its borders and status line look, so
 * for a whole window it is attached for a moment, read-only, to a terminal of our own. */
#include "tmux_capture.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/child.h"
#include "ttycade/core/clock.h"

#define TIMEOUT_US (2 * SECOND)

/* A status line's #(commands) run anew for each client, and are drawn as they finish. */
#define STATUS_COMMANDS_US (100 * MILLISECOND)

enum { MAX_WORDS = 16 };

/* `command` ends with NULL, and `socket` is NULL for the usual one. */
static pid_t start(const char *socket, const char *const *command, int input, int output)
{
    const char *words[MAX_WORDS] = {"env", "TERM=xterm-256color", "tmux", "-u", "-S", socket};
    for (int count = socket ? 6 : 4; *command; count++)
        words[count] = *command++;
    return child_start((char *const *)words, input, output);
}

/* Returns how many bytes have come: 0 at the end, and -1 if it is too late or cannot be read. */
static ssize_t read_more(int input, int64_t deadline_us, struct buffer *text)
{
    char chunk[4096];
    int wait_ms = clock_timeout_ms(deadline_us);
    if (wait_ms == 0 || poll(&(struct pollfd){input, POLLIN}, 1, wait_ms) <= 0)
        return -1;
    ssize_t size = read(input, chunk, sizeof chunk);
    if (size > 0)
        buffer_add(text, chunk, (size_t)size);
    return size;
}

/* Empty if the command fails, or does not end in time. */
static struct buffer output_of(const char *socket, const char *const *command)
{
    struct buffer text = {0};
    int ends[2];
    if (!child_pipe(ends))
        return text;
    pid_t child = start(socket, command, CHILD_NOWHERE, ends[1]);
    close(ends[1]);
    ssize_t size = 1;
    for (int64_t deadline_us = clock_now_us() + TIMEOUT_US; size > 0;)
        size = read_more(ends[0], deadline_us, &text);
    if (size < 0)
        buffer_free(&text);
    if (child)
        child_kill(child);
    close(ends[0]);
    return text;
}

/* tmux ends a synchronised update in one of two ways, by its version. */
static bool has_whole_frame(const struct buffer *drawn)
{
    return drawn->size > 0 &&
           (strstr(drawn->bytes, "\033[?2026l") || strstr(drawn->bytes, "\033P=2s"));
}

/* Empty if it draws nothing in time. */
static struct buffer drawing_of(const char *socket, const char *target, const struct winsize *size)
{
    const char *const attach[] = {
        "-T", "256,RGB,sync,strikethrough,overline", "attach-session", "-Ert", target, NULL};
    struct buffer drawn = {0};
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (master < 0)
        return drawn;
    fcntl(master, F_SETFD, FD_CLOEXEC);
    const char *name = grantpt(master) == 0 && unlockpt(master) == 0 ? ptsname(master) : NULL;
    int slave = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
    bool is_sized = slave >= 0 && ioctl(slave, TIOCSWINSZ, size) == 0;
    pid_t child = is_sized ? start(socket, attach, slave, CHILD_NOWHERE) : 0;
    if (slave >= 0)
        close(slave);

    int64_t deadline_us = clock_now_us() + TIMEOUT_US;
    while (child && !has_whole_frame(&drawn) && read_more(master, deadline_us, &drawn) > 0)
        continue;
    if (!has_whole_frame(&drawn))
        buffer_free(&drawn);
    deadline_us = clock_now_us() + STATUS_COMMANDS_US;
    while (drawn.size > 0 && read_more(master, deadline_us, &drawn) > 0)
        continue;
    if (child)
        child_kill(child);
    close(master);
    return drawn;
}

/* In a backdrop, these controls end lines and overstrike. From tmux they only move the cursor. */
static struct buffer window_of(const char *socket, const char *target)
{
    struct buffer text = {0};
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0)
        return text;
    struct buffer drawn = drawing_of(socket, target, &size);
    if (drawn.size > 0)
        buffer_format(&text, "\033[8;%d;%dt", size.ws_row, size.ws_col);
    for (size_t i = 0; i < drawn.size; i++) {
        char byte = drawn.bytes[i];
        buffer_add_text(&text, byte == '\r'   ? "\033[G"
                               : byte == '\n' ? "\033D"
                               : byte == '\b' ? "\033[D"
                                              : (char[]){byte, '\0'});
    }
    buffer_free(&drawn);
    return text;
}

/* tmux shifts to the second character set for lines, without saying that it has them. */
static struct buffer pane_of(const char *socket, const char *target)
{
    struct buffer pane = output_of(socket, (const char *[]){"capture-pane", "-epNt", target, NULL});
    if (pane.size == 0) /* before 3.1 */
        pane = output_of(socket, (const char *[]){"capture-pane", "-ept", target, NULL});
    struct buffer text = {0};
    if (pane.size > 0)
        buffer_format(&text, "\033)0%s", pane.bytes);
    buffer_free(&pane);
    return text;
}

/* Frees the text. */
static bool set_backdrop(struct settings *settings, struct buffer text)
{
    if (text.size == 0)
        return false;
    const struct game *rain = game_find("rain", &(struct error){0});
    settings->games[game_index(rain)].values[option_index(rain->options, "backdrop")] =
        (struct option_value){true, .text = settings_own_text(settings, text.bytes)};
    buffer_free(&text);
    return true;
}

bool tmux_take_own_pane(struct settings *settings)
{
    const char *pane = getenv("TMUX_PANE");
    return getenv("TMUX") && pane && set_backdrop(settings, pane_of(NULL, pane));
}

bool tmux_take_covered_window(struct settings *settings, const char *socket)
{
    /* The client that we attach has no terminal as its output, so if a hook locks that one too, it
     * ends here. */
    const char *terminal = ttyname(STDOUT_FILENO);
    if (!terminal)
        return false;

    /* tmux takes a client's terminal as the name of its session. */
    char target[PATH_MAX];
    snprintf(target, sizeof target, "%s:", terminal);

    /* Before 3.2, tmux cannot be told what our terminal can do. */
    return set_backdrop(settings, window_of(socket, target)) ||
           set_backdrop(settings, pane_of(socket, target));
}

/* Starts tmux: for one command, to hold a pane's permission, or to print reports. */
#include "tmux_command.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ttycade/core/child.h"
#include "ttycade/core/clock.h"

#define FIRST_POLL_US (3 * MILLISECOND)
#define REPORT_LATENESS_US (20 * MILLISECOND)

enum { PATIENCE_MS = 1000, POLL_MS = 2 };

pid_t tmux_command_start(struct tmux_target target, char **words, int input, int output)
{
    /* The tmux in PATH may be of another version than the server, which would refuse it. */
    char program[32];
    snprintf(program, sizeof program, "/proc/%d/exe", (int)target.server);
    words[0] = access(program, X_OK) == 0 ? program : "tmux";
    pid_t child = child_start(words, input, output);
    words[0] = NULL;
    return child;
}

void tmux_command_wait(pid_t child)
{
    for (int waited_ms = 0; child && waited_ms < PATIENCE_MS && waitpid(child, NULL, WNOHANG) == 0;
         waited_ms += POLL_MS)
        poll(NULL, 0, POLL_MS);
}

void tmux_permission_take(struct tmux_permission *permission, struct tmux_target target,
                          const char *value)
{
    int ends[2];
    if (permission->child || !child_pipe(ends))
        return;
    char pane[16];
    snprintf(pane, sizeof pane, "-t%%%d", target.pane);
    // clang-format off
    char *words[] = {NULL,
        "set-option", "-po", pane, "allow-passthrough", (char *)value, ";",
        "source-file", "-", ";",
        "set-option", "-pu", pane, "allow-passthrough", NULL};
    // clang-format on
    *permission = (struct tmux_permission){
        tmux_command_start(target, words, ends[0], CHILD_NOWHERE), ends[1]};
    close(ends[0]);
    if (!permission->child)
        close(ends[1]);
}

void tmux_permission_return(struct tmux_permission *permission)
{
    if (!permission->child)
        return;
    close(permission->pipe);
    tmux_command_wait(permission->child);
    permission->child = 0;
}

/* tmux takes a command line of at most 16 kB. */
enum { SERIES_LENGTH = 20, MAX_WORDS = 16 * SERIES_LENGTH };

struct command_line {
    char *words[MAX_WORDS];
    int count;
};

static void add_command(struct command_line *line, const char *const *words)
{
    line->words[line->count++] = ";"; /* or, at the front, room for the program */
    for (; *words; words++)
        line->words[line->count++] = (char *)*words;
}

static void start(struct tmux_query *query, struct tmux_target target, int64_t interval_us,
                  bool redraws, int64_t now_us)
{
    int ends[2];
    if (query->child || !child_pipe(ends))
        return;
    struct buffer client_format = {0};
    tmux_report_add_client_format(target.pane, &client_format);
    char delay[32];
    char pane[16] = "-t:"; /* the current window */
    snprintf(delay, sizeof delay, "-d%de-3", (int)(interval_us / MILLISECOND));
    if (target.pane >= 0)
        snprintf(pane, sizeof pane, "-t%%%d", target.pane);

    struct command_line line = {0};
    for (int i = 0; i < (interval_us ? SERIES_LENGTH : 1); i++) {
        add_command(&line, (const char *[]){"list-clients", "-F", client_format.bytes, NULL});
        add_command(&line, (const char *[]){"display-message", "-p", pane, TMUX_PANE_FORMAT, NULL});
        if (interval_us) /* with nothing to run, it only waits */
            add_command(&line, (const char *[]){"run-shell", delay, NULL});
    }
    if (redraws) { /* the last two are one command's name in different releases */
        add_command(&line, (const char *[]){"refresh-client", NULL});
        add_command(&line, (const char *[]){"send-keys", pane, "-X", "refresh-from-pane", NULL});
        add_command(&line, (const char *[]){"send-keys", pane, "-X", "refresh-now", NULL});
    }
    *query = (struct tmux_query){tmux_command_start(target, line.words, CHILD_NOWHERE, ends[1]),
                                 interval_us, .output = ends[0], .heard_us = now_us};
    buffer_free(&client_format);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    close(ends[1]);
    if (!query->child)
        close(ends[0]);
}

void tmux_query_start(struct tmux_query *query, struct tmux_target target, int64_t interval_us,
                      int64_t now_us)
{
    start(query, target, interval_us, false, now_us);
}

void tmux_query_start_redraw(struct tmux_query *query, struct tmux_target target, int64_t now_us)
{
    start(query, target, 0, true, now_us);
}

/* Output may be piped, as doctor's often is. */
static const char *our_tty(void)
{
    const char *name = ttyname(STDOUT_FILENO);
    name = name ? name : ttyname(STDIN_FILENO);
    return name ? name : "";
}

bool tmux_query_check(struct tmux_query *query, struct tmux_report *report, int64_t now_us)
{
    if (!query->child)
        return false;
    char bytes[1024];
    ssize_t size;
    int count = 0;
    while ((size = read(query->output, bytes, sizeof bytes)) > 0) {
        buffer_add(&query->text, bytes, (size_t)size);
        count += tmux_report_read(report, &query->text, our_tty());
    }
    query->report_count += count;
    query->heard_us = count ? now_us : query->heard_us;
    if (size == 0)
        tmux_query_stop(query);
    return count > 0;
}

int64_t tmux_query_deadline_us(const struct tmux_query *query, int64_t now_us)
{
    if (!query->child)
        return NEVER;
    int64_t due_us = query->heard_us + (query->report_count ? query->interval_us : 0);
    int64_t lateness_us = query->report_count ? REPORT_LATENESS_US : FIRST_POLL_US;
    return later(now_us, due_us) + later(lateness_us, (now_us - due_us) / 2);
}

void tmux_query_stop(struct tmux_query *query)
{
    if (!query->child)
        return;
    child_kill(query->child);
    close(query->output);
    buffer_free(&query->text);
    query->child = 0;
}

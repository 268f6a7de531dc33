/* Starts tmux, and holds a pane's permission to pass images through. */
#include "tmux_command.h"

#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ttycade/core/child.h"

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

/* Running tmux, on the server and the pane that we are in. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

struct tmux_target {
    pid_t server; /* 0 if it is not known */
    int pane;     /* -1 if it is not known */
};

/* As child_start(). `words[0]` is filled in with the program. */
pid_t tmux_command_start(struct tmux_target target, char **words, int input, int output);

/* Waits, though not for long, until it has ended. `child` may be 0. */
void tmux_command_wait(pid_t child);

/* Passthrough, allowed for one pane. A tmux process waits for the end of a pipe from us and then
 * puts the option back, so that happens however we end. A zeroed struct holds none. */
struct tmux_permission {
    pid_t child;
    int pipe;
};

/* `value` is for allow-passthrough. A pane that has a value of its own is left as it is. */
void tmux_permission_take(struct tmux_permission *permission, struct tmux_target target,
                          const char *value);

/* Waits, though not for long, until the option is back. */
void tmux_permission_return(struct tmux_permission *permission);

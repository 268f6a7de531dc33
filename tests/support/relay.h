/* A process on loopback that carries one TCP connection over a simulated link. It takes in all that
 * it is offered, as the buffers of a real path do, so the whole backlog is there to be measured. */
#pragma once

#include "support/pty.h"
#include "support/simulated_link.h"
#include "support/sshd.h"

/* In memory that the relay shares. */
struct relay {
    struct shape shape;     /* of both directions; change it at any time */
    _Atomic int64_t queued; /* the server's bytes that are waiting for the bottleneck */
    int port;
    pid_t pid;
};

/* It starts as a perfect link. */
struct relay *relay_start(const struct sshd *sshd);

/* Runs a command on a terminal at the far end, through ssh and the relay. The link takes its shape
 * after the login, before the command starts. */
struct pty *relay_run(struct relay *relay, const struct sshd *sshd, struct shape shape,
                      struct pty_features features, const char *command);

/* Drops the connection, if it is still up. */
void relay_stop(struct relay *relay);

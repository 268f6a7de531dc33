/* A process on loopback that carries one TCP connection over a simulated link. */
#pragma once

#include "support/pty.h"
#include "support/simulated_link.h"
#include "support/sshd.h"

/* In memory that the relay shares. */
struct relay {
    struct shape shape;     /* of both directions; change it at any time */
    _Atomic int64_t queued; /* the server's bytes that are waiting for the bottleneck */
    _Atomic int64_t carried_down, carried_up; /* bytes delivered to the client, and to the server */
    bool is_unbuffered;
    int port;
    pid_t pid;
};

/* It starts as a perfect link. It takes in all that it is offered, so that the server's socket
 * shows nothing of the backlog. */
struct relay *relay_start(const struct sshd *sshd);

/* This one takes in little more than it can carry, so that the backlog waits unacknowledged in the
 * server's socket, as it does on a real path. */
struct relay *relay_start_unbuffered(const struct sshd *sshd);

/* Runs a command on a terminal at the far end, through ssh and the relay. The link takes its shape
 * after the login, before the command starts. */
struct pty *relay_run(struct relay *relay, const struct sshd *sshd, struct shape shape,
                      struct pty_features features, const char *command);
struct pty *relay_run_on(struct relay *relay, const struct sshd *sshd, struct shape shape,
                         struct pty_options options, const char *command);

/* Drops the connection, if it is still up. */
void relay_stop(struct relay *relay);

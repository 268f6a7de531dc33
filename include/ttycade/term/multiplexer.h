/* Looks past a multiplexer on this machine to the client that the player has attached: the ssh
 * connection that it came by, and the terminal that it runs in. Nothing is sent through the
 * multiplexer, whose replies could land in another pane. */
#pragma once

#include "ttycade/term/probe.h"
#include "ttycade/term/ssh_socket.h"

struct multiplexer;

struct multiplexer_client {
    int pid; /* 0 if none was found */
    bool is_remote;
    struct ssh_socket ssh; /* if it is remote */
    struct outer_terminal outer;
};

/* `probe` tells which multiplexer has answered. tmux is run to ask it, if `may_run_programs`. */
struct multiplexer *multiplexer_open(const struct probe *probe, bool may_run_programs,
                                     int64_t now_us);
void multiplexer_close(struct multiplexer *multiplexer);

/* Notices a client that has attached or gone. It is cheap, and may be called at every wake-up. */
void multiplexer_update(struct multiplexer *multiplexer, int64_t now_us);

/* Call on a key press. Of several clients, the one that has just typed is the player's. */
void multiplexer_notice_key(struct multiplexer *multiplexer, int64_t now_us);

const struct multiplexer_client *multiplexer_client(const struct multiplexer *multiplexer);

/* Whether tmux has been asked about its client, and has yet to answer. */
bool multiplexer_is_asking(const struct multiplexer *multiplexer);

/* When to update again, while tmux's answer is awaited; otherwise NEVER. */
int64_t multiplexer_deadline_us(const struct multiplexer *multiplexer, int64_t now_us);

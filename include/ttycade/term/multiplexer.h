/* Looks past a multiplexer on this machine to the client that the player has attached, and the ssh
 * connection that it came by. */
#pragma once

#include <sys/types.h>

#include "ttycade/term/ssh_socket.h"

struct multiplexer;

struct multiplexer_client {
    int pid; /* 0 if none was found */
    bool is_remote;
    struct ssh_socket ssh; /* if it is remote */
};

struct multiplexer *multiplexer_open(int64_t now_us);
void multiplexer_close(struct multiplexer *multiplexer);

/* Notices a client that has attached or gone. It is cheap, and may be called at every wake-up. */
void multiplexer_update(struct multiplexer *multiplexer, int64_t now_us);

/* Call on a key press. Of several clients, the one that has just typed is the player's. */
void multiplexer_notice_key(struct multiplexer *multiplexer, int64_t now_us);

const struct multiplexer_client *multiplexer_client(const struct multiplexer *multiplexer);

/* The process of the multiplexer that we run in; 0 if it was not found. */
pid_t multiplexer_server(const struct multiplexer *multiplexer);

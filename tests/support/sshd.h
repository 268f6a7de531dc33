/* A real OpenSSH server on a free loopback port, with throwaway keys in ./sshd/. The client
 * and the server are the first in PATH.
 *
 * Its one visitor is the user who runs the tests, with the current folder as HOME and a UTF-8
 * locale. The server's PATH is its own, so commands name the program as TTYCADE_PATH. */
#pragma once

#include <netinet/in.h>
#include <sys/types.h>

struct sshd {
    int port;

    /* "ssh OPTIONS HOST", for sh. Add more options, then a command: "exec %s -t blocks". */
    char ssh[256];

    /* Private. */
    pid_t supervisor;
    int stop_pipe;
};

/* `config` is more of sshd_config, or "". It wins over our settings, and may hold Match blocks.
 * Skips the test if OpenSSH is not installed. The log is sshd/log. */
struct sshd sshd_start(const char *config);

/* The server also stops when this process ends, as after a failed test. */
void sshd_stop(struct sshd *sshd);

struct sockaddr_in loopback_address(int port);

/* A socket listening on a free loopback port. */
int loopback_listen(int *port);

/* A connected socket, or -1. */
int loopback_connect(int port);

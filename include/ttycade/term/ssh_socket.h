/* The server's socket of an ssh connection, watched from outside. Linux lets any user read how much
 * a socket has sent and how much of that has arrived. Elsewhere none is ever found. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct ssh_socket {
    int family;
    uint16_t server_port, client_port; /* all four in network order */
    uint32_t server_address[4], client_address[4];
};

struct ssh_socket_state {
    int64_t written, delivered; /* totals, in bytes */
    int64_t round_trip_us;      /* the shortest seen */
    int64_t silent_us;          /* since the client last sent any data */
};

/* From a value of SSH_CONNECTION, which it cuts up. */
bool ssh_socket_parse(char *connection, struct ssh_socket *ssh);

/* False if the connection is gone, or the system does not tell. */
bool ssh_socket_read(const struct ssh_socket *ssh, struct ssh_socket_state *state);

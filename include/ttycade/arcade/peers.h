/* What anything that talks to other processes needs of the main loop. Zeroed, nothing. */
#pragma once

#include <poll.h>
#include <stddef.h>
#include <stdint.h>

enum { PEERS_MAX_SOCKETS = 128 };

struct peers {
    const struct pollfd *sockets; /* when one is ready, advance and redraw; valid until next time */
    size_t count;
    int64_t due_us; /* unless 0: advance by then, even if the terminal cannot take a frame */
};

/* Waiting for descriptors, one of which may be /dev/tty. */
#pragma once

#include <poll.h>
#include <stddef.h>
#include <stdint.h>

/* Like poll(), which macOS cannot use on /dev/tty. A hang-up may show only as POLLIN or POLLOUT,
 * and then as a failure to read or write. It is safe in a signal handler. */
int wait_for_descriptors(struct pollfd *watched, size_t count, int64_t deadline_us);

/* poll()'s interface, over select(). */
#include "terminal_parts.h"

#include <sys/select.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/geometry.h"

int wait_for_descriptors(struct pollfd *watched, size_t count, int64_t deadline_us)
{
    int timeout_ms = clock_timeout_ms(deadline_us);
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    int highest = -1;
    for (size_t i = 0; i < count; i++) {
        int fd = watched[i].fd;
        if (fd >= FD_SETSIZE)
            return poll(watched, (nfds_t)count, timeout_ms);
        if (fd >= 0 && watched[i].events & POLLIN)
            FD_SET(fd, &readable);
        if (fd >= 0 && watched[i].events & POLLOUT)
            FD_SET(fd, &writable);
        highest = max_int(highest, fd);
    }
    struct timeval timeout = {timeout_ms / 1000, timeout_ms % 1000 * MILLISECOND};
    int ready = select(highest + 1, &readable, &writable, NULL, timeout_ms < 0 ? NULL : &timeout);
    for (size_t i = 0; i < count; i++) {
        int fd = watched[i].fd;
        bool is_known = ready > 0 && fd >= 0;
        watched[i].revents = (short)((is_known && FD_ISSET(fd, &readable) ? POLLIN : 0) |
                                     (is_known && FD_ISSET(fd, &writable) ? POLLOUT : 0));
    }
    return ready;
}

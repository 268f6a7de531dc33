/* Takes the place of the C library's time(). */
#include "support/wall_clock.h"

static _Atomic time_t stopped_at;

void wall_clock_set(time_t moment)
{
    stopped_at = moment;
}

time_t time(time_t *result) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    struct timespec now = {.tv_sec = stopped_at};
    if (now.tv_sec == 0)
        clock_gettime(CLOCK_REALTIME, &now);
    if (result)
        *result = now.tv_sec;
    return now.tv_sec;
}

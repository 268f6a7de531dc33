/* The real clock. */
#include "ttycade/core/clock.h"

#include <limits.h>
#include <time.h>
#include <unistd.h>

#include "ttycade/core/geometry.h"
#include "ttycade/core/random.h"

int64_t clock_now_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

int clock_timeout_ms(int64_t deadline_us)
{
    if (deadline_us == NEVER)
        return -1;
    int64_t left_us = later(0, deadline_us - clock_now_us());
    return (int)min_int64((left_us + MILLISECOND - 1) / MILLISECOND, INT_MAX);
}

uint64_t clock_entropy(void)
{
    return hash_add(hash_add(hash_add(HASH_START, time(NULL)), clock_now_us()), getpid());
}

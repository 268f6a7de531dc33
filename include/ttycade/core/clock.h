/* Time, in microseconds. It is passed in as an argument: only the outermost loops read a clock. */
#pragma once

#include <stdint.h>

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)

/* As a deadline: there is nothing to wake up for. */
#define NEVER INT64_MAX

/* Monotonic, from an arbitrary start. */
int64_t clock_now_us(void);

/* For poll(): the milliseconds until a deadline, rounded up; -1 for NEVER. */
int clock_timeout_ms(int64_t deadline_us);

/* A number that differs from call to call and from process to process, for seeds and ids. */
uint64_t clock_entropy(void);

static inline int64_t earlier(int64_t a_us, int64_t b_us)
{
    return a_us < b_us ? a_us : b_us;
}

static inline int64_t later(int64_t a_us, int64_t b_us)
{
    return a_us > b_us ? a_us : b_us;
}

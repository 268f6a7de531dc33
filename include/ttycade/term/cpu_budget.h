/* Holds this process to a share of one core, whatever it is asked to do. */
#pragma once

#include <stdint.h>

/* A zeroed struct starts with a second of CPU time in hand, which is also the most it saves up. */
struct cpu_budget {
    int64_t used_us; /* of CPU time, at the last call */
    int64_t paid_us; /* when the share will have made up for all of that */
};

/* `used_us` is all the CPU time used so far. Returns how long to sleep, which is mostly 0. */
int64_t cpu_budget_charge(struct cpu_budget *budget, int percent, int64_t used_us, int64_t now_us);

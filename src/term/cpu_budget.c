/* A token bucket of CPU time. */
#include "ttycade/term/cpu_budget.h"

#include "ttycade/core/clock.h"

#define SAVINGS_US SECOND

int64_t cpu_budget_charge(struct cpu_budget *budget, int percent, int64_t used_us, int64_t now_us)
{
    budget->paid_us = later(budget->paid_us, now_us) + (used_us - budget->used_us) * 100 / percent;
    budget->used_us = used_us;
    return later(0, budget->paid_us - now_us - SAVINGS_US * 100 / percent);
}

/* A process that never stops working, on a virtual clock. */
#include "ttycade/term/cpu_budget.h"

#include "support/test.h"
#include "ttycade/core/clock.h"

/* Returns the CPU time that a minute of asking for `work_us` in every 10 ms was given. */
static int64_t used_in_a_minute(int64_t work_us)
{
    struct cpu_budget budget = {0};
    int64_t used_us = 0;
    for (int64_t now_us = 1000 * SECOND; now_us < 1060 * SECOND; now_us += 10 * MILLISECOND) {
        used_us += work_us;
        now_us += cpu_budget_charge(&budget, 25, used_us, now_us + work_us);
    }
    return used_us;
}

TEST(light_work_never_waits)
{
    assert_int_equal(used_in_a_minute(2 * MILLISECOND), 12 * SECOND);
}

TEST(heavy_work_gets_its_share_and_one_second_more)
{
    assert_in_range(used_in_a_minute(10 * MILLISECOND), 15900 * MILLISECOND, 16100 * MILLISECOND);
}

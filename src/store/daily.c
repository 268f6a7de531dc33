/* Dates as seeds. */
#include "ttycade/store/daily.h"

#include <stdio.h>
#include <time.h>

#include "ttycade/core/text.h"

enum { EARLIEST_SEED = 19700101 };

static uint64_t seed_of(const struct tm *day)
{
    return (uint64_t)(day->tm_year + 1900) * 10000 + (uint64_t)(day->tm_mon + 1) * 100 +
           (uint64_t)day->tm_mday;
}

static uint64_t seed_at(time_t time)
{
    struct tm day = {0};
    gmtime_r(&time, &day);
    return seed_of(&day);
}

static time_t midnight_of(uint64_t seed)
{
    return timegm(&(struct tm){.tm_year = (int)(seed / 10000 % 10000) - 1900,
                               .tm_mon = (int)(seed / 100 % 100) - 1,
                               .tm_mday = (int)(seed % 100)});
}

uint64_t daily_seed_today(void)
{
    return seed_at(time(NULL));
}

int daily_seconds_left(void)
{
    enum { SECONDS_A_DAY = 24 * 60 * 60 };
    return SECONDS_A_DAY - (int)(time(NULL) % SECONDS_A_DAY);
}

uint64_t daily_seed_before(uint64_t seed)
{
    return seed_at(midnight_of(seed) - 1);
}

struct daily_names daily_names(uint64_t seed)
{
    struct daily_names names = {""};
    struct tm day = {0};
    gmtime_r(&(time_t){midnight_of(seed)}, &day);
    strftime(names.date, sizeof names.date, "%Y-%m-%d", &day);
    char month[16] = "";
    strftime(month, sizeof month, "%B", &day);
    snprintf(names.brief, sizeof names.brief, "%d %.3s", day.tm_mday, month);
    snprintf(names.words, sizeof names.words,
             seed / 10000 == daily_seed_today() / 10000 ? "%d %s" : "%d %s %.4s", day.tm_mday,
             month, names.date);
    return names;
}

bool daily_seed_parse(const char *text, uint64_t *seed)
{
    struct tm day = {0};
    const char *rest = strptime(text, "%Y-%m-%d", &day);
    if (text_is(text, "today"))
        *seed = daily_seed_today();
    else if (text_is(text, "yesterday"))
        *seed = daily_seed_before(daily_seed_today());
    else if (rest && !*rest)
        *seed = seed_of(&day);
    else if (!text_to_u64(text, seed))
        return false;
    return *seed >= EARLIEST_SEED && seed_at(midnight_of(*seed)) == *seed;
}

/* Dates as seeds, and the streak, which is remembered as "SEED DAYS". */
#include "ttycade/store/daily.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <time.h>

#include "ttycade/core/text.h"
#include "ttycade/store/remembered.h"

enum { SECONDS_A_DAY = 24 * 60 * 60 };

uint64_t daily_seed_today(void)
{
    struct tm today = {0};
    gmtime_r(&(time_t){time(NULL)}, &today);
    return (uint64_t)(today.tm_year + 1900) * 10000 + (uint64_t)(today.tm_mon + 1) * 100 +
           (uint64_t)today.tm_mday;
}

static time_t midnight_of(uint64_t seed)
{
    return timegm(&(struct tm){.tm_year = (int)(seed / 10000 % 10000) - 1900,
                               .tm_mon = (int)(seed / 100 % 100) - 1,
                               .tm_mday = (int)(seed % 100)});
}

struct daily_names daily_names(uint64_t seed)
{
    struct daily_names names = {""};
    struct tm day = {0};
    gmtime_r(&(time_t){midnight_of(seed)}, &day);
    strftime(names.date, sizeof names.date, "%Y-%m-%d", &day);
    strftime(names.label, sizeof names.label, "Daily %d %b", &day);
    return names;
}

struct streak {
    char key[REMEMBERED_SIZE];
    int days;
    int64_t days_since; /* from its last day to the one asked about */
};

static struct streak read_streak(const char *player_folder, const char *game, uint64_t seed)
{
    struct streak streak = {.days_since = INT_MAX};
    char value[REMEMBERED_SIZE];
    char *rest = value;
    uint64_t last;
    snprintf(streak.key, sizeof streak.key, "streak-%s", game);
    if (remembered_get(player_folder, streak.key, value) && text_to_u64(text_word(&rest), &last) &&
        text_to_int(rest, 1, INT_MAX - 1, &streak.days))
        streak.days_since = (midnight_of(seed) - midnight_of(last)) / SECONDS_A_DAY;
    return streak;
}

int daily_streak(const char *player_folder, const char *game, uint64_t seed)
{
    struct streak streak = read_streak(player_folder, game, seed);
    return streak.days_since <= 1 ? streak.days : 0;
}

void daily_played(const char *player_folder, const char *game, uint64_t seed)
{
    struct streak streak = read_streak(player_folder, game, seed);
    char value[REMEMBERED_SIZE];
    snprintf(value, sizeof value, "%" PRIu64 " %d", seed,
             streak.days_since == 1 ? streak.days + 1 : 1);
    if (streak.days_since > 0)
        remembered_set(player_folder, streak.key, value);
}

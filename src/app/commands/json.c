/* Printing JSON. */
#include "json.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

void json_add_exact(cJSON *object, const char *name, uint64_t value)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, value);
    cJSON_AddRawToObject(object, name, digits);
}

struct safe_text json_date(int64_t time)
{
    struct safe_text date = {""};
    struct tm calendar;
    if (gmtime_r(&(time_t){(time_t)time}, &calendar))
        strftime(date.text, sizeof date.text, "%Y-%m-%dT%H:%M:%SZ", &calendar);
    return date;
}

void json_print(cJSON *json)
{
    char *text = cJSON_PrintUnformatted(json);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(json);
}

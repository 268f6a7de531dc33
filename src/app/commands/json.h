/* What the commands that print JSON need beyond cJSON. */
#pragma once

#include <cJSON.h>
#include <stdint.h>

#include "ttycade/core/safe_text.h"

/* cJSON holds numbers as doubles, which would round a large seed. */
void json_add_exact(cJSON *object, const char *name, uint64_t value);

/* Seconds since 1970, as in "2026-12-25T10:00:00Z"; "" if they are beyond any calendar. */
struct safe_text json_date(int64_t time);

/* Prints it on one line, and frees it. */
void json_print(cJSON *json);

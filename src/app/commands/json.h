/* What the commands that print JSON need beyond cJSON. */
#pragma once

#include <cJSON.h>
#include <stdint.h>

/* cJSON holds numbers as doubles, which would round a large seed. */
void json_add_exact(cJSON *object, const char *name, uint64_t value);

/* Prints it on one line, and frees it. */
void json_print(cJSON *json);

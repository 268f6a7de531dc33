/* The kinds of value that a setting can have. A failure says what was expected. */
#pragma once

#include <stdint.h>

#include "ttycade/core/error.h"

/* For a file that a value names. */
enum { VALUE_MAX_FILE_BYTES = 1 << 20 };

/* An index into `names`, which end with NULL; AUTOMATIC for "auto". */
bool value_to_choice(const char *value, const char *const *names, int *choice, struct error *error);
bool value_to_flag(const char *value, bool *flag, struct error *error);
bool value_to_count(const char *value, int most, int *count, struct error *error);
bool value_to_time(const char *value, int64_t *time_us, struct error *error);

/* Each frees the old text and keeps a copy of the new, or NULL if that is empty. Always true. */
bool value_keep_text(const char *value, char **text);
bool value_keep_path(const char *value, char **path);

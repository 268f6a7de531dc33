/* Reading the kinds of value that settings have. */
#include "values.h"

#include <stdlib.h>

#include "settings.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

bool value_to_choice(const char *value, const char *const *names, int *choice, struct error *error)
{
    struct buffer valid = {0};
    int index = 0;
    for (; names[index] && !text_is(value, names[index]); index++)
        buffer_format(&valid, "%s, ", names[index]);
    bool ok = names[index] || text_is(value, "auto") ||
              error_set(error, "'%s' is not one of %sauto", value, valid.bytes);
    if (ok)
        *choice = names[index] ? index : AUTOMATIC;
    buffer_free(&valid);
    return ok;
}

bool value_to_flag(const char *value, bool *flag, struct error *error)
{
    return text_to_bool(value, flag) || error_set(error, "'%s' is not yes or no", value);
}

bool value_to_count(const char *value, int most, int *count, struct error *error)
{
    return text_to_int(value, 1, most, count) ||
           error_set(error, "'%s' is not a number from 1 to %d", value, most);
}

bool value_to_time(const char *value, int64_t *time_us, struct error *error)
{
    return (text_to_duration(value, time_us) && *time_us > 0) ||
           error_set(error, "'%s' is not a time, such as 90, 500ms, 30s or 5m", value);
}

bool value_keep_text(const char *value, char **text)
{
    free(*text);
    *text = *value ? memory_copy_text(value) : NULL;
    return true;
}

/* No shell expands the "~/" in a config file or after "--art=". */
bool value_keep_path(const char *value, char **path)
{
    struct buffer whole = {0};
    bool is_at_home = text_starts_with(value, "~/") && getenv("HOME");
    buffer_format(&whole, "%s%s", is_at_home ? getenv("HOME") : "", value + is_at_home);
    value_keep_text(whole.bytes, path);
    buffer_free(&whole);
    return true;
}

/* Reads and describes each type of option. */
#include "ttycade/core/option.h"

#include <stdio.h>
#include <string.h>

#include "ttycade/core/text.h"

static bool parse_choice(const struct option_spec *option, const char *text, int *choice,
                         struct error *error)
{
    *choice = AUTOMATIC;
    if (option->has_auto && text_is(text, "auto"))
        return true;
    for (*choice = 0; option->choices[*choice]; ++*choice)
        if (text_is(text, option->choices[*choice]))
            return true;
    struct buffer valid = {0};
    for (int i = 0; option->choices[i]; i++)
        buffer_format(&valid, "%s%s", i ? ", " : "", option->choices[i]);
    error_set(error, "'%s' is not one of %s%s", text, valid.bytes,
              option->has_auto ? ", auto" : "");
    buffer_free(&valid);
    return false;
}

static bool parse_time(const struct option_spec *option, const char *text, int64_t *time_us,
                       struct error *error)
{
    bool is_on = true;
    bool is_time = text_to_duration(text, time_us);
    bool is_never = is_time ? *time_us == 0
                            : text_is(text, "never") || text_is(text, "none") ||
                                  (text_to_bool(text, &is_on) && !is_on);
    if (is_never)
        *time_us = LONGEST_DURATION_US;
    return (is_never ? option->may_be_never : is_time) ||
           error_set(error, "'%s' is not a time, such as 90, 500ms, 30s or 5m", text);
}

bool option_parse(const struct option_spec *option, const char *text, struct option_value *value,
                  struct error *error)
{
    *value = (struct option_value){.is_given = true, .text = text};
    switch (option->type) {
    case OPTION_FLAG:
        value->text = "true";
        return text_to_bool(text, &value->is_given) ||
               error_set(error, "'%s' is not yes or no", text);
    case OPTION_NUMBER:
        value->number = option->high;
        return (option->high_name && text_is(text, option->high_name)) ||
               text_to_int(text, option->low, option->high, &value->number) ||
               error_set(error, "'%s' is not a number from %d to %d", text, option->low,
                         option->high);
    case OPTION_CHOICE:
        return parse_choice(option, text, &value->number, error);
    case OPTION_SIZE:
        return text_to_size(text, option->high, &value->number, &value->height) ||
               error_set(error, "'%s' is not a size, as WxH, up to %dx%d", text, option->high,
                         option->high);
    case OPTION_TIME:
        return parse_time(option, text, &value->time_us, error);
    default:
        return true;
    }
}

const char *option_argument(const struct option_spec *option,
                            char text[static OPTION_ARGUMENT_SIZE])
{
    static const char *const BY_TYPE[] = {
        [OPTION_FLAG] = "",     [OPTION_NUMBER] = "N",  [OPTION_CHOICE] = "",
        [OPTION_SIZE] = "WxH",  [OPTION_TIME] = "TIME", [OPTION_TEXT] = "TEXT",
        [OPTION_PATH] = "FILE", [OPTION_FILE] = "FILE",
    };
    if (option->placeholder)
        return option->placeholder;
    snprintf(text, OPTION_ARGUMENT_SIZE, "%s", option->has_auto ? "auto" : BY_TYPE[option->type]);
    for (int i = 0; option->choices && option->choices[i]; i++) {
        size_t length = strlen(text);
        snprintf(text + length, OPTION_ARGUMENT_SIZE - length, "%s%s", length ? "|" : "",
                 option->choices[i]);
    }
    return text;
}

int option_index(const struct option_spec *options, const char *name)
{
    for (int i = 0; options && options[i].name; i++)
        if (text_is(name, options[i].name))
            return i;
    return -1;
}

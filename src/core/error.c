/* Composing failure messages. */
#include "ttycade/core/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "ttycade/core/text.h"

bool error_set(struct error *error, const char *format, ...)
{
    struct error fresh;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    text_sanitize(fresh.message);
    *error = fresh;
    return false;
}

bool error_at(struct error *error, const char *file, int line, const char *format, ...)
{
    struct error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    return error_set(error, "%s:%d: %s", file, line, cause.message);
}

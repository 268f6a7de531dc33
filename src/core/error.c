/* Composing failure messages, and other lines that must be safe to show. */
#include "ttycade/core/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "ttycade/core/safe_text.h"
#include "ttycade/core/text.h"

VPRINTF_LIKE(1) static struct safe_text format_safely(const char *format, va_list arguments)
{
    struct safe_text line;
    vsnprintf(line.text, sizeof line.text, format, arguments);
    text_sanitize(line.text);
    return line;
}

struct safe_text safe_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct safe_text line = format_safely(format, arguments);
    va_end(arguments);
    return line;
}

bool error_set(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct safe_text line = format_safely(format, arguments);
    va_end(arguments);
    snprintf(error->message, sizeof error->message, "%s", line.text);
    return false;
}

bool error_at(struct error *error, const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct safe_text cause = format_safely(format, arguments);
    va_end(arguments);
    return error_set(error, "%s:%d: %s", file, line, cause.text);
}

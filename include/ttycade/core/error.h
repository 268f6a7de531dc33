/* A failure on its way back to the caller: one line with the cause and, if it can, the fix. */
#pragma once

#include <stdbool.h>

#define UNUSED __attribute__((unused))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define VPRINTF_LIKE(format_at) __attribute__((format(printf, format_at, 0)))

struct error {
    char message[512];
};

/* Always false, so that `return error_set(...)` reads as failing. Control characters and invalid
 * UTF-8 become '?', so a message may quote anything a user supplied. Arguments may point into
 * `error` itself, to add context to it. */
PRINTF_LIKE(2) bool error_set(struct error *error, const char *format, ...);

/* The same, after "FILE:LINE: ". */
PRINTF_LIKE(4)
bool error_at(struct error *error, const char *file, int line, const char *format, ...);

/* False for a zeroed struct. */
static inline bool error_is_set(const struct error *error)
{
    return error->message[0] != '\0';
}

/* Growable bytes. A zeroed struct is empty; once anything is added, a NUL follows the last byte. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#include "ttycade/core/error.h"

struct buffer {
    char *bytes;
    size_t size, capacity;
};

void buffer_add(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_add_base64(struct buffer *buffer, const void *bytes, size_t size);
PRINTF_LIKE(2) void buffer_format(struct buffer *buffer, const char *format, ...);
VPRINTF_LIKE(2)
void buffer_format_list(struct buffer *buffer, const char *format, va_list arguments);

/* Adds a line and its ending, unless the buffer has it already. */
void buffer_add_line_once(struct buffer *buffer, const char *line);

/* Removes bytes from the front. */
void buffer_consume(struct buffer *buffer, size_t size);

/* Empties the buffer but keeps its memory. */
void buffer_clear(struct buffer *buffer);
void buffer_free(struct buffer *buffer);

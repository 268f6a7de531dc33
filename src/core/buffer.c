/* Growable bytes. */
#include "ttycade/core/buffer.h"

#include <nettle/base64.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"

/* Lengthens the buffer, and returns where the new bytes go. */
static char *extend(struct buffer *buffer, size_t size)
{
    buffer->bytes = memory_reserve(buffer->bytes, &buffer->capacity, buffer->size + size + 1, 1);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
    return buffer->bytes + buffer->size - size;
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t size)
{
    char *room = extend(buffer, size);
    if (size > 0)
        memcpy(room, bytes, size);
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_base64(struct buffer *buffer, const void *bytes, size_t size)
{
    char *room = extend(buffer, BASE64_ENCODE_RAW_LENGTH(size));
    if (size > 0)
        base64_encode_raw(room, size, bytes);
}

void buffer_format_list(struct buffer *buffer, const char *format, va_list arguments)
{
    char brief[128];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(brief, sizeof brief, format, arguments);
    size_t size = length > 0 ? (size_t)length : 0;
    if (size < sizeof brief)
        buffer_add(buffer, brief, size);
    else
        vsnprintf(extend(buffer, size), size + 1, format, again);
    va_end(again);
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(buffer, format, arguments);
    va_end(arguments);
}

void buffer_add_line_once(struct buffer *buffer, const char *line)
{
    size_t length = strlen(line);
    for (size_t at = 0; at < buffer->size; at += strcspn(buffer->bytes + at, "\n") + 1)
        if (strncmp(buffer->bytes + at, line, length) == 0 && buffer->bytes[at + length] == '\n')
            return;
    buffer_format(buffer, "%s\n", line);
}

void buffer_consume(struct buffer *buffer, size_t size)
{
    if (size == 0)
        return;
    buffer->size -= size;
    memmove(buffer->bytes, buffer->bytes + size, buffer->size + 1);
}

void buffer_clear(struct buffer *buffer)
{
    buffer_consume(buffer, buffer->size);
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}

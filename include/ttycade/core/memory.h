/* Allocation that cannot fail: every size is bounded by a stated limit, so running out aborts. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. Everything here is released with free(). */
__attribute__((returns_nonnull)) void *memory_new(size_t count, size_t size);

/* Returns `items`, moved if that was needed to make room for `count`. New room is not zeroed. */
void *memory_reserve(void *items, size_t *capacity, size_t count, size_t size);

__attribute__((returns_nonnull)) char *memory_copy_text(const char *text);

/* Lets the system take back the pages of a constant that is built into the program; it reads them
 * in again if they are used. Any other memory would lose its contents. */
void memory_release_constant(const void *constant, size_t size);

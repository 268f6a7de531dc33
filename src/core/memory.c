/* Allocation that cannot fail. */
#include "ttycade/core/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static void *checked(void *memory)
{
    if (!memory) {
        fputs("ttycade: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *memory_reserve(void *items, size_t *capacity, size_t count, size_t size)
{
    if (count <= *capacity)
        return items;
    *capacity = count > *capacity * 2 ? count : *capacity * 2;
    return checked(*capacity > SIZE_MAX / size ? NULL : realloc(items, *capacity * size));
}

char *memory_copy_text(const char *text)
{
    return checked(strdup(text));
}

void memory_release_constant(const void *constant, size_t size)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t before = (page - (uintptr_t)constant % page) % page; /* the first whole page */
    if (size >= before + page)
        madvise((char *)constant + before, (size - before) / page * page, MADV_DONTNEED);
}

/* Finding files in a folder by a pattern. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "ttycade/core/error.h"

struct folder_list {
    struct folder_entry {
        char *path;
        int64_t size, time; /* it was last written at this many seconds since 1970 */
    } * entries;
    size_t count;
};

/* The regular files under `folder` that match a shell pattern, in order of name. */
PRINTF_LIKE(2) struct folder_list folder_find(const char *folder, const char *pattern, ...);

/* As qsort(), on its entries. */
void folder_sort(struct folder_list *list, int (*compare)(const void *, const void *));
void folder_list_free(struct folder_list *list);

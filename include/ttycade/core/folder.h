/* Finding what is in a folder by a pattern. */
#pragma once

#include <stddef.h>

#include "ttycade/core/error.h"

/* A zeroed struct is empty. */
struct folder_list {
    char **paths;
    size_t count;
};

/* The files and folders under `folder` that match a shell pattern, in order of name. */
PRINTF_LIKE(2) struct folder_list folder_find(const char *folder, const char *pattern, ...);
void folder_list_free(struct folder_list *list);

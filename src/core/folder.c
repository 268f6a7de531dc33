/* Lists files, by way of glob(). */
#include "ttycade/core/folder.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/memory.h"

struct folder_list folder_find(const char *folder, const char *pattern, ...)
{
    struct buffer whole = {0};
    for (; *folder; folder++)
        buffer_format(&whole, "%s%c", strchr("*?[\\", *folder) ? "\\" : "", *folder);
    buffer_add_text(&whole, "/");
    va_list arguments;
    va_start(arguments, pattern);
    buffer_format_list(&whole, pattern, arguments);
    va_end(arguments);

    glob_t found = {0};
    glob(whole.bytes, 0, NULL, &found);
    struct folder_list list = {memory_new(found.gl_pathc + 1, sizeof *list.entries)};
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct stat status;
        if (stat(found.gl_pathv[i], &status) == 0 && S_ISREG(status.st_mode))
            list.entries[list.count++] = (struct folder_entry){memory_copy_text(found.gl_pathv[i]),
                                                               status.st_size, status.st_mtime};
    }
    globfree(&found);
    buffer_free(&whole);
    return list;
}

void folder_sort(struct folder_list *list, int (*compare)(const void *, const void *))
{
    qsort(list->entries, list->count, sizeof *list->entries, compare);
}

void folder_list_free(struct folder_list *list)
{
    while (list->count > 0)
        free(list->entries[--list->count].path);
    free(list->entries);
}

/* Lists files, by way of glob(). */
#include "ttycade/core/folder.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/memory.h"

struct folder_list folder_find(const char *folder, const char *pattern, ...)
{
    struct buffer whole = {0};
    for (; *folder && strcmp(folder, "/") != 0; folder++)
        buffer_format(&whole, "%s%c", strchr("*?[\\", *folder) ? "\\" : "", *folder);
    buffer_add_text(&whole, "/");
    va_list arguments;
    va_start(arguments, pattern);
    buffer_format_list(&whole, pattern, arguments);
    va_end(arguments);

    glob_t found = {0};
    glob(whole.bytes, 0, NULL, &found);
    struct folder_list list = {(char **)memory_new(found.gl_pathc + 1, sizeof(char *))};
    for (; list.count < found.gl_pathc; list.count++)
        list.paths[list.count] = memory_copy_text(found.gl_pathv[list.count]);
    globfree(&found);
    buffer_free(&whole);
    return list;
}

void folder_list_free(struct folder_list *list)
{
    while (list->count > 0)
        free(list->paths[--list->count]);
    free((void *)list->paths);
}

/* Reads and writes remembered values. */
#include "ttycade/store/remembered.h"

#include "ttycade/core/file.h"
#include "ttycade/core/text.h"

static struct buffer path_of(const char *folder, const char *key)
{
    struct buffer path = {0};
    buffer_format(&path, "%s/remembered/%s", folder, key);
    return path;
}

bool remembered_get(const char *folder, const char *key, char value[static REMEMBERED_SIZE])
{
    if (!folder)
        return false;
    struct buffer path = path_of(folder, key);
    struct buffer text = {0};
    bool is_there = file_read_text(path.bytes, REMEMBERED_SIZE, &text, &(struct error){0});
    struct lines lines = lines_of(text.bytes);
    const char *line = is_there ? lines_next_filled(&lines) : NULL;
    snprintf(value, REMEMBERED_SIZE, "%s", line ? line : "");
    buffer_free(&path);
    buffer_free(&text);
    return *value != '\0';
}

void remembered_set(const char *folder, const char *key, const char *value)
{
    if (!folder)
        return;
    struct buffer path = path_of(folder, key);
    struct buffer line = {0};
    struct error ignored;
    buffer_format(&line, "%s\n", value);
    if (file_make_parents(path.bytes, &ignored))
        file_write(path.bytes, line.bytes, line.size, &ignored);
    buffer_free(&path);
    buffer_free(&line);
}

/* INI files, by way of inih. */
#include "ttycade/store/config.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

struct reading {
    struct lines lines;
    bool (*take)(void *context, const struct config_entry *entry);
    void *context;
    bool refused;
    int exceeded_limit; /* of a line's length; 0 if none was too long */
};

/* inih gets lines without their indentation, which it would take for a continuation. */
static char *supply_line(char *line, int size, void *stream)
{
    struct reading *reading = stream;
    const char *next = reading->refused ? NULL : lines_next(&reading->lines);
    if (!next)
        return NULL;
    next += strspn(next, " \t");
    if (*next == '#' || *next == ';')
        next = ""; /* a comment may be any length */
    if (snprintf(line, (size_t)size, "%s\n", next) < size)
        return line;
    reading->exceeded_limit = size - 2;
    return NULL;
}

static char *trim_end(char *text)
{
    for (char *end = text + strlen(text); end > text && isblank((unsigned char)end[-1]);)
        *--end = '\0';
    return text;
}

static char *copy_name(const char *text)
{
    char *name = trim_end(memory_copy_text(text + strspn(text, " \t")));
    for (char *letter = name; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return name;
}

/* No value needs quotes, but people put them round paths from habit. */
static char *unquote(char *value)
{
    char *closing = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
    if (closing && closing[1] == '\0') {
        *closing = '\0';
        memmove(value, value + 1, (size_t)(closing - value));
    }
    return value;
}

/* inih ends a value at " ;" only, but people write " # " as well. */
static char *copy_value(const char *text)
{
    char *value = memory_copy_text(text);
    for (char *mark = value; (mark = strchr(mark, '#')); mark++) {
        if (mark > value && isblank((unsigned char)mark[-1]) && isblank((unsigned char)mark[1])) {
            *mark = '\0';
            break;
        }
    }
    return unquote(trim_end(value));
}

static int pass_entry(void *user, const char *section, const char *name, const char *value)
{
    struct reading *reading = user;
    char *copies[] = {copy_name(section), copy_name(name), copy_value(value)};
    struct config_entry entry = {copies[0], copies[1], copies[2], reading->lines.number};
    reading->refused = !reading->take(reading->context, &entry);
    for (size_t i = 0; i < COUNT_OF(copies); i++)
        free(copies[i]);
    return true;
}

bool config_parse(const char *text, const char *path,
                  bool (*take)(void *context, const struct config_entry *entry), void *context,
                  struct error *error)
{
    char *copy = memory_copy_text(text);
    struct reading reading = {.lines = lines_of(copy), .take = take, .context = context};
    int bad_line = ini_parse_stream(supply_line, &reading, pass_entry, &reading);
    free(copy);
    if (reading.refused)
        return false;
    if (bad_line)
        return error_at(error, path, bad_line, "expected 'name = value' or '[section]'");
    return !reading.exceeded_limit ||
           error_at(error, path, reading.lines.number,
                    "the line is too long; the limit is %d bytes", reading.exceeded_limit);
}

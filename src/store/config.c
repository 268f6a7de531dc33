/* INI files, by way of inih. */
#include "ttycade/store/config.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/store/paths.h"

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

static bool is_comment_or_end(const char *rest)
{
    rest += strspn(rest, " \t");
    return *rest == '\0' || *rest == '#';
}

/* No value needs quotes, but people put them round paths from habit, and editors curl them. */
static bool unquote(char *value)
{
    static const char *const PAIRS[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"},
                                           {"„", "“"},   {"”", "”"}, {"«", "»"}};
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        const char *inner = text_starts_with(value, PAIRS[i][0]) ? value + strlen(PAIRS[i][0]) : "";
        char *closing = strstr(inner, PAIRS[i][1]);
        if (closing && is_comment_or_end(closing + strlen(PAIRS[i][1]))) {
            *closing = '\0';
            memmove(value, inner, strlen(inner) + 1);
            return true;
        }
    }
    return false;
}

static bool names_a_file(const char *value)
{
    char *path = path_expand(value);
    bool exists = access(path, F_OK) == 0;
    free(path);
    return exists;
}

/* inih ends a value at " ;" only, but people write " #" as well. Among keys a last '#' is
 * the key of that name, and one in the name of a file that exists is part of the name. */
static char *copy_value(const char *text, bool is_keys)
{
    char *value = memory_copy_text(text);
    if (unquote(value))
        return value;
    for (char *mark = value; (mark = strchr(mark, '#')); mark++) {
        if (mark > value && isblank((unsigned char)mark[-1]) &&
            !(is_keys && (!mark[1] || mark[1] == ',')) && !names_a_file(value)) {
            *mark = '\0';
            break;
        }
    }
    return trim_end(value);
}

static int pass_entry(void *user, const char *section, const char *name, const char *value)
{
    struct reading *reading = user;
    char *copies[] = {copy_name(section), copy_name(name), NULL};
    copies[2] = copy_value(value, text_starts_with(copies[0], "keys"));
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

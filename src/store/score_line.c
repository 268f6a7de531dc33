/* The columns of the score file. The id follows all that matters and has a fixed width, so that a
 * line cut short is no score at all, rather than a wrong one. */
#include "score_line.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "ttycade/core/text.h"

#define DATE_FORMAT "%Y-%m-%dT%H:%M:%SZ"

enum { DATE, GAME, RULES, POINTS, NAME, SEED, ASSISTED, ID, COLUMN_COUNT };
enum { ID_DIGITS = 16 };

/* Copies as many whole characters as fit, with '?' for tabs, escapes and the like. */
static void copy_clean(char *to, size_t size, const char *from)
{
    size_t length = 0;
    while (*from) {
        char character[5];
        size_t more = text_encode(text_next(&from), character);
        if (length + more >= size)
            break;
        memcpy(to + length, character, more);
        length += more;
    }
    to[length] = '\0';
}

static void copy_texts(struct score *score, const char *game, const char *rules, const char *name)
{
    copy_clean(score->game, sizeof score->game, game);
    copy_clean(score->rules, sizeof score->rules, rules);
    copy_clean(score->name, sizeof score->name, name);
}

/* A spreadsheet would take such a name for a formula, unless it follows an apostrophe. */
static bool needs_apostrophe(const char *name)
{
    name += strspn(name, "' ");
    return *name && strchr("=+-@\"", *name);
}

void score_line_format(const struct score *score, struct buffer *line)
{
    struct score clean;
    copy_texts(&clean, score->game, score->rules, score->name);
    time_t time = (time_t)score->time;
    struct tm calendar = {0};
    gmtime_r(&time, &calendar);
    char date[40];
    strftime(date, sizeof date, DATE_FORMAT, &calendar);
    buffer_format(line, "%s\t%s\t%s\t%" PRId64 "\t%s%s\t%" PRIu64 "\t%s\t%016" PRIx64, date,
                  clean.game, clean.rules, score->points, needs_apostrophe(clean.name) ? "'" : "",
                  clean.name, score->seed, score->assisted ? "assisted" : "unassisted", score->id);
    buffer_format(line, score->level ? "\t%d\n" : "\n", score->level);
}

static bool read_points(const char *text, int64_t *points)
{
    bool negative = *text == '-';
    uint64_t size;
    if (!text_to_u64(text + negative, &size) || size > INT64_MAX)
        return false;
    *points = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

/* By hand, as strspn() and strtoull() would double the time that a long file takes. */
static bool read_id(const char *text, uint64_t *id)
{
    // clang-format off
    static const unsigned char ONE_MORE_THAN[256] = {
        ['0'] = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
        ['A'] = 11, 12, 13, 14, 15, 16,
        ['a'] = 11, 12, 13, 14, 15, 16,
    };
    // clang-format on
    uint64_t number = 0;
    for (int i = 0; i < ID_DIGITS; i++) {
        unsigned digit = ONE_MORE_THAN[(unsigned char)text[i]];
        if (digit == 0)
            return false;
        number = number << 4 | (digit - 1);
    }
    *id = number;
    return text[ID_DIGITS] == '\0' || isspace((unsigned char)text[ID_DIGITS]);
}

/* In lower case and without blanks round it, as a person who edits the file may not leave it. */
static char *tidy_name(char *name)
{
    char *end = name;
    for (; *end; end++)
        *end = *end >= 'A' && *end <= 'Z' ? (char)(*end - 'A' + 'a') : *end;
    while (end > name && end[-1] == ' ')
        *--end = '\0';
    while (*name == ' ')
        name++;
    return name;
}

bool score_line_skim(char *text, struct score_line *line)
{
    char *columns[COLUMN_COUNT] = {text};
    for (int i = 1; i < COLUMN_COUNT; i++) {
        char *tab = strchr(columns[i - 1], '\t');
        if (!tab)
            return false;
        *tab = '\0';
        columns[i] = tab + 1;
    }
    *line = (struct score_line){
        .game = tidy_name(columns[GAME]),
        .rules = tidy_name(columns[RULES]),
        .date = columns[DATE],
        .name = columns[NAME],
        .seed = columns[SEED],
        .assisted = columns[ASSISTED],
        .last_columns = columns[ID],
    };
    return read_points(columns[POINTS], &line->points) && read_id(columns[ID], &line->id);
}

bool score_line_finish(const struct score_line *line, struct score *score)
{
    struct tm calendar = {0};
    const char *rest = strptime(line->date, DATE_FORMAT, &calendar);
    if (!rest || *rest)
        return false;
    *score = (struct score){
        .points = line->points,
        .time = timegm(&calendar),
        .id = line->id,
        .assisted = text_is(line->assisted, "assisted"),
    };
    long level = strtol(line->last_columns + ID_DIGITS, NULL, 10);
    score->level = level > 0 && level <= INT_MAX ? (int)level : 0;
    copy_texts(score, line->game, line->rules,
               line->name + (*line->name == '\'' && needs_apostrophe(line->name)));
    return strcmp(score->game, line->game) == 0 && strcmp(score->rules, line->rules) == 0 &&
           text_to_u64(line->seed, &score->seed) &&
           (score->assisted || text_is(line->assisted, "unassisted"));
}

bool score_file_is_utf16(int descriptor)
{
    char mark[3] = "";
    return pread(descriptor, mark, 2, 0) == 2 &&
           (strcmp(mark, "\xff\xfe") == 0 || strcmp(mark, "\xfe\xff") == 0);
}

/* Lines, words, numbers and near misses. */
#include "ttycade/core/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

static const char BLANKS[] = " \t";
static const char DIGITS[] = "0123456789";

struct lines lines_of(char *text)
{
    return (struct lines){.rest = text_starts_with(text, "\xef\xbb\xbf") ? text + 3 : text};
}

char *lines_next(struct lines *lines)
{
    char *line = lines->rest;
    if (*line == '\0')
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    lines->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    lines->number++;
    while (end > line && strchr(BLANKS, end[-1]))
        end--;
    *end = '\0';
    return line;
}

char *lines_next_filled(struct lines *lines)
{
    for (char *line; (line = lines_next(lines));) {
        line += strspn(line, BLANKS);
        if (*line != '\0' && *line != '#')
            return line;
    }
    return NULL;
}

char *text_word(char **rest)
{
    char *word = *rest + strspn(*rest, BLANKS);
    char *end = word + strcspn(word, BLANKS);
    *rest = end + strspn(end, BLANKS);
    *end = '\0';
    return *word ? word : NULL;
}

bool text_is(const char *text, const char *word)
{
    return text && strcasecmp(text, word) == 0;
}

bool text_starts_with(const char *text, const char *start)
{
    return text && strncmp(text, start, strlen(start)) == 0;
}

const char *text_plural(int64_t count, const char *ending)
{
    return count == 1 ? "" : ending;
}

bool text_to_u64(const char *text, uint64_t *value)
{
    if (!text || *text == '\0' || text[strspn(text, DIGITS)] != '\0')
        return false;
    errno = 0;
    uint64_t number = strtoull(text, NULL, 10);
    if (errno)
        return false;
    *value = number;
    return true;
}

bool text_to_int(const char *text, int low, int high, int *value)
{
    bool negative = text && *text == '-';
    uint64_t size;
    if (!text_to_u64(negative ? text + 1 : text, &size) || size > UINT32_MAX)
        return false;
    int64_t number = negative ? -(int64_t)size : (int64_t)size;
    if (number < low || number > high)
        return false;
    *value = (int)number;
    return true;
}

bool text_to_hex(const char *text, size_t digits, uint64_t *value)
{
    if (!text || strspn(text, "0123456789abcdefABCDEF") != digits || text[digits] != '\0')
        return false;
    *value = strtoull(text, NULL, 16);
    return true;
}

bool text_to_bool(const char *text, bool *value)
{
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (text_is(text, WORDS[i])) {
            *value = i % 2;
            return true;
        }
    }
    return false;
}

bool text_to_size(const char *text, int limit, int *width, int *height)
{
    char first[12] = "";
    size_t digits = text ? strspn(text, DIGITS) : 0;
    if (digits == 0 || digits >= sizeof first || tolower((unsigned char)text[digits]) != 'x')
        return false;
    int across;
    if (!text_to_int(memcpy(first, text, digits), 1, limit, &across) ||
        !text_to_int(text + digits + 1, 1, limit, height))
        return false;
    *width = across;
    return true;
}

/* Takes a unit of time off the text, with any "s" or full stop after it. 0 if there is none. */
static int64_t take_time_unit(const char **text)
{
    static const struct {
        const char *names[4];
        int64_t us;
    } UNITS[] = {{{"ms", "msec", "millisecond"}, MILLISECOND},
                 {{"s", "sec", "second"}, SECOND},
                 {{"m", "min", "minute"}, 60 * SECOND},
                 {{"h", "hr", "hour"}, 3600 * SECOND},
                 {{"d", "day"}, 86400 * SECOND}};
    const char *word = *text;
    size_t length = 0;
    while (isalpha((unsigned char)word[length]))
        length++;
    *text += length + (word[length] == '.' && !isdigit((unsigned char)word[length + 1]));
    size_t singular = length - (length > 2 && tolower((unsigned char)word[length - 1]) == 's');
    for (size_t i = 0; i < COUNT_OF(UNITS); i++)
        for (const char *const *name = UNITS[i].names; *name; name++)
            if (strlen(*name) == singular && strncasecmp(word, *name, singular) == 0)
                return UNITS[i].us;
    return 0;
}

bool text_to_duration(const char *text, int64_t *duration_us)
{
    double us = 0;
    for (bool is_first = true; is_first || *text; is_first = false) {
        if (!is_first) {
            text += strspn(text, " \t,");
            text += strncasecmp(text, "and ", strlen("and ")) == 0 ? strlen("and ") : 0;
        }
        size_t length = text ? strspn(text, "0123456789.") : 0;
        char *end = NULL;
        double count = length > 0 ? strtod(text, &end) : 0;
        if (length == 0 || end != text + length)
            return false;
        text = end + strspn(end, BLANKS);
        int64_t unit_us = is_first && !*text ? SECOND : take_time_unit(&text);
        us += count * (double)unit_us;
        if (unit_us == 0 || us > (double)LONGEST_DURATION_US)
            return false;
    }
    *duration_us = (int64_t)(us * 2 + 1) / 2;
    return true;
}

/* Insertions, deletions, changes and swaps of neighbours, over the words' first letters. */
static int edit_distance(const char *a, const char *b)
{
    enum { LONGEST = 32 };
    int cost[LONGEST + 1][LONGEST + 1];
    int a_length = (int)strnlen(a, LONGEST);
    int b_length = (int)strnlen(b, LONGEST);
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                best = min_int(cost[i - 1][j], cost[i][j - 1]) + 1;
                bool differs = strncasecmp(&a[i - 1], &b[j - 1], 1) != 0;
                best = min_int(best, cost[i - 1][j - 1] + differs);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = min_int(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void guess_offer(struct guess *guess, const char *candidate)
{
    int distance = edit_distance(guess->typed, candidate);
    if (!guess->best || distance < guess->distance) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

bool guess_is_close(const struct guess *guess)
{
    return guess->best && guess->distance <= 1 + (int)strlen(guess->best) / 3;
}

/* Wait's patterns: the everyday part of Go's syntax, which VHS uses, run by POSIX regcomp(). */
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "bulk.h"
#include "parser.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

struct translation {
    const char *next;
    struct buffer posix;
    bool in_brackets;
    struct bulk bulk;
};

/* What "\d" and its like stand for between brackets, or NULL. */
static const char *class_of(char letter)
{
    static const struct {
        char letter;
        const char *members;
    } CLASSES[] = {{'d', "0-9"}, {'s', "[:space:]"}, {'w', "[:alnum:]_"}};
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++) {
        if (CLASSES[i].letter == tolower((unsigned char)letter))
            return CLASSES[i].members;
    }
    return NULL;
}

static bool translate_escape(struct translation *state, struct error *error)
{
    char letter = state->next[1];
    const char *class = class_of(letter);
    bool negated = isupper((unsigned char)letter);
    state->next += letter ? 2 : 1;
    if (!state->in_brackets && letter == 'b')
        bulk_add_anchor(&state->bulk);
    else if (!state->in_brackets)
        bulk_add_character(&state->bulk);

    if (class && !state->in_brackets)
        buffer_format(&state->posix, "[%s%s]", negated ? "^" : "", class);
    else if (class && !negated)
        buffer_add_text(&state->posix, class);
    else if (letter == 'n')
        buffer_add_text(&state->posix, "\n");
    else if (!letter || (isalnum((unsigned char)letter) && (letter != 'b' || state->in_brackets)))
        return error_set(error, "\\%.1s is not supported here; see ttycade-tape(5)", &letter);
    else if (state->in_brackets)
        buffer_format(&state->posix, strchr("]^-[", letter) ? "[.%c.]" : "%c", letter);
    else
        buffer_format(&state->posix, strchr("\\.[]{}()*+?^$|b", letter) ? "\\%c" : "%c", letter);
    return true;
}

static void copy(struct translation *state, size_t size)
{
    buffer_add(&state->posix, state->next, size);
    state->next += size;
}

/* Takes the digits off `*text`. A count too large to hold is as good as any other large one. */
static int read_count(const char **text)
{
    int count = 0;
    for (; isdigit((unsigned char)**text); ++*text)
        count = min_int(count * 10 + (**text - '0'), RE_DUP_MAX);
    return count;
}

static bool translate_repeat(struct translation *state, struct error *error)
{
    const char *end = state->next;
    int least = *end == '+';
    int most = *end == '?' ? 1 : -1;
    if (*end == '{') {
        end++;
        least = most = read_count(&end);
        if (*end == ',')
            most = *++end == '}' ? -1 : read_count(&end);
        if (*end != '}')
            return error_set(error, "a { must hold a count; write \\{ for the character");
    }
    copy(state, (size_t)(end - state->next) + 1);
    state->next += *state->next == '?'; /* a lazy repeat matches the same screens */
    if (*state->next && strchr("*+?{", *state->next))
        return error_set(error, "a repeat cannot be repeated; remove one");
    return bulk_repeat(&state->bulk, least, most, error);
}

static void measure(struct bulk *bulk, char sign)
{
    if (sign == '(')
        bulk_open_group(bulk);
    else if (sign == ')')
        bulk_close_group(bulk);
    else if (sign == '|')
        bulk_add_alternative(bulk);
    else if (sign == '^' || sign == '$')
        bulk_add_anchor(bulk);
    else if ((sign & 0xc0) != 0x80) /* a character of several bytes repeats as one */
        bulk_add_character(bulk);
}

static bool translate_next(struct translation *state, struct error *error)
{
    if (*state->next == '\\')
        return translate_escape(state, error);
    if (state->in_brackets) {
        const char *end = text_starts_with(state->next, "[:") ? strstr(state->next, ":]") : NULL;
        state->in_brackets = *state->next != ']';
        copy(state, end ? (size_t)(end - state->next) + 2 : 1);
    } else if (*state->next == '[') {
        size_t size = state->next[1] == '^' ? 2 : 1;
        state->in_brackets = true;
        bulk_add_character(&state->bulk);
        copy(state, size + (state->next[size] == ']'));
    } else if (strchr("*+?{", *state->next)) {
        return translate_repeat(state, error);
    } else {
        measure(&state->bulk, *state->next);
        bool is_plain_group = text_starts_with(state->next, "(?:");
        copy(state, 1);
        state->next += is_plain_group ? 2 : 0;
    }
    return true;
}

static regex_t *compile(const char *posix, int flags, struct error *error)
{
    regex_t *pattern = memory_new(1, sizeof *pattern);
    int code = regcomp(pattern, posix, flags | REG_EXTENDED | REG_NEWLINE | REG_NOSUB);
    if (code == 0)
        return pattern;
    char reason[128];
    regerror(code, pattern, reason, sizeof reason);
    error_set(error, "bad pattern: %s; put \\ before a sign to match it", reason);
    free(pattern);
    return NULL;
}

regex_t *pattern_new(const char *text, int *tape_cost, struct error *error)
{
    bool any_case = text_starts_with(text, "(?i)");
    struct translation state = {.next = text + (any_case ? 4 : 0)};
    bool ok = (*state.next && strlen(text) <= PATTERN_MAX_LENGTH) ||
              error_set(error, "a pattern is from 1 to %d bytes long", PATTERN_MAX_LENGTH);
    while (ok && *state.next)
        ok = translate_next(&state, error);
    ok = ok && bulk_finish(&state.bulk, tape_cost, error);
    regex_t *pattern = ok ? compile(state.posix.bytes, any_case ? REG_ICASE : 0, error) : NULL;
    buffer_free(&state.posix);
    return pattern;
}

void pattern_free(regex_t *pattern)
{
    if (pattern)
        regfree(pattern);
    free(pattern);
}

/* Wait's patterns: the everyday part of Go's syntax, which VHS uses, run by POSIX regcomp(). */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "parser.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

/* regcomp() writes out every repeat in full, and an anchor copies what follows it, so a short
 * pattern could otherwise take gigabytes. */
enum { MAX_LENGTH = 200, MAX_COPIES = 500, MAX_ANCHORS = 12 };

struct translation {
    const char *next;
    struct buffer posix;
    bool in_brackets;
    int atom_copies, group_copies, anchors;
};

/* What "\d" and its like stand for between brackets, or NULL. */
static const char *class_of(char letter)
{
    static const char *const CLASSES[] = {"d0-9", "s[:space:]", "w[:alnum:]_"};
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++) {
        if (CLASSES[i][0] == tolower((unsigned char)letter))
            return CLASSES[i] + 1;
    }
    return NULL;
}

static bool translate_escape(struct translation *state, struct error *error)
{
    char letter = state->next[1];
    const char *class = class_of(letter);
    bool negated = isupper((unsigned char)letter);
    state->next += letter ? 2 : 1;
    state->anchors += letter == 'b';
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

static bool translate_repeat(struct translation *state, struct error *error)
{
    bool of_group = state->posix.size > 0 && state->posix.bytes[state->posix.size - 1] == ')';
    size_t size = *state->next == '{' ? 1 + strspn(state->next + 1, "0123456789,") : 0;
    long copies = *state->next == '?' ? 1 : 2;
    for (size_t i = 1; i < size; i++) {
        long count = strtol(state->next + i, NULL, 10);
        copies = count > copies ? count : copies;
    }
    if (*state->next == '{' && state->next[size] != '}')
        return error_set(error, "a { must hold a count; write \\{ for the character");
    copy(state, size + 1);
    state->next += *state->next == '?'; /* a lazy repeat matches the same screens */
    if (*state->next && strchr("*+?{", *state->next))
        return error_set(error, "a repeat cannot be repeated; remove one");
    int bounded = copies > MAX_COPIES ? MAX_COPIES + 1 : (int)copies;
    state->group_copies *= of_group ? bounded : 1;
    state->atom_copies = max_int(state->atom_copies, of_group ? 1 : bounded);
    return state->group_copies * state->atom_copies <= MAX_COPIES ||
           error_set(error, "the pattern repeats too much; the limit is %d times", MAX_COPIES);
}

static bool translate_next(struct translation *state, struct error *error)
{
    if (*state->next == '\\')
        return translate_escape(state, error);
    if (state->in_brackets) {
        const char *end = strncmp(state->next, "[:", 2) == 0 ? strstr(state->next, ":]") : NULL;
        state->in_brackets = *state->next != ']';
        copy(state, end ? (size_t)(end - state->next) + 2 : 1);
    } else if (*state->next == '[') {
        size_t size = state->next[1] == '^' ? 2 : 1;
        state->in_brackets = true;
        copy(state, size + (state->next[size] == ']'));
    } else if (strchr("*+?{", *state->next)) {
        return translate_repeat(state, error);
    } else {
        state->anchors += *state->next == '^' || *state->next == '$';
        bool is_plain_group = strncmp(state->next, "(?:", 3) == 0;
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

regex_t *pattern_new(const char *text, struct error *error)
{
    bool any_case = strncmp(text, "(?i)", 4) == 0;
    struct translation state = {
        .next = text + (any_case ? 4 : 0), .atom_copies = 1, .group_copies = 1};
    bool ok = (*state.next && strlen(text) <= MAX_LENGTH) ||
              error_set(error, "a pattern is from 1 to %d bytes long", MAX_LENGTH);
    while (ok && *state.next)
        ok = translate_next(&state, error);
    if (ok && state.anchors * state.group_copies > MAX_ANCHORS)
        ok = error_set(error, "too many ^, $ and \\b, repeats included; the limit is %d",
                       MAX_ANCHORS);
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

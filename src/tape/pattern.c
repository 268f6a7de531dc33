/* Wait's patterns, run by PCRE2. */
#include "ttycade/tape/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { MAX_LENGTH = 200, MATCH_LIMIT = 1000000, HEAP_LIMIT_KB = 32768, WORKSPACE_SIZE = 6000 };

struct tape_pattern {
    pcre2_code *code;
};

/* Passes over one byte, escape or \Q...\E. */
static const char *skip_literal(const char *text)
{
    if (!text_starts_with(text, "\\Q"))
        return text + 1 + (text[0] == '\\' && text[1]);
    const char *end = strstr(text, "\\E");
    return end ? end + 2 : text + strlen(text);
}

/* Passes over a class in brackets, whose first member may be "]" and any may be as "[:alpha:]". */
static const char *skip_class(const char *text)
{
    text += 1 + (text[1] == '^');
    for (const char *first = text; *text && (*text != ']' || text == first);) {
        const char *name_end = text_starts_with(text, "[:") ? strchr(text, ']') : NULL;
        bool is_name = name_end && name_end > text + 2 && name_end[-1] == ':';
        text = is_name ? name_end + 1 : skip_literal(text);
    }
    return text + (*text != '\0');
}

/* Keeps each negated class of a valid pattern within a row. The result skips to its start by
 * itself, so that the limits cover a whole search and do not begin again at each character. */
static void translate(const char *text, struct buffer *out)
{
    buffer_add_text(out, "(?s:.*?)(?:");
    while (*text) {
        const char *end = *text == '[' ? skip_class(text) : skip_literal(text);
        bool is_negated = text_starts_with(text, "[^") || text_starts_with(text, "\\D") ||
                          text_starts_with(text, "\\W");
        buffer_format(out, is_negated ? "(?:(?!\\n)%.*s)" : "%.*s", (int)(end - text), text);
        text = end;
    }
    buffer_add_text(out, "\\E)"); /* in case a \Q is open */
}

/* A possessive repeat's steps would not count towards the match limit, so PCRE2 may add none. */
static pcre2_code *compile(const char *text, struct error *error)
{
    enum {
        OPTIONS = PCRE2_UTF | PCRE2_UCP | PCRE2_MULTILINE | PCRE2_NEVER_BACKSLASH_C |
                  PCRE2_NO_AUTO_POSSESS
    };
    int failure;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)text, strlen(text), OPTIONS | PCRE2_ANCHORED,
                                     &failure, &(PCRE2_SIZE){0}, NULL);
    if (!code) {
        PCRE2_UCHAR reason[128];
        pcre2_get_error_message(failure, reason, sizeof reason);
        error_set(error, "bad pattern: %s; put \\ before a sign to match it", (char *)reason);
    }
    return code;
}

struct tape_pattern *tape_pattern_new(const char *text, struct error *error)
{
    if (!*text || strlen(text) > MAX_LENGTH) {
        error_set(error, "a pattern is from 1 to %d bytes long", MAX_LENGTH);
        return NULL;
    }
    pcre2_code *as_written = compile(text, error);
    if (!as_written)
        return NULL;
    pcre2_code_free(as_written);

    struct buffer translated = {0};
    translate(text, &translated);
    pcre2_code *code = compile(translated.bytes, error);
    buffer_free(&translated);
    if (!code)
        return NULL;
    struct tape_pattern *pattern = memory_new(1, sizeof *pattern);
    pattern->code = code;
    return pattern;
}

void tape_pattern_free(struct tape_pattern *pattern)
{
    if (pattern)
        pcre2_code_free(pattern->code);
    free(pattern);
}

enum tape_match tape_pattern_matches(const struct tape_pattern *pattern, const char *screen)
{
    pcre2_match_data *data = pcre2_match_data_create(1, NULL);
    pcre2_match_context *limits = pcre2_match_context_create(NULL);
    if (!data || !limits)
        abort();
    pcre2_set_match_limit(limits, MATCH_LIMIT);
    pcre2_set_heap_limit(limits, HEAP_LIMIT_KB);
    PCRE2_SPTR subject = (PCRE2_SPTR)screen;
    int result = pcre2_match(pattern->code, subject, strlen(screen), 0, 0, data, limits);

    /* Nested repeats, as in (\w+ ?)+!, defeat backtracking but are easy for the other matcher. */
    if (result < PCRE2_ERROR_NOMATCH) {
        int workspace[WORKSPACE_SIZE];
        result = pcre2_dfa_match(pattern->code, subject, strlen(screen), 0, PCRE2_DFA_SHORTEST,
                                 data, limits, workspace, WORKSPACE_SIZE);
    }
    pcre2_match_context_free(limits);
    pcre2_match_data_free(data);
    if (result < PCRE2_ERROR_NOMATCH)
        return TAPE_MATCH_TOO_COSTLY;
    return result == PCRE2_ERROR_NOMATCH ? TAPE_NO_MATCH : TAPE_MATCH;
}

/* Wait's patterns, run by PCRE2. Tapes follow POSIX wherever the two read a pattern differently. */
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

struct rewrite {
    const char *from, *to;
};

/* A negated class never matches the end of a row. */
static const struct rewrite OUTSIDE_BRACKETS[] = {
    {"\\d", "[0-9]"}, {"\\D", "[^0-9\\n]"}, {"\\W", "[^\\w\\n]"}, {"{,", "{0,"}, {0}};
static const struct rewrite INSIDE_BRACKETS[] = {
    {"\\d", "0-9"}, {"[:digit:]", "0-9"}, {"[:punct:]", "\\p{P}\\p{S}"}, {0}};

/* Moves one escape, [:class:] or byte from `text` to `out`, and returns what follows it. */
static const char *copy_token(const char *text, const struct rewrite *rewrites, struct buffer *out)
{
    for (; rewrites->from; rewrites++) {
        if (text_starts_with(text, rewrites->from)) {
            buffer_add_text(out, rewrites->to);
            return text + strlen(rewrites->from);
        }
    }
    const char *closing = text_starts_with(text, "[:")    ? strstr(text, ":]")
                          : text_starts_with(text, "\\Q") ? strstr(text, "\\E")
                                                          : NULL;
    size_t size = closing ? (size_t)(closing - text) + 2 : 1U + (text[0] == '\\' && text[1]);
    buffer_add(out, text, size);
    return text + size;
}

/* `text` is just after the opening bracket. */
static const char *copy_brackets(const char *text, bool any_case, struct buffer *out)
{
    bool is_negated = *text == '^';
    text += is_negated;
    buffer_add_text(out, is_negated ? "(?:(?!\\n)[^" : "(?:[");
    if (*text && strchr("]:.=", *text))
        buffer_format(out, "\\%c", *text++);
    while (*text && *text != ']') {
        if (any_case &&
            (text_starts_with(text, "[:upper:]") || text_starts_with(text, "[:lower:]")))
            buffer_add_text(out, "[:alpha:]");
        if (text[0] == '[' && (text[1] == '.' || text[1] == '=') && text[2] && text[3] == text[1] &&
            text[4] == ']') {
            buffer_format(out, "\\x%02x", text[2]);
            text += strlen("[.a.]");
        } else {
            text = copy_token(text, INSIDE_BRACKETS, out);
        }
    }
    buffer_add_text(out, *text ? "])" : "");
    return text + (*text != '\0');
}

/* The pattern skips to its start by itself, so that the limits cover a whole search of the screen
 * and do not begin again at each character. */
static void translate(const char *text, struct buffer *out)
{
    bool any_case = text_starts_with(text, "(?i)");
    buffer_add_text(out, "(?s:.*?)(?:");
    for (int depth = 0; *text;) {
        if (*text == ')' && depth == 0)
            buffer_add_text(out, "\\");
        else
            depth += (*text == '(') - (*text == ')');
        text = *text == '[' ? copy_brackets(text + 1, any_case, out)
                            : copy_token(text, OUTSIDE_BRACKETS, out);
    }
    buffer_add_text(out, ")");
}

static pcre2_code *compile(const char *text, struct error *error)
{
    enum {
        OPTIONS = PCRE2_UTF | PCRE2_UCP | PCRE2_MULTILINE | PCRE2_ALT_CIRCUMFLEX |
                  PCRE2_NEVER_BACKSLASH_C | PCRE2_NO_AUTO_POSSESS
    };
    struct buffer translated = {0};
    int failure;
    translate(text, &translated);
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)translated.bytes, translated.size,
                                     OPTIONS | PCRE2_ANCHORED, &failure, &(PCRE2_SIZE){0}, NULL);
    buffer_free(&translated);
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
    pcre2_code *code = compile(text, error);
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

/* The words of a tape: keywords, strings, patterns, numbers, times and keys. */
#include <stdio.h>
#include <string.h>

#include "parser.h"
#include "ttycade/core/memory.h"

static const char NO_BREAK_SPACE[] = "\xc2\xa0";

/* The curly ones are what word processors and web pages turn the others into. */
static const struct quotes {
    const char *open, *close;
} QUOTES[] = {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"\u201c", "\u201d"}, {"\u2018", "\u2019"}};

static bool is_blank(const char *text)
{
    return *text == ' ' || *text == '\t' || text_starts_with(text, NO_BREAK_SPACE);
}

static const struct quotes *quotes_at(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(QUOTES); i++) {
        if (text_starts_with(text, QUOTES[i].open))
            return &QUOTES[i];
    }
    return NULL;
}

static void move_to(struct scanner *scanner, const char *end)
{
    for (; scanner->next < end; scanner->next++)
        scanner->column += (*scanner->next & 0xc0) != 0x80;
}

static const char *peek(struct tape_parser *parser)
{
    struct scanner *scanner = parser->scanner;
    for (; is_blank(scanner->next); scanner->column++)
        scanner->next +=
            text_starts_with(scanner->next, NO_BREAK_SPACE) ? strlen(NO_BREAK_SPACE) : 1;
    return scanner->next;
}

static struct tape_word here(const struct tape_parser *parser)
{
    const struct scanner *scanner = parser->scanner;
    return (struct tape_word){.file = scanner->file,
                              .line = scanner->lines.number,
                              .column = scanner->column,
                              .order = parser->order};
}

/* Takes the text from `start` to `end` as a word, and goes on from `resume`. */
static struct tape_word take(struct tape_parser *parser, const char *start, const char *end,
                             const char *resume)
{
    struct tape_word word = here(parser);
    word.text = tape_keep(parser->tape, start, (size_t)(end - start));
    move_to(parser->scanner, resume);
    return word;
}

bool scan_next_line(struct tape_parser *parser)
{
    const char *line = lines_next(&parser->scanner->lines);
    parser->scanner->next = line ? line : "";
    parser->scanner->column = 1;
    parser->order++;
    return line != NULL;
}

bool scan_at_end(struct tape_parser *parser)
{
    return *peek(parser) == '\0' || *peek(parser) == '#';
}

bool scan_at_quote(struct tape_parser *parser)
{
    return quotes_at(peek(parser)) != NULL;
}

bool scan_at_digit(struct tape_parser *parser)
{
    return *peek(parser) && strchr("-0123456789", *peek(parser));
}

bool scan_sign(struct tape_parser *parser, char sign)
{
    bool found = *peek(parser) == sign;
    move_to(parser->scanner, parser->scanner->next + found);
    return found;
}

/* A word ends at a blank, and at a quote or one of `stops` unless that is the key in "Ctrl+@". */
static struct tape_word scan_until(struct tape_parser *parser, const char *stops)
{
    const char *start = peek(parser);
    const char *end = start + (*start != '\0');
    while (*end && !is_blank(end) && (end[-1] == '+' || !(strchr(stops, *end) || quotes_at(end))))
        end++;
    return take(parser, start, end, end);
}

struct tape_word scan_keyword(struct tape_parser *parser)
{
    return scan_until(parser, "@/#");
}

static bool is_missing(struct tape_parser *parser, const char *what)
{
    return scan_at_end(parser) &&
           !tape_fail(parser->tape, here(parser), "expected %s, as in: %s", what, parser->usage);
}

bool scan_word(struct tape_parser *parser, struct tape_word *word)
{
    if (is_missing(parser, "more"))
        return false;
    const char *start = peek(parser);
    const struct quotes *quotes = quotes_at(start);
    if (!quotes) {
        const char *end = start;
        while (*end && !is_blank(end))
            end++;
        *word = take(parser, start, end, end);
        return true;
    }
    start += strlen(quotes->open);
    const char *end = strstr(start, quotes->close);
    if (!end) {
        tape_fail(parser->tape, here(parser), "this string never ends; add a %s", quotes->close);
        return false;
    }
    *word = take(parser, start, end, end + strlen(quotes->close));
    return true;
}

bool scan_pattern(struct tape_parser *parser, struct tape_word *word)
{
    if (scan_at_quote(parser))
        return scan_word(parser, word);
    const char *start = peek(parser);
    const char *end = start + (*start == '/');
    while (*end && *end != '/')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    if (*start != '/' || *end != '/')
        return tape_fail(parser->tape, here(parser),
                         "expected a pattern between slashes, as in: %s", parser->usage);
    *word = take(parser, start + 1, end, end + 1);
    return true;
}

bool scan_int(struct tape_parser *parser, int low, int high, int *value)
{
    if (is_missing(parser, "a number"))
        return false;
    struct tape_word word = {0};
    if (!scan_at_quote(parser))
        word = scan_until(parser, "#");
    else if (!scan_word(parser, &word))
        return false;
    return text_to_int(word.text, low, high, value) ||
           tape_fail(parser->tape, word, "expected a whole number from %d to %d, not '%.40s'", low,
                     high, word.text);
}

/* In "500 ms" the unit is a word of its own. */
static bool take_unit(struct tape_parser *parser, const char *number, int64_t *duration_us)
{
    const char *unit = peek(parser);
    size_t length = strcspn(unit, " \t#");
    char joined[64];
    snprintf(joined, sizeof joined, "%.40s %.*s", number, length > 2 ? 0 : (int)length, unit);
    if (length == 0 || length > 2 || !text_to_duration(joined, duration_us))
        return false;
    move_to(parser->scanner, unit + length);
    return true;
}

bool scan_time(struct tape_parser *parser, int64_t *duration_us)
{
    if (is_missing(parser, "a time"))
        return false;
    struct tape_word word = scan_until(parser, "/#");
    int64_t time_us;
    if (!take_unit(parser, word.text, &time_us) && !text_to_duration(word.text, &time_us))
        return tape_fail(parser->tape, word,
                         "expected a time such as 500ms, 2s or 1.5, not '%.40s'", word.text);
    if (time_us > TAPE_MAX_US)
        return tape_fail(parser->tape, word, "too long; the limit is %d minutes", TAPE_MAX_MINUTES);
    *duration_us = time_us;
    return true;
}

void guess_key(struct guess *guess)
{
    static const char *const NAMES[] = {"Enter", "Space",  "Tab",      "Escape", "Backspace",
                                        "Up",    "Down",   "Left",     "Right",  "Home",
                                        "End",   "PageUp", "PageDown", "Insert", "Delete"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        guess_offer(guess, NAMES[i]);
}

bool scan_key(struct tape_parser *parser, struct key *key)
{
    struct tape_word word;
    if (is_missing(parser, "a key") || !scan_word(parser, &word))
        return false;
    if (key_parse(word.text, key))
        return true;
    struct guess guess = {.typed = word.text};
    guess_key(&guess);
    if (guess_is_close(&guess))
        return tape_fail(parser->tape, word, "unknown key '%.40s'; did you mean %s?", word.text,
                         guess.best);
    return tape_fail(parser->tape, word, "unknown key '%.40s'; name one as in: %s", word.text,
                     parser->usage);
}

bool scan_past_value(struct tape_parser *parser)
{
    bool in_block = *peek(parser) == '{';
    struct tape_word start = here(parser);
    while (in_block && !strchr(parser->scanner->next, '}')) {
        if (!scan_next_line(parser))
            return tape_fail(parser->tape, start, "this block never ends; add a }");
    }
    parser->scanner->next = "";
    return true;
}

/* The words of a tape: keywords, strings, patterns, numbers, times and keys. */
#include "scanner.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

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

static const char *peek(struct scanner *scanner)
{
    for (; is_blank(scanner->next); scanner->column++)
        scanner->next +=
            text_starts_with(scanner->next, NO_BREAK_SPACE) ? strlen(NO_BREAK_SPACE) : 1;
    return scanner->next;
}

static struct tape_word here(const struct scanner *scanner)
{
    return (struct tape_word){.file = scanner->file,
                              .line = scanner->lines.number,
                              .column = scanner->column,
                              .order = scanner->order};
}

/* Takes the text from `start` to `end` as a word, and goes on from `resume`. */
static struct tape_word take(struct scanner *scanner, const char *start, const char *end,
                             const char *resume)
{
    struct tape_word word = here(scanner);
    word.text = tape_own_text(scanner->tape, start, (size_t)(end - start));
    move_to(scanner, resume);
    return word;
}

bool scan_next_line(struct scanner *scanner)
{
    const char *line = lines_next(&scanner->lines);
    scanner->next = line ? line : "";
    scanner->column = 1;
    scanner->order++;
    return line != NULL;
}

bool scan_at_end(struct scanner *scanner)
{
    return *peek(scanner) == '\0' || *peek(scanner) == '#';
}

bool scan_at_quote(struct scanner *scanner)
{
    return quotes_at(peek(scanner)) != NULL;
}

bool scan_at_number(struct scanner *scanner)
{
    return *peek(scanner) && strchr("-.0123456789", *peek(scanner));
}

bool scan_sign(struct scanner *scanner, char sign)
{
    bool found = *peek(scanner) == sign;
    move_to(scanner, scanner->next + found);
    return found;
}

/* A word ends at a blank, and at a quote or one of `stops` unless that is the key in "Ctrl+@". */
static struct tape_word scan_until(struct scanner *scanner, const char *stops)
{
    const char *start = peek(scanner);
    const char *end = start + (*start != '\0');
    while (*end && !is_blank(end) && (end[-1] == '+' || !(strchr(stops, *end) || quotes_at(end))))
        end++;
    return take(scanner, start, end, end);
}

/* Takes one "Ctrl+" or the like, with any blanks around its sign, and adds it to `name`. */
static bool take_modifier(struct scanner *scanner, struct buffer *name)
{
    static const char *const MODIFIERS[] = {"Ctrl", "Alt", "Shift"};
    for (size_t i = 0; i < COUNT_OF(MODIFIERS); i++) {
        struct scanner ahead = *scanner;
        size_t length = strlen(MODIFIERS[i]);
        if (strncasecmp(peek(&ahead), MODIFIERS[i], length) != 0)
            continue;
        move_to(&ahead, ahead.next + length);
        if (scan_sign(&ahead, '+')) {
            buffer_format(name, "%s+", MODIFIERS[i]);
            *scanner = ahead;
            return true;
        }
    }
    return false;
}

/* Takes a quoted string, if one is next and it ends. */
static bool take_string(struct scanner *scanner, struct tape_word *word)
{
    const struct quotes *quotes = quotes_at(peek(scanner));
    const char *start = quotes ? scanner->next + strlen(quotes->open) : NULL;
    const char *end = quotes ? strstr(start, quotes->close) : NULL;
    if (end)
        *word = take(scanner, start, end, end + strlen(quotes->close));
    return end != NULL;
}

static struct tape_word take_bare_word(struct scanner *scanner)
{
    const char *end = peek(scanner);
    while (*end && !is_blank(end))
        end++;
    return take(scanner, scanner->next, end, end);
}

/* A key with modifiers. A quote that opens no key's name is itself the key. */
static bool take_chord(struct scanner *scanner, struct tape_word *word)
{
    struct buffer name = {0};
    peek(scanner);
    *word = here(scanner);
    while (take_modifier(scanner, &name))
        continue;
    if (name.size == 0)
        return false;
    struct scanner before = *scanner;
    struct tape_word key;
    if (!take_string(scanner, &key) || !key_parse(key.text, &(struct key){0})) {
        *scanner = before;
        key = scan_until(scanner, "@/#");
    }
    buffer_add_text(&name, key.text);
    word->text = tape_own_text(scanner->tape, name.bytes, name.size);
    buffer_free(&name);
    return true;
}

struct tape_word scan_keyword(struct scanner *scanner)
{
    struct tape_word word;
    return take_chord(scanner, &word) ? word : scan_until(scanner, "@/#");
}

static bool is_missing(struct scanner *scanner, const char *what)
{
    return scan_at_end(scanner) &&
           !tape_fail(scanner->tape, here(scanner), "expected %s, as in: %s", what, scanner->usage);
}

bool scan_word(struct scanner *scanner, struct tape_word *word)
{
    if (is_missing(scanner, "more"))
        return false;
    const struct quotes *quotes = quotes_at(peek(scanner));
    if (!quotes)
        *word = take_bare_word(scanner);
    else if (!take_string(scanner, word)) {
        tape_fail(scanner->tape, here(scanner), "this string never ends; add a %s", quotes->close);
        return false;
    }
    return true;
}

bool scan_pattern(struct scanner *scanner, struct tape_word *word)
{
    if (scan_at_quote(scanner))
        return scan_word(scanner, word);
    const char *start = peek(scanner);
    const char *end = start + (*start == '/');
    while (*end && *end != '/')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    if (*start != '/' || *end != '/')
        return tape_fail(scanner->tape, here(scanner),
                         "expected a pattern between slashes, as in: %s", scanner->usage);
    *word = take(scanner, start + 1, end, end + 1);
    return true;
}

bool scan_int(struct scanner *scanner, int low, int high, int *value)
{
    if (is_missing(scanner, "a number"))
        return false;
    struct tape_word word = {0};
    if (!scan_at_quote(scanner))
        word = scan_until(scanner, "#");
    else if (!scan_word(scanner, &word))
        return false;
    return text_to_int(word.text, low, high, value) ||
           tape_fail(scanner->tape, word, "expected a whole number from %d to %d, not '%.40s'", low,
                     high, word.text);
}

/* In "500 ms" the unit is a word of its own. In "1s 5s" there are two times. */
static bool take_unit(struct scanner *scanner, const char *number, int64_t *duration_us)
{
    const char *unit = peek(scanner);
    size_t length = strcspn(unit, " \t#");
    char joined[64];
    snprintf(joined, sizeof joined, "%.40s %.*s", number, length > 2 ? 0 : (int)length, unit);
    if (!isalpha((unsigned char)*unit) || length > 2 || !text_to_duration(joined, duration_us))
        return false;
    move_to(scanner, unit + length);
    return true;
}

bool scan_time(struct scanner *scanner, int64_t *duration_us)
{
    if (is_missing(scanner, "a time"))
        return false;
    struct tape_word word = scan_until(scanner, "/#");
    int64_t time_us = 0;
    if (!take_unit(scanner, word.text, &time_us) && !tape_read_time(word.text, &time_us))
        return tape_fail(scanner->tape, word,
                         "expected a time such as 500ms, 2s or 1.5, not '%.40s'", word.text);
    if (time_us > TAPE_MAX_US)
        return tape_fail(scanner->tape, word, "too long; the limit is %d minutes",
                         TAPE_MAX_MINUTES);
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

bool scan_key(struct scanner *scanner, struct key *key)
{
    struct tape_word word;
    if (is_missing(scanner, "a key") || !(take_chord(scanner, &word) || scan_word(scanner, &word)))
        return false;
    if (key_parse(word.text, key))
        return true;
    struct guess guess = {.typed = word.text};
    guess_key(&guess);
    if (guess_is_close(&guess))
        return tape_fail(scanner->tape, word, "unknown key '%.40s'; did you mean %s?", word.text,
                         guess.best);
    return tape_fail(scanner->tape, word, "unknown key '%.40s'; name one as in: %s", word.text,
                     scanner->usage);
}

static bool take_block(struct scanner *scanner, struct tape_word *word)
{
    struct buffer text = {0};
    const char *end;
    *word = here(scanner);
    while (!(end = strchr(scanner->next, '}'))) {
        buffer_add_text(&text, scanner->next);
        if (!scan_next_line(scanner))
            break;
    }
    if (end) {
        buffer_add(&text, scanner->next, (size_t)(end + 1 - scanner->next));
        move_to(scanner, end + 1);
        word->text = tape_own_text(scanner->tape, text.bytes, text.size);
    }
    buffer_free(&text);
    return end || tape_fail(scanner->tape, *word, "this block never ends; add a }");
}

bool scan_value(struct scanner *scanner, struct tape_word *word)
{
    const char *start = peek(scanner);
    if (*start == '{')
        return take_block(scanner, word);
    if (*start == '#' && !isxdigit((unsigned char)start[1]))
        *word = take(scanner, start, start, start);
    else if (!take_string(scanner, word))
        *word = take_bare_word(scanner);
    return true;
}

/* Reading text as people really type and save it. Every parser of ours starts here. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Gives the C library a UTF-8 locale, if one is installed. Call it once, first. */
void text_use_utf8(void);

/* Whether that locale has the character. Curses draws a blank for one that it lacks. */
bool text_locale_knows(uint32_t code);

/* Walks through a file's lines, cutting its text up in place. */
struct lines {
    char *rest;
    int number; /* of the line last returned, from 1 */
};

/* Skips a byte order mark. */
struct lines lines_of(char *text);

/* The next line without its ending (LF, CRLF or CR) or trailing blanks; NULL after the last. */
char *lines_next(struct lines *lines);

/* The same, without leading blanks either, passing over empty lines and `#` comment lines. */
char *lines_next_filled(struct lines *lines);

/* Cuts the next blank-separated word off `*rest`; NULL when there is none. */
char *text_word(char **rest);

/* Equality in any letter case. */
bool text_is(const char *text, const char *word);

/* In the same letter case. False if `text` is NULL. */
bool text_starts_with(const char *text, const char *start);

/* `ending` unless the count is one, for "%d frame%s". */
const char *text_plural(int64_t count, const char *ending);

/* These take the whole text or nothing, and leave their results alone when they fail. */
bool text_to_int(const char *text, int low, int high, int *value);
bool text_to_u64(const char *text, uint64_t *value);
bool text_to_hex(const char *text, size_t digits, uint64_t *value); /* just so many, up to 16 */
bool text_to_bool(const char *text, bool *value); /* true, yes, on, 1 and their opposites */
bool text_to_size(const char *text, int limit, int *width, int *height); /* "24x16" */

/* Some thirty years: sums of such times cannot overflow. */
#define LONGEST_DURATION_US INT64_C(1000000000000000)

/* As in "1.5", which is seconds, "500ms", "10 min", "1h30m" or "1 hour and 30 minutes". */
bool text_to_duration(const char *text, int64_t *duration_us);

/* Finds what a mistyped word was meant to be: offer every valid word, then read `best`. */
struct guess {
    const char *typed;
    const char *best; /* the nearest so far; NULL before the first offer */
    int distance;     /* in edits */
};

void guess_offer(struct guess *guess, const char *candidate);

/* Whether `best` is close enough to be a slip of the fingers. */
bool guess_is_close(const struct guess *guess);

/* Takes one character off UTF-8 text that is not empty. A control or an invalid byte gives '?'. */
uint32_t text_next(const char **text);

/* The same, but a control is itself, and an invalid byte is TEXT_INVALID. */
uint32_t text_decode(const char **text);
enum { TEXT_INVALID = 0x110000 };

/* Room for what combines with one character, in UTF-8, and a NUL. More than that is dropped. */
enum { MARKS_SIZE = 32 };
void text_add_mark(char marks[static MARKS_SIZE], uint32_t code);

/* Writes a character and a NUL, and returns the character's length. */
size_t text_encode(uint32_t code, char bytes[static 5]);

enum { UPPER_HALF_BLOCK = 0x2580, LOWER_HALF_BLOCK = 0x2584, FULL_BLOCK = 0x2588 };
enum { FIRST_SEXTANT = 0x1fb00 };

/* Terminals have a tab stop every so many columns. */
enum { TAB_STOP = 8 };

/* How many cells a character takes: 0, 1 or 2. */
int text_code_width(uint32_t code);
int text_width(const char *text);

/* Copies so many letters, with their accents, in upper case. */
void text_capitals(const char *text, int letters, char *capitals, size_t size);

/* Replaces, in place, whatever a terminal might take for an escape. */
void text_sanitize(char *text);

/* The length of the escape sequence that `text` starts with. One that is cut short ends there. */
size_t text_escape_length(const char *text);

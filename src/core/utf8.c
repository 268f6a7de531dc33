/* UTF-8, which needs no locale, and characters' widths and cases, which come from the C library. */
#include "ttycade/core/text.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "ttycade/core/memory.h"

enum { FIRST_SURROGATE = 0xd800, LAST_SURROGATE = 0xdfff, LAST_CODE = 0x10ffff };

void text_use_utf8(void)
{
    static const char *const LOCALES[] = {"C.UTF-8", "en_US.UTF-8", "" /* the user's own */};
    for (size_t i = 0; i < COUNT_OF(LOCALES); i++)
        if (setlocale(LC_CTYPE, LOCALES[i]) && text_is(nl_langinfo(CODESET), "UTF-8"))
            return;
    setlocale(LC_CTYPE, "C");
}

bool text_locale_knows(uint32_t code)
{
    return wcwidth((wchar_t)code) > 0;
}

/* 0 if the number is no character. */
static size_t encoded_length(uint32_t code)
{
    if (code > LAST_CODE || (code >= FIRST_SURROGATE && code <= LAST_SURROGATE))
        return 0;
    return 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

/* Besides C0 and C1: what breaks a line, or changes the direction of the text that follows. */
static bool is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7f && code < 0xa0) || code == 0x61c || code == 0x200e ||
           code == 0x200f || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

uint32_t text_decode(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    uint32_t code = bytes[0];
    size_t length = 1;
    if (code >= 0x80) {
        size_t promised = 2 + (code >= 0xe0) + (code >= 0xf0);
        code &= 0x7f >> promised;
        for (; length < promised && (bytes[length] & 0xc0) == 0x80; length++)
            code = code << 6 | (bytes[length] & 0x3f);
        if (bytes[0] < 0xc0 || bytes[0] >= 0xf8 || length != promised ||
            length != encoded_length(code)) {
            length = 1;
            code = TEXT_INVALID;
        }
    }
    *text += length;
    return code;
}

uint32_t text_next(const char **text)
{
    uint32_t code = text_decode(text);
    return code == TEXT_INVALID || is_control(code) ? '?' : code;
}

size_t text_encode(uint32_t code, char bytes[static 5])
{
    static const unsigned char FIRST_BITS[] = {[2] = 0xc0, [3] = 0xe0, [4] = 0xf0};
    code = encoded_length(code) ? code : '?';
    size_t length = encoded_length(code);
    bytes[length] = '\0';
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(FIRST_BITS[length] | code);
    return length;
}

void text_add_mark(char marks[static MARKS_SIZE], uint32_t code)
{
    char bytes[5];
    size_t size = text_encode(code, bytes) + 1;
    if (strlen(marks) + size <= MARKS_SIZE)
        memcpy(marks + strlen(marks), bytes, size);
}

int text_code_width(uint32_t code)
{
    int width = code < 0x80 ? 1 : wcwidth((wchar_t)code);
    return width < 0 ? 1 : width;
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += text_code_width(text_next(&text));
    return width;
}

void text_capitals(const char *text, int letters, char *capitals, size_t size)
{
    size_t length = 0;
    while (*text) {
        char bytes[5];
        uint32_t code = (uint32_t)towupper((wint_t)text_next(&text));
        size_t more = text_encode(code, bytes);
        letters -= text_code_width(code) > 0;
        if (letters < 0 || length + more >= size)
            break;
        memcpy(capitals + length, bytes, more);
        length += more;
    }
    capitals[length] = '\0';
}

void text_sanitize(char *text)
{
    char *kept = text;
    for (const char *next = text; *next;) {
        const char *start = next;
        if (text_next(&next) == '?') {
            *kept++ = '?';
        } else {
            memmove(kept, start, (size_t)(next - start));
            kept += next - start;
        }
    }
    *kept = '\0';
}

size_t text_escape_length(const char *text)
{
    const char *next = text + 1;
    if (*next && strchr("]PX^_", *next)) { /* a string, which BEL or ESC \ ends */
        next += strcspn(next, "\a\033");
        if (text_starts_with(next, "\033\\"))
            next += 2;
        else if (*next == '\a')
            next++;
        return (size_t)(next - text);
    }
    char last_inner = *next == '[' ? '?' : '/';
    next += *next == '[';
    while (*next >= ' ' && *next <= last_inner)
        next++;
    return (size_t)(next - text) + (*next >= ' ' && *next <= '~');
}

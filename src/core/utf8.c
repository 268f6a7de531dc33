/* Characters and their widths, by way of the C library. */
#include "ttycade/core/text.h"

#include <limits.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

/* Unicode ends here, but glibc decodes further, into the numbers of our named keys. */
enum { LAST_CODE = 0x10ffff };

void text_use_utf8(void)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
}

/* Besides C0 and C1: what breaks a line, or changes the direction of the text that follows. */
static bool is_control(wchar_t code)
{
    return code < ' ' || (code >= 0x7f && code < 0xa0) || code == 0x61c || code == 0x200e ||
           code == 0x200f || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

uint32_t text_next(const char **text)
{
    wchar_t code = (unsigned char)**text;
    size_t length = 1;
    if (code >= 0x80) {
        length = mbrtowc(&code, *text, strnlen(*text, 4), &(mbstate_t){0});
        if (length > 4 || code > LAST_CODE) {
            length = 1;
            code = '?';
        }
    }
    *text += length;
    return is_control(code) ? '?' : (uint32_t)code;
}

size_t text_encode(uint32_t code, char bytes[static 5])
{
    char encoded[MB_LEN_MAX] = "?";
    size_t length = wcrtomb(encoded, (wchar_t)code, &(mbstate_t){0});
    length = length > 4 ? 1 : length;
    memcpy(bytes, encoded, length);
    bytes[length] = '\0';
    return length;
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

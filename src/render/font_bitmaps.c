/* Looks characters up in the font's files, and puts marks on letters.
 *
 * The files are searched where they lie. All that the program itself writes is in the first, so the
 * others take no memory until a user's text needs them. */
#include "font_bitmaps.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/file.h"
#include "ttycade/core/text.h"
#include "ttycade/render/font.h"

/* art/font.txt, art/font-more.txt and art/font-pairs.txt. */
enum { USUAL_LETTERS, MORE_LETTERS, PAIRS };
extern const struct embedded_file EMBEDDED_FONT[];

const struct face FACES[] = {{5, 8}, {6, 10}, {6, 13}, {7, 14}, {8, 13}, {9, 15}, {10, 20}};

enum { CODE_DIGITS = 4 };

/* What follows a file's comment: sorted lines of one length, which begin with code points. */
struct entries {
    const char *first;
    size_t count, length;
};

static struct entries entries_of(int index)
{
    const struct embedded_file *file = &EMBEDDED_FONT[index];
    const char *first = file->bytes;
    while (*first == '#')
        first = strchr(first, '\n') + 1;
    size_t length = (size_t)(strchr(first, '\n') + 1 - first);
    return (struct entries){first, (file->size - (size_t)(first - file->bytes)) / length, length};
}

static uint32_t read_hex(const char *digits, int count)
{
    uint32_t value = 0;
    for (int i = 0; i < count; i++)
        value = value << 4 | (uint32_t)(digits[i] - (digits[i] <= '9' ? '0' : 'a' - 10));
    return value;
}

static uint32_t code_in(const char *line, int word)
{
    return read_hex(line + word * (CODE_DIGITS + 1), CODE_DIGITS);
}

static int compare_code(const void *code, const void *line)
{
    return (int)*(const uint32_t *)code - (int)code_in(line, 0);
}

static int compare_pair(const void *pair, const void *line)
{
    int order = compare_code(pair, line);
    return order ? order : (int)((const uint32_t *)pair)[1] - (int)code_in(line, 1);
}

/* The one character that stands for both, or 0. */
static uint32_t join(uint32_t code, uint32_t mark)
{
    struct entries pairs = entries_of(PAIRS);
    const char *line =
        bsearch((uint32_t[]){code, mark}, pairs.first, pairs.count, pairs.length, compare_pair);
    return line ? code_in(line, 2) : 0;
}

/* Takes a mark off a letter and returns it, or 0 if there is none. Of several ways, the last keeps
 * the most in the letter: the horn of ớ, and not its accent. */
static uint32_t split(uint32_t *code)
{
    struct entries pairs = entries_of(PAIRS);
    for (size_t i = pairs.count; i-- > 0;) {
        const char *line = pairs.first + i * pairs.length;
        if (code_in(line, 2) == *code && code_in(line, 1)) {
            *code = code_in(line, 0);
            return code_in(line, 1);
        }
    }
    return 0;
}

/* The line of a character, or of the one that it is drawn as; NULL if the font lacks it. */
static const char *find_line(uint32_t code)
{
    for (int file = USUAL_LETTERS; file <= MORE_LETTERS; file++) {
        struct entries lines = entries_of(file);
        const char *line = bsearch(&code, lines.first, lines.count, lines.length, compare_code);
        if (line)
            return line;
    }
    uint32_t same = join(code, 0);
    return same ? find_line(same) : NULL;
}

uint32_t font_ascii_for(uint32_t code)
{
    while (split(&code))
        continue;
    return code <= '~' && isalpha((int)code) ? code : '?';
}

/* The rows that have ink, as a rectangle's `y` and `height`. */
static struct rect inked_rows(const struct bitmap *bitmap)
{
    struct rect rows = {0};
    for (int y = 0; y < FACE_MAX_HEIGHT; y++)
        if (bitmap->rows[y])
            rows = rect_enclose(rows, (struct rect){0, y, 1, 1});
    return rows;
}

/* Lowers a letter's top by a row, taken from its longest run of equal rows, if it has one. */
static bool shorten(struct bitmap *letter, int baseline)
{
    int spare = 0;
    int longest = 0;
    struct rect ink = inked_rows(letter);
    for (int y = ink.y + 1, run = 0; y < min_int(baseline, ink.y + ink.height); y++) {
        run = letter->rows[y] == letter->rows[y - 1] ? run + 1 : 0;
        if (run > longest) {
            longest = run;
            spare = y;
        }
    }
    memmove(letter->rows + 1, letter->rows, (size_t)spare * sizeof *letter->rows);
    letter->rows[0] = spare ? 0 : letter->rows[0];
    return spare > 0;
}

/* How far a bitmap's ink could move to the right. */
static int right_margin(const struct face *face, const struct bitmap *bitmap)
{
    uint32_t columns = 0;
    for (int y = 0; y < face->height; y++)
        columns |= bitmap->rows[y];
    return max_int(0, __builtin_ctz(columns) - (32 - face->width));
}

/* A mark at the top of its bitmap goes just over the letter, and any other stays at its height. It
 * moves aside from an accent or a tail that leaves it no room. */
static void add_mark(const struct face *face, uint32_t code, uint32_t mark, struct bitmap *letter)
{
    struct bitmap shape;
    struct bitmap x;
    if (!face_bitmap(face, mark, "", &shape) || !face_bitmap(face, 'x', "", &x))
        return;
    struct rect ink = inked_rows(&shape);
    struct rect small = inked_rows(&x);
    int baseline = small.y + small.height;
    int down = 0;
    bool is_crowded = ink.y >= baseline && letter->rows[ink.y];
    if (ink.y == 0 && ink.height > 0 && ink.height < small.y) {
        bool has_dot = code == 'i' || code == 'j' || code == u'і' || code == u'ј';
        memset(letter->rows, 0, has_dot ? (size_t)small.y * sizeof *letter->rows : 0);
        while (inked_rows(letter).y <= ink.height && shorten(letter, baseline))
            continue;
        down = clamp_int(inked_rows(letter).y - 1 - ink.height, 0, small.y);
        is_crowded = letter->rows[0];
    }
    int right = is_crowded ? right_margin(face, &shape) : 0;
    for (int y = ink.y; y < ink.y + ink.height; y++)
        letter->rows[y + down] |= shape.rows[y] >> right;
}

static int digits_in_row(const struct face *face)
{
    return divide_up(face->width, 4);
}

static void read_bitmap(const struct face *face, const char *line, struct bitmap *bitmap)
{
    const char *word = line + CODE_DIGITS + 1;
    for (const struct face *before = FACES; before < face; before++)
        word += digits_in_row(before) * before->height + 1;
    if (*word == '-') {
        uint32_t code = code_in(line, 0);
        uint32_t mark = split(&code);
        read_bitmap(face, find_line(code), bitmap);
        add_mark(face, code, mark, bitmap);
        return;
    }
    *bitmap = (struct bitmap){0};
    int digits = digits_in_row(face);
    for (int y = 0; y < face->height; y++)
        bitmap->rows[y] = read_hex(word + y * digits, digits) << (32 - 4 * digits);
}

/* Marks are first joined to the letter where they can be, so that every spelling looks the same. */
bool face_bitmap(const struct face *face, uint32_t code, const char *marks, struct bitmap *bitmap)
{
    const char *line = find_line(code);
    if (!line)
        return false;
    uint32_t loose[MARKS_SIZE];
    int count = 0;
    while (*marks && count < MARKS_SIZE) {
        uint32_t mark = text_next(&marks);
        uint32_t both = join(code_in(line, 0), mark);
        if (both)
            line = find_line(both);
        else
            loose[count++] = mark;
    }
    read_bitmap(face, line, bitmap);
    for (int i = 0; i < count; i++)
        add_mark(face, i == 0 ? code_in(line, 0) : 0, loose[i], bitmap);
    return true;
}

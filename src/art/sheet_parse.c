/* The keywords of a text sheet. */
#include "sheet_reader.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"

enum { FORMAT_VERSION = 1, DEFAULT_INK = 0xafafaf };

static bool is_name(const char *word)
{
    static const char ALLOWED[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    return word && strlen(word) < SPRITE_NAME_SIZE && word[strspn(word, ALLOWED)] == '\0';
}

/* For words that may be left out: NULL at a comment too. */
static char *optional_word(char **rest)
{
    return **rest == '#' ? NULL : text_word(rest);
}

static void decode_drawing(struct drawing *drawing);

static bool end_drawing(struct sheet_reader *reader)
{
    if (!reader->drawing)
        return true;
    if (!sheet_end_facing(reader))
        return false;
    if (reader->drawing->frame_count == 0)
        return sheet_fail(reader, "the drawing above has no rows");
    if (reader->lazy_text) {
        reader->drawing->decode = decode_drawing;
        reader->drawing->sheet_text = reader->lazy_text;
    } else {
        drawing_mirror_facings(reader->drawing);
    }
    reader->drawing = NULL;
    return true;
}

static int last_frame_named(const struct sprite *sprite)
{
    int last = 0;
    for (int i = 0; i < sprite->animation_count; i++)
        for (int step = 0; step < sprite->animations[i].step_count; step++)
            last = max_int(last, sprite->animations[i].steps[step].frame);
    return last;
}

static bool end_sprite(struct sheet_reader *reader)
{
    const struct sprite *sprite = reader->sprite;
    if (!sprite)
        return true;
    if (!end_drawing(reader))
        return false;
    if (sprite->drawing_count == 0)
        return error_at(reader->error, reader->path, reader->sprite_line, "%s has no drawing",
                        sprite->name);
    for (int i = 0; i < sprite->drawing_count; i++) {
        int count = sprite->drawings[i].frame_count;
        if (count > 1 && last_frame_named(sprite) >= count)
            return error_at(reader->error, reader->path, reader->sprite_line,
                            "%s is animated with frame %d, but its drawing %d has only 0 to %d",
                            sprite->name, last_frame_named(sprite), i + 1, count - 1);
    }
    return true;
}

static bool read_sprite(struct sheet_reader *reader, char **rest)
{
    const char *name = text_word(rest);
    if (!end_sprite(reader))
        return false;
    if (!is_name(name))
        return sheet_fail(reader, "a sprite needs a name of up to 31 letters, digits, - and _");
    if (reader->sheet->count >= SHEET_MAX_SPRITES)
        return sheet_fail(reader, "too many sprites; the limit is %d", SHEET_MAX_SPRITES);
    reader->sprite = sheet_add(reader->sheet, name);
    reader->sprite_line = reader->lines.number;
    return true;
}

static bool read_color(struct sheet_reader *reader, char **rest)
{
    const char *key = text_word(rest);
    const char *digits = text_word(rest);
    if (!key || key[1] || *key <= ' ' || *key > '~' || strchr(".|#", *key))
        return sheet_fail(reader, "a colour's key is one ASCII character, other than . | and #");
    digits = digits && *digits == '#' ? digits + 1 : digits;
    uint64_t color;
    if (!text_to_hex(digits, 6, &color))
        return sheet_fail(reader, "a colour is six hex digits, as in `color %s ff8800`", key);
    reader->palette[*key & 0x7f] = (rgb)color;
    return true;
}

static bool read_step(struct sheet_reader *reader, struct animation *animation, char *word)
{
    char *colon = strchr(word, ':');
    int frame;
    int duration_ms;
    if (colon)
        *colon = '\0';
    if (!colon || !text_to_int(word, 0, SPRITE_MAX_FRAMES - 1, &frame) ||
        !text_to_int(colon + 1, 1, 60000, &duration_ms))
        return sheet_fail(reader, "a step is FRAME:MILLISECONDS, from 0:1 to 63:60000");
    if (animation->step_count == SPRITE_MAX_FRAMES)
        return sheet_fail(reader, "too many steps; the limit is %d", SPRITE_MAX_FRAMES);
    animation->steps[animation->step_count].frame = (uint16_t)frame;
    animation->steps[animation->step_count++].duration_ms = (uint16_t)duration_ms;
    return true;
}

static bool read_animation(struct sheet_reader *reader, char **rest)
{
    const char *name = text_word(rest);
    if (reader->sprite->animation_count == SPRITE_MAX_ANIMATIONS)
        return sheet_fail(reader, "too many animations; the limit is %d", SPRITE_MAX_ANIMATIONS);
    if (name && sprite_animation(reader->sprite, name))
        return sheet_fail(reader, "this sprite already has an animation called %s", name);
    struct animation *animation = sprite_add_animation(reader->sprite, name ? name : "");
    for (char *word; (word = optional_word(rest));) {
        if (text_is(word, "once"))
            animation->once = true;
        else if (!read_step(reader, animation, word))
            return false;
    }
    return (is_name(name) && animation->step_count > 0) ||
           sheet_fail(reader, "an animation has a name and steps, as in `animation idle 0:330`");
}

static bool start_drawing(struct sheet_reader *reader, char **rest, bool ascii)
{
    int width;
    int height;
    if (!end_drawing(reader))
        return false;
    if (!text_to_size(text_word(rest), SPRITE_MAX_SIDE, &width, &height))
        return sheet_fail(reader, "a drawing needs a size, from 1x1 to %dx%d", SPRITE_MAX_SIDE,
                          SPRITE_MAX_SIDE);
    if (reader->sprite->drawing_count == SPRITE_MAX_DRAWINGS)
        return sheet_fail(reader, "too many drawings; the limit is %d", SPRITE_MAX_DRAWINGS);
    reader->drawing = &reader->sprite->drawings[reader->sprite->drawing_count++];
    *reader->drawing =
        (struct drawing){ascii, width, ascii ? height * 2 : height, .line = reader->lines.number};
    reader->facing = FACING_DOWN;
    return true;
}

static bool read_pixels(struct sheet_reader *reader, char **rest)
{
    return start_drawing(reader, rest, false);
}

static bool read_ascii(struct sheet_reader *reader, char **rest)
{
    if (!start_drawing(reader, rest, true))
        return false;
    const char *key = optional_word(rest);
    reader->ink = DEFAULT_INK;
    if (key && key[1])
        return sheet_fail(reader, "after the size comes one colour key, not '%s'", key);
    return !key || sheet_color_of(reader, *key, &reader->ink);
}

static bool read_facing(struct sheet_reader *reader, char **rest)
{
    const char *name = text_word(rest);
    struct guess guess = {.typed = name ? name : ""};
    if (!reader->drawing)
        return sheet_fail(reader, "`facing` needs a `pixels WxH` or `ascii WxH` line before it");
    if (!sheet_end_facing(reader))
        return false;
    for (reader->facing = 0; reader->facing < FACING_COUNT; reader->facing++)
        if (text_is(name, FACING_NAMES[reader->facing]))
            return true;
    for (int facing = 0; facing < FACING_COUNT; facing++)
        guess_offer(&guess, FACING_NAMES[facing]);
    return sheet_fail(reader, "'%s' is not a facing; did you mean %s?", guess.typed, guess.best);
}

static bool read_paint(struct sheet_reader *reader, UNUSED char **rest)
{
    if (reader->frame_count == 0 || !reader->drawing->ascii)
        return sheet_fail(reader, "`paint` must follow the rows of an ASCII drawing");
    reader->painting = true;
    return true;
}

static const struct {
    const char *word;
    bool (*read)(struct sheet_reader *reader, char **rest);
    bool needs_sprite;
} KEYWORDS[] = {
    {"sprite", read_sprite},       {"color", read_color},
    {"colour", read_color},        {"animation", read_animation, true},
    {"pixels", read_pixels, true}, {"ascii", read_ascii, true},
    {"facing", read_facing, true}, {"paint", read_paint, true},
};

static bool read_keyword(struct sheet_reader *reader, char *line)
{
    struct guess guess = {.typed = text_word(&line)};
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++) {
        if (!text_is(guess.typed, KEYWORDS[i].word))
            continue;
        if (KEYWORDS[i].needs_sprite && !reader->sprite)
            return sheet_fail(reader, "`%s` needs a `sprite NAME` line before it",
                              KEYWORDS[i].word);
        return sheet_end_block(reader) && KEYWORDS[i].read(reader, &line) &&
               (*line == '\0' || *line == '#' || sheet_fail(reader, "unexpected '%s'", line));
    }
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++)
        guess_offer(&guess, KEYWORDS[i].word);
    return sheet_fail(reader, "unknown keyword '%s'; did you mean %s?", guess.typed, guess.best);
}

/* A built-in sheet cannot be cut up in place, and a copy of all of it would swell the heap. */
static char *next_line(struct sheet_reader *reader)
{
    if (!reader->unread)
        return lines_next_filled(&reader->lines);
    char *line = NULL;
    while (!line && *reader->unread) {
        size_t length = strcspn(reader->unread, "\n");
        length += reader->unread[length] == '\n';
        buffer_clear(&reader->line);
        buffer_add(&reader->line, reader->unread, length);
        reader->unread += length;
        reader->lines.rest = reader->line.bytes;
        line = lines_next_filled(&reader->lines);
    }
    return line;
}

static bool read_version(struct sheet_reader *reader)
{
    char *line = next_line(reader);
    int version;
    reader->lines.number = max_int(1, reader->lines.number);
    if (!line || !text_is(text_word(&line), "sheet") ||
        !text_to_int(text_word(&line), 1, INT16_MAX, &version))
        return sheet_fail(reader, "not a sprite sheet: it must begin with `sheet 1`");
    return version <= FORMAT_VERSION ||
           sheet_fail(reader, "sheet format %d needs a newer ttycade", version);
}

static void clear_palette(struct sheet_reader *reader)
{
    for (size_t key = 0; key < COUNT_OF(reader->palette); key++)
        reader->palette[key] = RGB_NONE;
}

static bool read_line(struct sheet_reader *reader, char *line)
{
    return *line == '|' ? sheet_read_row(reader, line) : read_keyword(reader, line);
}

static bool read_sheet(struct sheet_reader *reader)
{
    clear_palette(reader);
    bool ok = read_version(reader);
    for (char *line; ok && (line = next_line(reader));)
        ok = read_line(reader, line);
    ok = ok && sheet_end_block(reader) && end_sprite(reader);

    for (int i = 0; i < reader->frame_count; i++)
        image_free(&reader->frames[i]);
    return ok;
}

bool sheet_parse(struct sheet *sheet, char *text, const char *path, struct error *error)
{
    return read_sheet(&(struct sheet_reader){sheet, lines_of(text), path, error});
}

/* Most of a sheet is not looked at again, so its pages need not stay resident. Reading one brings
 * in its neighbours' too, so all are released, along with any constants that lie between them. */
static void end_built_in(struct sheet_reader *reader)
{
    extern const struct embedded_file EMBEDDED_SHEETS[];
    const char *first = EMBEDDED_SHEETS->bytes;
    uintptr_t end = 0;
    for (const struct embedded_file *file = EMBEDDED_SHEETS; file->name; file++) {
        first = (uintptr_t)file->bytes < (uintptr_t)first ? file->bytes : first;
        end = (uintptr_t)file->bytes + file->size > end ? (uintptr_t)file->bytes + file->size : end;
    }
    memory_release_constant(first, end - (uintptr_t)first);
    buffer_free(&reader->line);
}

bool sheet_parse_lazily(struct sheet *sheet, const char *text, const char *path,
                        struct error *error)
{
    struct sheet_reader reader = {sheet, .path = path, .error = error, .lazy_text = text,
                                  .unread = text};
    bool ok = read_sheet(&reader);
    end_built_in(&reader);
    return ok;
}

static bool starts_with_word(const char *line, const char *word)
{
    return strncasecmp(line, word, strlen(word)) == 0;
}

/* Reads the colours above the drawing, and then the drawing. The sheet is known to be valid. */
static void decode_drawing(struct drawing *drawing)
{
    const char *text = drawing->sheet_text;
    struct sprite sprite = {0};
    struct error unused;
    struct sheet_reader reader = {.path = "", .error = &unused, .sprite = &sprite, .unread = text};
    clear_palette(&reader);
    for (char *line; (line = next_line(&reader));) {
        if (reader.drawing && (starts_with_word(line, "sprite") ||
                               starts_with_word(line, "pixels") || starts_with_word(line, "ascii")))
            break;
        if (reader.lines.number >= drawing->line || starts_with_word(line, "colo"))
            read_line(&reader, line);
    }
    end_drawing(&reader);
    *drawing = sprite.drawings[0];
    free(sprite.animations);
    end_built_in(&reader);
}

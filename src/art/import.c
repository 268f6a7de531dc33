/* One importer for each format. */
#include "import.h"

#include <stdio.h>
#include <string.h>

#include "ansi.h"
#include "layout.h"
#include "make_sizes.h"
#include "png_file.h"
#include "sprite_collab.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { SHEET_LIMIT = 16 << 20, SMALL_FILE_LIMIT = 1 << 20, PLAIN_FRAME_MS = 150 };

/* The rain's own idle loops, by the number of frames. Any other number plays evenly. */
static const struct animation IDLE_LOOPS[] = {
    [2] = {"idle", .step_count = 2, {{0, 330}, {1, 150}}},
    [3] = {"idle", .step_count = 4, {{0, 330}, {1, 150}, {2, 150}, {1, 120}}},
};

static void add_even_loop(struct sprite *sprite, const char *name)
{
    struct animation *loop = sprite_add_animation(sprite, name);
    loop->step_count = sprite->drawings[0].frame_count;
    for (int i = 0; i < loop->step_count; i++) {
        loop->steps[i].frame = (uint16_t)i;
        loop->steps[i].duration_ms = PLAIN_FRAME_MS;
    }
}

static void add_loops(struct sprite *sprite, const struct layout *layout)
{
    int frame_count = sprite->drawings[0].frame_count;
    if (frame_count > 1 && frame_count < (int)COUNT_OF(IDLE_LOOPS))
        *sprite_add_animation(sprite, "idle") = IDLE_LOOPS[frame_count];
    else
        add_even_loop(sprite, "idle");
    if (frame_count > 1 && layout->order != ORDER_ROWS)
        add_even_loop(sprite, "walk");
}

/* Stops the whole import, which had got as far as `path`. */
static bool refuse_as_too_much(struct import *import, const char *path, struct error *error)
{
    const char *root = import->source.path;
    const char *slash = strrchr(path, '/');
    import->is_full = true;
    error_set(error, "%s: too much art; the limit is %d sprites and %d megapixels", root,
              SHEET_MAX_SPRITES, IMPORT_MAX_MEGAPIXELS);
    if (slash && slash > path + strlen(root))
        error_set(error, "%s, so name a subfolder, such as %.*s", error->message,
                  (int)(slash - path), path);
    else if (strlen(path) > strlen(root))
        error_set(error, "%s, so move some into a subfolder and name that", error->message);
    return false;
}

/* Counts a new sprite, from the file at `path`, against the limits on a whole pack. */
static bool check_limits(struct import *import, const struct sprite *sprite, const char *path,
                         struct error *error)
{
    for (int i = 0; i < sprite->drawing_count; i++) {
        const struct drawing *drawing = &sprite->drawings[i];
        for (int facing = 0; facing < FACING_COUNT; facing++)
            if (drawing->frames[facing])
                import->pixels += (size_t)drawing->width * image_rows(drawing->frames[facing]) *
                                  drawing->frame_count;
    }
    return (import->sheet->count <= SHEET_MAX_SPRITES &&
            import->pixels <= (size_t)IMPORT_MAX_MEGAPIXELS << 20) ||
           refuse_as_too_much(import, path, error);
}

/* Names a sprite after the last part of `path`, with a number unless that is 0. */
static void name_after(const char *path, int number, char name[static SPRITE_NAME_SIZE])
{
    enum { ROOM_FOR_NUMBER = 7 };
    const char *slash = strrchr(path, '/');
    const char *base = slash ? slash + 1 : path;
    const char *dot = strrchr(base, '.');
    int length = dot && dot > base ? (int)(dot - base) : (int)strlen(base);
    if (number == 0)
        snprintf(name, SPRITE_NAME_SIZE, "%.*s", length, base);
    else
        snprintf(name, SPRITE_NAME_SIZE, "%.*s-%d",
                 min_int(length, SPRITE_NAME_SIZE - ROOM_FOR_NUMBER), base, number);
    text_sanitize(name);
}

/* Adds each species of a picture that is not blank. `path` gives their names. */
static bool add_species(struct import *import, const struct image *picture,
                        const struct layout *layout, const char *path, struct error *error)
{
    size_t count_before = import->sheet->count;
    int count = layout_species_count(layout);
    if (count > SHEET_MAX_SPRITES)
        return error_set(error, "%s: %d sprites are too many; the limit is %d, so check --cell",
                         path, count, SHEET_MAX_SPRITES);
    for (int species = 0; species < count; species++) {
        char name[SPRITE_NAME_SIZE];
        name_after(path, count > 1 ? species + 1 : 0, name);
        struct drawing drawing = layout_cut(layout, picture, species);
        struct sprite *sprite = make_sizes_import(import->sheet, name, &drawing);
        if (!sprite)
            continue;
        add_loops(sprite, layout);
        if (!check_limits(import, sprite, path, error))
            return false;
    }
    return import->sheet->count > count_before ||
           error_set(error, "%s: nothing is drawn in it", path);
}

static bool import_png(struct import *import, const char *path, struct error *error)
{
    struct image picture = {0};
    struct layout layout;
    bool ok = image_load_png(path, &picture, error) &&
              (layout_find(&picture, &import->source, &layout, error) ||
               error_set(error, "%s: %s", path, error->message)) &&
              add_species(import, &picture, &layout, path, error);
    image_free(&picture);
    return ok;
}

static bool import_sprite_collab(struct import *import, const char *path, struct error *error)
{
    const char *slash = strrchr(path, '/');
    struct buffer folder = {0};
    buffer_format(&folder, "%.*s", slash ? (int)(slash - path) : 1, slash ? path : ".");
    char name[SPRITE_NAME_SIZE];
    name_after(folder.bytes, 0, name);
    const struct sprite *sprite =
        sprite_collab_import(import->sheet, name, folder.bytes, path, error);
    bool ok = sprite && check_limits(import, sprite, folder.bytes, error);
    buffer_free(&folder);
    return ok;
}

static bool import_sheet(struct import *import, const char *path, struct error *error)
{
    struct buffer text = {0};
    size_t first = import->sheet->count;
    bool ok = file_read_text(path, SHEET_LIMIT, &text, error) &&
              sheet_parse(import->sheet, text.bytes, path, error);
    if (!ok && import->sheet->count == SHEET_MAX_SPRITES)
        refuse_as_too_much(import, path, error);
    for (size_t i = first; ok && i < import->sheet->count; i++) {
        make_sizes_complete(&import->sheet->sprites[i]);
        ok = check_limits(import, &import->sheet->sprites[i], path, error);
    }
    while (!ok && import->sheet->count > first)
        sprite_free(&import->sheet->sprites[--import->sheet->count]);
    buffer_free(&text);
    return ok;
}

static bool import_ansi(struct import *import, char *text, const char *path, struct error *error)
{
    struct image picture = {0};
    if (!ansi_parse(text, path, &picture, error))
        return false;
    struct layout whole = {picture.width, picture.height, 1, 1, .frames = 1, .facings = 1};
    bool ok = add_species(import, &picture, &whole, path, error);
    image_free(&picture);
    return ok;
}

static bool import_by_contents(struct import *import, const struct pack_file *file,
                               struct error *error)
{
    /* Even a file that is refused leaves its start in `text`, to show whether that matters. */
    struct buffer text = {0};
    bool ok = file_read_text(file->path, SMALL_FILE_LIMIT, &text, error);
    if (ansi_is_sprite(text.bytes))
        ok = ok && import_ansi(import, text.bytes, file->path, error);
    else if (text_starts_with(text.bytes, "\x89PNG"))
        ok = import_png(import, file->path, error);
    else if (file->format == PACK_ANSI_OR_SHEET && strlen(text.bytes) < text.size)
        ok = error_set(error, "%s: neither a PNG nor UTF-8 text; save it as one of those",
                       file->path);
    else if (file->format == PACK_ANSI_OR_SHEET)
        ok = import_sheet(import, file->path, error);
    else
        ok = ok || text.size > 0;
    buffer_free(&text);
    return ok;
}

bool import_file(struct import *import, const struct pack_file *file, struct error *error)
{
    switch (file->format) {
    case PACK_SHEET:
        return import_sheet(import, file->path, error);
    case PACK_PNG:
        return import_png(import, file->path, error);
    case PACK_SPRITE_COLLAB:
        return import_sprite_collab(import, file->path, error);
    default:
        return import_by_contents(import, file, error);
    }
}

/* One importer for each format. */
#include "import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ansi.h"
#include "aseprite.h"
#include "make_sizes.h"
#include "picture_file.h"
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

/* Names a sprite after its file, with a number unless that is 0. */
static void name_after(const char *path, int number, char name[static SPRITE_NAME_SIZE])
{
    enum { ROOM_FOR_NUMBER = 7 };
    const char *base = path + pack_folder_length(path);
    const char *dot = strrchr(base, '.');
    int length = dot && dot > base ? (int)(dot - base) : (int)strlen(base);
    if (number == 0)
        snprintf(name, SPRITE_NAME_SIZE, "%.*s", length, base);
    else
        snprintf(name, SPRITE_NAME_SIZE, "%.*s-%d",
                 min_int(length, SPRITE_NAME_SIZE - ROOM_FOR_NUMBER), base, number);
    text_sanitize(name);
}

/* Takes the last part off a path, and returns it. */
static const char *cut_last_part(char *path)
{
    char *slash = strrchr(path, '/');
    if (slash)
        *slash = '\0';
    return slash ? slash + 1 : "";
}

/* The name of the folder that a file is in, or of the one above if that says only "Animations". */
static void name_folder(const char *path, char name[static SPRITE_NAME_SIZE])
{
    struct buffer whole = {0};
    char *here = path[0] == '/' ? NULL : realpath(".", NULL);
    buffer_format(&whole, "%s/%s", here ? here : "", path);
    cut_last_part(whole.bytes);
    const char *part;
    do
        part = cut_last_part(whole.bytes);
    while (whole.bytes[0] && (!*part || text_is(part, ".") || pack_is_animations_folder(part)));
    snprintf(name, SPRITE_NAME_SIZE, "%s", part);
    text_sanitize(name);
    buffer_free(&whole);
    free(here);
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

static bool import_picture(struct import *import, const struct image *picture, const char *path,
                           struct error *error)
{
    struct layout layout;
    struct error problem;
    bool ok = layout_find(picture, &import->source, &layout, &problem);
    if (ok && layout.certainty != GUESS_SURE)
        layout_consult_neighbors(&import->votes, &import->source, path, picture, &layout);
    if (!ok || layout.certainty == GUESS_DOUBTFUL)
        return error_set(error, "%s: %s", path, problem.message);
    return add_species(import, picture, &layout, path, error);
}

static bool import_export(struct import *import, const struct image *picture,
                          const struct pack_file *file, struct error *error)
{
    char name[SPRITE_NAME_SIZE];
    name_after(file->json_path, 0, name);
    struct aseprite export = {0};
    struct buffer json = {0};
    const struct sprite *sprite = NULL;
    if (file_read_text(file->json_path, ASEPRITE_LIMIT, &json, error) &&
        aseprite_parse(&export, json.bytes, file->json_path, error))
        sprite = aseprite_import(import->sheet, name, &export, picture, file->json_path, error);
    aseprite_free(&export);
    buffer_free(&json);
    return sprite && check_limits(import, sprite, file->path, error);
}

static bool import_png(struct import *import, const struct pack_file *file, struct error *error)
{
    const struct pack_source *asked = &import->source;
    struct image picture = {0};
    bool is_animated = false;
    if (!image_load_png(file->path, &picture, &is_animated, error))
        return false;
    bool ok;
    if (is_animated && asked->frames != 1)
        ok = error_set(error,
                       "%s: animated PNGs are not supported; save it as a GIF, or give --frames 1 "
                       "for its still picture",
                       file->path);
    else if (file->json_path && asked->cell_width == 0 && asked->frames == 0)
        ok = import_export(import, &picture, file, error);
    else
        ok = import_picture(import, &picture, file->path, error);
    image_free(&picture);
    return ok;
}

/* One that is still is a picture like a PNG, and may be a sheet. */
static bool import_gif(struct import *import, const char *path, struct error *error)
{
    struct drawing drawing;
    struct animation loop;
    if (!drawing_load_gif(path, &drawing, &loop, error))
        return false;
    if (drawing.frame_count == 1) {
        bool ok = import_picture(import, drawing.frames[FACING_DOWN], path, error);
        drawing_free(&drawing);
        return ok;
    }
    char name[SPRITE_NAME_SIZE];
    name_after(path, 0, name);
    struct sprite *sprite = make_sizes_import(import->sheet, name, &drawing);
    if (!sprite)
        return error_set(error, "%s: nothing is drawn in it", path);
    *sprite_add_animation(sprite, "idle") = loop;
    return check_limits(import, sprite, path, error);
}

static bool import_sprite_collab(struct import *import, const char *path, struct error *error)
{
    const char *slash = strrchr(path, '/');
    struct buffer folder = {0};
    buffer_format(&folder, "%.*s", slash ? (int)(slash - path) : 1, slash ? path : ".");
    char name[SPRITE_NAME_SIZE];
    name_folder(path, name);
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
    struct layout whole = {grid_of(picture.width, picture.height, 1, 1), .frames = 1, .facings = 1};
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
        ok = import_png(import, file, error);
    else if (text_starts_with(text.bytes, "GIF87a") || text_starts_with(text.bytes, "GIF89a"))
        ok = import_gif(import, file->path, error);
    else if (text_starts_with(text.bytes, "RIFF") && text.size >= 12 &&
             memcmp(&text.bytes[8], "WEBP", 4) == 0)
        ok = error_set(error, "%s: WebP is not supported; save it as a PNG or a GIF", file->path);
    else if (file->format == PACK_ANSI_OR_SHEET && strlen(text.bytes) < text.size)
        ok = error_set(error, "%s: not a PNG, a GIF or UTF-8 text; save it as one of those",
                       file->path);
    else if (file->format == PACK_ANSI_OR_SHEET)
        ok = import_sheet(import, file->path, error);
    else
        ok = ok || text.size > 0;
    buffer_free(&text);
    return ok;
}

static bool import_by_format(struct import *import, const struct pack_file *file,
                             struct error *error)
{
    switch (file->format) {
    case PACK_SHEET:
        return import_sheet(import, file->path, error);
    case PACK_PNG:
        return import_png(import, file, error);
    case PACK_GIF:
        return import_gif(import, file->path, error);
    case PACK_SPRITE_COLLAB:
        return import_sprite_collab(import, file->path, error);
    default:
        return import_by_contents(import, file, error);
    }
}

/* Whether --only leaves out whatever a file of a folder holds. A .sheet may hold any names. */
static bool is_unwanted(const struct import *import, const struct pack_file *file)
{
    const char *only = import->source.only;
    if (!art_has_names(only) || file->format == PACK_SHEET || import->votes.list->count == 1)
        return false;
    char name[SPRITE_NAME_SIZE];
    char folder[SPRITE_NAME_SIZE];
    name_after(file->json_path ? file->json_path : file->path, 0, name);
    name_folder(file->path, folder);
    return !art_names_match(only, name) && !art_names_match(only, folder);
}

bool import_file(struct import *import, const struct pack_file *file, struct error *error)
{
    size_t first = import->sheet->count;
    bool ok = import_by_format(import, file, error);
    for (size_t i = first; import->source.only && i < import->sheet->count; i++)
        name_folder(file->path, import->sheet->sprites[i].folder);
    return ok || (!import->is_full && is_unwanted(import, file));
}

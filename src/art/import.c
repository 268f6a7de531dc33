/* One importer for each format. */
#include "import.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "anim_data.h"
#include "ansi.h"
#include "fit.h"
#include "layout.h"
#include "png_file.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { SHEET_LIMIT = 16 << 20, SMALL_FILE_LIMIT = 1 << 20, PLAIN_FRAME_MS = 150 };

/* The rain's own idle loops, by the number of frames. Any other number plays evenly. */
static const struct animation IDLE_LOOPS[] = {
    [2] = {"idle", .step_count = 2, {{0, 330}, {1, 150}}},
    [3] = {"idle", .step_count = 4, {{0, 330}, {1, 150}, {2, 150}, {1, 120}}},
};

/* `durations_ms` has one for each frame, or is NULL. */
static void add_idle(struct sprite *sprite, const uint16_t *durations_ms)
{
    struct animation *idle = sprite_add_animation(sprite, "idle");
    int frame_count = sprite->drawings[0].frame_count;
    if (!durations_ms && frame_count < (int)COUNT_OF(IDLE_LOOPS) && frame_count > 1) {
        *idle = IDLE_LOOPS[frame_count];
        return;
    }
    idle->step_count = frame_count;
    for (int i = 0; i < frame_count; i++) {
        idle->steps[i].frame = (uint16_t)i;
        idle->steps[i].duration_ms = durations_ms ? durations_ms[i] : PLAIN_FRAME_MS;
    }
}

/* Counts a new sprite against the limits on a whole pack. */
static bool admit(struct import *import, const struct sprite *sprite, struct error *error)
{
    for (int i = 0; i < sprite->drawing_count; i++) {
        const struct drawing *drawing = &sprite->drawings[i];
        for (int facing = 0; facing < FACING_COUNT; facing++)
            if (drawing->frames[facing])
                import->dots += (size_t)drawing->width * drawing->height * drawing->frame_count;
    }
    import->is_full = import->sheet->count > SHEET_MAX_SPRITES ||
                      import->dots > (size_t)IMPORT_MAX_MEGAPIXELS << 20;
    return !import->is_full ||
           error_set(error, "%s: too much art; the limit is %d sprites and %d megapixels",
                     import->source.path, SHEET_MAX_SPRITES, IMPORT_MAX_MEGAPIXELS);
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
                        const struct layout *layout, const uint16_t *durations_ms, const char *path,
                        struct error *error)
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
        struct sprite *sprite = fit_import(import->sheet, name, &drawing);
        if (!sprite)
            continue;
        add_idle(sprite, durations_ms);
        if (!admit(import, sprite, error))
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
              add_species(import, &picture, &layout, NULL, path, error);
    image_free(&picture);
    return ok;
}

static bool import_anim(struct import *import, const struct anim *anim, const char *folder,
                        const char *path, struct error *error)
{
    struct image picture = {0};
    if (!image_load_png(path, &picture, error))
        return false;
    struct layout layout = {anim->width, anim->height, .order = ORDER_FACINGS_DOWN};
    layout.columns = layout.frames = min_int(anim->frame_count, picture.width / anim->width);
    layout.rows = layout.facings = picture.height == anim->height ? 1 : FACING_COUNT;
    bool ok = picture.width % anim->width == 0 && picture.height == layout.rows * anim->height;
    if (!ok)
        error_set(error, "%s: %dx%d pixels is not 1 or 8 rows of the %dx%d frames in AnimData.xml",
                  path, picture.width, picture.height, anim->width, anim->height);
    ok = ok && add_species(import, &picture, &layout, anim->durations_ms, folder, error);
    image_free(&picture);
    return ok;
}

/* The idle animation or else the walk, whichever has a picture. Sets `picture_path` to that. */
static const struct anim *choose_anim(const struct anim_data *data, const char *folder,
                                      struct buffer *picture_path)
{
    static const char *const WANTED[] = {"Idle", "Walk"};
    for (size_t i = 0; i < COUNT_OF(WANTED); i++) {
        const struct anim *anim = anim_data_find(data, WANTED[i]);
        if (!anim)
            continue;
        buffer_clear(picture_path);
        buffer_format(picture_path, "%s/%s-Anim.png", folder, anim->name);
        struct stat status;
        if (stat(picture_path->bytes, &status) == 0 && S_ISREG(status.st_mode))
            return anim;
    }
    return NULL;
}

static bool import_sprite_collab(struct import *import, const char *path, struct error *error)
{
    const char *slash = strrchr(path, '/');
    struct buffer folder = {0};
    buffer_format(&folder, "%.*s", slash ? (int)(slash - path) : 1, slash ? path : ".");
    struct buffer xml = {0};
    struct buffer picture_path = {0};
    struct anim_data data = {0};
    bool ok =
        file_read(path, SMALL_FILE_LIMIT, &xml, error) && anim_data_parse(&data, &xml, path, error);
    const struct anim *anim = ok ? choose_anim(&data, folder.bytes, &picture_path) : NULL;
    if (ok && !anim)
        ok = error_set(error, "%s: no Idle or Walk animation with its -Anim.png beside it", path);
    else if (ok && (anim->width == 0 || anim->height == 0 || anim->frame_count == 0))
        ok = error_set(error, "%s: %s needs a FrameWidth, a FrameHeight and Durations", path,
                       anim->name);
    else if (ok)
        ok = import_anim(import, anim, folder.bytes, picture_path.bytes, error);
    anim_data_free(&data);
    buffer_free(&picture_path);
    buffer_free(&xml);
    buffer_free(&folder);
    return ok;
}

static bool import_sheet(struct import *import, const char *path, struct error *error)
{
    struct buffer text = {0};
    size_t first = import->sheet->count;
    bool ok = file_read_text(path, SHEET_LIMIT, &text, error) &&
              sheet_parse(import->sheet, text.bytes, path, error);
    for (size_t i = first; ok && i < import->sheet->count; i++) {
        fit_complete(&import->sheet->sprites[i]);
        ok = admit(import, &import->sheet->sprites[i], error);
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
    bool ok = add_species(import, &picture, &whole, NULL, path, error);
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

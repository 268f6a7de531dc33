/* Cuts out a species' Idle and Walk pictures, and joins their frames in one drawing. */
#include "sprite_collab.h"

#include <sys/stat.h>

#include "layout.h"
#include "make_sizes.h"
#include "picture_file.h"
#include "ttycade/core/file.h"
#include "ttycade/core/folder.h"
#include "ttycade/core/memory.h"

enum { XML_LIMIT = 1 << 20 };

struct species {
    const char *folder, *xml_path;
    struct anim_data data;
    struct buffer picture_path;
};

static const char *picture_path(struct species *species, const struct anim *anim)
{
    buffer_clear(&species->picture_path);
    buffer_format(&species->picture_path, "%s/%s-Anim.png", species->folder, anim->name);
    return species->picture_path.bytes;
}

/* NULL unless it is described and has a picture. */
static const struct anim *find_anim(struct species *species, const char *name)
{
    const struct anim *anim = anim_data_find(&species->data, name);
    struct stat status;
    return anim && stat(picture_path(species, anim), &status) == 0 && S_ISREG(status.st_mode)
               ? anim
               : NULL;
}

static bool cut_anim(struct species *species, const struct anim *anim, struct drawing *drawing,
                     struct error *error)
{
    if (anim->width == 0 || anim->height == 0 || anim->frame_count == 0)
        return error_set(error, "%s: %s needs a FrameWidth, a FrameHeight and Durations",
                         species->xml_path, anim->name);
    const char *path = picture_path(species, anim);
    struct image picture = {0};
    if (!image_load_png(path, &picture, NULL, error))
        return false;
    int frames = min_int(anim->frame_count, picture.width / anim->width);
    int facings = picture.height == anim->height ? 1 : FACING_COUNT;
    struct layout layout = {grid_of(anim->width, anim->height, frames, facings), frames, facings,
                            ORDER_FACINGS_DOWN};
    bool ok = picture.width % anim->width == 0 && picture.height == facings * anim->height;
    if (ok)
        *drawing = layout_cut(&layout, &picture, 0);
    else
        error_set(error, "%s: %dx%d pixels is not 1 or 8 rows of the %dx%d frames in AnimData.xml",
                  path, picture.width, picture.height, anim->width, anim->height);
    image_free(&picture);
    return ok && (drawing->frame_count > 0 || error_set(error, "%s: nothing is drawn in it", path));
}

/* A frame's place around the origin: centred, with the first frame's feet on the line y = 0. */
static struct rect place_of(const struct drawing *drawing)
{
    struct rect whole = {0, 0, drawing->width, drawing->height};
    struct rect drawn = image_bounds(drawing_image(drawing, FACING_DOWN, 0), whole);
    return (struct rect){-whole.width / 2, -(drawn.y + drawn.height), whole.width, whole.height};
}

static void append_frames(struct drawing *drawing, const struct drawing *more)
{
    const struct drawing *parts[] = {drawing, more};
    const struct rect places[] = {place_of(drawing), place_of(more)};
    struct rect all = rect_enclose(places[0], places[1]);
    struct drawing joined = {false, all.width, all.height,
                             drawing->frame_count + more->frame_count};
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        if (!drawing->frames[facing] && !more->frames[facing])
            continue;
        struct image *next = joined.frames[facing] =
            memory_new((size_t)joined.frame_count, sizeof *next);
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            struct rect padded = {all.x - places[i].x, all.y - places[i].y, all.width, all.height};
            for (int frame = 0; frame < parts[i]->frame_count; frame++)
                *next++ = image_crop(drawing_image(parts[i], facing, frame), padded);
        }
    }
    drawing_free(drawing);
    *drawing = joined;
}

static void add_loop(struct sprite *sprite, const char *name, const struct anim *anim, int first,
                     int count)
{
    struct animation *loop = sprite_add_animation(sprite, name);
    loop->step_count = count;
    for (int i = 0; i < count; i++) {
        loop->steps[i].frame = (uint16_t)(first + i);
        loop->steps[i].duration_ms = anim->durations_ms[i];
    }
}

/* A species whose Walk is broken, or has too many frames, goes without it. */
static struct sprite *add_species(struct species *species, struct sheet *sheet, const char *name,
                                  struct error *error)
{
    const struct anim *walk = find_anim(species, "Walk");
    const struct anim *idle = find_anim(species, "Idle");
    idle = idle ? idle : walk;
    if (!idle) {
        struct folder_list webps = folder_find(species->folder, "*-Anim.webp");
        error_set(error, "%s: no Idle or Walk animation with its -Anim.png beside it%s",
                  species->xml_path,
                  webps.count > 0 ? "; WebP is not supported, so save them as PNGs" : "");
        folder_list_free(&webps);
        return NULL;
    }
    struct drawing drawing = {0};
    if (!cut_anim(species, idle, &drawing, error))
        return NULL;
    int idle_count = drawing.frame_count;
    struct drawing walking = {0};
    if (walk && walk != idle && idle_count + walk->frame_count <= SPRITE_MAX_FRAMES &&
        cut_anim(species, walk, &walking, &(struct error){0}))
        append_frames(&drawing, &walking);

    struct sprite *sprite = make_sizes_import(sheet, name, &drawing);
    add_loop(sprite, "idle", idle, 0, idle_count);
    if (walk == idle)
        add_loop(sprite, "walk", walk, 0, idle_count);
    else if (walking.frame_count > 0)
        add_loop(sprite, "walk", walk, idle_count, walking.frame_count);
    drawing_free(&walking);
    return sprite;
}

struct sprite *sprite_collab_import(struct sheet *sheet, const char *name, const char *folder,
                                    const char *xml_path, struct error *error)
{
    struct species species = {folder, xml_path};
    struct buffer xml = {0};
    struct sprite *sprite = NULL;
    if (file_read(xml_path, XML_LIMIT, &xml, error) &&
        anim_data_parse(&species.data, &xml, xml_path, error))
        sprite = add_species(&species, sheet, name, error);
    anim_data_free(&species.data);
    buffer_free(&species.picture_path);
    buffer_free(&xml);
    return sprite;
}

/* A species of PMD SpriteCollab: a folder of pictures that its AnimData.xml describes. */
#pragma once

#include "ttycade/art/sheet.h"
#include "ttycade/core/buffer.h"

/* Adds a sprite with the animations "idle" and, if the species has one, "walk". NULL on failure. */
struct sprite *sprite_collab_import(struct sheet *sheet, const char *name, const char *folder,
                                    const char *xml_path, struct error *error);

/* anim_data.c: AnimData.xml, which says how the pictures are cut and timed. */

struct anim {
    char name[SPRITE_NAME_SIZE]; /* its picture is NAME-Anim.png; letters and digits only */
    char copy_of[SPRITE_NAME_SIZE];
    int width, height; /* of a frame */
    int frame_count;
    uint16_t durations_ms[SPRITE_MAX_FRAMES];
};

/* A zeroed struct is empty. */
struct anim_data {
    struct anim *anims;
    size_t count, capacity;
};

/* `path` is for messages. */
bool anim_data_parse(struct anim_data *data, const struct buffer *xml, const char *path,
                     struct error *error);

/* The animation of that name or, if it is a copy, its original. NULL if there is none. */
const struct anim *anim_data_find(const struct anim_data *data, const char *name);
void anim_data_free(struct anim_data *data);

/* The JSON that Aseprite exports beside a sheet, which says how that is cut and timed. */
#pragma once

#include "ttycade/art/sheet.h"

enum { ASEPRITE_LIMIT = 1 << 20 };

struct aseprite_frame {
    struct rect source; /* in the sheet */
    int x, y;           /* where that goes in the frame, which may have been trimmed */
    int duration_ms;
};

struct aseprite_tag {
    char name[SPRITE_NAME_SIZE];
    int first, count; /* of its frames */
    bool is_reversed, bounces;
};

/* A zeroed struct is empty. */
struct aseprite {
    struct aseprite_frame *frames;
    struct aseprite_tag *tags;
    int frame_count, tag_count;
};

/* The name of the picture that an export describes, without its folder, to be freed. It is empty
 * if the file is broken or does not say. NULL for other JSON. */
char *aseprite_image_name(const char *json_path);

/* Takes frames as a hash or as an array. `path` is for messages. */
bool aseprite_parse(struct aseprite *export, const char *json, const char *path,
                    struct error *error);
void aseprite_free(struct aseprite *export);

/* Adds a sprite whose animations and facings are those that the tags name. NULL on failure. */
struct sprite *aseprite_import(struct sheet *sheet, const char *name, const struct aseprite *export,
                               const struct image *picture, const char *path, struct error *error);

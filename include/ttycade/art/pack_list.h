/* The files of a user's pack that may hold sprites. */
#pragma once

#include <stddef.h>

#include "ttycade/core/error.h"

enum { PACK_MAX_ENTRIES = 30000, PACK_MAX_DEPTH = 6 };

enum pack_format {
    PACK_SHEET,
    PACK_PNG,
    PACK_GIF,
    PACK_SPRITE_COLLAB, /* the path is that of AnimData.xml */
    PACK_ANSI_OR_STRAY, /* only its contents can tell */
    PACK_ANSI_OR_SHEET, /* the same, for a file that the user named */
};

struct pack_file {
    char *path;
    enum pack_format format;
    char *json_path; /* for a PNG that Aseprite's JSON describes; otherwise NULL */
};

/* A zeroed struct is empty. */
struct pack_list {
    struct pack_file *files;
    size_t count, capacity;
};

/* Lists a file, or a folder and those in it, in the order of their names' bytes. Only regular files
 * are listed, so reading one cannot block. */
bool pack_list_read(struct pack_list *list, const char *path, struct error *error);
void pack_list_free(struct pack_list *list);

/* The length of a path up to its file's name. */
size_t pack_folder_length(const char *path);

/* The name, in any case, that a SpriteCollab download's own folder of animations may have. */
bool pack_is_animations_folder(const char *name);

/* Gathers a run's art, one file a step. */
#include "ttycade/art/art.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"

extern const struct embedded_file EMBEDDED_SHEETS[];

struct preloader {
    struct art *art;
    const char *prefixes;
    size_t done, count;
};

static bool is_wanted(const char *name, const char *prefixes)
{
    while (prefixes && *prefixes) {
        size_t length = strcspn(prefixes, " ");
        if (strncmp(name, prefixes, length) == 0)
            return true;
        prefixes += length + strspn(prefixes + length, " ");
    }
    return !prefixes;
}

struct preloader *preloader_new(struct art *art, const char *prefixes,
                                const struct pack_source *pack, struct error *error)
{
    if (pack && pack->path) {
        error_set(error, "%s: sprite packs cannot be read", pack->path);
        return NULL;
    }
    struct preloader *preloader = memory_new(1, sizeof *preloader);
    *preloader = (struct preloader){art, prefixes};
    while (EMBEDDED_SHEETS[preloader->count].name)
        preloader->count++;
    return preloader;
}

bool preloader_step(struct preloader *preloader, struct error *error)
{
    const struct embedded_file *file = &EMBEDDED_SHEETS[preloader->done++];
    if (!is_wanted(file->name, preloader->prefixes))
        return true;
    char *text = memory_copy_text(file->bytes);
    bool ok = sheet_parse(&preloader->art->own, text, file->name, error);
    free(text);
    return ok;
}

int preloader_percent(const struct preloader *preloader)
{
    return (int)(preloader->done * 100 / preloader->count);
}

void preloader_free(struct preloader *preloader)
{
    free(preloader);
}

bool art_load(struct art *art, const char *prefixes, const struct pack_source *pack,
              struct error *error)
{
    struct preloader *preloader = preloader_new(art, prefixes, pack, error);
    bool ok = preloader != NULL;
    while (ok && preloader_percent(preloader) < 100)
        ok = preloader_step(preloader, error);
    preloader_free(preloader);
    return ok;
}

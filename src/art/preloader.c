/* Gathers a run's art, one file a step. */
#include "ttycade/art/art.h"

#include <stdlib.h>
#include <string.h>

#include "import.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"

extern const struct embedded_file EMBEDDED_SHEETS[];

/* The steps are the built-in sheets, and then the pack's files. */
struct preloader {
    struct art *art;
    const char *prefixes;
    size_t own_count;
    struct pack_list pack;
    struct import import;
    bool has_failed;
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

static bool refuse_empty(const char *path, struct error *error)
{
    return error_set(error, "%s: no sprites found; ttycade-art(5) lists what a pack may hold",
                     path);
}

struct preloader *preloader_new(struct art *art, const char *prefixes,
                                const struct pack_source *pack, struct error *error)
{
    struct preloader *preloader = memory_new(1, sizeof *preloader);
    *preloader = (struct preloader){art, prefixes};
    while (EMBEDDED_SHEETS[preloader->own_count].name)
        preloader->own_count++;
    if (pack && pack->path) {
        preloader->import = (struct import){&art->pack, *pack};
        bool ok = pack_list_read(&preloader->pack, pack->path, error) &&
                  (preloader->pack.count > 0 || refuse_empty(pack->path, error));
        if (!ok) {
            preloader_free(preloader);
            return NULL;
        }
    }
    preloader->count = preloader->own_count + preloader->pack.count;
    return preloader;
}

static bool load_own(struct preloader *preloader, const struct embedded_file *file,
                     struct error *error)
{
    if (!is_wanted(file->name, preloader->prefixes))
        return true;
    char *text = memory_copy_text(file->bytes);
    bool ok = sheet_parse(&preloader->art->own, text, file->name, error);
    free(text);
    return ok;
}

bool preloader_step(struct preloader *preloader, struct error *error)
{
    size_t step = preloader->done++;
    if (step < preloader->own_count)
        return load_own(preloader, &EMBEDDED_SHEETS[step], error);

    bool ok =
        import_file(&preloader->import, &preloader->pack.files[step - preloader->own_count], error);
    preloader->has_failed |= !ok;
    if (preloader->import.is_full)
        preloader->done = preloader->count;
    if (preloader->done == preloader->count && !preloader->has_failed &&
        preloader->art->pack.count == 0)
        return refuse_empty(preloader->import.source.path, error);
    return ok;
}

int preloader_percent(const struct preloader *preloader)
{
    return preloader->count > 0 ? (int)(preloader->done * 100 / preloader->count) : 100;
}

void preloader_free(struct preloader *preloader)
{
    if (preloader)
        pack_list_free(&preloader->pack);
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

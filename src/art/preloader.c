/* Gathers a run's art, one file a step. */
#include "ttycade/art/art.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "import.h"
#include "ttycade/art/installed_packs.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

extern const struct embedded_file EMBEDDED_SHEETS[];

/* The steps are the built-in sheets, and then the pack's files. */
struct preloader {
    struct art *art;
    const char *prefixes;
    size_t own_count;
    struct pack_list pack;
    struct import import;
    int broken_count;
    struct error first_problem;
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

static bool list_pack(struct pack_list *list, const char *path, struct error *error)
{
    for (const char *const *name = INSTALLED_PACK_NAMES; *name; name++)
        if (text_is(path, *name) && access(path, F_OK) != 0)
            return error_set(
                error, "the sprites of %s were not found; install it, or give --art their folder",
                *name);
    return pack_list_read(list, path, error) && (list->count > 0 || refuse_empty(path, error));
}

struct preloader *preloader_new(struct art *art, const char *prefixes,
                                const struct pack_source *pack, struct error *error)
{
    struct preloader *preloader = memory_new(1, sizeof *preloader);
    *preloader = (struct preloader){art, prefixes};
    while (EMBEDDED_SHEETS[preloader->own_count].name)
        preloader->own_count++;
    if (pack)
        preloader->import = (struct import){&art->pack, *pack, {&preloader->pack}};
    if (pack && pack->path && !list_pack(&preloader->pack, pack->path, error)) {
        preloader_free(preloader);
        return NULL;
    }
    preloader->count = preloader->own_count + preloader->pack.count;
    return preloader;
}

static bool load_own(struct preloader *preloader, const struct embedded_file *file,
                     struct error *error)
{
    return !is_wanted(file->name, preloader->prefixes) ||
           sheet_parse_lazily(&preloader->art->own, file->bytes, file->name, error);
}

static bool load_pack_file(struct preloader *preloader, const struct pack_file *file,
                           struct error *error)
{
    struct error problem;
    if (import_file(&preloader->import, file, &problem))
        return true;
    if (preloader->broken_count++ == 0)
        preloader->first_problem = problem;
    if (preloader->import.is_full)
        preloader->done = preloader->count;
    bool is_skipped = !preloader->import.source.is_strict && !preloader->import.is_full;
    return is_skipped || error_set(error, "%s", problem.message);
}

static bool finish_pack(struct preloader *preloader, struct error *error)
{
    const struct pack_source *source = &preloader->import.source;
    const char *first = preloader->first_problem.message;
    struct art *art = preloader->art;
    if (preloader->broken_count == 0)
        return art->pack.count > 0 || refuse_empty(source->path, error);
    if (source->is_strict)
        return true; /* each failure has been told already */
    if (art->pack.count == 0)
        return error_set(error, "%s", first);
    if (preloader->broken_count == 1)
        error_set(&art->warning, "skipped a broken file: %s", first);
    else
        error_set(&art->warning,
                  "skipped %d broken files, which `ttycade art check` lists; the first is %s",
                  preloader->broken_count, first);
    return true;
}

bool preloader_step(struct preloader *preloader, struct error *error)
{
    size_t step = preloader->done++;
    bool is_own = step < preloader->own_count;
    bool ok = is_own ? load_own(preloader, &EMBEDDED_SHEETS[step], error)
                     : load_pack_file(preloader,
                                      &preloader->pack.files[step - preloader->own_count], error);
    if (preloader->done < preloader->count)
        return ok;
    ok = ok && (is_own || finish_pack(preloader, error));
    const char *only = preloader->import.source.only;
    return (!only || art_choose_species(preloader->art, only, ok ? error : &(struct error){0})) &&
           ok;
}

int preloader_percent(const struct preloader *preloader)
{
    return preloader->count > 0 ? (int)(preloader->done * 100 / preloader->count) : 100;
}

void preloader_free(struct preloader *preloader)
{
    if (!preloader)
        return;
    layout_votes_free(&preloader->import.votes);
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

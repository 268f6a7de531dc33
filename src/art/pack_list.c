/* Walking a pack's folders. */
#include "ttycade/art/pack_list.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

static const char ANIM_DATA[] = "AnimData.xml";

struct walk {
    struct pack_list *list;
    const char *root;
    int entries_seen;
    struct stat ancestors[PACK_MAX_DEPTH];
    struct error *error;
};

struct names {
    char **list;
    size_t count, capacity;
};

static void add_file(struct pack_list *list, const char *path, enum pack_format otherwise)
{
    const char *slash = strrchr(path, '/');
    const char *extension = file_extension(path);
    struct pack_file file = {memory_copy_text(path), otherwise};
    if (text_is(extension, "sheet"))
        file.format = PACK_SHEET;
    else if (text_is(extension, "png"))
        file.format = PACK_PNG;
    else if (text_is(slash ? slash + 1 : path, ANIM_DATA))
        file.format = PACK_SPRITE_COLLAB;
    list->files = memory_reserve(list->files, &list->capacity, list->count + 1, sizeof file);
    list->files[list->count++] = file;
}

/* Hidden files, editors' backups, and READMEs, which may open with a picture in blocks. */
static bool is_stray(const char *name)
{
    return name[0] == '.' || name[strlen(name) - 1] == '~' || strncasecmp(name, "README", 6) == 0;
}

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool read_names(struct walk *walk, const char *path, struct names *names)
{
    DIR *folder = opendir(path);
    if (!folder)
        return file_cannot("read", path, walk->error);
    const struct dirent *entry;
    while (walk->entries_seen <= PACK_MAX_ENTRIES && (entry = readdir(folder))) {
        if (is_stray(entry->d_name))
            continue;
        names->list =
            memory_reserve(names->list, &names->capacity, names->count + 1, sizeof(char *));
        names->list[names->count++] = memory_copy_text(entry->d_name);
        walk->entries_seen++;
    }
    closedir(folder);
    if (names->count > 0)
        qsort(names->list, names->count, sizeof(char *), by_bytes);
    return walk->entries_seen <= PACK_MAX_ENTRIES ||
           error_set(walk->error, "%s: too many files; the limit is %d, so name a folder inside it",
                     walk->root, PACK_MAX_ENTRIES);
}

/* The index of a name, in any case; the count if it is not there. */
static size_t find_name(const struct names *names, const char *name)
{
    size_t i = 0;
    while (i < names->count && !text_is(names->list[i], name))
        i++;
    return i;
}

/* In SpriteCollab, a species' folder also holds attacks, shadows and variants, and the top folder
 * holds portraits. Returns the index of the one entry that matters, or the count if all do. */
static size_t only_entry(const struct names *names)
{
    bool is_top = find_name(names, "tracker.json") < names->count;
    return find_name(names, is_top ? "sprite" : ANIM_DATA);
}

static bool visit(struct walk *walk, const char *path, int depth);

static bool visit_folder(struct walk *walk, const char *path, int depth)
{
    struct names names = {0};
    struct buffer inner = {0};
    int entries_before = walk->entries_seen;
    bool ok = read_names(walk, path, &names);
    size_t only = only_entry(&names);
    if (only < names.count)
        walk->entries_seen = entries_before;
    for (size_t i = 0; i < names.count; i++) {
        if (ok && (only == names.count || i == only)) {
            buffer_clear(&inner);
            buffer_format(&inner, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/",
                          names.list[i]);
            ok = visit(walk, inner.bytes, depth + 1);
        }
        free(names.list[i]);
    }
    free(names.list);
    buffer_free(&inner);
    return ok;
}

static bool visit(struct walk *walk, const char *path, int depth)
{
    struct stat status;
    if (stat(path, &status) != 0) /* in a folder, that is a link to nowhere */
        return depth > 0 || file_cannot("read", path, walk->error);
    if (S_ISREG(status.st_mode)) {
        add_file(walk->list, path, depth > 0 ? PACK_ANSI_OR_STRAY : PACK_ANSI_OR_SHEET);
        return true;
    }
    if (!S_ISDIR(status.st_mode))
        return depth > 0 || error_set(walk->error, "%s: not a regular file or a folder", path);
    for (int i = 0; i < depth; i++)
        if (walk->ancestors[i].st_dev == status.st_dev &&
            walk->ancestors[i].st_ino == status.st_ino)
            return true;
    if (depth == PACK_MAX_DEPTH)
        return error_set(walk->error, "%s: too deep; the limit is %d folders, one in another", path,
                         PACK_MAX_DEPTH);
    walk->ancestors[depth] = status;
    return visit_folder(walk, path, depth);
}

bool pack_list_read(struct pack_list *list, const char *path, struct error *error)
{
    struct walk walk = {list, path, .error = error};
    return visit(&walk, path, 0);
}

void pack_list_free(struct pack_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->files[i].path);
    free(list->files);
    *list = (struct pack_list){0};
}

/* Walking a pack's folders. */
#include "ttycade/art/pack_list.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "aseprite.h"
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

size_t pack_folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

bool pack_is_animations_folder(const char *name)
{
    return text_is(name, "Animations") || text_is(name, "sprites") || text_is(name, "sprite");
}

static void add_file(struct pack_list *list, const char *path, enum pack_format otherwise)
{
    const char *extension = file_extension(path);
    struct pack_file file = {memory_copy_text(path), otherwise};
    if (text_is(extension, "sheet"))
        file.format = PACK_SHEET;
    else if (text_is(extension, "png"))
        file.format = PACK_PNG;
    else if (text_is(extension, "gif"))
        file.format = PACK_GIF;
    else if (text_is(path + pack_folder_length(path), ANIM_DATA))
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

static bool holds_anim_data(const char *folder, const char *name)
{
    struct buffer path = {0};
    buffer_format(&path, "%s/%s/%s", folder, name, ANIM_DATA);
    bool is_there = access(path.bytes, F_OK) == 0;
    buffer_free(&path);
    return is_there;
}

/* In SpriteCollab, a species' folder also holds attacks, shadows and variants, and portraits are
 * beside it, in a download or at the top. Returns the index of the one entry that matters, or the
 * count if all do. */
static size_t only_entry(const char *folder, const struct names *names)
{
    bool is_top = find_name(names, "tracker.json") < names->count;
    size_t only = find_name(names, is_top ? "sprite" : ANIM_DATA);
    for (size_t i = 0; only == names->count && i < names->count; i++)
        if (pack_is_animations_folder(names->list[i]) && holds_anim_data(folder, names->list[i]))
            only = i;
    return only;
}

static bool visit(struct walk *walk, const char *path, int depth);

static bool visit_folder(struct walk *walk, const char *path, int depth)
{
    struct names names = {0};
    struct buffer inner = {0};
    int entries_before = walk->entries_seen;
    bool ok = read_names(walk, path, &names);
    size_t only = only_entry(path, &names);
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

static bool is_regular_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static size_t stem_length(const char *path)
{
    size_t extension = strlen(file_extension(path));
    return strlen(path) - (extension > 0 ? extension + 1 : 0);
}

/* Lists the file whose path is the start of another's and then `ending`, if there is one. */
static bool add_beside(struct pack_list *list, const char *other, size_t length, const char *ending)
{
    struct buffer path = {0};
    buffer_format(&path, "%.*s%s", (int)length, other, ending);
    bool is_there = is_regular_file(path.bytes);
    if (is_there)
        add_file(list, path.bytes, PACK_ANSI_OR_STRAY);
    buffer_free(&path);
    return is_there;
}

/* One half of an Aseprite export was named, so the other is looked for beside it. */
static void add_other_half(struct pack_list *list, const char *path)
{
    static const char SHEET[] = "-sheet";
    size_t stem = stem_length(path);
    size_t plain_stem = stem - strlen(SHEET);
    char *image = text_is(file_extension(path), "json") ? aseprite_image_name(path) : NULL;
    if (image && (add_beside(list, path, stem, ".png") ||
                  add_beside(list, path, pack_folder_length(path), image)))
        list->files[0].format = PACK_ANSI_OR_STRAY;
    else if (list->files[0].format == PACK_PNG && !add_beside(list, path, stem, ".json") &&
             stem > strlen(SHEET) && strncasecmp(&path[plain_stem], SHEET, strlen(SHEET)) == 0)
        add_beside(list, path, plain_stem, ".json");
    free(image);
}

/* The PNG that shares a JSON file's name, or else the one in its folder that it names. */
static struct pack_file *find_described(struct pack_list *list, const char *json, const char *image)
{
    size_t folder = pack_folder_length(json);
    size_t stem = stem_length(json);
    struct pack_file *named = NULL;
    for (struct pack_file *file = list->files; file < list->files + list->count; file++) {
        if (file->format != PACK_PNG || strncmp(file->path, json, folder) != 0)
            continue;
        if (strncmp(file->path, json, stem) == 0 && text_is(&file->path[stem], ".png"))
            return file;
        if (text_is(&file->path[folder], image))
            named = file;
    }
    return named;
}

static void pair_exports(struct pack_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const char *json = list->files[i].path;
        char *image = text_is(file_extension(json), "json") ? aseprite_image_name(json) : NULL;
        struct pack_file *picture = image ? find_described(list, json, image) : NULL;
        if (picture && !picture->json_path)
            picture->json_path = memory_copy_text(json);
        free(image);
    }
}

bool pack_list_read(struct pack_list *list, const char *path, struct error *error)
{
    struct walk walk = {list, path, .error = error};
    if (!visit(&walk, path, 0))
        return false;
    if (is_regular_file(path))
        add_other_half(list, path);
    pair_exports(list);
    return true;
}

void pack_list_free(struct pack_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->files[i].path);
        free(list->files[i].json_path);
    }
    free(list->files);
    *list = (struct pack_list){0};
}

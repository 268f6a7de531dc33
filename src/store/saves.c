/* Names, lists and tidies the save files. */
#include "ttycade/store/saves.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/file.h"
#include "ttycade/core/folder.h"
#include "ttycade/core/memory.h"

static const char SEEDED[] = ".seeded.replay";

char *saves_path(const char *folder, const struct save_slot *slot, uint64_t id, bool is_seeded)
{
    struct buffer path = {0};
    buffer_format(&path, "%s/saves/%s.%s.%016" PRIx64 "%s", folder, slot->game, slot->name, id,
                  is_seeded ? SEEDED : ".replay");
    return path.bytes;
}

char *saves_old_path(const char *folder, const char *game)
{
    struct buffer path = {0};
    buffer_format(&path, "%s/%s.replay", folder, game);
    return path.bytes;
}

static int compare_saves(const void *one, const void *other)
{
    const struct folder_entry *a = one;
    const struct folder_entry *b = other;
    int seeded = (strstr(a->path, SEEDED) != NULL) - (strstr(b->path, SEEDED) != NULL);
    return seeded ? seeded : (a->size < b->size) - (a->size > b->size);
}

void saves_list(const char *folder, const struct save_slot *slot, struct save_list *list)
{
    struct folder_list found = folder_find(folder, "saves/%s.%s.*.replay", slot->game, slot->name);
    folder_sort(&found, compare_saves);
    for (size_t i = 0; i < found.count && list->count < (int)COUNT_OF(list->paths); i++)
        list->paths[list->count++] = memory_copy_text(found.entries[i].path);
    folder_list_free(&found);
}

void save_list_free(struct save_list *list)
{
    while (list->count > 0)
        free(list->paths[--list->count]);
}

bool saves_set_aside(const char *path, struct buffer *aside, struct error *error)
{
    for (int copy = 1; copy == 1 || access(aside->bytes, F_OK) == 0; copy++) {
        buffer_clear(aside);
        buffer_format(aside, "%s.set-aside-%d", path, copy);
    }
    return rename(path, aside->bytes) == 0 || file_cannot("move", path, error);
}

void saves_clear_leftovers(const char *folder)
{
    struct folder_list found = folder_find(folder, "*/*" ATOMIC_FILE_MARK "*");
    for (size_t i = 0; i < found.count; i++)
        if (atomic_file_is_abandoned(found.entries[i].path))
            unlink(found.entries[i].path);
    folder_list_free(&found);
}

/* Numbered PNG files, written aside and then moved into their folder. */
#include "frame_folder.h"

#include <stdlib.h>
#include <unistd.h>

#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"

struct frame_folder {
    char *path;
    struct buffer waiting_path; /* of the hidden folder */
    int count;
    struct buffer from, to; /* room for frames' paths */
};

static const char *frame_path(struct buffer *path, const char *folder, int number)
{
    buffer_clear(path);
    buffer_format(path, "%sframe-%05d.png", folder, number);
    return path->bytes;
}

struct frame_folder *frame_folder_open(const char *path, struct error *error)
{
    struct buffer waiting_path = {0};
    buffer_format(&waiting_path, "%s.frames.XXXXXX", path);
    if (!mkdtemp(waiting_path.bytes)) {
        file_cannot("write", path, error);
        buffer_free(&waiting_path);
        return NULL;
    }
    buffer_add_text(&waiting_path, "/");
    struct frame_folder *folder = memory_new(1, sizeof *folder);
    *folder = (struct frame_folder){memory_copy_text(path), waiting_path};
    return folder;
}

bool frame_folder_add(struct frame_folder *folder, const struct buffer *png, struct error *error)
{
    const char *path = frame_path(&folder->from, folder->waiting_path.bytes, ++folder->count);
    FILE *stream = fopen(path, "wb");
    bool ok = stream && fwrite(png->bytes, 1, png->size, stream) == png->size;
    ok = stream && fclose(stream) == 0 && ok;
    return ok || file_cannot("write", folder->path, error);
}

bool frame_folder_holds(const struct frame_folder *folder, const char *path)
{
    struct buffer name = {0};
    bool found = false;
    for (int n = 1; !found && access(frame_path(&name, folder->path, n), F_OK) == 0; n++)
        found = file_is_same(name.bytes, path);
    buffer_free(&name);
    return found;
}

bool frame_folder_publish(struct frame_folder *folder, struct error *error)
{
    for (int n = 1; n <= folder->count; n++) {
        if (rename(frame_path(&folder->from, folder->waiting_path.bytes, n),
                   frame_path(&folder->to, folder->path, n)) != 0)
            return file_cannot("write", folder->to.bytes, error);
    }
    while (unlink(frame_path(&folder->to, folder->path, ++folder->count)) == 0)
        continue;
    folder->count = 0;
    return true;
}

void frame_folder_close(struct frame_folder *folder)
{
    if (!folder)
        return;
    for (int n = 1; n <= folder->count; n++)
        unlink(frame_path(&folder->from, folder->waiting_path.bytes, n));
    rmdir(folder->waiting_path.bytes);
    buffer_free(&folder->waiting_path);
    buffer_free(&folder->from);
    buffer_free(&folder->to);
    free(folder->path);
    free(folder);
}

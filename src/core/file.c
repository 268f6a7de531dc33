/* Reading and replacing whole files. */
#include "ttycade/core/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ttycade/core/memory.h"

bool file_cannot(const char *verb, const char *path, struct error *error)
{
    return error_set(error, "cannot %s %s: %s", verb, path, strerror(errno));
}

bool file_read(const char *path, size_t limit, struct buffer *contents, struct error *error)
{
    bool is_stdin = strcmp(path, "-") == 0;
    FILE *stream = is_stdin ? stdin : fopen(path, "rb");
    buffer_clear(contents);
    buffer_add(contents, "", 0);
    if (!stream)
        return file_cannot("read", path, error);
    char chunk[16384];
    for (size_t size; contents->size <= limit && (size = fread(chunk, 1, sizeof chunk, stream));)
        buffer_add(contents, chunk, size);
    bool ok = !ferror(stream) || file_cannot("read", path, error);
    if (!is_stdin)
        fclose(stream);
    if (ok && contents->size > limit)
        return error_set(error, "%s: too large; the limit is %zu kB", path, limit / 1024);
    return ok;
}

bool file_read_text(const char *path, size_t limit, struct buffer *contents, struct error *error)
{
    if (!file_read(path, limit, contents, error))
        return false;
    if (strlen(contents->bytes) != contents->size)
        return error_set(error, "%s: not UTF-8 text; if it is UTF-16, save it as UTF-8", path);
    return true;
}

/* Creates the temporary file, with the permissions that writing in place would have left. */
static FILE *open_temporary(struct atomic_file *file, const struct stat *old)
{
    struct buffer name = {0};
    int descriptor = -1;
    for (int copy = 0; descriptor < 0 && (copy == 0 || errno == EEXIST); copy++) {
        buffer_clear(&name);
        buffer_format(&name, "%s" ATOMIC_FILE_MARK "%ld-%d", file->path, (long)getpid(), copy);
        descriptor = open(name.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
    }
    if (descriptor < 0) {
        buffer_free(&name);
        return NULL;
    }
    file->temporary = name.bytes;
    if (old)
        fchmod(descriptor, old->st_mode & 0777);
    return fdopen(descriptor, "wb");
}

/* Where a path's links end, whether or not a file is there yet. The caller frees it. */
static char *follow_links(const char *path)
{
    enum { MAX_LINKS = 40 };
    struct buffer end = {0};
    char target[PATH_MAX];
    ssize_t size;
    buffer_add_text(&end, path);
    for (int i = 0; i < MAX_LINKS && (size = readlink(end.bytes, target, sizeof target)) > 0; i++) {
        const char *slash = strrchr(end.bytes, '/');
        end.size = slash && *target != '/' ? (size_t)(slash + 1 - end.bytes) : 0;
        buffer_add(&end, target, (size_t)size);
    }
    return end.bytes;
}

bool atomic_file_open(struct atomic_file *file, const char *path, struct error *error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    bool in_place = exists ? !S_ISREG(old.st_mode) : errno == ELOOP; /* which fopen() reports */
    *file = (struct atomic_file){.path = in_place ? memory_copy_text(path) : follow_links(path)};
    file->stream = in_place ? fopen(path, "wb") : open_temporary(file, exists ? &old : NULL);
    if (file->stream)
        return true;
    file_cannot("write", path, error);
    atomic_file_discard(file);
    return false;
}

/* On macOS, fsync() leaves the bytes in the drive's own cache. */
static bool reaches_disk(int descriptor)
{
#ifdef F_FULLFSYNC
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(descriptor) == 0;
}

bool atomic_file_publish(struct atomic_file *file, struct error *error)
{
    bool ok = fflush(file->stream) == 0 && !ferror(file->stream);
    if (ok && file->temporary)
        ok = reaches_disk(fileno(file->stream)) && rename(file->temporary, file->path) == 0;
    if (ok) {
        free(file->temporary);
        file->temporary = NULL;
    } else {
        file_cannot("write", file->path, error);
    }
    atomic_file_discard(file);
    return ok;
}

void atomic_file_discard(struct atomic_file *file)
{
    if (file->stream)
        fclose(file->stream);
    if (file->temporary)
        unlink(file->temporary);
    free(file->temporary);
    free(file->path);
    *file = (struct atomic_file){0};
}

bool file_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    struct atomic_file file;
    if (!atomic_file_open(&file, path, error))
        return false;
    if (size > 0)
        fwrite(bytes, 1, size, file.stream);
    return atomic_file_publish(&file, error);
}

bool file_make_parents(const char *path, struct error *error)
{
    /* No other thread may make anything in a folder that has yet to get its owner. */
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    char *folder = memory_copy_text(path);
    bool ok = true;
    pthread_mutex_lock(&lock);
    for (char *slash = folder; ok && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(folder, 0700) == 0)
            file_give_to_folders_owner(folder);
        else
            ok = errno == EEXIST || file_cannot("create", folder, error);
        *slash = '/';
    }
    pthread_mutex_unlock(&lock);
    free(folder);
    return ok;
}

/* The folder that holds a path's file, and the file's name there. */
static const char *stat_folder(const char *path, struct stat *status)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    struct buffer folder = {0};
    buffer_format(&folder, "%.*s.", (int)(name - path), path);
    bool exists = stat(folder.bytes, status) == 0;
    buffer_free(&folder);
    return exists ? name : NULL;
}

void file_give_to_folders_owner(const char *path)
{
    struct stat folder;
    if (geteuid() == 0 && stat_folder(path, &folder) && folder.st_uid != 0 &&
        lchown(path, folder.st_uid, folder.st_gid) != 0) {
        /* The file system has no owners to give it to. */
    }
}

bool file_is_same(const char *one, const char *other)
{
    struct stat a;
    struct stat b;
    if (!one || !other)
        return false;
    bool are_alike = false;
    if (stat(one, &a) == 0) {
        are_alike = S_ISREG(a.st_mode) && stat(other, &b) == 0;
    } else {
        const char *names[] = {stat_folder(one, &a), stat_folder(other, &b)};
        are_alike = names[0] && names[1] && strcmp(names[0], names[1]) == 0;
    }
    return are_alike && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

const char *file_extension(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : "";
}

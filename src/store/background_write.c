/* A thread for each write. */
#include "ttycade/store/background_write.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"

struct background_write {
    char *path;
    struct buffer text;
    pthread_t thread;
    bool has_thread;
    atomic_bool is_done;
    struct file_stamp stamp;
    struct error error;
};

struct file_stamp file_stamp_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0
               ? (struct file_stamp){status.st_ino, status.st_size, status.st_mtime}
               : (struct file_stamp){0};
}

bool file_stamp_equals(struct file_stamp a, struct file_stamp b)
{
    return a.inode == b.inode && a.size == b.size && a.time == b.time;
}

static void *run(void *argument)
{
    struct background_write *write = argument;
    if (file_make_parents(write->path, &write->error) &&
        file_write(write->path, write->text.bytes, write->text.size, &write->error))
        write->stamp = file_stamp_of(write->path);
    write->is_done = true;
    return NULL;
}

struct background_write *background_write_start(const char *path, struct buffer *text)
{
    struct background_write *write = memory_new(1, sizeof *write);
    write->path = memory_copy_text(path);
    write->text = *text;
    *text = (struct buffer){0};

    /* Signals are for the thread that owns the terminal. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    write->has_thread = pthread_create(&write->thread, NULL, run, write) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!write->has_thread)
        run(write);
    return write;
}

bool background_write_is_done(const struct background_write *write)
{
    return write->is_done;
}

bool background_write_finish(struct background_write *write, struct file_stamp *stamp,
                             struct error *error)
{
    if (write->has_thread)
        pthread_join(write->thread, NULL);
    bool ok = !error_is_set(&write->error);
    if (ok)
        *stamp = write->stamp;
    else
        *error = write->error;
    buffer_free(&write->text);
    free(write->path);
    free(write);
    return ok;
}

/* Replaces a file on another thread, so that waiting for the disk holds up no frame. */
#pragma once

#include <stdint.h>

#include "ttycade/core/buffer.h"

/* Tells one version of a file from the next. All zeros for a file that is not there. */
struct file_stamp {
    uint64_t inode;
    int64_t size, time;
};

struct file_stamp file_stamp_of(const char *path);
bool file_stamp_equals(struct file_stamp a, struct file_stamp b);

struct background_write;

/* Takes over `text`, leaving it empty. The file's folders are made if need be. */
struct background_write *background_write_start(const char *path, struct buffer *text);
bool background_write_is_done(const struct background_write *write);

/* Waits for it, and frees it. On success `stamp` is that of the file as it was written. */
bool background_write_finish(struct background_write *write, struct file_stamp *stamp,
                             struct error *error);

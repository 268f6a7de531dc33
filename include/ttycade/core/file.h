/* Whole files: reading within a limit, and writing so that a failure leaves the old one intact. */
#pragma once

#include <stdio.h>

#include "ttycade/core/buffer.h"

/* A file built into the program. Tables of them end with a NULL name. */
struct embedded_file {
    const char *name;
    const char *bytes; /* followed by a NUL */
    size_t size;
};

/* Sets "cannot VERB PATH: " and the reason in errno. Always false, like error_set(). */
bool file_cannot(const char *verb, const char *path, struct error *error);

/* Replaces `contents`, which is not NULL afterwards even for an empty file. "-" is stdin. */
bool file_read(const char *path, size_t limit, struct buffer *contents, struct error *error);

/* The same, but refuses what is not text: UTF-16, or anything else with a NUL in it. */
bool file_read_text(const char *path, size_t limit, struct buffer *contents, struct error *error);

/* In a temporary name, this comes before the id of the process that is writing. */
#define ATOMIC_FILE_MARK ".part-"

/* A file being written under a temporary name. A device or a pipe is written directly. */
struct atomic_file {
    FILE *stream;
    char *path, *temporary;
};

bool atomic_file_open(struct atomic_file *file, const char *path, struct error *error);

/* Each ends the file. Publishing fails, and discards it, if any write to `stream` failed. */
bool atomic_file_publish(struct atomic_file *file, struct error *error);
void atomic_file_discard(struct atomic_file *file);

/* Opens, writes and publishes an atomic file. */
bool file_write(const char *path, const void *bytes, size_t size, struct error *error);

/* What root makes in somebody else's folder, as under sudo with their HOME, must not lock them out.
 * For anybody else this does nothing. */
void file_give_to_folders_owner(const char *path);

/* Creates the folders that lead to a file, and does the above to each. */
bool file_make_parents(const char *path, struct error *error);

/* Whether two paths, either of which may be NULL, lead to one regular file, or would once it is
 * made. */
bool file_is_same(const char *one, const char *other);

/* What follows the last dot of the file's name, or "". */
const char *file_extension(const char *path);

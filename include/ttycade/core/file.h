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

/* A file being written under a temporary name. A device or a pipe is written directly. */
struct draft {
    FILE *stream;
    char *path, *temporary;
};

bool draft_open(struct draft *draft, const char *path, struct error *error);

/* Each ends the draft. Publishing fails, and discards it, if any write to `stream` failed. */
bool draft_publish(struct draft *draft, struct error *error);
void draft_discard(struct draft *draft);

/* A draft, in one call. */
bool file_write(const char *path, const void *bytes, size_t size, struct error *error);

/* Creates the folders that lead to a file. */
bool file_make_parents(const char *path, struct error *error);

/* What follows the last dot of the file's name, or "". */
const char *file_extension(const char *path);

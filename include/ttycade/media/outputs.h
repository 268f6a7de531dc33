/* The files that a recording makes. None takes its name until all of them are complete. */
#pragma once

#include "ttycade/core/file.h"
#include "ttycade/media/format.h"

struct output {
    enum format format;
    char *path;              /* NULL for a scratch file, which is never published */
    const void *screenshot;  /* the step that fills it; NULL for an output of the whole clip */
    struct atomic_file file; /* in every format but FORMAT_FRAMES */
    struct frame_folder *frames;
};

/* A zeroed struct is empty. */
struct outputs {
    struct output *list;
    size_t count, capacity;
    char **new_folders; /* made for the outputs, and removed if those are discarded */
    size_t new_folder_count, new_folder_capacity;
};

/* Opens an output, and creates the folders that lead to it. */
bool outputs_add(struct outputs *outputs, const char *path, const void *screenshot,
                 struct error *error);

/* The set of their formats. */
unsigned outputs_formats(const struct outputs *outputs);

/* Makes sure that outputs_file() has a file for this format, whether or not one is published. */
bool outputs_need(struct outputs *outputs, enum format format, struct error *error);

/* The one file to write a format to; NULL if it is not wanted. It is a regular file with a
 * temporary name, and publishing copies it to the other outputs in that format. */
const struct atomic_file *outputs_file(const struct outputs *outputs, enum format format);

/* Fails if publishing would replace `input`, through any link or spelling; "-" is stdin. Only the
 * outputs in the set `formats` are compared. */
bool outputs_refuse_overwrite(const struct outputs *outputs, unsigned formats, const char *input,
                              struct error *error);

/* Each ends them all. If any could not be written in full, none is published. */
bool outputs_publish(struct outputs *outputs, struct error *error);
void outputs_discard(struct outputs *outputs);

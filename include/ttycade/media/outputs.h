/* The files that a recording makes. None takes its name until all of them are complete. */
#pragma once

#include "ttycade/core/file.h"

enum format {
    FORMAT_CAST,
    FORMAT_GIF,
    FORMAT_WAV,
    FORMAT_REPLAY,
    FORMAT_PNG, /* this and the rest are stills */
    FORMAT_SIXEL,
    FORMAT_TEXT,
    FORMAT_ANSI,
};

/* By a path's extension. Fails too if this build lacks the library for it. */
bool format_of(const char *path, enum format *format, struct error *error);

/* Whether a path names one of the outputs that only VHS makes: video, or a folder of frames. */
bool format_is_video(const char *path);

bool format_is_still(enum format format);

/* Whether a format holds characters, and so cannot show the pixel look. */
bool format_needs_cells(enum format format);

struct output {
    enum format format;
    const void *screenshot; /* the step that fills it; NULL for an output of the whole clip */
    struct atomic_file file;
};

/* A zeroed struct is empty. */
struct outputs {
    struct output *list;
    size_t count, capacity;
};

bool outputs_add(struct outputs *outputs, const char *path, const void *screenshot,
                 struct error *error);

bool outputs_have(const struct outputs *outputs, enum format format);

/* Each ends them all. If any could not be written in full, none is published. */
bool outputs_publish(struct outputs *outputs, struct error *error);
void outputs_discard(struct outputs *outputs);

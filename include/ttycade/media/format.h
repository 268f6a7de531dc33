/* The kinds of file that a recording can make. */
#pragma once

#include "ttycade/core/buffer.h"
#include "ttycade/core/error.h"

enum format {
    FORMAT_CAST,
    FORMAT_GIF,
    FORMAT_MP4,
    FORMAT_WEBM,
    FORMAT_WEBP,
    FORMAT_FRAMES, /* a folder of PNG files */
    FORMAT_WAV,
    FORMAT_REPLAY,
    FORMAT_PNG,
    FORMAT_SIXEL,
    FORMAT_TEXT,
    FORMAT_ANSI,
    FORMAT_COUNT,
};

/* Sets of formats, with a bit for each. */
enum {
    FORMATS_OF_FFMPEG = 1 << FORMAT_MP4 | 1 << FORMAT_WEBM | 1 << FORMAT_WEBP,
    FORMATS_MOVING = FORMATS_OF_FFMPEG | 1 << FORMAT_GIF | 1 << FORMAT_FRAMES,
    FORMATS_STILL = 1 << FORMAT_PNG | 1 << FORMAT_SIXEL | 1 << FORMAT_TEXT | 1 << FORMAT_ANSI,
    FORMATS_OF_CELLS = 1 << FORMAT_CAST | 1 << FORMAT_TEXT | 1 << FORMAT_ANSI,
    FORMATS_LOOPING = 1 << FORMAT_GIF | 1 << FORMAT_WEBP,
    FORMATS_WITH_SOUND = 1 << FORMAT_MP4 | 1 << FORMAT_WEBM,
};

static inline bool format_is_in(enum format format, unsigned set)
{
    return set >> format & 1;
}

/* By a path's extension, or its closing slash. */
bool format_of(const char *path, enum format *format, struct error *error);

/* False, saying what is missing, if this build or this machine cannot make the format. */
bool format_is_available(enum format format, struct error *error);

/* Asks ffmpeg which it has of those that can be used. */
void format_name_video_encoders(struct buffer *names);

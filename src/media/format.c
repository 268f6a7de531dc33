/* Formats by extension, and what each one needs. */
#include "ttycade/media/format.h"

#include <string.h>

#include "build_config.h"
#include "ttycade/core/child.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

static const struct {
    const char *extension;
    enum format format;
} EXTENSIONS[] = {
    {"gif", FORMAT_GIF},       {"cast", FORMAT_CAST},  {"png", FORMAT_PNG},   {"six", FORMAT_SIXEL},
    {"txt", FORMAT_TEXT},      {"ascii", FORMAT_TEXT}, {"ans", FORMAT_ANSI},  {"wav", FORMAT_WAV},
    {"replay", FORMAT_REPLAY}, {"mp4", FORMAT_MP4},    {"webm", FORMAT_WEBM}, {"webp", FORMAT_WEBP},
};

static const char *const MISSING_LIBRARIES[FORMAT_COUNT] = {
    [FORMAT_GIF] = HAVE_GIF ? NULL : "cgif",
    [FORMAT_FRAMES] = HAVE_PNG ? NULL : "libpng",
    [FORMAT_PNG] = HAVE_PNG ? NULL : "libpng",
    [FORMAT_SIXEL] = HAVE_SIXEL ? NULL : "libsixel",
};

bool format_of(const char *path, enum format *format, struct error *error)
{
    if (*path && path[strlen(path) - 1] == '/') {
        *format = FORMAT_FRAMES;
        return true;
    }
    struct guess guess = {.typed = file_extension(path)};
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        if (text_is(guess.typed, EXTENSIONS[i].extension)) {
            *format = EXTENSIONS[i].format;
            return true;
        }
        guess_offer(&guess, EXTENSIONS[i].extension);
    }
    if (guess.distance == 1)
        return error_set(error, "cannot make %s; did you mean .%s?", path, guess.best);
    return error_set(error,
                     "cannot make %s; end its name in .gif, .mp4, .webm, .webp, .cast, .png, .six, "
                     ".txt, .ans, .wav or .replay, or in / for a folder of frames",
                     path);
}

bool format_is_available(enum format format, struct error *error)
{
    if (MISSING_LIBRARIES[format])
        return error_set(error, "this ttycade was built without %s", MISSING_LIBRARIES[format]);
    if (format_is_in(format, FORMATS_OF_FFMPEG) && !child_is_installed("ffmpeg"))
        return error_set(error, "video needs ffmpeg; install it, or make a .gif");
    return true;
}

/* Formats by extension, and a set of atomic files that stand or fall together. */
#include "ttycade/media/outputs.h"

#include <stdlib.h>
#include <string.h>

#include "build_config.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

static const struct {
    const char *extension;
    enum format format;
    const char *lacking;
} FORMATS[] = {
    {"gif", FORMAT_GIF, HAVE_GIF ? NULL : "cgif"},
    {"cast", FORMAT_CAST},
    {"png", FORMAT_PNG, HAVE_PNG ? NULL : "libpng"},
    {"six", FORMAT_SIXEL, HAVE_SIXEL ? NULL : "libsixel"},
    {"txt", FORMAT_TEXT},
    {"ascii", FORMAT_TEXT}, /* VHS's name */
    {"ans", FORMAT_ANSI},
    {"wav", FORMAT_WAV},
    {"replay", FORMAT_REPLAY},
};

bool format_of(const char *path, enum format *format, struct error *error)
{
    struct guess guess = {.typed = file_extension(path)};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (text_is(guess.typed, FORMATS[i].extension)) {
            *format = FORMATS[i].format;
            return !FORMATS[i].lacking ||
                   error_set(error, "cannot make %s: this ttycade was built without %s", path,
                             FORMATS[i].lacking);
        }
        guess_offer(&guess, FORMATS[i].extension);
    }
    if (guess.distance == 1)
        return error_set(error, "cannot make %s; did you mean .%s?", path, guess.best);
    return error_set(error,
                     "cannot make %s; end its name in .gif, .cast, .png, .six, .txt, .ans, .wav "
                     "or .replay",
                     path);
}

bool format_is_video(const char *path)
{
    const char *extension = file_extension(path);
    return text_is(extension, "mp4") || text_is(extension, "webm") ||
           (*path && path[strlen(path) - 1] == '/');
}

bool format_is_still(enum format format)
{
    return format >= FORMAT_PNG;
}

bool format_needs_cells(enum format format)
{
    return format == FORMAT_CAST || format == FORMAT_TEXT || format == FORMAT_ANSI;
}

bool outputs_add(struct outputs *outputs, const char *path, const void *screenshot,
                 struct error *error)
{
    struct output output = {.screenshot = screenshot};
    if (!format_of(path, &output.format, error) || !atomic_file_open(&output.file, path, error))
        return false;
    outputs->list =
        memory_reserve(outputs->list, &outputs->capacity, outputs->count + 1, sizeof output);
    outputs->list[outputs->count++] = output;
    return true;
}

bool outputs_have(const struct outputs *outputs, enum format format)
{
    bool found = false;
    for (size_t i = 0; i < outputs->count; i++)
        found |= outputs->list[i].format == format;
    return found;
}

bool outputs_publish(struct outputs *outputs, struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < outputs->count; i++) {
        struct atomic_file *file = &outputs->list[i].file;
        if (fflush(file->stream) != 0 || ferror(file->stream))
            ok = atomic_file_publish(file, error); /* which fails, and says why */
    }
    for (size_t i = 0; ok && i < outputs->count; i++)
        ok = atomic_file_publish(&outputs->list[i].file, error);
    outputs_discard(outputs);
    return ok;
}

void outputs_discard(struct outputs *outputs)
{
    for (size_t i = 0; i < outputs->count; i++)
        atomic_file_discard(&outputs->list[i].file);
    free(outputs->list);
    *outputs = (struct outputs){0};
}

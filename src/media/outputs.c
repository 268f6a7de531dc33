/* A set of atomic files that are published or discarded together. */
#include "ttycade/media/outputs.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "frame_folder.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"

static void append(struct outputs *outputs, struct output output)
{
    outputs->list =
        memory_reserve(outputs->list, &outputs->capacity, outputs->count + 1, sizeof output);
    outputs->list[outputs->count++] = output;
}

static bool make_folders(struct outputs *outputs, const char *path, struct error *error)
{
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        char *folder = memory_copy_text(path);
        folder[slash - path] = '\0';
        if (mkdir(folder, 0777) != 0) {
            bool ok = errno == EEXIST || file_cannot("create", folder, error);
            free(folder);
            if (!ok)
                return false;
            continue;
        }
        outputs->new_folders =
            (char **)memory_reserve((void *)outputs->new_folders, &outputs->new_folder_capacity,
                                    outputs->new_folder_count + 1, sizeof folder);
        outputs->new_folders[outputs->new_folder_count++] = folder;
    }
    return true;
}

bool outputs_add(struct outputs *outputs, const char *path, const void *screenshot,
                 struct error *error)
{
    struct output output = {.screenshot = screenshot};
    if (!format_of(path, &output.format, error))
        return false;
    if (!format_is_available(output.format, error))
        return error_set(error, "cannot make %s: %s", path, error->message);
    if (!make_folders(outputs, path, error))
        return false;
    bool is_folder = output.format == FORMAT_FRAMES;
    if (is_folder ? !(output.frames = frame_folder_open(path, error))
                  : !atomic_file_open(&output.file, path, error))
        return false;
    output.path = memory_copy_text(path);
    append(outputs, output);
    return is_folder || screenshot || outputs_need(outputs, output.format, error);
}

unsigned outputs_formats(const struct outputs *outputs)
{
    unsigned formats = 0;
    for (size_t i = 0; i < outputs->count; i++)
        formats |= 1U << outputs->list[i].format;
    return formats;
}

bool outputs_need(struct outputs *outputs, enum format format, struct error *error)
{
    if (outputs_file(outputs, format))
        return true;
    const char *folder = getenv("TMPDIR");
    struct output scratch = {format};
    struct buffer path = {0};
    buffer_format(&path, "%s/ttycade-%016" PRIx64, folder && *folder ? folder : "/tmp",
                  clock_entropy());
    bool ok = atomic_file_open(&scratch.file, path.bytes, error);
    if (ok)
        append(outputs, scratch);
    buffer_free(&path);
    return ok;
}

const struct atomic_file *outputs_file(const struct outputs *outputs, enum format format)
{
    for (size_t i = 0; i < outputs->count; i++) {
        const struct output *output = &outputs->list[i];
        if (output->format == format && !output->screenshot && output->file.temporary)
            return &output->file;
    }
    return NULL;
}

bool outputs_refuse_overwrite(const struct outputs *outputs, unsigned formats, const char *input,
                              struct error *error)
{
    bool is_stdin = strcmp(input, "-") == 0;
    const char *path = is_stdin ? "/dev/stdin" : input;
    for (size_t i = 0; i < outputs->count; i++) {
        const struct output *output = &outputs->list[i];
        if (format_is_in(output->format, formats) &&
            (output->frames ? frame_folder_holds(output->frames, path)
                            : file_is_same(output->path, path)))
            return error_set(error,
                             "cannot make %s: it would replace %s, which this recording reads; "
                             "choose another name",
                             output->path, is_stdin ? "the file on standard input" : input);
    }
    return true;
}

static bool flush(const struct atomic_file *file, struct error *error)
{
    return (fflush(file->stream) == 0 && !ferror(file->stream)) ||
           file_cannot("write", file->path, error);
}

static bool copy(const struct atomic_file *from, const struct atomic_file *to, struct error *error)
{
    if (!flush(from, error))
        return false;
    FILE *stream = fopen(from->temporary, "rb");
    if (!stream)
        return file_cannot("read", from->temporary, error);
    char chunk[BUFSIZ];
    while (!feof(stream) && !ferror(stream) && !ferror(to->stream))
        fwrite(chunk, 1, fread(chunk, 1, sizeof chunk, stream), to->stream);
    bool ok = !ferror(stream) || file_cannot("read", from->temporary, error);
    fclose(stream);
    return ok;
}

static bool complete(const struct outputs *outputs, const struct output *output,
                     struct error *error)
{
    if (output->frames)
        return true;
    const struct atomic_file *written = outputs_file(outputs, output->format);
    bool is_copy = !output->screenshot && written != &output->file;
    return (!is_copy || copy(written, &output->file, error)) && flush(&output->file, error);
}

bool outputs_publish(struct outputs *outputs, struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < outputs->count; i++)
        ok = complete(outputs, &outputs->list[i], error);
    for (size_t i = 0; ok && i < outputs->count; i++) {
        struct output *output = &outputs->list[i];
        if (output->frames)
            ok = frame_folder_publish(output->frames, error);
        else if (output->path)
            ok = atomic_file_publish(&output->file, error);
    }
    outputs_discard(outputs);
    return ok;
}

void outputs_discard(struct outputs *outputs)
{
    for (size_t i = 0; i < outputs->count; i++) {
        atomic_file_discard(&outputs->list[i].file);
        frame_folder_close(outputs->list[i].frames);
        free(outputs->list[i].path);
    }
    /* Those that hold a published file are not empty, and stay. */
    for (size_t i = outputs->new_folder_count; i > 0; i--) {
        rmdir(outputs->new_folders[i - 1]);
        free(outputs->new_folders[i - 1]);
    }
    free(outputs->list);
    free((void *)outputs->new_folders);
    *outputs = (struct outputs){0};
}

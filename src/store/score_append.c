/* Adding to the score file. A line is one write in append mode, which the system keeps whole
 * however many games write at once; and what is already there is never touched. */
#include "ttycade/store/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "score_line.h"
#include "ttycade/core/file.h"

static bool ends_mid_line(int descriptor)
{
    off_t size = lseek(descriptor, 0, SEEK_END);
    char last;
    return size > 0 && pread(descriptor, &last, 1, size - 1) == 1 && last != '\n';
}

/* Returns 0, or why not. A short write is taken back, unless another line has followed it. */
static int write_line(int descriptor, const struct score *score)
{
    struct buffer line = {0};
    if (ends_mid_line(descriptor))
        buffer_add_text(&line, "\n");
    score_line_format(score, &line);
    ssize_t written = write(descriptor, line.bytes, line.size);
    int cause = written < 0 ? errno : (size_t)written < line.size ? ENOSPC : 0;
    off_t end = lseek(descriptor, 0, SEEK_CUR);
    if (cause && written > 0 && end == lseek(descriptor, 0, SEEK_END) &&
        ftruncate(descriptor, end - written) != 0)
        cause = errno;
    buffer_free(&line);
    return cause;
}

bool scores_append(const char *path, const struct score *score, struct error *error)
{
    /* Without O_CREAT at first: Linux refuses it for another user's file in a shared folder. */
    const int flags = O_RDWR | O_APPEND | O_NONBLOCK | O_CLOEXEC;
    int descriptor = open(path, flags);
    if (descriptor < 0 && errno == ENOENT) {
        if (!file_make_parents(path, error))
            return false;
        descriptor = open(path, flags | O_CREAT, 0666);
    }
    if (descriptor >= 0 && score_file_is_utf16(descriptor)) {
        close(descriptor);
        return error_set(error, "%s is UTF-16; save it as UTF-8", path);
    }
    int cause = descriptor < 0 ? errno : write_line(descriptor, score);
    if (descriptor >= 0 && close(descriptor) != 0 && !cause)
        cause = errno;
    return !cause || error_set(error, "cannot write %s: %s", path, strerror(cause));
}

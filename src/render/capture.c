/* A file in memory is the cheapest way, but `ulimit -f` applies to it. Under such a limit, and on a
 * system without those files, the stream is a socket, which a thread empties as it fills. */
#include "capture.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "ttycade/core/memory.h"

struct capture {
    FILE *stream;

    /* For a socket. */
    bool has_thread;
    pthread_t thread;
    int far_end;
    struct buffer received; /* the thread's, except from its answer to the next write */
};

/* -1 if there is none that can grow without limit. */
static int open_memory_file(void)
{
#ifdef MFD_CLOEXEC
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY)
        return memfd_create("ttycade", MFD_CLOEXEC);
#endif
    return -1;
}

/* Answers each NUL with a byte, to say that all before it has been received. */
static void *receive(void *context)
{
    struct capture *capture = context;
    char bytes[16384];
    for (ssize_t size; (size = read(capture->far_end, bytes, sizeof bytes)) > 0;) {
        bool is_end = bytes[size - 1] == '\0';
        buffer_add(&capture->received, bytes, (size_t)size - is_end);
        if (is_end && write(capture->far_end, "", 1) != 1)
            break;
    }
    close(capture->far_end);
    return NULL;
}

/* The end to write to, or -1. The thread takes no signals, so that they still interrupt a poll().
 */
static int open_socket(struct capture *capture)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    capture->far_end = ends[1];

    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = pthread_create(&capture->thread, NULL, receive, capture);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    capture->has_thread = failure == 0;
    if (capture->has_thread)
        return ends[0];
    close(ends[0]);
    close(ends[1]);
    errno = failure;
    return -1;
}

struct capture *capture_open(void)
{
    struct capture *capture = memory_new(1, sizeof *capture);
    int descriptor = open_memory_file();
    descriptor = descriptor >= 0 ? descriptor : open_socket(capture);
    if (descriptor < 0) {
        free(capture);
        return NULL;
    }
    capture->stream = fdopen(descriptor, "w");
    if (!capture->stream)
        abort(); /* out of memory */
    return capture;
}

void capture_close(struct capture *capture)
{
    if (!capture)
        return;
    if (capture->has_thread) {
        shutdown(fileno(capture->stream), SHUT_WR);
        pthread_join(capture->thread, NULL);
    }
    fclose(capture->stream);
    buffer_free(&capture->received);
    free(capture);
}

FILE *capture_stream(const struct capture *capture)
{
    return capture->stream;
}

static void take_from_file(int file, struct buffer *out)
{
    size_t size = (size_t)lseek(file, 0, SEEK_CUR);
    out->bytes = memory_reserve(out->bytes, &out->capacity, out->size + size + 1, 1);
    ssize_t got = pread(file, out->bytes + out->size, size, 0);
    out->size += got > 0 ? (size_t)got : 0;
    out->bytes[out->size] = '\0';
    lseek(file, 0, SEEK_SET);
}

void capture_take(struct capture *capture, struct buffer *out)
{
    int descriptor = fileno(capture->stream);
    if (!capture->has_thread) {
        take_from_file(descriptor, out);
        return;
    }
    while (write(descriptor, "", 1) < 0 && errno == EINTR)
        continue;
    while (read(descriptor, &(char){0}, 1) < 0 && errno == EINTR)
        continue;
    buffer_add(out, capture->received.bytes, capture->received.size);
    buffer_clear(&capture->received);
}

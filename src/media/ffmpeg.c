/* Runs ffmpeg with fixed arguments and no shell, and feeds it raw frames. */
#include "ffmpeg.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ttycade/core/child.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "yuv.h"

enum {
    MAX_WORDS = 80,
    PIPE_SIZE = 1 << 20,
    WEBP_MAX_FRAMERATE = 50, /* as in a GIF, browsers slow down frames that are too brief */
};

/* How yuv.c encodes colours. From 7.1, ffmpeg converts them unless the input is tagged too. */
#define COLOR_TAGS                                                                                 \
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv"

#define MP4 "-movflags +faststart " COLOR_TAGS " -f mp4"
#define AAC "-c:a aac -b:a 128k"

/* A format's first encoder that ffmpeg has is used. */
static const struct encoding {
    enum format format;
    const char *encoder, *video, *audio;
} ENCODINGS[] = {
    {FORMAT_MP4, "libx264", "-preset fast -tune animation -crf 16 " MP4, AAC},
    {FORMAT_MP4, "libopenh264", "-profile:v high -qmin 16 -qmax 16 " MP4, AAC},
    {FORMAT_WEBM, "libvpx-vp9",
     "-crf 22 -b:v 0 -deadline realtime -cpu-used 6 -tune-content screen -row-mt 1 " COLOR_TAGS
     " -f webm",
     "-c:a libopus -b:a 96k"},
    {FORMAT_WEBP, "libwebp_anim", "-lossless 1 -quality 30 -loop 0 -f webp"},
};

struct ffmpeg {
    const char *path; /* for messages */
    pid_t process;    /* 0 once it has ended */
    int input;
    FILE *log;      /* its standard error */
    struct yuv yuv; /* empty for WebP, which takes RGB */
};

/* Appends blank-separated words, each followed by a NUL. */
PRINTF_LIKE(2) static void add_words(struct buffer *command, const char *format, ...)
{
    size_t start = command->size;
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(command, format, arguments);
    va_end(arguments);
    for (char *blank = command->bytes + start; (blank = strchr(blank, ' '));)
        *blank++ = '\0';
    buffer_add(command, "", 1);
}

/* With the prefix, ffmpeg takes no name for an option or for a network address. */
static void add_path(struct buffer *command, const struct atomic_file *file)
{
    buffer_format(command, "file:%s", file->temporary);
    buffer_add(command, "", 1);
}

/* Adds nothing if ffmpeg fails. False if a signal was caught meanwhile. */
static bool list_encoders(struct buffer *list)
{
    FILE *file = tmpfile();
    if (!file)
        return true;
    char *words[] = {"ffmpeg", "-nostdin", "-encoders", NULL};
    pid_t process = child_start(words, CHILD_NOWHERE, fileno(file));
    int status = -1;
    bool is_interrupted = process && waitpid(process, &status, 0) < 0 && errno == EINTR;
    if (is_interrupted)
        child_kill(process);
    char chunk[BUFSIZ];
    rewind(file);
    for (size_t size; status == 0 && (size = fread(chunk, 1, sizeof chunk, file)) > 0;)
        buffer_add(list, chunk, size);
    fclose(file);
    return !is_interrupted;
}

static bool has_encoder(const struct buffer *list, const struct encoding *encoding)
{
    char word[32];
    snprintf(word, sizeof word, " %s ", encoding->encoder);
    return list->size > 0 && strstr(list->bytes, word);
}

void format_name_video_encoders(struct buffer *names)
{
    struct buffer list = {0};
    list_encoders(&list);
    for (size_t i = 0; i < COUNT_OF(ENCODINGS); i++)
        if (has_encoder(&list, &ENCODINGS[i]))
            buffer_format(names, "%s%s", names->size ? ", " : "", ENCODINGS[i].encoder);
    buffer_free(&list);
}

/* With no list, the first is tried, so that ffmpeg itself says what is wrong with it. */
static const struct encoding *choose_encoding(const struct ffmpeg_setup *setup, struct error *error)
{
    struct buffer list = {0};
    if (!list_encoders(&list))
        return NULL;
    const struct encoding *chosen = NULL;
    struct buffer lacking = {0};
    for (size_t i = 0; !chosen && i < COUNT_OF(ENCODINGS); i++) {
        if (ENCODINGS[i].format != setup->format)
            continue;
        if (list.size == 0 || has_encoder(&list, &ENCODINGS[i]))
            chosen = &ENCODINGS[i];
        buffer_format(&lacking, "%s%s", lacking.size ? " or " : "", ENCODINGS[i].encoder);
    }
    if (!chosen)
        error_set(error, "cannot make %s: this ffmpeg has no %s; choose another format",
                  setup->file->path, lacking.bytes);
    buffer_free(&lacking);
    buffer_free(&list);
    return chosen;
}

static void compose(const struct ffmpeg_setup *setup, const struct encoding *encoding,
                    const struct yuv *yuv, struct buffer *command)
{
    bool is_little_endian = *(const char *)&(const rgb){1};
    const char *rgb_name = is_little_endian ? "bgr0" : "0rgb";
    add_words(command, "ffmpeg -nostdin -loglevel error -y");
    if (yuv->bytes)
        add_words(command, COLOR_TAGS);
    add_words(command, "-f rawvideo -pixel_format %s -video_size %dx%d -framerate %d -i pipe:0",
              yuv->bytes ? "yuv420p" : rgb_name, yuv->bytes ? yuv->width : setup->width,
              yuv->bytes ? yuv->height : setup->height, setup->framerate);
    if (setup->sound && encoding->audio) {
        add_words(command, "-f wav -i");
        add_path(command, setup->sound);
        add_words(command, "%s", encoding->audio);
    }
    if (setup->format == FORMAT_WEBP)
        add_words(command, "-pix_fmt bgra -r %d", min_int(setup->framerate, WEBP_MAX_FRAMERATE));
    add_words(command, "-c:v %s %s", encoding->encoder, encoding->video);
    add_path(command, setup->file);
}

static bool spawn(struct ffmpeg *ffmpeg, const struct buffer *command)
{
    char *words[MAX_WORDS] = {0};
    char *word = command->bytes;
    for (int i = 0; word < command->bytes + command->size; word += strlen(word) + 1)
        words[i++] = word;
    int ends[2];
    if (!(ffmpeg->log = tmpfile()) || !child_pipe(ends))
        return false;
    ffmpeg->input = ends[1];
    fcntl(ffmpeg->input, F_SETFL, O_NONBLOCK);
#ifdef F_SETPIPE_SZ
    fcntl(ffmpeg->input, F_SETPIPE_SZ, PIPE_SIZE); /* for fewer, larger writes */
#endif
    ffmpeg->process = child_start_logged(words, ends[0], fileno(ffmpeg->log));
    close(ends[0]);
    return ffmpeg->process != 0;
}

struct ffmpeg *ffmpeg_start(const struct ffmpeg_setup *setup, struct error *error)
{
    const struct encoding *encoding = choose_encoding(setup, error);
    if (!encoding)
        return NULL;
    struct ffmpeg *ffmpeg = memory_new(1, sizeof *ffmpeg);
    *ffmpeg = (struct ffmpeg){setup->file->path, .input = -1};
    if (setup->format == FORMAT_MP4) /* H.264 needs even sides */
        ffmpeg->yuv = yuv_new(setup->width + setup->width % 2, setup->height + setup->height % 2);
    else if (setup->format == FORMAT_WEBM)
        ffmpeg->yuv = yuv_new(setup->width, setup->height);
    struct buffer command = {0};
    compose(setup, encoding, &ffmpeg->yuv, &command);
    if (!spawn(ffmpeg, &command)) {
        file_cannot("run", "ffmpeg", error);
        ffmpeg_close(ffmpeg);
        ffmpeg = NULL;
    }
    buffer_free(&command);
    return ffmpeg;
}

/* Ends the input, and waits. `had_every_frame` is false if ffmpeg stopped reading too soon. */
static bool await_exit(struct ffmpeg *ffmpeg, bool had_every_frame, struct error *error)
{
    int status;
    close(ffmpeg->input);
    ffmpeg->input = -1;
    if (waitpid(ffmpeg->process, &status, 0) < 0)
        return errno != EINTR && file_cannot("wait for", "ffmpeg", error);
    ffmpeg->process = 0;
    if (status == 0 && had_every_frame)
        return true;
    char log[256];
    log[max_int64(0, pread(fileno(ffmpeg->log), log, sizeof log - 1, 0))] = '\0';
    log[strcspn(log, "\r\n")] = '\0';
    const char *reason = WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : log;
    return error_set(error, "cannot make %s: ffmpeg failed: %s", ffmpeg->path,
                     *reason ? reason : "it gave no reason");
}

/* 0, or an errno. poll() does the waiting, since a caught signal always ends that. */
static int write_all(int descriptor, const uint8_t *bytes, size_t size)
{
    while (size > 0) {
        if (poll(&(struct pollfd){descriptor, POLLOUT}, 1, -1) < 0)
            return errno;
        ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno != EAGAIN)
            return errno;
        bytes += max_int64(written, 0);
        size -= max_int64(written, 0);
    }
    return 0;
}

bool ffmpeg_add(struct ffmpeg *ffmpeg, const struct frame *frame, struct error *error)
{
    const struct image *image = &frame->image;
    struct yuv *yuv = &ffmpeg->yuv;
    for (size_t i = 0; yuv->bytes && i < frame->change_count; i++)
        yuv_update(yuv, image, frame->changes[i]);

    /* If ffmpeg dies, that is a failure to report, and no reason for us to die too. */
    struct sigaction before;
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
    int failure = yuv->bytes ? write_all(ffmpeg->input, yuv->bytes, yuv->size)
                             : write_all(ffmpeg->input, (const uint8_t *)image->colors,
                                         (size_t)image->width * image->height * sizeof(rgb));
    sigaction(SIGPIPE, &before, NULL);
    return failure == 0 || (failure != EINTR && await_exit(ffmpeg, false, error));
}

bool ffmpeg_finish(struct ffmpeg *ffmpeg, struct error *error)
{
    return await_exit(ffmpeg, true, error);
}

void ffmpeg_close(struct ffmpeg *ffmpeg)
{
    if (!ffmpeg)
        return;
    if (ffmpeg->process)
        child_kill(ffmpeg->process);
    if (ffmpeg->input >= 0)
        close(ffmpeg->input);
    if (ffmpeg->log)
        fclose(ffmpeg->log);
    free(ffmpeg->yuv.bytes);
    free(ffmpeg);
}

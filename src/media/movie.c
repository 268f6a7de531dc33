/* Hands each painted frame to the GIF, to each ffmpeg and to the folders of frames. */
#include "movie.h"

#include <stdlib.h>

#include "ffmpeg.h"
#include "frame_folder.h"
#include "gif.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/png.h"

struct movie {
    const struct outputs *outputs;
    struct frame frame;
    bool has_begun;

    struct gif *gif;
    struct ffmpeg *videos[FORMAT_COUNT];
    bool fills_folders;
    struct buffer png;
};

static bool open_format(struct movie *movie, const struct movie_setup *setup, enum format format,
                        struct error *error)
{
    const struct atomic_file *file = outputs_file(setup->outputs, format);
    int width = setup->layout.width;
    int height = setup->layout.height;
    if (!file || !format_is_in(format, setup->formats))
        return true;
    if (format == FORMAT_GIF) {
        movie->gif = gif_open(file->stream, width, height);
        return true;
    }
    const struct atomic_file *sound =
        setup->has_soundtrack ? outputs_file(setup->outputs, FORMAT_WAV) : NULL;
    struct ffmpeg_setup video = {format, file, sound, width, height, setup->framerate};
    return (movie->videos[format] = ffmpeg_start(&video, error)) != NULL;
}

struct movie *movie_open(const struct movie_setup *setup, struct error *error)
{
    struct movie *movie = memory_new(1, sizeof *movie);
    *movie = (struct movie){setup->outputs,
                            {setup->dressing, setup->layout},
                            .fills_folders = format_is_in(FORMAT_FRAMES, setup->formats)};
    for (enum format format = 0; format < FORMAT_COUNT; format++) {
        if (!open_format(movie, setup, format, error)) {
            movie_close(movie);
            return NULL;
        }
    }
    return movie;
}

static void add_to_gif(struct movie *movie, int64_t time_us)
{
    struct frame *frame = &movie->frame;
    bool fits = true;
    for (size_t i = 0; fits && i < frame->change_count; i++) {
        struct rect area = frame->changes[i];
        fits = gif_paint(movie->gif, frame_picture(frame, area), area.x, area.y);
    }
    if (!fits)
        gif_paint(movie->gif, frame_picture(frame, frame_area(frame)), 0, 0);
    gif_show(movie->gif, time_us);
}

static bool add_to_folders(struct movie *movie, struct error *error)
{
    struct frame *frame = &movie->frame;
    if (frame->change_count > 0) {
        buffer_clear(&movie->png);
        if (!picture_to_png(frame_picture(frame, frame_area(frame)), &movie->png, error))
            return false;
    }
    for (size_t i = 0; i < movie->outputs->count; i++) {
        struct frame_folder *folder = movie->outputs->list[i].frames;
        if (folder && !frame_folder_add(folder, &movie->png, error))
            return false;
    }
    return true;
}

bool movie_add(struct movie *movie, const struct scene *scene, const char *caption, int64_t time_us,
               struct error *error)
{
    movie->has_begun = true;
    frame_paint(&movie->frame, scene, caption);
    if (movie->gif)
        add_to_gif(movie, time_us);
    for (enum format format = 0; format < FORMAT_COUNT; format++) {
        if (movie->videos[format] && !ffmpeg_add(movie->videos[format], &movie->frame, error))
            return false;
    }
    return !movie->fills_folders || add_to_folders(movie, error);
}

static bool close_gif(struct movie *movie, struct error *error)
{
    bool ok = !movie->gif || gif_close(movie->gif, error);
    movie->gif = NULL;
    return ok;
}

bool movie_finish(struct movie *movie, const struct scene *last, const char *caption,
                  bool shows_last, int64_t end_us, struct error *error)
{
    struct frame *frame = &movie->frame;
    if (!movie->has_begun && !movie_add(movie, last, caption, 0, error))
        return false;
    if (movie->gif && shows_last) {
        frame_repaint(frame); /* as for a still, so that the two have the same pixels */
        frame_paint(frame, last, caption);
    }
    if (movie->gif)
        gif_end(movie->gif, frame_picture(frame, frame_area(frame)), end_us);
    for (enum format format = 0; format < FORMAT_COUNT; format++) {
        if (movie->videos[format] && !ffmpeg_finish(movie->videos[format], error))
            return false;
    }
    return close_gif(movie, error);
}

void movie_close(struct movie *movie)
{
    if (!movie)
        return;
    close_gif(movie, &(struct error){0});
    for (enum format format = 0; format < FORMAT_COUNT; format++)
        ffmpeg_close(movie->videos[format]);
    frame_free(&movie->frame);
    buffer_free(&movie->png);
    free(movie);
}

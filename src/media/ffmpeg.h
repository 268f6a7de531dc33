/* A video file, made by piping frames to ffmpeg. */
#pragma once

#include "frame.h"
#include "ttycade/core/file.h"
#include "ttycade/media/format.h"

struct ffmpeg_setup {
    enum format format; /* one of FORMATS_OF_FFMPEG */
    const struct atomic_file *file;
    const struct atomic_file *sound; /* a finished WAV file, or NULL */
    int width, height, framerate;
};

struct ffmpeg;

/* These three wait for ffmpeg. If a signal is caught meanwhile, they fail with no message. */
struct ffmpeg *ffmpeg_start(const struct ffmpeg_setup *setup, struct error *error);

/* Give it the frame after every frame_paint(). */
bool ffmpeg_add(struct ffmpeg *ffmpeg, const struct frame *frame, struct error *error);
bool ffmpeg_finish(struct ffmpeg *ffmpeg, struct error *error);

/* Kills the program if it is still running. `ffmpeg` may be NULL. */
void ffmpeg_close(struct ffmpeg *ffmpeg);

/* Scenes in, files out: every output that is seen. Times are from the start of the clip. */
#pragma once

#include "still.h"

/* The outputs that a writer fills. Characters cannot hold the pixel look, so with that look they
 * get a showing of their own, in which half blocks stand in for it. */
enum frame_writer_share { SHARE_ALL, SHARE_PICTURES, SHARE_CELLS };

struct frame_writer_setup {
    enum frame_writer_share share;
    enum depth depth;
    int scale;
    int columns, rows; /* of the clip's pictures: enough for every window that it shows */
};

struct frame_writer;

/* `outputs` must outlive it. */
struct frame_writer *frame_writer_open(const struct frame_writer_setup *setup,
                                       const struct outputs *outputs, struct error *error);

/* The stage that a window of this size gives scenes. */
struct stage frame_writer_stage(const struct frame_writer *writer, enum look look, int columns,
                                int rows);

/* A frame. It may be on another stage than the one before. */
bool frame_writer_add(struct frame_writer *writer, const struct scene *scene, int64_t time_us,
                      struct error *error);
bool frame_writer_mark(struct frame_writer *writer, const struct stage *stage, const char *label,
                       int64_t time_us, struct error *error);

/* Fills the output of a Screenshot step, leaving the clip as it is. */
bool frame_writer_screenshot(struct frame_writer *writer, const struct scene *scene,
                             const void *screenshot, struct error *error);

/* The last frame, which is also the stills. */
bool frame_writer_finish(struct frame_writer *writer, const struct scene *scene, int64_t time_us,
                         struct error *error);
void frame_writer_close(struct frame_writer *writer);

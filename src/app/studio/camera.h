/* Scenes in, files out: every output that is seen. Times are from the start of the clip. */
#pragma once

#include "photo.h"

/* The outputs that a camera fills. Characters cannot hold the pixel look, so with that look they
 * get a showing of their own, in which half blocks stand in for it. */
enum camera_share { SHARE_ALL, SHARE_PICTURES, SHARE_CELLS };

struct camera_setup {
    enum camera_share share;
    enum depth depth;
    int scale;
    int columns, rows; /* of the clip's pictures: enough for every window that it shows */
};

struct camera;

/* `outputs` must outlive it. */
struct camera *camera_open(const struct camera_setup *setup, const struct outputs *outputs,
                           struct error *error);

/* The stage that a window of this size gives scenes. */
struct stage camera_stage(const struct camera *camera, enum look look, int columns, int rows);

/* A frame. It may be on another stage than the one before. */
bool camera_shoot(struct camera *camera, const struct scene *scene, int64_t time_us,
                  struct error *error);
bool camera_mark(struct camera *camera, const struct stage *stage, const char *label,
                 int64_t time_us, struct error *error);

/* Fills the output of a Screenshot step, leaving the clip as it is. */
bool camera_snap(struct camera *camera, const struct scene *scene, const void *screenshot,
                 struct error *error);

/* The last frame, which is also the stills. */
bool camera_finish(struct camera *camera, const struct scene *scene, int64_t time_us,
                   struct error *error);
void camera_close(struct camera *camera);

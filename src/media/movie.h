/* Scenes as moving pictures: GIF, video and folders of frames, all from one painting of each. */
#pragma once

#include "ttycade/core/scene.h"
#include "ttycade/media/dressing.h"
#include "ttycade/media/outputs.h"

/* What it points to must outlive the movie. */
struct movie_setup {
    const struct outputs *outputs;
    unsigned formats; /* the set of FORMATS_MOVING to write, if `outputs` has them */
    const struct dressing *dressing;
    struct picture_layout layout;
    int framerate;
    bool has_soundtrack; /* videos take their sound from the WAV output, which is finished */
};

struct movie;

struct movie *movie_open(const struct movie_setup *setup, struct error *error);

/* Frames come at the frame rate. */
bool movie_add(struct movie *movie, const struct scene *scene, const char *caption, int64_t time_us,
               struct error *error);

/* `last` is the scene at `end_us`. An empty movie gets it as its only frame, and with `shows_last`
 * a GIF ends on it. */
bool movie_finish(struct movie *movie, const struct scene *last, const char *caption,
                  bool shows_last, int64_t end_us, struct error *error);

/* `movie` may be NULL. */
void movie_close(struct movie *movie);

/* Scenes and sounds in, every output out. Times are from the start of the clip.
 *
 * Some outputs cannot be made together, so a clip asks for the same performance in several passes:
 *
 *     while (ok && clip_next_pass(clip))
 *         ok = clip_begin_pass(...) && ...frames and sounds... && clip_finish_pass(...);
 */
#pragma once

#include "ttycade/core/scene.h"
#include "ttycade/core/sound.h"
#include "ttycade/media/dressing.h"
#include "ttycade/media/outputs.h"
#include "ttycade/render/look.h"

struct clip_style {
    struct dressing dressing;
    int framerate;
    int loop_permille;   /* how far in the formats that loop begin */
    bool has_soundtrack; /* in the videos */
};

struct clip_setup {
    const struct clip_style *style; /* this and the outputs must outlive the clip */
    struct outputs *outputs;
    int columns, rows; /* enough for every window that the clip shows */
    bool has_pixels;   /* the pixel look is used at some time */
};

struct clip;

struct clip *clip_open(const struct clip_setup *setup, struct error *error);
int clip_pass_count(const struct clip *clip);

/* False once every output is made. */
bool clip_next_pass(struct clip *clip);
bool clip_begin_pass(struct clip *clip, struct error *error);

/* The file for the played game's replay, if this pass is to write one; otherwise NULL. */
const struct atomic_file *clip_replay_file(const struct clip *clip);

/* The stage to draw this pass's scenes on. Half blocks stand in for pixels in a pass for text. */
struct stage clip_stage(const struct clip *clip, enum look look, enum depth depth, int columns,
                        int rows);

/* Call it with each scene, before that is added. `text` is NULL for no caption. */
void clip_caption(struct clip *clip, const char *text, struct scene *scene);

/* Frames come at the frame rate. One may be on another stage than the one before. */
bool clip_add_frame(struct clip *clip, const struct scene *scene, int64_t time_us,
                    struct error *error);
void clip_play(struct clip *clip, unsigned sounds, enum music music, int64_t time_us);

/* What follows does not carry on from what came before, so the sound fades out and in. */
void clip_cut(struct clip *clip, int64_t time_us);
bool clip_mark(struct clip *clip, const struct stage *stage, const char *label, int64_t time_us,
               struct error *error);

/* Fills the output that was added with this `screenshot`. It may come after the pass's finish. */
bool clip_screenshot(struct clip *clip, const struct scene *scene, const void *screenshot,
                     struct error *error);

/* `last` is the last frame, which is also the stills. */
bool clip_finish_pass(struct clip *clip, const struct scene *last, int64_t end_us,
                      struct error *error);

/* `clip` may be NULL. */
void clip_close(struct clip *clip);

/* Gives each format a pass, and sends each pass's frames and sounds to its formats' writers. */
#include "ttycade/media/clip.h"

#include <stdlib.h>

#include "asciicast.h"
#include "movie.h"
#include "soundtrack.h"
#include "still.h"
#include "ttycade/core/memory.h"
#include "ttycade/media/caption.h"

enum pass {
    PASS_MAIN,       /* whatever needs no pass of its own; it also measures the clip */
    PASS_CELLS,      /* text, if the main pass has pixels or captions */
    PASS_WITH_SOUND, /* video, once the main pass has made its soundtrack */
    PASS_LOOP_TAIL,  /* a loop that begins part of the way in: from there to the end */
    PASS_LOOP_HEAD,  /* and then what came before */
    PASS_COUNT,
};

struct clip {
    struct clip_setup setup;
    struct picture_layout layout;
    unsigned formats[PASS_COUNT]; /* the set that each pass writes */
    int pass;                     /* -1 before the first */
    int64_t length_us;            /* known after the main pass */
    const char *caption;          /* for pictures */

    struct movie *movie;
    struct asciicast cast;
    struct soundtrack soundtrack;
};

static void assign_passes(struct clip *clip)
{
    const struct clip_style *style = clip->setup.style;
    unsigned *formats = clip->formats;
    unsigned all = outputs_formats(clip->setup.outputs);
    bool text_differs = clip->setup.has_pixels || style->dressing.has_captions;
    formats[PASS_CELLS] = text_differs ? all & FORMATS_OF_CELLS : 0;
    formats[PASS_WITH_SOUND] = style->has_soundtrack ? all & FORMATS_WITH_SOUND : 0;
    formats[PASS_LOOP_TAIL] = style->loop_permille ? all & FORMATS_LOOPING : 0;
    formats[PASS_LOOP_HEAD] = formats[PASS_LOOP_TAIL];
    formats[PASS_MAIN] =
        all & ~(formats[PASS_CELLS] | formats[PASS_WITH_SOUND] | formats[PASS_LOOP_TAIL]);
    if (formats[PASS_WITH_SOUND])
        formats[PASS_MAIN] |= 1U << FORMAT_WAV;
}

struct clip *clip_open(const struct clip_setup *setup, struct error *error)
{
    struct clip *clip = memory_new(1, sizeof *clip);
    *clip = (struct clip){
        *setup, dressing_layout(&setup->style->dressing, setup->columns, setup->rows), .pass = -1};
    assign_passes(clip);
    if (!clip->formats[PASS_WITH_SOUND] || outputs_need(setup->outputs, FORMAT_WAV, error))
        return clip;
    free(clip);
    return NULL;
}

static bool needs_pass(const struct clip *clip, enum pass pass)
{
    return clip->formats[pass] || (pass == PASS_MAIN && clip->formats[PASS_LOOP_TAIL]);
}

int clip_pass_count(const struct clip *clip)
{
    int count = 0;
    for (enum pass pass = 0; pass < PASS_COUNT; pass++)
        count += needs_pass(clip, pass);
    return count;
}

bool clip_next_pass(struct clip *clip)
{
    do
        clip->pass++;
    while (clip->pass < PASS_COUNT && !needs_pass(clip, clip->pass));
    return clip->pass < PASS_COUNT;
}

/* NULL unless this pass writes that format. */
static const struct atomic_file *file_for(const struct clip *clip, enum format format)
{
    bool is_due = format_is_in(format, clip->formats[clip->pass]);
    return is_due ? outputs_file(clip->setup.outputs, format) : NULL;
}

bool clip_begin_pass(struct clip *clip, struct error *error)
{
    if (file_for(clip, FORMAT_CAST))
        clip->cast.stream = file_for(clip, FORMAT_CAST)->stream;
    if (file_for(clip, FORMAT_WAV))
        clip->soundtrack = soundtrack_begin(file_for(clip, FORMAT_WAV)->stream);
    struct movie_setup setup = {.outputs = clip->setup.outputs,
                                .formats = clip->formats[clip->pass] & FORMATS_MOVING,
                                .dressing = &clip->setup.style->dressing,
                                .layout = clip->layout,
                                .framerate = clip->setup.style->framerate,
                                .has_soundtrack = clip->pass == PASS_WITH_SOUND};
    return !setup.formats || clip->pass == PASS_LOOP_HEAD ||
           (clip->movie = movie_open(&setup, error)) != NULL;
}

const struct atomic_file *clip_replay_file(const struct clip *clip)
{
    return file_for(clip, FORMAT_REPLAY);
}

struct stage clip_stage(const struct clip *clip, enum look look, enum depth depth, int columns,
                        int rows)
{
    if (look_has_pixels(look) && clip->pass != PASS_CELLS)
        return stage_of_pixels(columns, rows, USUAL_CELL_WIDTH, USUAL_CELL_HEIGHT);
    return display_stage(&(struct display_mode){.look = look_has_pixels(look) ? LOOK_UNICODE : look,
                                                .depth = depth,
                                                .columns = columns,
                                                .rows = rows});
}

void clip_caption(struct clip *clip, const char *text, struct scene *scene)
{
    clip->caption = text;
    if (text && clip->pass == PASS_CELLS)
        caption_draw(text, scene);
}

/* Where a frame goes in this pass's movie; negative if it is left out. */
static int64_t movie_time_us(const struct clip *clip, int64_t time_us)
{
    int64_t offset_us = clip->length_us * clip->setup.style->loop_permille / 1000;
    if (clip->pass == PASS_LOOP_TAIL)
        return time_us - offset_us;
    if (clip->pass == PASS_LOOP_HEAD)
        return time_us < offset_us ? time_us + clip->length_us - offset_us : -1;
    return time_us;
}

bool clip_add_frame(struct clip *clip, const struct scene *scene, int64_t time_us,
                    struct error *error)
{
    int64_t movie_us = movie_time_us(clip, time_us);
    if (clip->movie && movie_us >= 0 &&
        !movie_add(clip->movie, scene, clip->caption, movie_us, error))
        return false;
    return !clip->cast.stream || asciicast_add(&clip->cast, scene, time_us, error);
}

void clip_play(struct clip *clip, unsigned sounds, enum music music, int64_t time_us)
{
    soundtrack_play(&clip->soundtrack, sounds, music, time_us);
}

void clip_cut(struct clip *clip, int64_t time_us)
{
    soundtrack_cut(&clip->soundtrack, time_us);
}

bool clip_mark(struct clip *clip, const struct stage *stage, const char *label, int64_t time_us,
               struct error *error)
{
    return !clip->cast.stream || asciicast_mark(&clip->cast, stage, label, time_us, error);
}

bool clip_screenshot(struct clip *clip, const struct scene *scene, const void *screenshot,
                     struct error *error)
{
    const struct dressing *dressing = &clip->setup.style->dressing;
    const struct output *output = clip->setup.outputs->list;
    while (output->screenshot != screenshot)
        output++;
    struct still still = {output->format, scene, clip->caption, dressing,
                          dressing_layout(dressing, scene->stage.columns, scene->stage.rows)};
    return !format_is_in(output->format, clip->formats[clip->pass]) ||
           still_write(&still, output->file.stream, error);
}

static void close_writers(struct clip *clip)
{
    movie_close(clip->movie);
    clip->movie = NULL;
    asciicast_free(&clip->cast);
    soundtrack_free(&clip->soundtrack);
}

bool clip_finish_pass(struct clip *clip, const struct scene *last, int64_t end_us,
                      struct error *error)
{
    if (clip->pass == PASS_LOOP_TAIL)
        return true;
    clip->length_us = end_us;
    soundtrack_finish(&clip->soundtrack, end_us);
    bool shows_last = clip->pass != PASS_LOOP_HEAD;
    bool ok =
        (!clip->cast.stream || asciicast_finish(&clip->cast, last, end_us, error)) &&
        (!clip->movie || movie_finish(clip->movie, last, clip->caption, shows_last, end_us, error));
    close_writers(clip);
    for (enum format format = 0; ok && format < FORMAT_COUNT; format++) {
        struct still still = {format, last, clip->caption, &clip->setup.style->dressing,
                              clip->layout};
        if (format_is_in(format, FORMATS_STILL) && file_for(clip, format))
            ok = still_write(&still, file_for(clip, format)->stream, error);
    }
    return ok;
}

void clip_close(struct clip *clip)
{
    if (clip)
        close_writers(clip);
    free(clip);
}

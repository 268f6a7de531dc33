/* Sends frames to asciicasts through the display, and to GIFs a changed patch at a time. */
#include "camera.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"
#include "ttycade/record/cast.h"
#include "ttycade/record/gif.h"
#include "ttycade/render/damage.h"

struct camera {
    struct camera_setup setup;
    const struct outputs *outputs;
    struct photo photo;

    FILE **casts;
    size_t cast_count;
    struct display *display;
    struct stage cast_stage;
    struct buffer bytes;

    struct gif **gifs;
    size_t gif_count;
    struct damage damage;
    struct stage gif_stage;
};

static bool is_mine(const struct camera *camera, const struct output *output)
{
    enum camera_share share = camera->setup.share;
    return share == SHARE_ALL || (share == SHARE_CELLS) == format_needs_cells(output->format);
}

struct camera *camera_open(const struct camera_setup *setup, const struct outputs *outputs,
                           struct error *error)
{
    struct camera *camera = memory_new(1, sizeof *camera);
    *camera = (struct camera){
        .setup = *setup,
        .outputs = outputs,
        .photo = {setup->depth, setup->scale},
        .casts = (FILE **)memory_new(outputs->count, sizeof(FILE *)),
        .gifs = (struct gif **)memory_new(outputs->count, sizeof(struct gif *)),
    };
    for (size_t i = 0; i < outputs->count; i++) {
        const struct output *output = &outputs->list[i];
        if (output->format == FORMAT_CAST && is_mine(camera, output))
            camera->casts[camera->cast_count++] = output->draft.stream;
        if (output->format != FORMAT_GIF || !is_mine(camera, output))
            continue;
        struct gif *gif =
            gif_open(output->draft.stream, setup->columns * USUAL_CELL_WIDTH * setup->scale,
                     setup->rows * USUAL_CELL_HEIGHT * setup->scale, error);
        if (!gif) {
            camera_close(camera);
            return NULL;
        }
        camera->gifs[camera->gif_count++] = gif;
    }
    return camera;
}

static struct display_mode mode_of(const struct camera *camera, enum look look, int columns,
                                   int rows)
{
    return (struct display_mode){.look = look,
                                 .depth = camera->setup.depth,
                                 .columns = columns,
                                 .rows = rows,
                                 .background = PHOTO_BACKGROUND,
                                 .cell_width = USUAL_CELL_WIDTH,
                                 .cell_height = USUAL_CELL_HEIGHT};
}

struct stage camera_stage(const struct camera *camera, enum look look, int columns, int rows)
{
    if (look == LOOK_SIXEL && camera->setup.share == SHARE_CELLS)
        look = LOOK_UNICODE;

    /* A picture cannot scroll, so it needs no spare row. */
    struct display_mode mode = mode_of(camera, look, columns, rows + (look == LOOK_SIXEL));
    return display_stage(&mode);
}

static void send_to_casts(struct camera *camera, int64_t time_us)
{
    for (size_t i = 0; camera->bytes.size > 0 && i < camera->cast_count; i++)
        cast_output(camera->casts[i], time_us, camera->bytes.bytes);
    buffer_clear(&camera->bytes);
}

/* Begins the casts, or tells them of a new stage. */
static bool fit_casts(struct camera *camera, const struct stage *stage, int64_t time_us,
                      struct error *error)
{
    const struct stage *old = &camera->cast_stage;
    if (camera->cast_count == 0 || stage_equals(stage, old))
        return true;
    for (size_t i = 0; i < camera->cast_count; i++) {
        if (!camera->display)
            cast_begin(camera->casts[i], stage->columns, stage->rows, "xterm-256color");
        else if (stage->columns != old->columns || stage->rows != old->rows)
            cast_resize(camera->casts[i], time_us, stage->columns, stage->rows);
    }
    struct display_mode mode =
        mode_of(camera, stage->ascii ? LOOK_ASCII : LOOK_UNICODE, stage->columns, stage->rows);
    display_close(camera->display);
    camera->display = display_open(&mode, error);
    camera->cast_stage = *stage;
    buffer_add_text(&camera->bytes, "\033[?25l");
    return camera->display != NULL;
}

static bool film_casts(struct camera *camera, const struct scene *scene, int64_t time_us,
                       struct error *error)
{
    if (!fit_casts(camera, &scene->stage, time_us, error))
        return false;
    if (camera->display && !display_draw(camera->display, scene, &camera->bytes, error))
        return false;
    send_to_casts(camera, time_us);
    return true;
}

static struct rect whole_frame(const struct camera *camera)
{
    return (struct rect){0, 0, camera->setup.columns, camera->setup.rows};
}

static bool paint_gifs(struct camera *camera, struct rect cells)
{
    const struct picture *patch = photo_pixels(&camera->photo, cells);
    int x = cells.x * USUAL_CELL_WIDTH * camera->setup.scale;
    int y = cells.y * USUAL_CELL_HEIGHT * camera->setup.scale;
    bool fits = true;
    for (size_t i = 0; fits && i < camera->gif_count; i++)
        fits = gif_paint(camera->gifs[i], patch, x, y);
    return fits;
}

static void film_gifs(struct camera *camera, const struct scene *scene, int64_t time_us)
{
    struct rect window = {0, 0, scene->stage.columns, scene->stage.rows};
    bool patched = stage_equals(&scene->stage, &camera->gif_stage);
    if (!patched)
        damage_free(&camera->damage);
    camera->gif_stage = scene->stage;
    photo_take(&camera->photo, scene);
    damage_find(&camera->damage, &camera->photo.canvas);
    for (size_t i = 0; patched && i < camera->damage.count; i++) {
        /* A change to half of a wide character changes its other half. */
        struct rect cells = camera->damage.rects[i];
        cells = (struct rect){cells.x - 1, cells.y, cells.width + 2, cells.height};
        patched = paint_gifs(camera, rect_intersect(cells, window));
    }
    if (!patched)
        paint_gifs(camera, whole_frame(camera));
    for (size_t i = 0; i < camera->gif_count; i++)
        gif_show(camera->gifs[i], time_us);
}

bool camera_shoot(struct camera *camera, const struct scene *scene, int64_t time_us,
                  struct error *error)
{
    if (camera->gif_count > 0)
        film_gifs(camera, scene, time_us);
    return film_casts(camera, scene, time_us, error);
}

bool camera_mark(struct camera *camera, const struct stage *stage, const char *label,
                 int64_t time_us, struct error *error)
{
    if (!camera->display && !fit_casts(camera, stage, time_us, error))
        return false;
    for (size_t i = 0; i < camera->cast_count; i++)
        cast_marker(camera->casts[i], time_us, label);
    return true;
}

static bool write_stills(struct camera *camera, const void *screenshot, struct rect cells,
                         struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < camera->outputs->count; i++) {
        const struct output *output = &camera->outputs->list[i];
        if (output->screenshot == screenshot && format_is_still(output->format) &&
            is_mine(camera, output))
            ok = photo_write(&camera->photo, output, cells, error);
    }
    return ok;
}

bool camera_snap(struct camera *camera, const struct scene *scene, const void *screenshot,
                 struct error *error)
{
    struct rect window = {0, 0, scene->stage.columns, scene->stage.rows};
    photo_take(&camera->photo, scene);
    return write_stills(camera, screenshot, window, error);
}

static bool close_gifs(struct camera *camera, struct error *error)
{
    bool ok = true;
    while (camera->gif_count > 0)
        ok &= gif_close(camera->gifs[--camera->gif_count], error);
    return ok;
}

bool camera_finish(struct camera *camera, const struct scene *scene, int64_t time_us,
                   struct error *error)
{
    if (!film_casts(camera, scene, time_us, error))
        return false;
    buffer_format(&camera->bytes, "\033[0m\033[%dH\033[?25h", scene->stage.rows);
    send_to_casts(camera, time_us);

    /* Patches keep colours that a whole picture may have to round, and the two must end alike. */
    photo_take(&camera->photo, scene);
    for (size_t i = 0; i < camera->gif_count; i++)
        gif_end(camera->gifs[i], photo_pixels(&camera->photo, whole_frame(camera)), time_us);
    return close_gifs(camera, error) && write_stills(camera, NULL, whole_frame(camera), error);
}

void camera_close(struct camera *camera)
{
    if (!camera)
        return;
    close_gifs(camera, &(struct error){0});
    display_close(camera->display);
    damage_free(&camera->damage);
    photo_free(&camera->photo);
    buffer_free(&camera->bytes);
    free((void *)camera->casts);
    free((void *)camera->gifs);
    free(camera);
}

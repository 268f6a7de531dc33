/* Sends frames to asciicasts through the display, and to GIFs a changed patch at a time. */
#include "frame_writer.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"
#include "ttycade/media/cast.h"
#include "ttycade/media/gif.h"
#include "ttycade/render/damage.h"

struct frame_writer {
    struct frame_writer_setup setup;
    const struct outputs *outputs;
    struct still still;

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

static bool is_mine(const struct frame_writer *writer, const struct output *output)
{
    enum frame_writer_share share = writer->setup.share;
    return share == SHARE_ALL || (share == SHARE_CELLS) == format_needs_cells(output->format);
}

struct frame_writer *frame_writer_open(const struct frame_writer_setup *setup,
                                       const struct outputs *outputs, struct error *error)
{
    struct frame_writer *writer = memory_new(1, sizeof *writer);
    *writer = (struct frame_writer){
        .setup = *setup,
        .outputs = outputs,
        .still = {setup->depth, setup->scale},
        .casts = (FILE **)memory_new(outputs->count, sizeof(FILE *)),
        .gifs = (struct gif **)memory_new(outputs->count, sizeof(struct gif *)),
    };
    for (size_t i = 0; i < outputs->count; i++) {
        const struct output *output = &outputs->list[i];
        if (output->format == FORMAT_CAST && is_mine(writer, output))
            writer->casts[writer->cast_count++] = output->file.stream;
        if (output->format != FORMAT_GIF || !is_mine(writer, output))
            continue;
        struct gif *gif =
            gif_open(output->file.stream, setup->columns * USUAL_CELL_WIDTH * setup->scale,
                     setup->rows * USUAL_CELL_HEIGHT * setup->scale, error);
        if (!gif) {
            frame_writer_close(writer);
            return NULL;
        }
        writer->gifs[writer->gif_count++] = gif;
    }
    return writer;
}

static struct display_mode mode_of(const struct frame_writer *writer, enum look look, int columns,
                                   int rows)
{
    return (struct display_mode){.look = look,
                                 .depth = writer->setup.depth,
                                 .columns = columns,
                                 .rows = rows,
                                 .background = STILL_BACKGROUND,
                                 .cell_width = USUAL_CELL_WIDTH,
                                 .cell_height = USUAL_CELL_HEIGHT};
}

struct stage frame_writer_stage(const struct frame_writer *writer, enum look look, int columns,
                                int rows)
{
    if (look == LOOK_SIXEL && writer->setup.share == SHARE_CELLS)
        look = LOOK_UNICODE;

    /* A picture cannot scroll, so it needs no spare row. */
    struct display_mode mode = mode_of(writer, look, columns, rows + (look == LOOK_SIXEL));
    return display_stage(&mode);
}

static void send_to_casts(struct frame_writer *writer, int64_t time_us)
{
    for (size_t i = 0; writer->bytes.size > 0 && i < writer->cast_count; i++)
        cast_output(writer->casts[i], time_us, writer->bytes.bytes);
    buffer_clear(&writer->bytes);
}

/* Begins the casts, or tells them of a new stage. */
static bool fit_casts(struct frame_writer *writer, const struct stage *stage, int64_t time_us,
                      struct error *error)
{
    const struct stage *old = &writer->cast_stage;
    if (writer->cast_count == 0 || stage_equals(stage, old))
        return true;
    for (size_t i = 0; i < writer->cast_count; i++) {
        if (!writer->display)
            cast_begin(writer->casts[i], stage->columns, stage->rows, "xterm-256color");
        else if (stage->columns != old->columns || stage->rows != old->rows)
            cast_resize(writer->casts[i], time_us, stage->columns, stage->rows);
    }
    struct display_mode mode =
        mode_of(writer, stage->ascii ? LOOK_ASCII : LOOK_UNICODE, stage->columns, stage->rows);
    display_close(writer->display);
    writer->display = display_open(&mode, error);
    writer->cast_stage = *stage;
    buffer_add_text(&writer->bytes, "\033[?25l");
    return writer->display != NULL;
}

static bool film_casts(struct frame_writer *writer, const struct scene *scene, int64_t time_us,
                       struct error *error)
{
    if (!fit_casts(writer, &scene->stage, time_us, error))
        return false;
    if (writer->display && !display_draw(writer->display, scene, &writer->bytes, error))
        return false;
    send_to_casts(writer, time_us);
    return true;
}

static struct rect whole_frame(const struct frame_writer *writer)
{
    return (struct rect){0, 0, writer->setup.columns, writer->setup.rows};
}

static bool paint_gifs(struct frame_writer *writer, struct rect cells)
{
    const struct picture *patch = still_pixels(&writer->still, cells);
    int x = cells.x * USUAL_CELL_WIDTH * writer->setup.scale;
    int y = cells.y * USUAL_CELL_HEIGHT * writer->setup.scale;
    bool fits = true;
    for (size_t i = 0; fits && i < writer->gif_count; i++)
        fits = gif_paint(writer->gifs[i], patch, x, y);
    return fits;
}

static void film_gifs(struct frame_writer *writer, const struct scene *scene, int64_t time_us)
{
    struct rect window = {0, 0, scene->stage.columns, scene->stage.rows};
    bool patched = stage_equals(&scene->stage, &writer->gif_stage);
    if (!patched)
        damage_free(&writer->damage);
    writer->gif_stage = scene->stage;
    still_take(&writer->still, scene);
    damage_find(&writer->damage, &writer->still.canvas);
    for (size_t i = 0; patched && i < writer->damage.count; i++) {
        /* A change to half of a wide character changes its other half. */
        struct rect cells = writer->damage.rects[i];
        cells = (struct rect){cells.x - 1, cells.y, cells.width + 2, cells.height};
        patched = paint_gifs(writer, rect_intersect(cells, window));
    }
    if (!patched)
        paint_gifs(writer, whole_frame(writer));
    for (size_t i = 0; i < writer->gif_count; i++)
        gif_show(writer->gifs[i], time_us);
}

bool frame_writer_add(struct frame_writer *writer, const struct scene *scene, int64_t time_us,
                      struct error *error)
{
    if (writer->gif_count > 0)
        film_gifs(writer, scene, time_us);
    return film_casts(writer, scene, time_us, error);
}

bool frame_writer_mark(struct frame_writer *writer, const struct stage *stage, const char *label,
                       int64_t time_us, struct error *error)
{
    if (!writer->display && !fit_casts(writer, stage, time_us, error))
        return false;
    for (size_t i = 0; i < writer->cast_count; i++)
        cast_marker(writer->casts[i], time_us, label);
    return true;
}

static bool write_stills(struct frame_writer *writer, const void *screenshot, struct rect cells,
                         struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < writer->outputs->count; i++) {
        const struct output *output = &writer->outputs->list[i];
        if (output->screenshot == screenshot && format_is_still(output->format) &&
            is_mine(writer, output))
            ok = still_write(&writer->still, output, cells, error);
    }
    return ok;
}

bool frame_writer_screenshot(struct frame_writer *writer, const struct scene *scene,
                             const void *screenshot, struct error *error)
{
    struct rect window = {0, 0, scene->stage.columns, scene->stage.rows};
    still_take(&writer->still, scene);
    return write_stills(writer, screenshot, window, error);
}

static bool close_gifs(struct frame_writer *writer, struct error *error)
{
    bool ok = true;
    while (writer->gif_count > 0)
        ok &= gif_close(writer->gifs[--writer->gif_count], error);
    return ok;
}

bool frame_writer_finish(struct frame_writer *writer, const struct scene *scene, int64_t time_us,
                         struct error *error)
{
    if (!film_casts(writer, scene, time_us, error))
        return false;
    buffer_format(&writer->bytes, "\033[0m\033[%dH\033[?25h", scene->stage.rows);
    send_to_casts(writer, time_us);

    /* Patches keep colours that a whole picture may have to round, and the two must end alike. */
    still_take(&writer->still, scene);
    for (size_t i = 0; i < writer->gif_count; i++)
        gif_end(writer->gifs[i], still_pixels(&writer->still, whole_frame(writer)), time_us);
    return close_gifs(writer, error) && write_stills(writer, NULL, whole_frame(writer), error);
}

void frame_writer_close(struct frame_writer *writer)
{
    if (!writer)
        return;
    close_gifs(writer, &(struct error){0});
    display_close(writer->display);
    damage_free(&writer->damage);
    still_free(&writer->still);
    buffer_free(&writer->bytes);
    free((void *)writer->casts);
    free((void *)writer->gifs);
    free(writer);
}

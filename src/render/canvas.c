/* Keeps a canvas up to date: where the scene has changed, it puts the scenery back and paints the
 * items there again. */
#include "ttycade/render/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "paint.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* A dot across the border of two cells goes with the second, so that none is painted twice. */
static struct region region_of(const struct stage *stage, struct rect cells)
{
    struct rect dots = stage_dots(stage, cells);
    if (stage->scale > 1 && cells.x + cells.width < stage->columns)
        dots.width -= (cells.x + cells.width) * stage->cell_width % stage->scale != 0;
    if (stage->scale > 1 && cells.y + cells.height < stage->rows)
        dots.height -= (cells.y + cells.height) * stage->cell_height % stage->scale != 0;
    return (struct region){cells, dots};
}

static void restore_scenery(struct canvas *canvas, struct region part)
{
    int first = part.cells.y * canvas->stage.columns + part.cells.x;
    memcpy(&canvas->letters[first], &canvas->scenery_letters[first],
           (size_t)part.cells.width * sizeof *canvas->letters);
    for (int y = part.dots.y; y < part.dots.y + part.dots.height; y++) {
        first = y * canvas->stage.width + part.dots.x;
        memcpy(&canvas->dots[first], &canvas->scenery_dots[first],
               (size_t)part.dots.width * sizeof *canvas->dots);
    }
}

static void paint_part(struct placement *at, const struct listed_item *entry, struct rect cells)
{
    at->part = region_of(&at->canvas->stage, cells);
    paint_item(at, entry->item, entry->texts);
}

static void repaint_item(struct placement *at, const struct listed_item *entry)
{
    bool is_whole = entry->is_new && (entry->may_have_letters || !at->watcher);
    if (is_whole)
        paint_part(at, entry, entry->cells);
    for (struct rect run = {0};
         !is_whole && cell_set_next_run(&at->canvas->repainted, entry->cells, &run);)
        paint_part(at, entry, run);
    paint_report(at, entry->item, entry->image_hash);
}

static void renew_scenery(const struct placement *at, const struct scene *scene)
{
    struct canvas *canvas = at->canvas;
    const struct stage *stage = &canvas->stage;
    size_t dots_size = (size_t)stage->width * (size_t)stage->height * sizeof(uint32_t);
    size_t letters_size = (size_t)stage->columns * (size_t)stage->rows * sizeof(struct letter);
    if (!canvas->dots) {
        canvas->dots = memory_new(1, dots_size);
        canvas->letters = memory_new(1, letters_size);
        canvas->scenery_dots = memory_new(1, dots_size);
        canvas->scenery_letters = memory_new(1, letters_size);
    }
    for (int i = 0; i < stage->width * stage->height; i++)
        canvas->dots[i] = RGB_NONE;
    memset(canvas->letters, 0, letters_size);
    paint_scenery(*at, scene, false);
    memcpy(canvas->scenery_dots, canvas->dots, dots_size);
    memcpy(canvas->scenery_letters, canvas->letters, letters_size);
    canvas->scenery_has_letters = false;
    for (int i = 0; i < stage->columns * stage->rows; i++)
        canvas->scenery_has_letters |= canvas->letters[i].code != 0;
    canvas->scenery_of = scene;
    canvas->page = scene->page.cells ? &scene->page : NULL;
    canvas->scenery_edition = scene->scenery_edition;
    cell_set_add(&canvas->repainted, at->window.cells);
}

static void add_lettered(struct cell_set *set, const struct item_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].may_have_letters)
            cell_set_add(set, list->items[i].cells);
}

static void repaint_only_under_letters(struct canvas *canvas)
{
    cell_set_clear(&canvas->under_letters);
    add_lettered(&canvas->under_letters, &canvas->changes.before);
    add_lettered(&canvas->under_letters, &canvas->changes.now);
    cell_set_keep(&canvas->repainted, &canvas->under_letters);
}

void canvas_paint(struct canvas *canvas, const struct scene *scene)
{
    canvas_paint_watched(canvas, scene, NULL, NULL);
}

void canvas_paint_watched(struct canvas *canvas, const struct scene *scene, paint_watcher *watcher,
                          void *context)
{
    const struct stage *stage = &scene->unzoomed;
    if (!canvas->dots || !stage_equals(&canvas->stage, stage)) {
        struct buffer marks = canvas->marks;
        canvas->marks = (struct buffer){0};
        canvas_free(canvas);
        canvas->stage = *stage;
        canvas->marks = marks;
        canvas->repainted = cell_set_new(stage->columns, stage->rows);
        canvas->under_letters = cell_set_new(stage->columns, stage->rows);
    }
    struct region window = region_of(stage, cell_set_window(&canvas->repainted));
    struct placement at = {canvas, .window = window, .part = window, watcher, context};

    cell_set_clear(&canvas->repainted);
    scene_changes_find(&canvas->changes, scene, &canvas->repainted);
    if (watcher && !canvas->scenery_has_letters)
        repaint_only_under_letters(canvas);
    for (struct rect run = {0};
         canvas->dots && cell_set_next_run(&canvas->repainted, window.cells, &run);)
        restore_scenery(canvas, region_of(stage, run));
    canvas->has_new_scenery =
        canvas->scenery_of != scene || canvas->scenery_edition != scene->scenery_edition;
    if (canvas->has_new_scenery)
        renew_scenery(&at, scene);

    paint_tell(&at, (struct paint_step){PAINTED_SCENERY, window.dots});
    for (size_t i = 0; i < canvas->changes.now.count; i++)
        repaint_item(&at, &canvas->changes.now.items[i]);
}

void canvas_text(const struct canvas *canvas, struct buffer *text)
{
    const struct stage *stage = &canvas->stage;
    for (int row = 0; row < stage->rows; row++) {
        int blanks = 0;
        for (int column = 0; column < stage->columns; column++) {
            struct rect dots = stage_dots(stage, (struct rect){column, row, 1, 1});
            uint32_t middle =
                canvas->dots[(dots.y + dots.height / 2) * stage->width + dots.x + dots.width / 2];
            struct letter letter = canvas->letters[row * stage->columns + column];
            uint32_t code = middle & DOT_LETTERED ? letter.code : 0;
            if (code == 0 || code == ' ') {
                blanks++;
            } else if (code != LETTER_TAIL && !letter.part_column && !letter.part_row) {
                char bytes[5];
                text_encode(code, bytes);
                buffer_format(text, "%*s%s%s", divide_up(blanks, letter.extra_cells + 1), "", bytes,
                              canvas_marks(canvas, letter.marks));
                blanks = 0;
            }
        }
        buffer_add_text(text, "\n");
    }
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->dots);
    free(canvas->letters);
    free(canvas->scenery_dots);
    free(canvas->scenery_letters);
    cell_set_free(&canvas->repainted);
    cell_set_free(&canvas->under_letters);
    scene_changes_free(&canvas->changes);
    buffer_free(&canvas->marks);
    *canvas = (struct canvas){0};
}

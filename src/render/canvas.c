/* Paints a scene's layers into dots and letters. */
#include "ttycade/render/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/quick_hash.h"
#include "ttycade/core/text.h"

/* Some cells, and the dots that go with them. */
struct region {
    struct rect cells, dots;
};

/* Where a scene lands on the canvas. An inset is shifted and clipped; the outermost is neither. */
struct placement {
    struct canvas *canvas;
    int column, row;
    int x, y;
    struct region window;
    struct region part; /* of the canvas, which is all that is being painted just now */
    paint_watcher *watcher;
    void *context;
};

static uint32_t *dot_at(const struct canvas *canvas, int x, int y)
{
    return &canvas->dots[y * canvas->stage.width + x];
}

static rgb color_of(uint32_t dot)
{
    return dot & ~DOT_LETTERED;
}

/* A scene's dots as visible dots of the canvas. */
static struct rect place(const struct placement *at, struct rect dots)
{
    const struct stage *stage = &at->canvas->stage;
    dots.x += at->x;
    dots.y += at->y;
    return rect_intersect(stage->ascii ? stage_dots(stage, stage_cells(stage, dots)) : dots,
                          at->window.dots);
}

static void fill(struct canvas *canvas, struct rect dots, rgb color)
{
    for (int y = dots.y; y < dots.y + dots.height; y++) {
        uint32_t *row = dot_at(canvas, dots.x, y);
        for (int x = 0; x < dots.width; x++)
            row[x] = color;
    }
}

/* A `paper` of RGB_NONE keeps the colours behind the letter. */
static void put_letter(const struct placement *at, int column, int row, struct letter letter,
                       rgb paper)
{
    struct canvas *canvas = at->canvas;
    if (!rect_contains(at->window.cells, column, row))
        return;
    if (rect_contains(at->part.cells, column, row))
        canvas->letters[row * canvas->stage.columns + column] = letter;
    struct rect dots =
        rect_intersect(stage_dots(&canvas->stage, (struct rect){column, row, 1, 1}), at->part.dots);
    for (int y = dots.y; y < dots.y + dots.height; y++) {
        for (int x = dots.x; x < dots.x + dots.width; x++) {
            uint32_t *dot = dot_at(canvas, x, y);
            *dot = (paper == RGB_NONE ? *dot : paper) | DOT_LETTERED;
        }
    }
}

static void shade(const struct placement *at, struct rect area, rgb color, int percent)
{
    struct canvas *canvas = at->canvas;
    struct rect dots = rect_intersect(area, at->part.dots);
    rgb from = RGB_NONE;
    rgb to = RGB_NONE; /* the terminal's own background is unknown, so it stays as it is */
    for (int y = dots.y; y < dots.y + dots.height; y++) {
        for (int x = dots.x; x < dots.x + dots.width; x++) {
            uint32_t *dot = dot_at(canvas, x, y);
            if (color_of(*dot) != from) {
                from = color_of(*dot);
                to = from == RGB_NONE ? from : rgb_mix(from, color, percent);
            }
            *dot = to | (*dot & DOT_LETTERED);
        }
    }
    struct rect cells = rect_intersect(stage_cells(&canvas->stage, area), at->part.cells);
    for (int row = cells.y; row < cells.y + cells.height; row++) {
        for (int column = cells.x; column < cells.x + cells.width; column++) {
            struct letter *letter = &canvas->letters[row * canvas->stage.columns + column];
            if (letter->code && letter->ink != RGB_NONE)
                letter->ink = rgb_mix(letter->ink, color, percent);
        }
    }
}

static void hatch(const struct placement *at, struct rect dots, rgb color, char glyph)
{
    struct rect cells = rect_intersect(stage_cells(&at->canvas->stage, dots), at->part.cells);
    for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
            put_letter(at, column, row, (struct letter){(uint32_t)glyph, color}, RGB_NONE);
}

/* Most images are painted as they are. With no branch, this costs a fraction of the general way. */
static void overlay_row(uint32_t *restrict row, const rgb *restrict colors, int count)
{
    for (int x = 0; x < count; x++)
        row[x] = colors[x] == RGB_NONE ? row[x] : colors[x];
}

/* An image's dots on the canvas, before any clipping. */
static struct rect image_area(const struct placement *at, const struct item *item)
{
    struct rect whole = item->area;
    whole.x += at->x;
    whole.y = item->sprite.image->glyphs ? divide_down(whole.y + at->y, 2) * 2 : whole.y + at->y;
    return whole;
}

static struct rect image_clip(const struct placement *at, const struct brush *brush)
{
    return rect_is_empty(brush->clip) ? at->window.dots : place(at, brush->clip);
}

static void paint_image(const struct placement *at, const struct item *item)
{
    const struct image *image = item->sprite.image;
    const struct brush *brush = &item->sprite.brush;
    struct rect whole = image_area(at, item);
    struct rect dots = rect_intersect(rect_intersect(whole, image_clip(at, brush)), at->part.dots);
    int dots_a_row = image->glyphs ? 2 : brush->zoom;
    bool is_plain = !image->glyphs && brush->zoom == 1 && brush->tint_percent == 0;

    for (int y = dots.y; y < dots.y + dots.height; y++) {
        int start = (y - whole.y) / dots_a_row * image->width;
        uint32_t *row = dot_at(at->canvas, 0, y);
        if (is_plain) {
            overlay_row(row + dots.x, image->colors + start + dots.x - whole.x, dots.width);
            continue;
        }
        for (int x = dots.x; x < dots.x + dots.width; x++) {
            int index = start + (brush->zoom == 1 ? x - whole.x : (x - whole.x) / brush->zoom);
            if (image->colors[index] == RGB_NONE)
                continue;
            rgb color = brush_color(brush, image->colors[index]);
            if (!image->glyphs)
                row[x] = color;
            else if (y % 2 == 0)
                put_letter(at, x, y / 2, (struct letter){(uint32_t)image->glyphs[index], color},
                           RGB_NONE);
        }
    }
}

/* With its colours swapped if it is reversed, unless only the terminal can do that. */
static struct style plain_style(const struct stage *stage, struct style style)
{
    if (!style.reverse || stage->monochrome || style.ink == RGB_NONE || style.paper == RGB_NONE)
        return style;
    return (struct style){style.paper, style.ink, style.bold, .underline = style.underline};
}

static void paint_text(const struct placement *at, const struct item *item, const char *text)
{
    const struct stage *stage = &at->canvas->stage;
    struct style style = plain_style(stage, item->text.style);
    uint8_t flags = (style.bold ? LETTER_BOLD : 0) | (style.reverse ? LETTER_REVERSE : 0) |
                    (style.underline ? LETTER_UNDERLINE : 0);
    int column = item->area.x + at->column;
    int row = item->area.y + at->row;
    int zoom = item->text.zoom;
    while (*text) {
        uint32_t code = text_next(&text);
        int width = text_code_width(code);
        for (int part = 0; part < width; part++, column += zoom) {
            uint32_t shown = stage->ascii && code > '~' ? '?' : part ? LETTER_TAIL : code;
            for (int y = 0; y < zoom; y++)
                for (int x = 0; x < zoom; x++)
                    put_letter(at, column + x, row + y,
                               (struct letter){shown, style.ink, flags, zoom - 1, x, y},
                               style.paper);
        }
    }
}

static struct rect cells_in_window(const struct placement *at, struct rect cells)
{
    cells.x += at->column;
    cells.y += at->row;
    return rect_intersect(cells, at->window.cells);
}

static void tell_watcher(const struct placement *at, struct paint_step step)
{
    if (at->watcher && !rect_is_empty(step.area))
        at->watcher(at->context, at->canvas, &step);
}

/* `image_hash` is 0 if it has not been worked out. */
static void report(const struct placement *at, const struct item *item, uint64_t image_hash)
{
    const struct stage *stage = &at->canvas->stage;
    if (!at->watcher || item->kind == ITEM_INSET)
        return;
    if (item->kind == ITEM_TEXT) {
        rgb paper = plain_style(stage, item->text.style).paper;
        struct rect cells = cells_in_window(at, item->area);
        if (paper != RGB_NONE)
            tell_watcher(at, (struct paint_step){PAINTED_FILL, stage_dots(stage, cells), paper});
    } else if (item->kind != ITEM_IMAGE) {
        tell_watcher(
            at, (struct paint_step){item->kind == ITEM_SHADE ? PAINTED_SHADE : PAINTED_FILL,
                                    place(at, item->area), item->paint.color, item->paint.percent});
    } else if (!item->sprite.image->glyphs) {
        struct paint_step step = {PAINTED_IMAGE, .image = item->sprite.image, &item->sprite.brush};
        step.image_hash = image_hash ? image_hash : quick_hash_image(step.image, step.brush);
        step.whole = image_area(at, item);
        step.area = rect_intersect(step.whole, image_clip(at, step.brush));
        tell_watcher(at, step);
    }
}

static void paint_layers(const struct placement *at, const struct scene *scene, enum layer first,
                         enum layer last);

/* A watcher hears of the static layers as one step, so it is not told of their items. */
static void paint_scenery(struct placement at, const struct scene *scene)
{
    at.watcher = NULL;
    paint_layers(&at, scene, LAYER_FAR, LAYER_NEAR);
}

static void paint_inset(const struct placement *outer, const struct item *item)
{
    const struct stage *stage = &outer->canvas->stage;
    struct placement at = *outer;
    at.column += item->area.x - item->inset.column;
    at.row += item->area.y - item->inset.row;
    struct rect origin = stage_dots(stage, (struct rect){at.column, at.row, 1, 1});
    at.x = origin.x;
    at.y = origin.y;
    at.window.cells = cells_in_window(outer, item->area);
    at.window.dots = rect_intersect(stage_dots(stage, at.window.cells), outer->window.dots);
    paint_scenery(at, item->inset.scene);
    tell_watcher(&at, (struct paint_step){PAINTED_INSET_SCENERY, at.window.dots});
    paint_layers(&at, item->inset.scene, LAYER_SPRITES, LAYER_OVERLAY);
}

static void paint_item(const struct placement *at, const struct item *item, const char *texts)
{
    if (item->kind == ITEM_IMAGE)
        paint_image(at, item);
    else if (item->kind == ITEM_TEXT)
        paint_text(at, item, texts + item->text.offset);
    else if (item->kind == ITEM_INSET)
        paint_inset(at, item);
    else if (item->kind == ITEM_SHADE)
        shade(at, place(at, item->area), item->paint.color, item->paint.percent);
    else if (item->kind == ITEM_HATCH && at->canvas->stage.ascii)
        hatch(at, place(at, item->area), item->paint.color, item->paint.glyph);
    else
        fill(at->canvas, rect_intersect(place(at, item->area), at->part.dots), item->paint.color);
}

static void paint_layers(const struct placement *at, const struct scene *scene, enum layer first,
                         enum layer last)
{
    for (const struct scene_layer *layer = &scene->layers[first]; layer <= &scene->layers[last];
         layer++) {
        for (size_t i = 0; i < layer->count; i++) {
            paint_item(at, &layer->items[i], layer->text.bytes);
            report(at, &layer->items[i], 0);
        }
    }
}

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
    report(at, entry->item, entry->image_hash);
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
    fill(canvas, at->window.dots, RGB_NONE);
    memset(canvas->letters, 0, letters_size);
    paint_scenery(*at, scene);
    memcpy(canvas->scenery_dots, canvas->dots, dots_size);
    memcpy(canvas->scenery_letters, canvas->letters, letters_size);
    canvas->scenery_has_letters = false;
    for (int i = 0; i < stage->columns * stage->rows; i++)
        canvas->scenery_has_letters |= canvas->letters[i].code != 0;
    canvas->scenery_of = scene;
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
        canvas_free(canvas);
        canvas->stage = *stage;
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

    tell_watcher(&at, (struct paint_step){PAINTED_SCENERY, window.dots});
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
            uint32_t middle = *dot_at(canvas, dots.x + dots.width / 2, dots.y + dots.height / 2);
            struct letter letter = canvas->letters[row * stage->columns + column];
            uint32_t code = middle & DOT_LETTERED ? letter.code : 0;
            if (code == 0 || code == ' ') {
                blanks++;
            } else if (code != LETTER_TAIL && !letter.part_column && !letter.part_row) {
                char bytes[5];
                text_encode(code, bytes);
                buffer_format(text, "%*s%s", divide_up(blanks, letter.extra_cells + 1), "", bytes);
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
    *canvas = (struct canvas){0};
}

/* Paints a scene's layers into dots and letters. */
#include "ttycade/render/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* Where a scene lands on the canvas. An inset is shifted and clipped; the outermost is neither. */
struct placement {
    struct canvas *canvas;
    int column, row;
    int x, y;
    struct rect cells, dots;
    paint_watcher *watcher;
    void *context;
};

static void report(const struct placement *at, struct paint_step step)
{
    if (at->watcher && !rect_is_empty(step.area))
        at->watcher(at->context, at->canvas, &step);
}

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
                          at->dots);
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
    if (!rect_contains(at->cells, column, row))
        return;
    canvas->letters[row * canvas->stage.columns + column] = letter;
    struct rect dots = stage_dots(&canvas->stage, (struct rect){column, row, 1, 1});
    for (int y = dots.y; y < dots.y + dots.height; y++) {
        for (int x = dots.x; x < dots.x + dots.width; x++) {
            uint32_t *dot = dot_at(canvas, x, y);
            *dot = (paper == RGB_NONE ? *dot : paper) | DOT_LETTERED;
        }
    }
}

static void shade(struct canvas *canvas, struct rect dots, rgb color, int percent)
{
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
    struct rect cells = stage_cells(&canvas->stage, dots);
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
    struct rect cells = stage_cells(&at->canvas->stage, dots);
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

static void paint_image(const struct placement *at, const struct item *item)
{
    const struct image *image = item->sprite.image;
    const struct brush *brush = &item->sprite.brush;
    struct rect clip = rect_is_empty(brush->clip) ? at->dots : place(at, brush->clip);
    struct rect whole = item->area;
    whole.x += at->x;
    whole.y = image->glyphs ? divide_down(whole.y + at->y, 2) * 2 : whole.y + at->y;
    struct rect dots = rect_intersect(whole, clip);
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
    if (!image->glyphs)
        report(at, (struct paint_step){PAINTED_IMAGE, dots, .image = image, brush, whole});
}

static void paint_text(const struct placement *at, const struct item *item, const char *text)
{
    const struct stage *stage = &at->canvas->stage;
    struct style style = item->text.style;
    uint8_t flags = (style.bold ? LETTER_BOLD : 0) | (style.underline ? LETTER_UNDERLINE : 0);
    if (style.reverse && (stage->monochrome || style.ink == RGB_NONE || style.paper == RGB_NONE))
        flags |= LETTER_REVERSE;
    else if (style.reverse)
        style = (struct style){.ink = style.paper, .paper = style.ink};

    int first_column = item->area.x + at->column;
    int column = first_column;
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
    struct rect cells = {first_column, row, column - first_column, zoom};
    cells = rect_intersect(cells, at->cells);
    if (style.paper != RGB_NONE)
        report(at, (struct paint_step){PAINTED_FILL, stage_dots(stage, cells), style.paper});
}

static void paint_layers(const struct placement *at, const struct scene *scene, enum layer first,
                         enum layer last);

/* A watcher hears of the static layers as one step, so it is not told of their items. */
static void paint_scenery(struct placement at, const struct scene *scene)
{
    at.watcher = NULL;
    paint_layers(&at, scene, LAYER_FAR, LAYER_NEAR);
}

static void paint_over_scenery(const struct placement *at, const struct scene *scene)
{
    report(at, (struct paint_step){PAINTED_SCENERY, at->dots});
    paint_layers(at, scene, LAYER_SPRITES, LAYER_OVERLAY);
}

static void paint_inset(const struct placement *outer, const struct item *item)
{
    const struct stage *stage = &outer->canvas->stage;
    struct rect cells = item->area;
    cells.x += outer->column;
    cells.y += outer->row;
    struct placement at = *outer;
    at.column = cells.x - item->inset.column;
    at.row = cells.y - item->inset.row;
    struct rect origin = stage_dots(stage, (struct rect){at.column, at.row, 1, 1});
    at.x = origin.x;
    at.y = origin.y;
    at.cells = rect_intersect(cells, outer->cells);
    at.dots = rect_intersect(stage_dots(stage, at.cells), outer->dots);
    paint_scenery(at, item->inset.scene);
    paint_over_scenery(&at, item->inset.scene);
}

static void paint_area(const struct placement *at, const struct item *item)
{
    struct paint_step step = {item->kind == ITEM_SHADE ? PAINTED_SHADE : PAINTED_FILL,
                              place(at, item->area), item->paint.color, item->paint.percent};
    if (item->kind == ITEM_HATCH && at->canvas->stage.ascii) {
        hatch(at, step.area, step.color, item->paint.glyph);
        return;
    }
    if (item->kind == ITEM_SHADE)
        shade(at->canvas, step.area, step.color, step.percent);
    else
        fill(at->canvas, step.area, step.color);
    report(at, step);
}

static void paint_item(const struct placement *at, const struct item *item, const char *texts)
{
    switch (item->kind) {
    case ITEM_FILL:
    case ITEM_HATCH:
    case ITEM_SHADE:
        paint_area(at, item);
        break;
    case ITEM_IMAGE:
        paint_image(at, item);
        break;
    case ITEM_TEXT:
        paint_text(at, item, texts + item->text.offset);
        break;
    case ITEM_INSET:
        paint_inset(at, item);
        break;
    }
}

static void paint_layers(const struct placement *at, const struct scene *scene, enum layer first,
                         enum layer last)
{
    for (const struct scene_layer *layer = &scene->layers[first]; layer <= &scene->layers[last];
         layer++)
        for (size_t i = 0; i < layer->count; i++)
            paint_item(at, &layer->items[i], layer->text.bytes);
}

void canvas_paint(struct canvas *canvas, const struct scene *scene)
{
    canvas_paint_watched(canvas, scene, NULL, NULL);
}

void canvas_paint_watched(struct canvas *canvas, const struct scene *scene, paint_watcher *watcher,
                          void *context)
{
    const struct stage *stage = &scene->unzoomed;
    size_t dots_size = (size_t)stage->width * (size_t)stage->height * sizeof(uint32_t);
    size_t letters_size = (size_t)stage->columns * (size_t)stage->rows * sizeof(struct letter);
    if (!canvas->dots || !stage_equals(&canvas->stage, stage)) {
        canvas_free(canvas);
        canvas->stage = *stage;
        canvas->dots = memory_new(1, dots_size);
        canvas->letters = memory_new(1, letters_size);
        canvas->scenery_dots = memory_new(1, dots_size);
        canvas->scenery_letters = memory_new(1, letters_size);
    }

    struct placement at = {canvas, .cells = {0, 0, stage->columns, stage->rows},
                           .dots = {0, 0, stage->width, stage->height}, watcher, context};
    if (canvas->scenery_of == scene && canvas->scenery_edition == scene->scenery_edition) {
        memcpy(canvas->dots, canvas->scenery_dots, dots_size);
        memcpy(canvas->letters, canvas->scenery_letters, letters_size);
    } else {
        fill(canvas, at.dots, RGB_NONE);
        memset(canvas->letters, 0, letters_size);
        paint_scenery(at, scene);
        memcpy(canvas->scenery_dots, canvas->dots, dots_size);
        memcpy(canvas->scenery_letters, canvas->letters, letters_size);
        canvas->scenery_of = scene;
        canvas->scenery_edition = scene->scenery_edition;
    }
    paint_over_scenery(&at, scene);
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
    *canvas = (struct canvas){0};
}

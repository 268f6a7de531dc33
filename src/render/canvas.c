/* Paints a scene's layers into dots and letters. */
#include "ttycade/render/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* Where a scene lands on the canvas. An inset is shifted and clipped; the outermost is neither. */
struct frame {
    struct canvas *canvas;
    int column, row;
    int x, y;
    struct rect cells, dots;
    paint_watcher *watcher;
    void *context;
};

static void report(const struct frame *frame, struct paint_step step)
{
    if (frame->watcher && !rect_is_empty(step.area))
        frame->watcher(frame->context, frame->canvas, &step);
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
static struct rect place(const struct frame *frame, struct rect dots)
{
    const struct stage *stage = &frame->canvas->stage;
    dots.x += frame->x;
    dots.y += frame->y;
    return rect_intersect(stage->ascii ? stage_dots(stage, stage_cells(stage, dots)) : dots,
                          frame->dots);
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
static void put_letter(const struct frame *frame, int column, int row, struct letter letter,
                       rgb paper)
{
    struct canvas *canvas = frame->canvas;
    if (!rect_contains(frame->cells, column, row))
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

static void hatch(const struct frame *frame, struct rect dots, rgb color, char glyph)
{
    struct rect cells = stage_cells(&frame->canvas->stage, dots);
    for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
            put_letter(frame, column, row, (struct letter){(uint32_t)glyph, color}, RGB_NONE);
}

/* Most images are painted as they are. With no branch, this costs a fraction of the general way. */
static void overlay_row(uint32_t *restrict row, const rgb *restrict colors, int count)
{
    for (int x = 0; x < count; x++)
        row[x] = colors[x] == RGB_NONE ? row[x] : colors[x];
}

static void paint_image(const struct frame *frame, const struct item *item)
{
    const struct image *image = item->sprite.image;
    const struct brush *brush = &item->sprite.brush;
    struct rect clip = rect_is_empty(brush->clip) ? frame->dots : place(frame, brush->clip);
    struct rect whole = item->area;
    whole.x += frame->x;
    whole.y = image->glyphs ? divide_down(whole.y + frame->y, 2) * 2 : whole.y + frame->y;
    struct rect dots = rect_intersect(whole, clip);
    int dots_a_row = image->glyphs ? 2 : brush->zoom;
    bool is_plain = !image->glyphs && brush->zoom == 1 && brush->tint_percent == 0;

    for (int y = dots.y; y < dots.y + dots.height; y++) {
        int start = (y - whole.y) / dots_a_row * image->width;
        uint32_t *row = dot_at(frame->canvas, 0, y);
        if (is_plain) {
            overlay_row(row + dots.x, image->colors + start + dots.x - whole.x, dots.width);
            continue;
        }
        for (int x = dots.x; x < dots.x + dots.width; x++) {
            int at = start + (brush->zoom == 1 ? x - whole.x : (x - whole.x) / brush->zoom);
            if (image->colors[at] == RGB_NONE)
                continue;
            rgb color = brush_color(brush, image->colors[at]);
            if (!image->glyphs)
                row[x] = color;
            else if (y % 2 == 0)
                put_letter(frame, x, y / 2, (struct letter){(uint32_t)image->glyphs[at], color},
                           RGB_NONE);
        }
    }
    if (!image->glyphs)
        report(frame, (struct paint_step){PAINTED_IMAGE, dots, .image = image, brush, whole});
}

static void paint_text(const struct frame *frame, const struct item *item, const char *text)
{
    const struct stage *stage = &frame->canvas->stage;
    struct style style = item->text.style;
    uint8_t flags = (style.bold ? LETTER_BOLD : 0) | (style.underline ? LETTER_UNDERLINE : 0);
    if (style.reverse && (stage->monochrome || style.ink == RGB_NONE || style.paper == RGB_NONE))
        flags |= LETTER_REVERSE;
    else if (style.reverse)
        style = (struct style){.ink = style.paper, .paper = style.ink};

    int first_column = item->area.x + frame->column;
    int column = first_column;
    int row = item->area.y + frame->row;
    int zoom = item->text.zoom;
    while (*text) {
        uint32_t code = text_next(&text);
        int width = text_code_width(code);
        for (int part = 0; part < width; part++, column += zoom) {
            uint32_t shown = stage->ascii && code > '~' ? '?' : part ? LETTER_TAIL : code;
            for (int y = 0; y < zoom; y++)
                for (int x = 0; x < zoom; x++)
                    put_letter(frame, column + x, row + y,
                               (struct letter){shown, style.ink, flags, zoom - 1, x, y},
                               style.paper);
        }
    }
    struct rect cells = {first_column, row, column - first_column, zoom};
    cells = rect_intersect(cells, frame->cells);
    if (style.paper != RGB_NONE)
        report(frame, (struct paint_step){PAINTED_FILL, stage_dots(stage, cells), style.paper});
}

static void paint_layers(const struct frame *frame, const struct scene *scene, enum layer first,
                         enum layer last);

/* A watcher hears of the static layers as one step, so it is not told of their items. */
static void paint_scenery(struct frame frame, const struct scene *scene)
{
    frame.watcher = NULL;
    paint_layers(&frame, scene, LAYER_FAR, LAYER_NEAR);
}

static void paint_over_scenery(const struct frame *frame, const struct scene *scene)
{
    report(frame, (struct paint_step){PAINTED_SCENERY, frame->dots});
    paint_layers(frame, scene, LAYER_SPRITES, LAYER_OVERLAY);
}

static void paint_inset(const struct frame *outer, const struct item *item)
{
    const struct stage *stage = &outer->canvas->stage;
    struct rect cells = item->area;
    cells.x += outer->column;
    cells.y += outer->row;
    struct frame frame = *outer;
    frame.column = cells.x - item->inset.column;
    frame.row = cells.y - item->inset.row;
    struct rect origin = stage_dots(stage, (struct rect){frame.column, frame.row, 1, 1});
    frame.x = origin.x;
    frame.y = origin.y;
    frame.cells = rect_intersect(cells, outer->cells);
    frame.dots = rect_intersect(stage_dots(stage, frame.cells), outer->dots);
    paint_scenery(frame, item->inset.scene);
    paint_over_scenery(&frame, item->inset.scene);
}

static void paint_area(const struct frame *frame, const struct item *item)
{
    struct paint_step step = {item->kind == ITEM_SHADE ? PAINTED_SHADE : PAINTED_FILL,
                              place(frame, item->area), item->paint.color, item->paint.percent};
    if (item->kind == ITEM_HATCH && frame->canvas->stage.ascii) {
        hatch(frame, step.area, step.color, item->paint.glyph);
        return;
    }
    if (item->kind == ITEM_SHADE)
        shade(frame->canvas, step.area, step.color, step.percent);
    else
        fill(frame->canvas, step.area, step.color);
    report(frame, step);
}

static void paint_item(const struct frame *frame, const struct item *item, const char *texts)
{
    switch (item->kind) {
    case ITEM_FILL:
    case ITEM_HATCH:
    case ITEM_SHADE:
        paint_area(frame, item);
        break;
    case ITEM_IMAGE:
        paint_image(frame, item);
        break;
    case ITEM_TEXT:
        paint_text(frame, item, texts + item->text.offset);
        break;
    case ITEM_INSET:
        paint_inset(frame, item);
        break;
    }
}

static void paint_layers(const struct frame *frame, const struct scene *scene, enum layer first,
                         enum layer last)
{
    for (const struct scene_layer *layer = &scene->layers[first]; layer <= &scene->layers[last];
         layer++)
        for (size_t i = 0; i < layer->count; i++)
            paint_item(frame, &layer->items[i], layer->text.bytes);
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

    struct frame frame = {canvas, .cells = {0, 0, stage->columns, stage->rows},
                          .dots = {0, 0, stage->width, stage->height}, watcher, context};
    if (canvas->scenery_of == scene && canvas->scenery_edition == scene->scenery_edition) {
        memcpy(canvas->dots, canvas->scenery_dots, dots_size);
        memcpy(canvas->letters, canvas->scenery_letters, letters_size);
    } else {
        fill(canvas, frame.dots, RGB_NONE);
        memset(canvas->letters, 0, letters_size);
        paint_scenery(frame, scene);
        memcpy(canvas->scenery_dots, canvas->dots, dots_size);
        memcpy(canvas->scenery_letters, canvas->letters, letters_size);
        canvas->scenery_of = scene;
        canvas->scenery_edition = scene->scenery_edition;
    }
    paint_over_scenery(&frame, scene);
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

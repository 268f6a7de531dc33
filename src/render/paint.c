/* Each kind of item as dots and letters. */
#include "paint.h"

#include <string.h>

#include "ttycade/core/quick_hash.h"
#include "ttycade/core/text.h"
#include "ttycade/render/font.h"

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

/* The number by which a letter refers to its marks. It is 0 too once the numbers have run out. */
static unsigned number_marks(struct canvas *canvas, const char *marks)
{
    if (!*marks)
        return 0;
    struct buffer *known = &canvas->marks;
    size_t size = strlen(marks) + 1;
    const char *found = known->bytes ? memmem(known->bytes, known->size, marks, size) : NULL;
    size_t offset = found ? (size_t)(found - known->bytes) : known->size;
    if (offset >= UINT16_MAX)
        return 0;
    if (!found)
        buffer_add(known, marks, size);
    return (unsigned)offset + 1;
}

/* Takes the marks that the text begins with, and numbers them. */
static unsigned take_marks(struct canvas *canvas, const char **text)
{
    char marks[MARKS_SIZE] = "";
    for (const char *next = *text; *next & 0x80; *text = next) {
        uint32_t code = text_next(&next);
        if (text_code_width(code) > 0)
            break;
        text_add_mark(marks, code);
    }
    return canvas->stage.ascii ? 0 : number_marks(canvas, marks);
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
        unsigned marks = *text & 0x80 ? take_marks(at->canvas, &text) : 0;
        for (int part = 0; part < width; part++, column += zoom, marks = 0) {
            uint32_t shown = stage->ascii && code > '~' ? font_ascii_for(code)
                             : part                     ? LETTER_TAIL
                                                        : code;
            for (int y = 0; y < zoom; y++)
                for (int x = 0; x < zoom; x++)
                    put_letter(at, column + x, row + y,
                               (struct letter){shown, style.ink, flags, zoom - 1, x, y, marks},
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

void paint_tell(const struct placement *at, struct paint_step step)
{
    if (at->watcher && !rect_is_empty(step.area))
        at->watcher(at->context, at->canvas, &step);
}

void paint_report(const struct placement *at, const struct item *item, uint64_t image_hash)
{
    const struct stage *stage = &at->canvas->stage;
    if (!at->watcher || item->kind == ITEM_INSET)
        return;
    if (item->kind == ITEM_TEXT) {
        rgb paper = plain_style(stage, item->text.style).paper;
        struct rect cells = cells_in_window(at, item->area);
        if (paper != RGB_NONE)
            paint_tell(at, (struct paint_step){PAINTED_FILL, stage_dots(stage, cells), paper});
    } else if (item->kind != ITEM_IMAGE) {
        paint_tell(at, (struct paint_step){item->kind == ITEM_SHADE ? PAINTED_SHADE : PAINTED_FILL,
                                           place(at, item->area), item->paint.color,
                                           item->paint.percent});
    } else if (!item->sprite.image->glyphs) {
        struct paint_step step = {PAINTED_IMAGE, .image = item->sprite.image, &item->sprite.brush};
        step.image_hash = image_hash ? image_hash : quick_hash_image(step.image, step.brush);
        step.whole = image_area(at, item);
        step.area = rect_intersect(step.whole, image_clip(at, step.brush));
        paint_tell(at, step);
    }
}

static void paint_layers(const struct placement *at, const struct scene *scene, enum layer first,
                         enum layer last);

/* In an inset it is out of its place, so its letters are like any others. */
static void paint_page(const struct placement *at, const struct text_page *page, bool is_inset)
{
    enum { PAINTED_FLAGS = LETTER_BOLD | LETTER_REVERSE | LETTER_UNDERLINE };
    for (int row = 0; row < page->rows - 1; row++) {
        for (int column = 0; column < page->columns; column++) {
            const struct page_cell *cell = page_cell(page, column, row);
            uint8_t flags = (cell->style.flags & PAINTED_FLAGS) | (is_inset ? 0 : LETTER_OF_PAGE);
            put_letter(at, at->column + column, at->row + row,
                       (struct letter){cell->code, sgr_rgb(cell->style.ink), flags,
                                       .marks = number_marks(at->canvas, cell->marks)},
                       sgr_rgb(cell->style.paper));
        }
    }
}

void paint_scenery(struct placement at, const struct scene *scene, bool is_inset)
{
    at.watcher = NULL;
    paint_page(&at, &scene->page, is_inset);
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
    paint_scenery(at, item->inset.scene, true);
    paint_tell(&at, (struct paint_step){PAINTED_INSET_SCENERY, at.window.dots});
    paint_layers(&at, item->inset.scene, LAYER_SPRITES, LAYER_OVERLAY);
}

void paint_item(const struct placement *at, const struct item *item, const char *texts)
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
            paint_report(at, &layer->items[i], 0);
        }
    }
}

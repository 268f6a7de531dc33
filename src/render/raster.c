/* Turns canvases and grids into pictures: real pixels with an indexed palette. */
#include "ttycade/render/raster.h"

#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/render/font.h"

enum { SLOT_BITS = 10, SLOT_COUNT = 1 << SLOT_BITS };

/* Ever coarser steps to round a channel to. The last leaves 216 colours, which always fit. */
static const int ROUNDING_STEPS[] = {1, 3, 5, 8, 12, 15, 17, 25, 32, 51};

/* One attempt at a picture. */
struct raster {
    void (*paint)(struct raster *raster); /* it reads one of the next three */
    const struct canvas *canvas;
    const struct grid *grid;
    const struct image *image;
    struct rect cells;
    struct font font;
    rgb background, foreground;

    struct picture *picture;
    int rounding_step;
    bool overflowed;
    uint8_t slots[SLOT_COUNT]; /* a hash table of palette indexes, plus one */
};

static int round_channel(int value, int step)
{
    return min_int((value + step / 2) / step * step, 255);
}

static uint8_t color_index(struct raster *raster, rgb color)
{
    struct picture *picture = raster->picture;
    int step = raster->rounding_step;
    if (step > 1 && color != RGB_NONE)
        color = rgb_of(round_channel(rgb_red(color), step), round_channel(rgb_green(color), step),
                       round_channel(rgb_blue(color), step));

    uint32_t slot = color * UINT32_C(0x9e3779b1) >> (32 - SLOT_BITS);
    for (; raster->slots[slot]; slot = (slot + 1) % SLOT_COUNT) {
        if (picture->palette[raster->slots[slot] - 1] == color)
            return raster->slots[slot] - 1;
    }
    if (picture->color_count == PICTURE_MAX_COLORS) {
        raster->overflowed = true;
        return 0;
    }
    picture->palette[picture->color_count++] = color;
    raster->slots[slot] = (uint8_t)picture->color_count;
    return raster->slots[slot] - 1;
}

static rgb or_else(rgb color, rgb fallback)
{
    return color == RGB_NONE ? fallback : color;
}

static rgb dot_color(const struct raster *raster, uint32_t dot)
{
    return or_else(dot & ~DOT_LETTERED, raster->background);
}

/* The picture's cells may differ in size from the stage's, so a dot need not be whole pixels. */
static int dot_column(const struct raster *raster, int x)
{
    const struct stage *stage = &raster->canvas->stage;
    return x * stage->cell_width / (raster->font.cell_width * stage->scale);
}

static int dot_row(const struct raster *raster, int y)
{
    const struct stage *stage = &raster->canvas->stage;
    return y * stage->cell_height / (raster->font.cell_height * stage->scale);
}

/* One line of pixels, `left` of them from the stage's edge, across a row of dots. */
static void enlarge_dots(struct raster *raster, const uint32_t *dots, int left, uint8_t *pixels)
{
    const struct stage *stage = &raster->canvas->stage;
    int right = left + raster->picture->width;
    int end = dot_column(raster, right - 1) + 1;
    for (int dot = dot_column(raster, left), x = left; dot < end;) {
        uint32_t value = dots[dot];
        while (dot < end && dots[dot] == value)
            dot++;
        int edge = divide_up(dot * stage->scale * raster->font.cell_width, stage->cell_width);
        int run_end = min_int(edge, right);
        memset(pixels + x - left, color_index(raster, dot_color(raster, value)),
               (size_t)(run_end - x));
        x = run_end;
    }
}

static void paint_dots(struct raster *raster)
{
    const struct canvas *canvas = raster->canvas;
    const struct picture *picture = raster->picture;
    int left = raster->cells.x * raster->font.cell_width;
    int top = raster->cells.y * raster->font.cell_height;
    for (int y = 0, previous_row = -1; y < picture->height && !raster->overflowed; y++) {
        uint8_t *line = picture->pixels + y * picture->width;
        int row = dot_row(raster, top + y);
        if (row == previous_row)
            memcpy(line, line - picture->width, (size_t)picture->width);
        else
            enlarge_dots(raster, canvas->dots + row * canvas->stage.width, left, line);
        previous_row = row;
    }
}

/* The dots that lie wholly in a cell. Those on its border may owe their DOT_LETTERED to the next
 * cell, so they show a letter only when the nearest of these does too. */
static struct rect inner_dots(const struct stage *stage, int column, int row)
{
    int left = divide_up(column * stage->cell_width, stage->scale);
    int top = divide_up(row * stage->cell_height, stage->scale);
    struct rect inner = {left, top, (column + 1) * stage->cell_width / stage->scale - left,
                         (row + 1) * stage->cell_height / stage->scale - top};
    return rect_is_empty(inner) ? stage_dots(stage, (struct rect){column, row, 1, 1}) : inner;
}

/* Mixes ink into part of a cell, wherever nothing has been painted over the letter. */
static void paint_stroke(struct raster *raster, int column, int row, struct rect stroke, rgb ink,
                         int percent)
{
    const struct stage *stage = &raster->canvas->stage;
    const struct picture *picture = raster->picture;
    struct rect inner = inner_dots(stage, column, row);
    int left = raster->cells.x * raster->font.cell_width;
    int top = raster->cells.y * raster->font.cell_height;
    stroke.x += column * raster->font.cell_width;
    stroke.y += row * raster->font.cell_height;
    for (int y = stroke.y; y < stroke.y + stroke.height; y++) {
        int inner_y = clamp_int(dot_row(raster, y), inner.y, inner.y + inner.height - 1);
        const uint32_t *dots = raster->canvas->dots + dot_row(raster, y) * stage->width;
        const uint32_t *inner_line = raster->canvas->dots + inner_y * stage->width;
        uint8_t *line = picture->pixels + (y - top) * picture->width;
        for (int x = stroke.x; x < stroke.x + stroke.width; x++) {
            uint32_t dot = dots[dot_column(raster, x)];
            int inner_x = clamp_int(dot_column(raster, x), inner.x, inner.x + inner.width - 1);
            if (dot & inner_line[inner_x] & DOT_LETTERED)
                line[x - left] = color_index(raster, rgb_mix(dot_color(raster, dot), ink, percent));
        }
    }
}

static void paint_letter(struct raster *raster, int column, int row)
{
    const struct stage *stage = &raster->canvas->stage;
    const struct letter *letter = &raster->canvas->letters[row * stage->columns + column];
    if (!letter->code)
        return;

    struct rect cell = {0, 0, raster->font.cell_width, raster->font.cell_height};
    int zoom = letter->extra_cells + 1;
    struct font font =
        zoom == 1 ? raster->font : font_for_cell(cell.width * zoom, cell.height * zoom);
    struct glyph glyph;
    font_glyph(&font, letter->code, canvas_marks(raster->canvas, letter->marks), letter->flags,
               &glyph);
    rgb ink = or_else(letter->ink, raster->foreground);
    struct rect inner = inner_dots(stage, column, row);
    if (raster->canvas->dots[inner.y * stage->width + inner.x] & RGB_NONE &&
        !(letter->flags & LETTER_OF_PAGE))
        ink = rgb_stand_out(ink, raster->background);
    if (letter->flags & LETTER_REVERSE) {
        paint_stroke(raster, column, row, cell, ink, 100);
        glyph.ink_percent = 100 - glyph.ink_percent;
    }
    for (int i = 0; i < glyph.stroke_count; i++) {
        struct rect stroke = glyph.strokes[i];
        stroke.x -= letter->part_column * cell.width;
        stroke.y -= letter->part_row * cell.height;
        paint_stroke(raster, column, row, rect_intersect(stroke, cell), ink, glyph.ink_percent);
    }
}

static void fill_part(struct raster *raster, int column, int row, struct rect part, uint8_t index)
{
    const struct picture *picture = raster->picture;
    int left = (column - raster->cells.x) * raster->font.cell_width + part.x;
    int top = (row - raster->cells.y) * raster->font.cell_height + part.y;
    for (int y = top; y < top + part.height; y++)
        memset(picture->pixels + y * picture->width + left, index, (size_t)part.width);
}

static void paint_cell(struct raster *raster, int column, int row)
{
    const struct grid *grid = raster->grid;
    const struct cell *cell = &grid->cells[row * grid->columns + column];
    struct glyph glyph;
    font_glyph(&raster->font, cell->code, grid_marks(grid, cell), cell->flags, &glyph);

    rgb ink = or_else(palette_color(grid->depth, cell->ink), raster->foreground);
    rgb paper = or_else(palette_color(grid->depth, cell->paper), raster->background);
    bool reverse = cell->flags & LETTER_REVERSE;
    rgb front = reverse ? paper : ink;
    rgb back = reverse ? ink : paper;

    struct rect whole = {0, 0, raster->font.cell_width, raster->font.cell_height};
    if (glyph.stroke_count == 0 || memcmp(glyph.strokes, &whole, sizeof whole) != 0)
        fill_part(raster, column, row, whole, color_index(raster, back));
    if (glyph.stroke_count == 0)
        return;
    uint8_t index = color_index(raster, rgb_mix(back, front, glyph.ink_percent));
    for (int i = 0; i < glyph.stroke_count; i++)
        fill_part(raster, column, row, glyph.strokes[i], index);
}

static void paint_each_cell(struct raster *raster,
                            void (*paint)(struct raster *raster, int column, int row))
{
    struct rect cells = raster->cells;
    for (int row = cells.y; row < cells.y + cells.height && !raster->overflowed; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
            paint(raster, column, row);
}

static void paint_canvas(struct raster *raster)
{
    paint_dots(raster);
    paint_each_cell(raster, paint_letter);
}

static void paint_letters_alone(struct raster *raster)
{
    const struct picture *picture = raster->picture;
    memset(picture->pixels, color_index(raster, RGB_NONE),
           (size_t)picture->width * (size_t)picture->height);
    paint_each_cell(raster, paint_letter);
}

static void paint_grid(struct raster *raster)
{
    paint_each_cell(raster, paint_cell);
}

/* Each of an image's pixels is treated as a cell of one colour. */
static void paint_image_pixel(struct raster *raster, int x, int y)
{
    struct rect whole = {0, 0, raster->font.cell_width, raster->font.cell_height};
    fill_part(raster, x, y, whole, color_index(raster, image_pixel(raster->image, x, y)));
}

static void paint_image(struct raster *raster)
{
    paint_each_cell(raster, paint_image_pixel);
}

static bool paint_until_colors_fit(struct raster *raster, rgb background, struct picture *picture)
{
    raster->background = or_else(background, 0x000000);
    raster->foreground = rgb_brightness(raster->background) < 128 ? 0xe5e5e5 : 0x1a1a1a;
    raster->picture = picture;
    picture->width = raster->cells.width * raster->font.cell_width;
    picture->height = raster->cells.height * raster->font.cell_height;
    picture->pixels = memory_reserve(picture->pixels, &picture->capacity,
                                     (size_t)picture->width * (size_t)picture->height, 1);

    for (const int *step = ROUNDING_STEPS;; step++) {
        raster->rounding_step = *step;
        raster->overflowed = false;
        memset(raster->slots, 0, sizeof raster->slots);
        picture->color_count = 0;
        raster->paint(raster);
        if (!raster->overflowed)
            return step == ROUNDING_STEPS;
    }
}

bool raster_canvas_sized(const struct canvas *canvas, struct rect cells, int cell_width,
                         int cell_height, rgb background, struct picture *picture)
{
    struct font font = font_for_cell(cell_width, cell_height);
    struct raster raster = {paint_canvas, .canvas = canvas, .cells = cells, .font = font};
    return paint_until_colors_fit(&raster, background, picture);
}

bool raster_canvas(const struct canvas *canvas, struct rect cells, rgb background,
                   struct picture *picture)
{
    const struct stage *stage = &canvas->stage;
    return raster_canvas_sized(canvas, cells, stage->cell_width, stage->cell_height, background,
                               picture);
}

bool raster_letters(const struct canvas *canvas, struct rect cells, rgb background,
                    struct picture *picture)
{
    struct font font = font_for_cell(canvas->stage.cell_width, canvas->stage.cell_height);
    struct raster raster = {paint_letters_alone, .canvas = canvas, .cells = cells, .font = font};
    return paint_until_colors_fit(&raster, background, picture);
}

bool raster_image(const struct image *image, int scale, struct picture *picture)
{
    struct raster raster = {paint_image, .image = image,
                            .cells = {0, 0, image->width, image->height}, .font = {scale, scale}};
    return paint_until_colors_fit(&raster, RGB_NONE, picture);
}

bool raster_grid(const struct grid *grid, struct rect cells, int cell_width, int cell_height,
                 rgb background, struct picture *picture)
{
    struct font font = font_for_cell(cell_width, cell_height);
    struct raster raster = {paint_grid, .grid = grid, .cells = cells, .font = font};
    return paint_until_colors_fit(&raster, background, picture);
}

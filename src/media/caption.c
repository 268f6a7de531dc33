/* Laying a caption out, in cells or in pixels, and finding what it cannot show. */
#include "ttycade/media/caption.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/panel.h"
#include "ttycade/core/text.h"
#include "ttycade/render/font.h"
#include "ttycade/render/raster.h"

enum {
    ROWS_BELOW = 2, /* where the key overlay goes */
    LEAST_LETTER_WIDTH = 6,
    WHITE = 0xffffff,
};

static const struct style WORDS = {.ink = WHITE, .paper = RGB_NONE, .bold = true};

void caption_draw(const char *text, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    struct panel panel = {0};
    panel_add_wrapped(&panel, WORDS, text, stage->columns - 4 * PANEL_MARGIN);
    struct rect cells = panel_size(&panel);
    cells.x = (stage->columns - cells.width) / 2;
    cells.y = max_int(0, stage->rows - ROWS_BELOW - cells.height);
    if (panel.count > 0)
        panel_draw_at(&panel, scene, LAYER_OVERLAY, cells);
}

/* A caption laid out in pixels. Its letters are twice as high as they are wide. */
struct wrapped {
    struct panel panel; /* only for its lines */
    int letter_width, height;
};

/* In fewer than these, a word would be broken, or each would have a line to itself. */
static int least_columns(const char *text)
{
    enum { SHORTEST_LINE = 9 };
    char *copy = memory_copy_text(text);
    int longest = min_int(text_width(text), SHORTEST_LINE);
    for (char *rest = copy, *word; (word = text_word(&rest));)
        longest = max_int(longest, text_width(word));
    free(copy);
    return longest;
}

/* The font is at its best in these widths. */
static int neat_width(int width)
{
    int step = width >= 2 * USUAL_CELL_WIDTH ? USUAL_CELL_WIDTH : 2;
    return max_int(width / step * step, LEAST_LETTER_WIDTH);
}

static int wrap(const char *text, int columns, struct panel *panel)
{
    panel->count = 0;
    panel_add_wrapped(panel, WORDS, text, columns);
    return panel->count;
}

/* In as few lines as fit, and those as short as can be, so that no word is left by itself. */
static void wrap_evenly(const char *text, int columns, struct panel *panel)
{
    int count = wrap(text, columns, panel);
    int least = least_columns(text);
    while (count > 1 && columns > least && wrap(text, columns - 1, panel) == count)
        columns--;
    wrap(text, columns, panel);
}

/* Wraps the text in the largest letters that fit the room. False if none do, and it is then wrapped
 * in the smallest. */
static bool fit(const char *text, struct rect room, int largest, int smallest, int fewest_columns,
                struct wrapped *wrapped)
{
    struct panel *panel = &wrapped->panel;
    for (int width = neat_width(largest);; width = neat_width(width - 1)) {
        int columns = room.width / width - 2;
        wrap_evenly(text, max_int(columns, 2), panel);
        wrapped->letter_width = width;
        wrapped->height = panel->count * 2 * width;
        if (columns >= fewest_columns && panel->count < PANEL_MAX_LINES &&
            wrapped->height <= room.height)
            return true;
        if (width <= neat_width(smallest))
            return false;
    }
}

/* It is centred there, but below the game it is at most a line away. False if it does not fit. */
static bool place_in_spare_room(const char *text, const struct picture_layout *layout,
                                struct wrapped *wrapped, struct rect *area)
{
    struct rect room = layout->spare;
    int best = layout->caption_letter_width;
    if (!fit(text, room, best, best * 2 / 5, least_columns(text), wrapped))
        return false;
    int gap = (room.height - wrapped->height) / 2;
    if (room.y >= layout->game.y + layout->game.height)
        gap = min_int(gap, 2 * wrapped->letter_width);
    *area = (struct rect){room.x, room.y + gap, room.width, wrapped->height};
    return true;
}

/* It covers at most a quarter of the game, unless even the smallest letters need more. */
static struct rect place_over_game(const char *text, const struct picture_layout *layout,
                                   bool shows_keys, struct wrapped *wrapped)
{
    struct rect game = layout->game;
    struct rect room = {.width = game.width, .height = game.height / 4};
    fit(text, room, layout->caption_letter_width * 3 / 4, LEAST_LETTER_WIDTH, 1, wrapped);
    int foot = game.y + game.height - (shows_keys ? ROWS_BELOW : 0) * game.height / layout->rows;
    return (struct rect){game.x, foot - wrapped->height, game.width, wrapped->height};
}

/* Paints it in the middle of `strip`, with half a letter of paper at each end. What is
 * of the colour `clear` is left out. */
static void paint_line(const char *line, int letter_width, rgb paper, rgb clear,
                       struct image *strip)
{
    int columns = text_width(line) + 2;
    struct stage stage = stage_of_cells(columns, 1);
    struct style style = {rgb_brightness(paper) < 128 ? WHITE : 0x000000, paper, .bold = true};
    struct scene scene = {0};
    struct canvas canvas = {0};
    struct grid grid = {0};
    struct picture picture = {0};
    scene_begin(&scene, &stage);
    scene_text(&scene, LAYER_TEXT, 1, 0, style, "%s", line);
    canvas_paint(&canvas, &scene);
    grid_update(&grid, &canvas, stage.depth, paper);
    raster_grid(&grid, (struct rect){0, 0, columns, 1}, letter_width, strip->height, paper,
                &picture);

    int width = min_int(picture.width - letter_width, strip->width);
    for (int y = 0; y < strip->height; y++) {
        const uint8_t *from = &picture.pixels[y * picture.width + (picture.width - width) / 2];
        rgb *to = &strip->colors[y * strip->width + (strip->width - width) / 2];
        for (int x = 0; x < width; x++)
            to[x] = picture.palette[from[x]] == clear ? RGB_NONE : picture.palette[from[x]];
    }
    picture_free(&picture);
    grid_free(&grid);
    canvas_free(&canvas);
    scene_free(&scene);
}

struct image caption_image(const char *text, const struct dressing *dressing,
                           const struct picture_layout *layout, struct rect *area)
{
    struct wrapped wrapped = {0};
    rgb paper = dressing->background;
    rgb clear = dressing->background;
    if (!place_in_spare_room(text, layout, &wrapped, area)) {
        *area = place_over_game(text, layout, dressing->shows_keys, &wrapped);
        paper = PANEL_PAPER;
        clear = RGB_NONE;
    }
    struct image image = image_of_pixels(area->width, area->height);
    int line_height = 2 * wrapped.letter_width;
    for (int i = 0; i < wrapped.panel.count; i++) {
        struct image strip = {image.width, line_height,
                              &image.colors[i * line_height * image.width]};
        paint_line(wrapped.panel.lines[i].text, wrapped.letter_width, paper, clear, &strip);
    }
    return image;
}

/* Why a character cannot be shown, or NULL if it can. */
static const char *obstacle(uint32_t code, enum caption_medium medium)
{
    if (medium == CAPTION_IN_PICTURE && !font_has(code))
        return "cannot be drawn; pictures have Latin, Greek and Cyrillic, but .cast, .txt and .ans "
               "take any text";
    if (medium == CAPTION_IN_ASCII && code > '~' && text_code_width(code) > 0 &&
        font_ascii_for(code) == '?')
        return "is a question mark in ascii graphics";
    return NULL;
}

bool caption_check(const char *text, enum caption_medium medium, struct error *error)
{
    for (int number = 1; *text; number++) {
        const char *start = text;
        uint32_t code = text_decode(&text);
        if (code == TEXT_INVALID)
            return error_set(error, "character %d of this caption is not UTF-8", number);
        if (text_next(&(const char *){start}) != code)
            return error_set(error, "character %d of this caption, U+%04X, is a control; remove it",
                             number, code);
        const char *why = obstacle(code, medium);
        if (why)
            return error_set(error, "character %d of this caption, '%.*s' (U+%04X), %s", number,
                             (int)(text - start), start, code, why);
    }
    return true;
}

/* Collecting what a view describes. */
#include "ttycade/core/scene.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

static void clear_layers(struct scene *scene, enum layer first, enum layer last)
{
    for (unsigned layer = first; layer <= last; layer++) {
        scene->layers[layer].count = 0;
        buffer_clear(&scene->layers[layer].text);
    }
}

void scene_forget_scenery(struct scene *scene)
{
    clear_layers(scene, LAYER_FAR, LAYER_NEAR);
    page_free(&scene->page);
    scene->has_scenery = false;
    scene->scenery_edition++;
}

void scene_begin(struct scene *scene, const struct stage *stage)
{
    if (!stage_equals(&scene->unzoomed, stage))
        scene_forget_scenery(scene);
    scene->stage = scene->unzoomed = *stage;
    clear_layers(scene, LAYER_SPRITES, LAYER_OVERLAY);
}

bool scene_needs_scenery(struct scene *scene, uint64_t key)
{
    if (scene->has_scenery && scene->scenery_key == key)
        return false;
    scene_forget_scenery(scene);
    scene->has_scenery = true;
    scene->scenery_key = key;
    return true;
}

void scene_free(struct scene *scene)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        free(scene->layers[layer].items);
        buffer_free(&scene->layers[layer].text);
    }
    page_free(&scene->page);
    *scene = (struct scene){0};
}

/* It has a row more than the stage, for the one that sixel leaves spare. */
void scene_page(struct scene *scene, const char *text)
{
    page_free(&scene->page);
    scene->page = page_lay_out(text, scene->unzoomed.columns, scene->unzoomed.rows + 1);
    if (scene->stage.ascii)
        page_make_ascii(&scene->page);
}

static struct item *add(struct scene *scene, enum layer layer, struct item item)
{
    struct scene_layer *list = &scene->layers[layer];
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof item);
    list->items[list->count] = item;
    return &list->items[list->count++];
}

void scene_fill(struct scene *scene, enum layer layer, struct rect dots, rgb color)
{
    add(scene, layer, (struct item){ITEM_FILL, dots, .paint = {.color = color}});
}

void scene_shade(struct scene *scene, enum layer layer, struct rect dots, rgb color, int percent)
{
    add(scene, layer, (struct item){ITEM_SHADE, dots, .paint = {color, .percent = percent}});
}

void scene_hatch(struct scene *scene, enum layer layer, struct rect dots, rgb color, char glyph)
{
    add(scene, layer, (struct item){ITEM_HATCH, dots, .paint = {color, .glyph = glyph}});
}

void scene_image(struct scene *scene, enum layer layer, int x, int y, const struct image *image)
{
    scene_image_with(scene, layer, x, y, image, (struct brush){0});
}

void scene_image_with(struct scene *scene, enum layer layer, int x, int y,
                      const struct image *image, struct brush brush)
{
    brush.zoom = image->glyphs ? 1 : max_int(1, brush.zoom);
    struct rect dots = {x, y, image->width * brush.zoom, image->height * brush.zoom};
    add(scene, layer, (struct item){ITEM_IMAGE, dots, .sprite = {image, brush}});
}

void scene_zoom_text(struct scene *scene, int zoom)
{
    const struct stage *stage = &scene->unzoomed;
    int most = min_int(SCENE_MAX_TEXT_ZOOM, min_int(stage->columns, stage->rows));
    scene->stage = stage_zoomed(stage, stage_has_pixels(stage) ? clamp_int(zoom, 1, most) : 1);
}

static int text_zoom(const struct scene *scene)
{
    return scene->stage.cell_width / scene->unzoomed.cell_width;
}

VPRINTF_LIKE(6)
static struct item *add_text(struct scene *scene, enum layer layer, int column, int row,
                             struct style style, const char *format, va_list arguments)
{
    struct buffer *text = &scene->layers[layer].text;
    size_t offset = text->size;
    buffer_format_list(text, format, arguments);
    buffer_add(text, "", 1);
    int zoom = text_zoom(scene);
    struct rect cells = {column * zoom, row * zoom, text_width(text->bytes + offset) * zoom, zoom};
    return add(scene, layer, (struct item){ITEM_TEXT, cells, .text = {offset, style, zoom}});
}

void scene_text(struct scene *scene, enum layer layer, int column, int row, struct style style,
                const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_text(scene, layer, column, row, style, format, arguments);
    va_end(arguments);
}

void scene_text_centered(struct scene *scene, enum layer layer, int column, int row,
                         struct style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct item *item = add_text(scene, layer, column, row, style, format, arguments);
    va_end(arguments);
    item->area.x -= item->area.width / 2;
}

void scene_inset(struct scene *scene, enum layer layer, struct rect cells,
                 const struct scene *other, int column, int row)
{
    int zoom = text_zoom(scene);
    cells = (struct rect){cells.x * zoom, cells.y * zoom, cells.width * zoom, cells.height * zoom};
    add(scene, layer,
        (struct item){ITEM_INSET, cells, .inset = {other, column * zoom, row * zoom}});
}

/* Sums each item up in a hash, and matches two lists of them. */
#include "ttycade/render/scene_changes.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/quick_hash.h"

/* On a stage of pixels, a dot may lie across the border of two cells. */
static struct rect cells_touching(const struct stage *stage, struct rect dots)
{
    dots = rect_intersect(dots, (struct rect){0, 0, stage->width, stage->height});
    int left = dots.x * stage->scale / stage->cell_width;
    int top = dots.y * stage->scale / stage->cell_height;
    int right = divide_up((dots.x + dots.width) * stage->scale, stage->cell_width);
    int bottom = divide_up((dots.y + dots.height) * stage->scale, stage->cell_height);
    return (struct rect){left, top, min_int(right, stage->columns) - left,
                         min_int(bottom, stage->rows) - top};
}

static struct rect cells_of(const struct stage *stage, const struct item *item)
{
    if (item->kind == ITEM_TEXT || item->kind == ITEM_INSET)
        return cells_touching(stage, stage_dots(stage, item->area));

    /* Characters go in the row of their upper dot. */
    struct rect dots = item->area;
    if (item->kind == ITEM_IMAGE && item->sprite.image->glyphs)
        dots.y = divide_down(dots.y, 2) * 2;
    struct rect cells = cells_touching(stage, dots);
    if (item->kind == ITEM_IMAGE && !rect_is_empty(item->sprite.brush.clip))
        return rect_intersect(cells, cells_touching(stage, item->sprite.brush.clip));
    return cells;
}

static uint64_t hash_text(uint64_t hash, const struct item *item, const char *text)
{
    struct style style = item->text.style;
    hash = quick_hash_pair(hash, style.ink, style.paper);
    hash = quick_hash(hash, style.bold | style.reverse << 1 | style.underline << 2);
    return quick_hash_bytes(hash, text, strlen(text));
}

static struct listed_item listed(const struct stage *stage, const struct item *item,
                                 const char *texts)
{
    struct listed_item entry = {item, texts, cells_of(stage, item)};
    entry.may_have_letters = item->kind == ITEM_TEXT || item->kind == ITEM_INSET || stage->ascii ||
                             (item->kind == ITEM_IMAGE && item->sprite.image->glyphs);
    entry.hash = quick_hash_rect(quick_hash(1, item->kind), item->area);
    if (item->kind == ITEM_IMAGE) {
        entry.image_hash = quick_hash_image(item->sprite.image, &item->sprite.brush);
        entry.hash =
            quick_hash_rect(quick_hash(entry.hash, entry.image_hash), item->sprite.brush.clip);
    } else if (item->kind == ITEM_TEXT) {
        entry.hash = hash_text(entry.hash, item, texts + item->text.offset);
    } else if (item->kind != ITEM_INSET) {
        entry.hash = quick_hash_pair(quick_hash(entry.hash, (uint8_t)item->paint.glyph),
                                     item->paint.color, item->paint.percent);
    }
    return entry;
}

static void list_items(struct item_list *list, const struct scene *scene)
{
    list->count = 0;
    for (int index = LAYER_SPRITES; index < LAYER_COUNT; index++) {
        const struct scene_layer *layer = &scene->layers[index];
        list->items = memory_reserve(list->items, &list->capacity, list->count + layer->count,
                                     sizeof *list->items);
        for (size_t i = 0; i < layer->count; i++)
            list->items[list->count++] =
                listed(&scene->unzoomed, &layer->items[i], layer->text.bytes);
    }
}

/* Items are matched in order, so one that has come in front of another counts as changed. */
void scene_changes_find(struct scene_changes *changes, const struct scene *scene,
                        struct cell_set *changed)
{
    *changes = (struct scene_changes){.now = changes->before, .before = changes->now};
    list_items(&changes->now, scene);
    const struct item_list *before = &changes->before;
    size_t unmatched = 0;
    for (size_t i = 0; i < changes->now.count; i++) {
        struct listed_item *entry = &changes->now.items[i];
        size_t same = unmatched;
        while (same < before->count && before->items[same].hash != entry->hash)
            same++;
        entry->is_new = same == before->count || entry->item->kind == ITEM_INSET;
        if (entry->is_new) {
            cell_set_add(changed, entry->cells);
            continue;
        }
        while (unmatched < same)
            cell_set_add(changed, before->items[unmatched++].cells);
        unmatched++;
    }
    while (unmatched < before->count)
        cell_set_add(changed, before->items[unmatched++].cells);
}

void scene_changes_free(struct scene_changes *changes)
{
    free(changes->now.items);
    free(changes->before.items);
    *changes = (struct scene_changes){0};
}

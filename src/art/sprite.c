/* Choosing a sprite's drawing, facing and frame. */
#include "ttycade/art/sprite.h"

#include <stdio.h>
#include <stdlib.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/quick_hash.h"
#include "ttycade/core/text.h"

const char *const FACING_NAMES[FACING_COUNT] = {
    "down", "down-right", "right", "up-right", "up", "up-left", "left", "down-left",
};

static int area(const struct drawing *drawing)
{
    return drawing->width * drawing->height;
}

const struct drawing *sprite_drawing(const struct sprite *sprite, const struct stage *stage,
                                     int max_width, int max_height)
{
    const struct drawing *fitting = NULL;
    const struct drawing *smallest = NULL;
    for (int i = 0; i < sprite->drawing_count; i++) {
        const struct drawing *drawing = &sprite->drawings[i];
        if (drawing->ascii != stage->ascii)
            continue;
        if (!smallest || area(drawing) < area(smallest))
            smallest = drawing;
        if (drawing->width <= max_width && drawing->height <= max_height &&
            (!fitting || area(drawing) > area(fitting)))
            fitting = drawing;
    }
    return fitting ? fitting : smallest;
}

const struct animation *sprite_animation(const struct sprite *sprite, const char *name)
{
    for (int i = 0; i < sprite->animation_count; i++)
        if (text_is(sprite->animations[i].name, name))
            return &sprite->animations[i];
    return NULL;
}

int64_t animation_length_ms(const struct animation *animation)
{
    int64_t length_ms = 0;
    for (int i = 0; i < animation->step_count; i++)
        length_ms += animation->steps[i].duration_ms;
    return length_ms;
}

int sprite_frame(const struct sprite *sprite, const char *animation, int64_t elapsed_ms)
{
    const struct animation *found = sprite_animation(sprite, animation);
    int64_t length_ms = found ? animation_length_ms(found) : 0;
    if (length_ms == 0)
        return 0;
    int64_t left_ms = found->once ? elapsed_ms : elapsed_ms % length_ms;
    int step = 0;
    while (step < found->step_count - 1 && left_ms >= found->steps[step].duration_ms)
        left_ms -= found->steps[step++].duration_ms;
    return found->steps[step].frame;
}

int drawing_side(const struct drawing *drawing)
{
    return max_int(drawing->width, drawing->height);
}

const struct image *drawing_image(const struct drawing *drawing, enum facing facing, int frame)
{
    if (drawing->decode)
        drawing->decode((struct drawing *)drawing);
    struct image *frames = drawing->frames[facing];
    for (unsigned turn = 1; !frames; turn++) {
        frames = drawing->frames[(facing + turn) % FACING_COUNT];
        if (!frames)
            frames = drawing->frames[(facing + FACING_COUNT - turn) % FACING_COUNT];
    }
    struct image *image = &frames[(unsigned)frame % (unsigned)drawing->frame_count];
    quick_hash_remember(image);
    return image;
}

struct animation *sprite_add_animation(struct sprite *sprite, const char *name)
{
    size_t count = (size_t)sprite->animation_count++;
    size_t capacity = count;
    sprite->animations =
        memory_reserve(sprite->animations, &capacity, count + 1, sizeof(struct animation));
    struct animation *animation = &sprite->animations[count];
    *animation = (struct animation){0};
    snprintf(animation->name, sizeof animation->name, "%s", name);
    return animation;
}

void drawing_mirror_facings(struct drawing *drawing)
{
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        const struct image *twin = drawing->frames[(FACING_COUNT - facing) % FACING_COUNT];
        if (drawing->frames[facing] || !twin)
            continue;
        drawing->frames[facing] = memory_new((size_t)drawing->frame_count, sizeof *twin);
        for (int frame = 0; frame < drawing->frame_count; frame++)
            drawing->frames[facing][frame] = image_mirror(&twin[frame]);
    }
}

void drawing_free(struct drawing *drawing)
{
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        for (int frame = 0; drawing->frames[facing] && frame < drawing->frame_count; frame++)
            image_free(&drawing->frames[facing][frame]);
        free(drawing->frames[facing]);
    }
    *drawing = (struct drawing){0};
}

void sprite_free(struct sprite *sprite)
{
    for (int i = 0; i < sprite->drawing_count; i++)
        drawing_free(&sprite->drawings[i]);
    free(sprite->animations);
    *sprite = (struct sprite){0};
}

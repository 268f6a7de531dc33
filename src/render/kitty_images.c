/* Sending images in the kitty graphics protocol, and freeing them. */
#include "kitty_images.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"
#include "ttycade/render/kitty.h"
#include "ttycade/render/png.h"

enum { BYTES_A_PIXEL = 4 };

int kitty_images_find(const struct kitty_images *images, uint64_t hash)
{
    for (size_t i = 0; i < images->count; i++)
        if (images->list[i].hash == hash)
            return (int)i;
    return -1;
}

/* Takes the lowest free id. That keeps commands short, and bounds what is held by a terminal like
 * Konsole, which lets an image go only when its id is used again. */
int kitty_images_send(struct kitty_images *images, uint64_t hash, const struct picture *picture,
                      struct kitty_commands *commands, struct error *error)
{
    buffer_clear(&images->png);
    if (!picture_to_png(picture, &images->png, error))
        return -1;
    int index = kitty_images_find(images, 0);
    if (index < 0) {
        index = (int)images->count++;
        images->list =
            memory_reserve(images->list, &images->capacity, images->count, sizeof *images->list);
        images->list[index] = (struct kitty_image){0};
    }
    images->list[index].hash = hash;
    images->list[index].size = (size_t)picture->width * (size_t)picture->height * BYTES_A_PIXEL;
    kitty_send_image(commands, index + 1, &images->png);
    return index;
}

/* The image that has been hidden longest, if the hidden ones are over a limit; otherwise NULL. */
static struct kitty_image *find_excess(struct kitty_images *images, int64_t frame)
{
    struct kitty_image *oldest = NULL;
    size_t count = 0;
    size_t size = 0;
    for (size_t i = 0; i < images->count; i++) {
        struct kitty_image *image = &images->list[i];
        if (!image->hash || image->last_frame == frame)
            continue;
        count++;
        size += image->size;
        if (!oldest || image->last_frame < oldest->last_frame)
            oldest = image;
    }
    return count > KITTY_MAX_HIDDEN_IMAGES || size > KITTY_MAX_HIDDEN_BYTES ? oldest : NULL;
}

void kitty_images_trim(struct kitty_images *images, int64_t frame, struct kitty_commands *commands)
{
    for (struct kitty_image *image; (image = find_excess(images, frame));) {
        kitty_free_image(commands, (int)(image - images->list) + 1);
        image->hash = 0;
    }
}

void kitty_images_free(struct kitty_images *images)
{
    for (size_t i = 0; i < images->count; i++)
        free(images->list[i].slots);
    free(images->list);
    buffer_free(&images->png);
    *images = (struct kitty_images){0};
}

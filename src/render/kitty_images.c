/* Sending images in the kitty graphics protocol, and freeing them. */
#include "kitty_images.h"

#include <nettle/base64.h>
#include <stdlib.h>

#include "ttycade/core/memory.h"
#include "ttycade/render/kitty.h"
#include "ttycade/render/png.h"

/* The protocol allows 4096 characters of base64 in one command. */
enum { CHUNK_SIZE = 4096 / 4 * 3, BYTES_A_PIXEL = 4 };

int kitty_images_find(const struct kitty_images *images, uint64_t hash)
{
    for (size_t i = 0; i < images->count; i++)
        if (images->list[i].hash == hash)
            return (int)i;
    return -1;
}

static void send_png(const struct buffer *png, int id, struct buffer *out)
{
    for (size_t at = 0; at < png->size; at += CHUNK_SIZE) {
        bool has_more = at + CHUNK_SIZE < png->size;
        buffer_add_text(out, "\033_G");
        if (at == 0)
            buffer_format(out, "a=t,f=100,i=%d,", id);
        buffer_format(out, "q=2,m=%d;", has_more);
        size_t size = has_more ? CHUNK_SIZE : png->size - at;
        char digits[BASE64_ENCODE_RAW_LENGTH(CHUNK_SIZE)];
        base64_encode_raw(digits, size, (const uint8_t *)png->bytes + at);
        buffer_add(out, digits, BASE64_ENCODE_RAW_LENGTH(size));
        buffer_add_text(out, "\033\\");
    }
}

/* Takes the lowest free id. That keeps commands short, and bounds what is held by a terminal like
 * Konsole, which lets an image go only when its id is used again. */
int kitty_images_send(struct kitty_images *images, uint64_t hash, const struct picture *picture,
                      struct buffer *out, struct error *error)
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
    send_png(&images->png, index + 1, out);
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

void kitty_images_trim(struct kitty_images *images, int64_t frame, struct buffer *out)
{
    for (struct kitty_image *image; (image = find_excess(images, frame));) {
        buffer_format(out, "\033_Ga=d,d=I,i=%d\033\\", (int)(image - images->list) + 1);
        image->hash = 0;
    }
}

void kitty_images_free(struct kitty_images *images)
{
    for (size_t i = 0; i < images->count; i++)
        free(images->list[i].placements);
    free(images->list);
    buffer_free(&images->png);
    *images = (struct kitty_images){0};
}

/* Hashing rectangles, bytes and images. */
#include "ttycade/core/quick_hash.h"

#include <string.h>

uint64_t quick_hash_rect(uint64_t hash, struct rect rect)
{
    return quick_hash_pair(quick_hash_pair(hash, rect.x, rect.y), rect.width, rect.height);
}

/* The processor works on the lanes side by side. */
uint64_t quick_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    enum { LANES = 4 };
    uint64_t lanes[LANES] = {1, 2, 3, 4};
    uint64_t words[LANES];
    size_t at = 0;
    for (; at + sizeof words <= size; at += sizeof words) {
        memcpy(words, (const char *)bytes + at, sizeof words);
        for (int i = 0; i < LANES; i++)
            lanes[i] = quick_hash(lanes[i], words[i]);
    }
    memset(words, 0, sizeof words);
    memcpy(words, (const char *)bytes + at, size - at);
    for (int i = 0; i < LANES; i++)
        hash = quick_hash(hash, quick_hash(lanes[i], words[i]));
    return quick_hash(hash, size);
}

static uint64_t hash_contents(const struct image *image)
{
    if (image->hash)
        return image->hash;
    size_t count = (size_t)image->width * (size_t)image_rows(image);
    uint64_t hash = quick_hash(1, (uint64_t)image->width);
    if (image->glyphs)
        hash = quick_hash_bytes(hash, image->glyphs, count);
    return quick_hash_bytes(hash, image->colors, count * sizeof *image->colors);
}

void quick_hash_remember(struct image *image)
{
    image->hash = hash_contents(image);
}

uint64_t quick_hash_image(const struct image *image, const struct brush *brush)
{
    uint64_t hash = quick_hash(hash_contents(image), (uint64_t)brush->zoom);
    return brush->tint_percent ? quick_hash_pair(hash, brush->tint, brush->tint_percent) : hash;
}

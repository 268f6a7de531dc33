/* Hashes for telling what is drawn from what was. They are several times quicker than hash_add(),
 * and are never stored. */
#pragma once

#include "ttycade/core/scene.h"

static inline uint64_t quick_hash(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

static inline uint64_t quick_hash_pair(uint64_t hash, uint32_t first, uint32_t second)
{
    return quick_hash(hash, (uint64_t)first << 32 | second);
}

uint64_t quick_hash_rect(uint64_t hash, struct rect rect);
uint64_t quick_hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* Saves reading an image in every frame. It must not change afterwards. */
void quick_hash_remember(struct image *image);

/* Of an image as a brush paints it, before any clipping. */
uint64_t quick_hash_image(const struct image *image, const struct brush *brush);

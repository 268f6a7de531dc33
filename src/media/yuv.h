/* A picture as video encoders take it: planar YUV 4:2:0, in BT.709's limited range. */
#pragma once

#include "ttycade/core/image.h"

/* A plane of luma, then two of chroma with half as many samples each way, rounded up. */
struct yuv {
    int width, height;
    uint8_t *bytes;
    size_t size;
};

/* The caller frees `bytes`. */
struct yuv yuv_new(int width, int height);

/* Converts an area of `image`, which may be a pixel smaller each way: its edge is then repeated. */
void yuv_update(struct yuv *yuv, const struct image *image, struct rect area);

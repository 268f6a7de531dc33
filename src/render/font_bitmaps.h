/* A character's pixels in one of the built-in faces, with its combining marks on it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FACE_COUNT = 7, FACE_MAX_HEIGHT = 20 };

/* From the smallest to the largest. */
extern const struct face {
    int width, height;
} FACES[FACE_COUNT];

struct bitmap {
    uint32_t rows[FACE_MAX_HEIGHT]; /* the leftmost pixel is the highest bit */
};

/* False if the font lacks the character. A mark that it lacks is left out. */
bool face_bitmap(const struct face *face, uint32_t code, const char *marks, struct bitmap *bitmap);

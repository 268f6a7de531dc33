/* The blocks of a GIF file that loops. Write errors are left in the stream. */
#pragma once

#include <stdio.h>

#include "ttycade/core/image.h"

enum { GIF_TRANSPARENT = 0, GIF_PALETTE_SIZE = PICTURE_MAX_COLORS + 1 };

/* Drawn over the frames before it. */
struct gif_frame {
    uint8_t *pixels; /* for the whole screen */
    rgb palette[GIF_PALETTE_SIZE];
    int color_count;  /* counting GIF_TRANSPARENT */
    struct rect area; /* around all that is not transparent */
};

void gif_file_begin(FILE *stream, int width, int height);

/* False if cgif fails, or is not in this build. */
bool gif_file_add(FILE *stream, const struct gif_frame *frame, int screen_width, int delay_cs);
void gif_file_end(FILE *stream);

/* A strict stand-in for a sixel terminal, which decodes images with libsixel. It fails the test on
 * an image that is too large, is not whole cells, or would scroll the screen. */
#pragma once

#include "ttycade/render/display.h"

struct sixel_screen {
    struct display_mode mode;
    rgb *pixels; /* RGB_NONE where there is no image */
    int column, row;
    int image_count, clear_count;
};

struct sixel_screen sixel_screen_of(const struct display_mode *mode);
void sixel_screen_read(struct sixel_screen *screen, const struct buffer *bytes);

/* Asserts that the screen shows the rasteriser's picture of a canvas, to sixel's precision. */
void assert_screen_shows(const struct sixel_screen *screen, const struct canvas *canvas);
void sixel_screen_free(struct sixel_screen *screen);

/* One image, at the size its data really covers. */
struct picture sixel_decoded(const char *bytes, size_t size);

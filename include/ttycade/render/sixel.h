/* Canvases as sixel images: the whole at first, then only the rectangles that changed. */
#pragma once

#include "ttycade/render/display.h"

struct sixel;

/* False, naming the library, in a build without libsixel. Opening and encoding then fail too. */
bool sixel_available(struct error *error);

struct sixel *sixel_open(const struct display_mode *mode, struct error *error);
void sixel_close(struct sixel *sixel);

/* As display_draw() and display_repaint(). */
void sixel_draw(struct sixel *sixel, const struct canvas *canvas, struct buffer *out);
void sixel_repaint(struct sixel *sixel);

/* Appends a picture as one sixel image, with no positioning. */
bool sixel_encode_picture(const struct picture *picture, struct buffer *out, struct error *error);

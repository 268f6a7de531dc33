/* An animated GIF, painted a patch at a time. A frame holds only the pixels that changed. */
#pragma once

#include <stdio.h>

#include "ttycade/core/error.h"
#include "ttycade/core/image.h"

struct gif;

struct gif *gif_open(FILE *stream, int width, int height);

/* Paints part of the next frame. False, and nothing is painted, if that frame would have too many
 * colours: paint a picture of the full size instead, which always fits. The first must be one. */
bool gif_paint(struct gif *gif, const struct picture *patch, int x, int y);

/* What has been painted shows from this time on. A frame too brief for browsers joins the next. */
void gif_show(struct gif *gif, int64_t time_us);

/* Ends the clip on a picture of the full size. */
void gif_end(struct gif *gif, const struct picture *last, int64_t end_us);

/* Write errors are left in the stream. */
bool gif_close(struct gif *gif, struct error *error);

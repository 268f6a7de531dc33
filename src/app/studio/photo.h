/* One frame without a terminal: as pixels for a GIF, or as a still in any format. */
#pragma once

#include "ttycade/record/outputs.h"
#include "ttycade/render/display.h"

/* Of the terminal that recordings imitate. */
enum { PHOTO_BACKGROUND = 0x101018 };

/* Set the first two, and zero the rest. */
struct photo {
    enum depth depth;
    int scale;

    struct canvas canvas;
    struct grid grid;
    struct picture raster, enlarged;
};

void photo_take(struct photo *photo, const struct scene *scene);

/* Some cells as pixels, valid until the next call. Cells past the window's edge are background. */
const struct picture *photo_pixels(struct photo *photo, struct rect cells);

/* `cells` is for the formats that hold pixels. Write errors are left in the stream. */
bool photo_write(struct photo *photo, const struct output *still, struct rect cells,
                 struct error *error);
void photo_free(struct photo *photo);

/* One frame without a terminal: as pixels for a GIF, or as a still in any format. */
#pragma once

#include "ttycade/media/outputs.h"
#include "ttycade/render/display.h"

/* Of the terminal that recordings imitate. */
enum { STILL_BACKGROUND = 0x101018 };

/* Set the first two, and zero the rest. */
struct still {
    enum depth depth;
    int scale;

    struct canvas canvas;
    struct grid grid;
    struct picture raster, enlarged;
};

void still_take(struct still *still, const struct scene *scene);

/* Some cells as pixels, valid until the next call. Cells past the window's edge are background. */
const struct picture *still_pixels(struct still *still, struct rect cells);

/* `cells` is for the formats that hold pixels. Write errors are left in the stream. */
bool still_write(struct still *still, const struct output *output, struct rect cells,
                 struct error *error);
void still_free(struct still *still);

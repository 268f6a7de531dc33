/* One scene as a file: a picture, or lines of text. */
#pragma once

#include <stdio.h>

#include "ttycade/core/scene.h"
#include "ttycade/media/dressing.h"
#include "ttycade/media/format.h"

struct still {
    enum format format; /* one of FORMATS_STILL; for text, the stage has no pixels */
    const struct scene *scene;
    const char *caption; /* this and the rest are for pictures */
    const struct dressing *dressing;
    struct picture_layout layout;
};

/* Write errors are left in the stream. */
bool still_write(const struct still *still, FILE *stream, struct error *error);

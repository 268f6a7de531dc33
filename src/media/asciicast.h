/* Scenes as an asciicast, version 2. Times are from the start of the clip. */
#pragma once

#include <stdio.h>

#include "ttycade/render/display.h"

/* Set `stream`, and zero the rest. Write errors are left in the stream. */
struct asciicast {
    FILE *stream;
    struct display *display;
    struct stage stage;
    struct buffer bytes;
};

/* Scenes are on stages without pixels, which may differ from one call to the next. */
bool asciicast_add(struct asciicast *cast, const struct scene *scene, int64_t time_us,
                   struct error *error);
bool asciicast_mark(struct asciicast *cast, const struct stage *stage, const char *label,
                    int64_t time_us, struct error *error);
bool asciicast_finish(struct asciicast *cast, const struct scene *last, int64_t end_us,
                      struct error *error);
void asciicast_free(struct asciicast *cast);

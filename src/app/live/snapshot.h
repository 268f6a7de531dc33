/* Saves a scene as a display shows it, as a PNG in the current folder. */
#pragma once

#include "ttycade/render/display.h"

/* `path` is set to the new file's whole path. */
bool snapshot_save(const struct display *display, const struct scene *scene, rgb background,
                   struct buffer *path, struct error *error);

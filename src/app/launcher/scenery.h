/* The still part of the launcher's picture: a night sky, a glowing floor and the logo. */
#pragma once

#include "layout.h"

void menu_draw_scenery(const struct layout *layout, const struct art *art, struct scene *scene);

/* One of the launcher's own sprites, as large as fits, in the middle of some cells. False if even
 * its smallest drawing does not fit. */
bool menu_draw_sprite(const struct art *art, const char *name, struct rect cells,
                      struct scene *scene);

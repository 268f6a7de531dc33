/* A game of the launcher, drawn as an arcade cabinet. */
#pragma once

#include "layout.h"

/* The body goes in the static layers, and depends on which entry is chosen. */
void cabinet_draw_body(const struct menu *menu, int index, const struct cabinet *cabinet,
                       const struct environment *environment, struct scene *scene);

/* The title, the modes and the best score. */
void cabinet_draw_face(const struct menu *menu, int index, const struct cabinet *cabinet,
                       struct scene *scene);

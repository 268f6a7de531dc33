/* How the rain looks: the gummi, the banner and the crowd. */
#pragma once

#include "cast.h"
#include "model.h"

void rain_draw(const struct rain *rain, const struct cast *cast, const struct game_window *window,
               struct scene *scene);

/* Whether a click on this cell is a click on the gummi. */
bool rain_gummi_is_at(const struct game_window *window, int column, int row);

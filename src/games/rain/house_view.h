/* How the rain looks: the gummi, the banner and the crowd. */
#pragma once

#include "house.h"
#include "species.h"

void house_draw(const struct house *house, const struct species *species,
                const struct game_window *window, struct scene *scene);

/* Whether a click on this cell is a click on the gummi. */
bool rain_gummi_is_at(const struct game_window *window, int column, int row);

/* What comes before either style of rain: the gummi, and the banner. */
#pragma once

#include "house.h"
#include "ttycade/games/game.h"

void opening_draw(const struct house *house, const struct game_window *window, struct scene *scene);

/* For a rain that the user did not start on purpose: says which key leaves it. */
void opening_draw_way_out(const struct game_window *window, struct scene *scene);

/* Whether a click on this cell is a click on the gummi. */
bool opening_gummi_is_at(const struct game_window *window, int column, int row);

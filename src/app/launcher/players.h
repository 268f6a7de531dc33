/* Who is playing a cabinet's game, written across the top of its screen. */
#pragma once

#include "menu.h"

void players_draw(const struct menu *menu, const struct menu_entry *entry, struct rect screen,
                  struct scene *scene);

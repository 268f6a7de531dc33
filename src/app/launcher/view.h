/* Describing the launcher. */
#pragma once

#include "menu.h"

void menu_draw(struct menu *menu, struct scene *scene);

/* The line that is laid over the games in attract mode. */
void attract_draw_invitation(struct scene *scene);

/* Describing the launcher's menu. */
#pragma once

#include "menu.h"

void menu_draw(struct menu *menu, const struct environment *environment, struct scene *scene);

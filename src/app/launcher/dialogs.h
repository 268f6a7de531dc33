/* The launcher's own dialogs. The menu must outlive each. */
#pragma once

#include "../activities/stack.h"
#include "game_menu.h"

/* The top ten of the chosen game and mode. It passes on the keys that choose another. */
struct activity *top_ten_dialog_start(const struct game_menu *menu, struct stack *stack);

/* Stills the previews until any key is pressed. */
struct activity *menu_pause_start(const struct game_menu *menu);

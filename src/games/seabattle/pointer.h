/* Steering with the mouse: the vessel sails to the pointer, and a click fires. */
#pragma once

#include "battle.h"
#include "ttycade/core/event.h"

/* Zeroed, it has not seen the pointer yet. */
struct sea_pointer {
    bool is_known;
    int rest_x; /* where it last steered to, or lay while the keys steered */
};

/* `x` is the place in the field that the event is over. The actions are left as player 0's. */
void sea_pointer_event(struct sea_pointer *pointer, const struct battle *battle, int player,
                       enum mouse_kind kind, int x, struct actions *actions);

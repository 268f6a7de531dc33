/* Turns the mouse into actions, without taking the steering from a player who is using the keys. */
#include "pointer.h"

#include <stdlib.h>

/* A pointer that has moved less than this was only nudged. */
enum { DELIBERATE_MOVE = 50 };

void sea_pointer_event(struct sea_pointer *pointer, const struct battle *battle, int player,
                       enum mouse_kind kind, int x, struct actions *actions)
{
    const struct vessel_steering *steering = &battle->steerings[player];
    bool is_click = kind == MOUSE_PRESS;
    if (!is_click && kind != MOUSE_MOVE)
        return;
    if (!pointer->is_known || steering->direction != 0)
        *pointer = (struct sea_pointer){true, x};

    bool means_to_steer =
        is_click || steering->goal_x || abs(x - pointer->rest_x) >= DELIBERATE_MOVE;
    if (means_to_steer && steering->direction == 0) {
        pointer->rest_x = x;
        if (clamp_int(x, LEFTMOST_X, RIGHTMOST_X) != steering->goal_x)
            actions_add(actions, BATTLE_SAIL_TO, x, 0);
    }
    if (is_click)
        actions_add(actions, BATTLE_FIRE, 0, 0);
}

/* Turns steering orders into each tick's step. */
#include "steering.h"

#include "ttycade/core/geometry.h"

void steering_hold(struct vessel_steering *steering, int direction, int throttle)
{
    if (direction != 0 && throttle > 0 && throttle < 100)
        *steering = (struct vessel_steering){direction, throttle, steering->carry};
    else
        *steering = (struct vessel_steering){direction};
}

void steering_make_for(struct vessel_steering *steering, int goal_x)
{
    *steering = (struct vessel_steering){.goal_x = goal_x};
}

int steering_heading(const struct vessel_steering *steering, int x)
{
    return steering->goal_x ? clamp_int(steering->goal_x - x, -1, 1) : steering->direction;
}

int steering_step(struct vessel_steering *steering, int x, int speed)
{
    if (steering->goal_x)
        return clamp_int(steering->goal_x - x, -speed, speed);
    int hundredths = steering->carry + speed * (steering->throttle ? steering->throttle : 100);
    steering->carry = hundredths % 100;
    return steering->direction * (hundredths / 100);
}

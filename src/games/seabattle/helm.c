/* Turns steering orders into each tick's step. */
#include "helm.h"

#include "ttycade/core/geometry.h"

void helm_hold(struct helm *helm, int direction, int throttle)
{
    if (direction != 0 && throttle > 0 && throttle < 100)
        *helm = (struct helm){direction, throttle, helm->carry};
    else
        *helm = (struct helm){direction};
}

void helm_make_for(struct helm *helm, int goal_x)
{
    *helm = (struct helm){.goal_x = goal_x};
}

int helm_heading(const struct helm *helm, int x)
{
    return helm->goal_x ? clamp_int(helm->goal_x - x, -1, 1) : helm->direction;
}

int helm_step(struct helm *helm, int x, int speed)
{
    if (helm->goal_x)
        return clamp_int(helm->goal_x - x, -speed, speed);
    int hundredths = helm->carry + speed * (helm->throttle ? helm->throttle : 100);
    helm->carry = hundredths % 100;
    return helm->direction * (hundredths / 100);
}

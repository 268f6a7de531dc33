/* How one player's vessel has been told to steer: a direction, or a place to make for. */
#pragma once

#include <stdbool.h>

/* Zeroed, it is stopped. */
struct vessel_steering {
    int direction; /* -1 for left, 1 for right, or 0 */
    int throttle;  /* a percentage of full speed, or 0 for all of it */
    int carry;     /* hundredths of a unit left over from throttled steps */
    int goal_x;    /* 0 for none */
};

/* Any `throttle` but 1 to 99 is full speed. */
void steering_hold(struct vessel_steering *steering, int direction, int throttle);
void steering_make_for(struct vessel_steering *steering, int goal_x);

/* The way that a vessel at `x` is being steered: -1, 0 or 1. */
int steering_heading(const struct vessel_steering *steering, int x);

/* How far a vessel at `x` goes in this tick, negative for left. */
int steering_step(struct vessel_steering *steering, int x, int speed);

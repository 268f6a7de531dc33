/* How one player's vessel has been told to steer: a direction, or a place to make for. */
#pragma once

#include <stdbool.h>

/* Zeroed, it is stopped. */
struct helm {
    int direction; /* -1 for left, 1 for right, or 0 */
    int throttle;  /* a percentage of full speed, or 0 for all of it */
    int carry;     /* hundredths of a unit left over from throttled steps */
    int goal_x;    /* 0 for none */
};

/* Any `throttle` but 1 to 99 is full speed. */
void helm_hold(struct helm *helm, int direction, int throttle);
void helm_make_for(struct helm *helm, int goal_x);

/* The way that a vessel at `x` is being steered: -1, 0 or 1. */
int helm_heading(const struct helm *helm, int x);

/* How far a vessel at `x` goes in this tick, negative for left. */
int helm_step(struct helm *helm, int x, int speed);

/* Choosing where to sail. */
#pragma once

#include "outlook.h"

enum { COURSE_AIM_PERCENT = 60 /* the part of a target that is worth a shot */ };

/* The best place to sail to and stop. The present goal is favoured, which prevents dithering. */
int course_choose(const struct outlook *outlook, int goal_x);

/* The way to steer for a goal: -1, 0 or 1. */
int course_heading(const struct outlook *outlook, int goal_x);

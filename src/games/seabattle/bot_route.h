/* Choosing where to sail. */
#pragma once

#include "bot_forecast.h"

enum { ROUTE_AIM_PERCENT = 60 /* the part of a target that is worth a shot */ };

/* The best place to sail to and stop. The present goal is favoured, which prevents dithering. */
int route_choose(const struct forecast *forecast, int goal_x);

/* The way to steer for a goal: -1, 0 or 1. */
int route_heading(const struct forecast *forecast, int goal_x);

/* The date and time that the code in this process sees. */
#pragma once

#include <time.h>

/* Stops the clock at a moment; 0 gives the real one back. */
void wall_clock_set(time_t moment);

/* The backgrounds of well-known terminal themes. */
#pragma once

#include <stdbool.h>

#include "ttycade/core/color.h"

/* Only a name's letters and digits count, in any case. False if it is unknown. */
bool theme_background(const char *name, rgb *background);

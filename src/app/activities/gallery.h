/* The activity of looking through a sprite pack, one sprite at a time. */
#pragma once

#include "activity.h"

/* Shows the user's pack, which is not empty once it has been loaded. */
struct activity *gallery_start(const struct settings *settings);

/* One line that is safe to show, whatever a user or a peer had put in it. A plain value. */
#pragma once

#include "ttycade/core/error.h"

struct safe_text {
    char text[512];
};

/* As printf(), cut to fit. Control characters and invalid UTF-8 become '?'. */
PRINTF_LIKE(1) struct safe_text safe_text(const char *format, ...);

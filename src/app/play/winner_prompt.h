/* The dialog that asks a guest who has won at versus for their initials. */
#pragma once

#include "wins.h"

/* `wins` must outlive it. */
struct activity *winner_prompt_start(const struct keys *keys, struct wins *wins);

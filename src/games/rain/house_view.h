/* How the crowd of the house style looks. */
#pragma once

#include "house.h"
#include "species.h"

void house_draw(const struct house *house, struct species *species, struct scene *scene);

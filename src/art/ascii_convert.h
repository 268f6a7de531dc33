/* Between pixels and characters, for sprites that were drawn in only one. The size in dots stays.
 */
#pragma once

#include "ttycade/core/image.h"

struct image convert_to_ascii(const struct image *pixels);
struct image convert_to_pixels(const struct image *ascii);

/* Loading a user's sprite pack, with no built-in art beside it. */
#pragma once

#include "ttycade/art/art.h"

/* The pack's sprites, valid until the next call. The test fails if it is refused. */
const struct sheet *load_pack(struct pack_source source);
void assert_pack_refused(struct pack_source source, const char *message);

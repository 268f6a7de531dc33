/* ANSI sprites, from their escapes to a sprite in every size and look. */
#include "art/ansi.h"

#include <stdlib.h>

#include "art/make_sizes.h"
#include "fuzz.h"
#include "ttycade/core/memory.h"

/* Consumes the picture. */
static void fit(struct image picture)
{
    REQUIRE(picture.width <= ANSI_MAX_COLUMNS && picture.height <= 2 * ANSI_MAX_LINES);
    struct drawing drawing = {.width = picture.width, .height = picture.height, .frame_count = 1};
    drawing.frames[FACING_DOWN] = memory_new(1, sizeof picture);
    *drawing.frames[FACING_DOWN] = picture;
    struct sheet sheet = {0};
    const struct sprite *sprite = make_sizes_import(&sheet, "sprite", &drawing);
    REQUIRE(sprite); /* a blank picture would have been refused */
    require_complete(sprite);
    sheet_free(&sheet);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = fuzz_text(bytes, size);
    bool is_recognised = ansi_is_sprite(text);
    struct image picture;
    struct error error;
    if (ansi_parse(text, "sprite", &picture, &error)) {
        REQUIRE(is_recognised);
        fit(picture);
    } else {
        require_message(&error, "sprite:");
    }
    free(text);
    return 0;
}

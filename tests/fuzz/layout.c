/* Guessing a sheet's layout and cutting it up. The input is a byte each for its width, its height
 * and the six options, and then its pixels, which repeat. */
#include "art/layout.h"

#include "art/picture_file.h"
#include "fuzz.h"

enum { HEADER_SIZE = 8, MOST_SPECIES_CUT = 8 };

/* Half of all bytes leave the option out. */
static int option(uint8_t byte, int most)
{
    return byte < 128 ? 0 : 1 + byte % most;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size <= HEADER_SIZE)
        return 0;
    struct image picture = image_of_pixels(1 + bytes[0] % 64, 1 + bytes[1] % 80);
    for (int i = 0; i < picture.width * picture.height; i++) {
        uint8_t byte = bytes[HEADER_SIZE + (size_t)i % (size - HEADER_SIZE)];
        picture.colors[i] = byte == '.' ? RGB_NONE : 0x010101 * (rgb)byte;
    }
    struct pack_source asked = {.cell_width = option(bytes[2], 40),
                                .cell_height = bytes[2] < 128 ? 0 : 1 + bytes[3] % 40,
                                .frames = option(bytes[4], SPRITE_MAX_FRAMES),
                                .facings = option(bytes[5], FACING_COUNT),
                                .spacing = option(bytes[6], 40),
                                .margin = option(bytes[7], 128)};
    image_remove_background(&picture);
    struct layout layout;
    struct error error = {0};
    bool ok = layout_find(&picture, &asked, &layout, &error);
    if (!ok || layout.certainty == GUESS_DOUBTFUL)
        require_message(&error, "");
    for (int i = 0; ok && i < min_int(MOST_SPECIES_CUT, layout_species_count(&layout)); i++) {
        struct drawing drawing = layout_cut(&layout, &picture, i);
        REQUIRE(drawing.frame_count <= SPRITE_MAX_FRAMES);
        drawing_free(&drawing);
    }
    if (ok)
        grid_suits(&layout.grid, &picture);
    image_free(&picture);
    return 0;
}

/* Aseprite's JSON, from its text to a sprite cut from a picture. */
#include "art/aseprite.h"

#include <stdlib.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = fuzz_text(bytes, size);
    struct image picture = image_of_pixels(40, 20);
    for (int i = 0; i < 40 * 16; i++)
        picture.colors[i] = (rgb)i;
    struct aseprite export = {0};
    struct sheet sheet = {0};
    struct error error;
    if (aseprite_parse(&export, text, "a.json", &error) &&
        aseprite_import(&sheet, "a", &export, &picture, "a.json", &error))
        require_complete(sheet.sprites);
    else
        require_message(&error, "a.json:");
    sheet_free(&sheet);
    aseprite_free(&export);
    image_free(&picture);
    free(text);
    return 0;
}

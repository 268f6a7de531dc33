/* GIF files, from their bytes to sprites in every size and look. */
#include <stdio.h>

#include "fuzz.h"
#include "ttycade/art/art.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    scratch_enter();
    remove("a.gif");
    FILE *stream = fopen("a.gif", "wb");
    REQUIRE(stream && fwrite(bytes, 1, size, stream) == size && fclose(stream) == 0);
    struct art art = {0};
    struct error error;
    if (!art_load(&art, "", &(struct pack_source){"a.gif"}, &error))
        require_message(&error, "a.gif:");
    for (size_t i = 0; i < art.pack.count; i++)
        require_complete(&art.pack.sprites[i]);
    art_free(&art);
    scratch_leave();
    return 0;
}

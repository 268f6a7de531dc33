/* Sprite packs, for the importers' tests. */
#include "pack.h"

#include "test.h"

const struct sheet *load_pack(struct pack_source source)
{
    static struct art art;
    struct error error;
    art_free(&art);
    if (!art_load(&art, "", &source, &error))
        fail_msg("%s", error.message);
    return &art.pack;
}

void assert_pack_refused(struct pack_source source, const char *message)
{
    struct art art = {0};
    struct error error;
    assert_false(art_load(&art, "", &source, &error));
    assert_contains(error.message, message);
    art_free(&art);
}

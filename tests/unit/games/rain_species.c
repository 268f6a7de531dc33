/* Which species fall, and in what order. */
#include "rain_fixture.h"

#include <string.h>

#include "games/rain/species.h"

/* Each species is one character, from '!' on. */
static void write_pack(int count)
{
    struct buffer text = {0};
    buffer_add_text(&text, "sheet 1\n");
    for (int i = 0; i < count; i++)
        buffer_format(&text, "sprite s%d\nascii 1x1\n|%c|\n", i, '!' + i);
    write_text("pack.sheet", text.bytes);
    buffer_free(&text);
}

/* Fills `order` with the first character of each species, and returns how many there are. */
static size_t list_species(struct pack_source source, char *order)
{
    struct art art = {0};
    struct stage stage = ascii_stage(80, 24);
    struct species species = {0};
    assert_true(art_load(&art, RAIN.sheets, &source, &(struct error){0}));
    species_update(&species, &(struct game_window){&art, &stage});
    size_t count = species.count;
    for (size_t i = 0; i < count; i++)
        order[i] = species_image(&species, (struct pose){(int)i, "idle"})->glyphs[0];
    species_free(&species);
    art_free(&art);
    return count;
}

TEST(a_big_pack_is_shuffled_the_same_way_every_time)
{
    enum { COUNT = 80 };
    char order[COUNT];
    char again[COUNT];
    write_pack(COUNT);
    assert_int_equal(list_species((struct pack_source){"pack.sheet"}, order), COUNT);
    list_species((struct pack_source){"pack.sheet"}, again);
    assert_memory_equal(order, again, COUNT);
    int in_sequence = 0;
    for (int i = 0; i < COUNT; i++) {
        assert_non_null(memchr(order, '!' + i, COUNT));
        in_sequence += i > 0 && order[i] == order[i - 1] + 1;
    }
    assert_in_range(in_sequence, 0, 4);
}

TEST(a_small_pack_keeps_its_order)
{
    char order[4];
    write_pack(4);
    list_species((struct pack_source){"pack.sheet"}, order);
    assert_memory_equal(order, "!\"#$", 4);
}

TEST(only_chooses_from_a_pack_or_from_our_own)
{
    char order[64];
    write_pack(4);
    assert_int_equal(list_species((struct pack_source){"pack.sheet", .only = "s3,s1"}, order), 2);
    assert_memory_equal(order, "\"$", 2);
    assert_int_equal(list_species((struct pack_source){.only = "tadcap,Bumbaloo"}, order), 2);
}

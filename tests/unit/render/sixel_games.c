/* Each game's sixel stream, decoded and composed, is the rasteriser's picture. */
#include "support/game_fixture.h"
#include "support/sixel_screen.h"
#include "support/test.h"
#include "ttycade/core/memory.h"

/* A trail stays until it is painted over, so not every frame needs comparing. */
enum { FRAMES = 240, COMPARE_EVERY = 12 };

/* At one, two and three pixels a dot; the last two have dots across the borders of cells. */
static const struct {
    int columns, rows, cell_width, cell_height, image_limit;
} WINDOWS[] = {{80, 24, 6, 13, 1000}, {80, 24, 9, 19, 300}, {90, 25, 13, 29, 1000}};

static void compose_and_compare(const char *game)
{
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        struct display_mode mode = {.look = LOOK_SIXEL,
                                    .depth = DEPTH_256,
                                    .columns = WINDOWS[i].columns,
                                    .rows = WINDOWS[i].rows,
                                    .background = 0xfdf6e3,
                                    .cell_width = WINDOWS[i].cell_width,
                                    .cell_height = WINDOWS[i].cell_height,
                                    .max_image_width = WINDOWS[i].image_limit,
                                    .max_image_height = WINDOWS[i].image_limit};
        struct game_fixture fixture = game_fixture_start(game, true, &mode);
        struct sixel_screen screen = sixel_screen_of(&mode);
        for (int frame = 1; frame <= FRAMES; frame++) {
            sixel_screen_read(&screen, game_fixture_frame(&fixture));
            if (frame % COMPARE_EVERY == 0)
                assert_screen_shows(&screen, display_canvas(fixture.display));
        }
        assert_int_equal(screen.clear_count, 1);
        assert_true(screen.image_count > FRAMES / 4);
        sixel_screen_free(&screen);
        game_fixture_end(&fixture);
    }
}

TEST(sea_battle_arrives_pixel_for_pixel)
{
    compose_and_compare("seabattle");
}

TEST(rain_arrives_pixel_for_pixel)
{
    compose_and_compare("rain");
}

TEST(blocks_arrives_pixel_for_pixel)
{
    compose_and_compare("blocks");
}

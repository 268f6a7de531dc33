/* Sea battle's places, and its ending. */
#include <stdlib.h>

#include "games/seabattle/rules.h"
#include "games/seabattle/view/parts.h"
#include "games/seabattle/view/scenery.h"
#include "seabattle_screen.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/palette.h"

static const struct look {
    enum stage_kind kind;
    enum depth depth;
    bool ascii;
} LOOKS[] = {
    {STAGE_PIXELS, DEPTH_24BIT},
    {STAGE_SEXTANTS, DEPTH_24BIT},
    {STAGE_SEXTANTS, DEPTH_256},
    {STAGE_SEXTANTS, DEPTH_8},
    {STAGE_HALF_BLOCKS, DEPTH_24BIT},
    {STAGE_HALF_BLOCKS, DEPTH_256},
    {STAGE_HALF_BLOCKS, DEPTH_8},
    {STAGE_HALF_BLOCKS, DEPTH_NONE},
    {STAGE_HALF_BLOCKS, DEPTH_24BIT, true},
    {STAGE_HALF_BLOCKS, DEPTH_256, true},
    {STAGE_HALF_BLOCKS, DEPTH_8, true},
};

static const int SIZES[][2] = {{80, 24}, {200, 56}, {40, 14}};

enum { STAGES = COUNT_OF(LOOKS) * COUNT_OF(SIZES), VIEWS = PLACE_KINDS * SKY_KINDS };

static struct screen open_screen_without_scores(void)
{
    struct screen screen = open_screen();
    screen.window.is_preview = true;
    return screen;
}

/* The first are each look at 80x24. */
static struct stage stage_at(size_t index)
{
    struct look look = LOOKS[index % COUNT_OF(LOOKS)];
    const int *size = SIZES[index / COUNT_OF(LOOKS)];
    struct stage stage = look.kind == STAGE_PIXELS     ? stage_of_pixels(size[0], size[1], 10, 20)
                         : look.kind == STAGE_SEXTANTS ? stage_of_sextants(size[0], size[1])
                                                       : stage_of_cells(size[0], size[1]);
    stage.depth = look.depth;
    stage.ascii = look.ascii;
    stage.monochrome = look.depth == DEPTH_NONE;
    return stage;
}

/* With no ship, in one place under one sky. */
static struct battle empty_sea(int view)
{
    struct battle battle = battle_new(BATTLE_CLASSIC, 1, 1);
    battle.phase = BATTLE_PLAY;
    battle.place = view / SKY_KINDS;
    battle.sky = view % SKY_KINDS;
    battle.ship.present = battle.submarines[0].vessel.present = false;
    return battle;
}

static int brightness_shown(enum depth depth, uint32_t dot)
{
    enum { LIT = 96 };
    rgb color = dot & ~DOT_LETTERED;
    if (depth == DEPTH_NONE)
        return rgb_brightness(color) >= LIT ? 255 : 0;
    return rgb_brightness(palette_color(depth, palette_paper(depth, color)));
}

/* How far in brightness the ship is from what it covers, on average, with its left end at `x`. */
static int contrast_at(const struct canvas *sea, const struct item *ship, int x)
{
    const struct stage *stage = &sea->stage;
    const struct image *image = ship->sprite.image;
    int zoom = ship->sprite.brush.zoom;
    int sum = 0;
    int count = 0;
    for (int i = 0; i < image->width * image_rows(image); i++) {
        int y = ship->area.y + i / image->width * (stage->ascii ? 2 : zoom);
        if (image->colors[i] == RGB_NONE || (stage->ascii && image->glyphs[i] == ' '))
            continue;
        uint32_t behind = sea->dots[y * stage->width + x + i % image->width * zoom];
        rgb own = brush_color(&ship->sprite.brush, image->colors[i]);
        sum += abs(brightness_shown(stage->depth, own) - brightness_shown(stage->depth, behind));
        count++;
    }
    return sum / max_int(1, count);
}

static struct item ship_in(struct screen *screen, struct battle battle, struct stage stage, int x)
{
    stage.reduced_motion = true; /* or its wake would be the last sprite */
    battle.ship = (struct vessel){true, .x = x, .facing = 1};
    show(screen, &battle, stage);
    const struct scene_layer *sprites = &screen->scene.layers[LAYER_SPRITES];
    assert_int_equal(sprites->items[sprites->count - 1].kind, ITEM_IMAGE);
    return sprites->items[sprites->count - 1];
}

TEST(the_ship_stands_out_wherever_it_sails_in_every_place_sky_and_look)
{
    enum { LEAST_CONTRAST = 70 }; /* of 255 */
    struct screen screen = open_screen_without_scores();
    for (size_t i = 0; i < STAGES; i++) {
        struct stage stage = stage_at(i);
        for (int view = 0; view < VIEWS; view++) {
            struct battle battle = empty_sea(view);
            struct item ship = ship_in(&screen, battle, stage, FIELD_WIDTH / 2);
            show(&screen, &battle, stage);
            for (int x = 0; x + ship.area.width <= stage.width; x++)
                assert_in_range(contrast_at(&screen.canvas, &ship, x), LEAST_CONTRAST, 255);
        }
    }
    close_screen(&screen);
}

TEST(in_ascii_no_outline_of_the_land_mingles_with_the_ship)
{
    struct screen screen = open_screen_without_scores();
    struct stage stage = stage_at(COUNT_OF(LOOKS) - 1);
    for (int view = SKY_KINDS; view < VIEWS; view++) {
        for (int x = 100; x <= 700; x += 50) {
            struct item ship = ship_in(&screen, empty_sea(view), stage, x);
            struct rect cells = stage_cells(&stage, ship.area);
            int strays = 0;
            for (int row = cells.y; row < cells.y + cells.height; row++)
                for (int column = cells.x - 1; column <= cells.x + cells.width; column++)
                    strays += screen.canvas.letters[row * stage.columns + column].code > ' ';
            for (int i = 0; i < cells.width * cells.height; i++)
                strays -= ship.sprite.image->glyphs[i] > ' ';
            assert_int_equal(strays, 0);
        }
    }
    close_screen(&screen);
}

TEST(the_scenery_never_has_the_colour_of_a_weapon)
{
    enum { LEAST_DISTANCE = 4 * 80 * 80 };
    struct screen screen = open_screen_without_scores();
    for (size_t i = 0; i < COUNT_OF(LOOKS); i++) {
        struct stage stage = stage_at(i);
        for (int view = 0; view < VIEWS; view++) {
            struct battle battle = empty_sea(view);
            show(&screen, &battle, stage);
            int nearest = LEAST_DISTANCE;
            for (int dot = 0; dot < stage.width * stage.height; dot++) {
                rgb color = screen.canvas.dots[dot] & ~DOT_LETTERED;
                nearest = min_int(nearest, min_int(rgb_distance(color, 0xff0000),
                                                   rgb_distance(color, HOMING_COLOR)));
            }
            assert_int_equal(nearest, LEAST_DISTANCE);
        }
    }
    close_screen(&screen);
}

static bool are_xterm_colors(const rgb *colors, int count)
{
    for (int i = 0; i < count; i++)
        if (palette_color(DEPTH_256, palette_paper(DEPTH_256, colors[i])) != colors[i])
            return false;
    return true;
}

TEST(in_256_colours_the_scenery_needs_no_rounding_and_the_sea_darkens_with_depth)
{
    struct stage stage = {.depth = DEPTH_256};
    for (int view = 0; view < VIEWS; view++) {
        struct lighting lighting =
            lighting_of(scenery_of(view / SKY_KINDS), view % SKY_KINDS, &stage);
        assert_true(are_xterm_colors(lighting.air, LIGHTING_STOPS));
        assert_true(are_xterm_colors(lighting.water, LIGHTING_STOPS));
        assert_true(are_xterm_colors(lighting.ground, LIGHTING_STOPS));
        assert_true(are_xterm_colors(lighting.paints, PAINT_KINDS));
        int shades = 1;
        for (int i = 1; i < LIGHTING_STOPS; i++)
            shades += rgb_brightness(lighting.water[i]) < rgb_brightness(lighting.water[i - 1]);
        assert_true(shades >= 3);
    }
}

TEST(each_place_looks_unlike_the_others_and_moves_no_more_than_the_coast)
{
    struct screen screen = open_screen_without_scores();
    for (size_t i = 0; i < STAGES; i++) {
        uint64_t pictures[VIEWS];
        size_t moving[VIEWS];
        for (int view = 0; view < VIEWS; view++) {
            struct battle battle = empty_sea(view);
            pictures[view] = picture_of(&screen, &battle, stage_at(i));
            moving[view] = screen.scene.layers[LAYER_SPRITES].count;
            assert_true(moving[view] <= moving[battle.sky]);
            for (int other = (int)battle.sky; other < view; other += SKY_KINDS)
                assert_int_not_equal(pictures[view], pictures[other]);
        }
    }
    close_screen(&screen);
}

static struct battle ending_at(int ticks)
{
    struct battle battle = empty_sea(SKY_DAWN);
    battle.phase = BATTLE_ENDING;
    battle.has_won = true;
    battle.ticks = ticks;
    return battle;
}

TEST(the_ending_comes_to_rest_and_stays_behind_the_end_card_of_one_who_went_home)
{
    struct screen screen = open_screen_without_scores();
    for (size_t i = 0; i < STAGES; i++) {
        struct battle battle = ending_at(ENDING_TICKS / 2);
        uint64_t midway = picture_of(&screen, &battle, stage_at(i));
        battle.ticks = ENDING_TICKS;
        uint64_t last = picture_of(&screen, &battle, stage_at(i));
        assert_int_not_equal(last, midway);
        assert_contains(screen.text.bytes, "Well done, captain");

        screen.view.clock += 1000;
        assert_int_equal(picture_of(&screen, &battle, stage_at(i)), last);
        battle.phase = BATTLE_OVER;
        battle.ticks = 0;
        assert_int_equal(picture_of(&screen, &battle, stage_at(i)), last);
        battle.lives = 0;
        assert_int_not_equal(picture_of(&screen, &battle, stage_at(i)), last);
    }
    close_screen(&screen);
}

TEST(with_reduced_motion_the_fireworks_stand_still)
{
    struct screen screen = open_screen_without_scores();
    struct battle early = ending_at(ENDING_TICKS - BATTLE_TICKS_A_SECOND);
    struct battle last = ending_at(ENDING_TICKS);
    for (size_t i = 0; i < COUNT_OF(LOOKS); i++) {
        struct stage stage = stage_at(i);
        assert_int_not_equal(picture_of(&screen, &early, stage), picture_of(&screen, &last, stage));
        stage.reduced_motion = true;
        assert_int_equal(picture_of(&screen, &early, stage), picture_of(&screen, &last, stage));
    }
    close_screen(&screen);
}

TEST(every_place_and_the_ending_cover_a_stage_of_any_shape)
{
    static const int SHAPES[][2] = {{1, 1}, {2, 90}, {300, 2}, {41, 15}, {40, 120}, {400, 14}};
    struct screen screen = open_screen_without_scores();
    for (size_t i = 0; i < COUNT_OF(SHAPES) * COUNT_OF(LOOKS); i++) {
        const int *shape = SHAPES[i / COUNT_OF(LOOKS)];
        struct stage stage = stage_at(i % COUNT_OF(LOOKS));
        stage = stage_resized(&stage, shape[0], shape[1]);
        for (int view = 0; view <= VIEWS; view++) {
            struct battle battle = view < VIEWS ? empty_sea(view) : ending_at(ENDING_TICKS);
            show(&screen, &battle, stage);
            assert_int_equal(bare_dots(&screen.canvas), 0);
        }
    }
    close_screen(&screen);
}

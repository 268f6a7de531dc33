/* What sea battle draws. */
#include <string.h>

#include "games/seabattle/battle.h"
#include "support/test.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/games/game.h"
#include "ttycade/render/canvas.h"

extern const struct game SEABATTLE;

enum { MINUTE = 60 * BATTLE_TICKS_A_SECOND, BEST_SCORE = 300 };

static void *new_game(const char *mode, uint64_t seed, bool unattended)
{
    struct game_setup setup = {seed, .unattended = unattended};
    assert_true(game_set_option(&SEABATTLE, &setup, "mode", mode, &(struct error){0}));
    return SEABATTLE.create(&setup);
}

static void press(void *game, int verb)
{
    SEABATTLE.step(game, &(struct actions){1, {{verb}}});
}

static struct actions bot_tick(void *game)
{
    struct actions actions = {0};
    SEABATTLE.think(game, true, &actions);
    SEABATTLE.step(game, &actions);
    return actions;
}

static void bot_play(void *game, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        bot_tick(game);
}

/* Returns every sound that was raised on the way. */
static unsigned sit_until_game_over(void *game)
{
    unsigned sounds = 0;
    while (SEABATTLE.status(game).phase != GAME_OVER) {
        press(game, BATTLE_START);
        sounds |= SEABATTLE.status(game).sounds;
    }
    return sounds;
}

struct screen {
    struct art art;
    struct scene scene;
    struct canvas canvas;
    struct buffer text;
};

static struct screen open_screen(void)
{
    struct screen screen = {0};
    struct error error;
    text_use_utf8();
    assert_true(art_load(&screen.art, SEABATTLE.sheets, &(struct pack_source){0}, &error));
    return screen;
}

static void close_screen(struct screen *screen)
{
    art_free(&screen->art);
    scene_free(&screen->scene);
    canvas_free(&screen->canvas);
    buffer_free(&screen->text);
}

/* Returns the text on the screen. */
static const char *show(struct screen *screen, void *game, struct stage stage)
{
    static const char KEYS[][KEY_NAME_SIZE] = {"Left", "Right", "Down", "Space", "F5"};
    scene_begin(&screen->scene, &stage);
    SEABATTLE.draw(game, &(struct game_window){&screen->art, &stage, BEST_SCORE, KEYS, "F1", ""},
                   &screen->scene);
    canvas_paint(&screen->canvas, &screen->scene);
    buffer_clear(&screen->text);
    canvas_text(&screen->canvas, &screen->text);
    return screen->text.bytes;
}

static struct stage ascii_stage(int columns, int rows)
{
    struct stage stage = stage_of_cells(columns, rows);
    stage.ascii = stage.monochrome = true;
    return stage;
}

static uint64_t dots_hash(const struct canvas *canvas)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < canvas->stage.width * canvas->stage.height; i++)
        hash = hash_add(hash, canvas->dots[i]);
    return hash;
}

TEST(messages_name_the_keys_in_force_and_the_brackets_hold_the_best_score)
{
    struct screen screen = open_screen();
    struct stage smallest = ascii_stage(SEABATTLE.min_columns, SEABATTLE.min_rows);
    void *game = new_game("classic", 1, false);
    assert_contains(show(&screen, game, smallest), "Press F5");
    assert_contains(screen.text.bytes, "F1 help");
    assert_null(strstr(screen.text.bytes, "quit")); /* it has no key */
    assert_contains(screen.text.bytes, "Score 0 (300)");
    while (SEABATTLE.status(game).score <= BEST_SCORE || SEABATTLE.status(game).pause_on_stall)
        bot_tick(game);
    assert_contains(show(&screen, game, smallest), "ROUND WON");
    assert_contains(screen.text.bytes, "Score 400 (400)");
    sit_until_game_over(game);
    assert_contains(show(&screen, game, smallest), "GAME OVER");
    assert_contains(screen.text.bytes, "New high score: 400");
    assert_contains(screen.text.bytes, "F5 new game");
    SEABATTLE.destroy(game);
    close_screen(&screen);
}

TEST(the_view_covers_a_stage_of_any_size_in_every_look)
{
    static const int SIZES[][2] = {{1, 1},    {2, 90},    {300, 2},   {40, 14},
                                   {41, 15},  {80, 24},   {137, 41},  {200, 56},
                                   {40, 300}, {1000, 14}, {1000, 300}};
    struct screen screen = open_screen();
    void *game = new_game("arcade", 1, true);
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        int columns = SIZES[i][0];
        int rows = SIZES[i][1];
        const struct stage stages[] = {stage_of_cells(columns, rows), ascii_stage(columns, rows),
                                       stage_of_pixels(columns, rows, 7, 15)};
        for (size_t look = 0; look < COUNT_OF(stages); look++) {
            show(&screen, game, stages[look]);
            int bare = 0;
            for (int dot = 0; dot < stages[look].width * stages[look].height; dot++)
                bare += (screen.canvas.dots[dot] & RGB_NONE) != 0;
            assert_int_equal(bare, 0);
        }
        bot_play(game, 150);
    }
    SEABATTLE.destroy(game);
    close_screen(&screen);
}

TEST(nothing_moves_for_atmosphere_on_a_slow_link_or_with_reduced_motion)
{
    struct screen screen = open_screen();
    for (int kind = 0; kind < 3; kind++) {
        struct stage stage = stage_of_pixels(80, 24, 10, 20);
        stage.slow_link = kind == 1;
        stage.reduced_motion = kind == 2;
        void *game = new_game("classic", 1, true);
        show(&screen, game, stage);
        uint64_t before = dots_hash(&screen.canvas);
        for (int tick = 0; tick < 100; tick++)
            press(game, BATTLE_STOP);
        show(&screen, game, stage);
        assert_int_equal(dots_hash(&screen.canvas) == before, kind != 0);
        SEABATTLE.destroy(game);
    }
    close_screen(&screen);
}

TEST(every_drawing_of_the_explosion_has_seventeen_frames)
{
    struct screen screen = open_screen();
    const struct sprite *blast = art_sprite(&screen.art, "sea-blast");
    assert_true(blast->drawing_count > 0);
    for (int i = 0; i < blast->drawing_count; i++)
        assert_int_equal(blast->drawings[i].frame_count, 17);
    close_screen(&screen);
}

RUN_TESTS(cmocka_unit_test(messages_name_the_keys_in_force_and_the_brackets_hold_the_best_score),
          cmocka_unit_test(the_view_covers_a_stage_of_any_size_in_every_look),
          cmocka_unit_test(nothing_moves_for_atmosphere_on_a_slow_link_or_with_reduced_motion),
          cmocka_unit_test(every_drawing_of_the_explosion_has_seventeen_frames))

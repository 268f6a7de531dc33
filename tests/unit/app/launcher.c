/* The launcher and the saver's rotation, on a made-up clock. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "app/activities/saver.h"
#include "app/launcher/launcher.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/canvas.h"
#include "ttycade/store/scores.h"

#define MENU "Enter play"
#define ATTRACT "press any key"

struct arcade {
    struct settings settings;
    struct host host;
    struct activity *activity;
    struct scene scene;
    struct canvas canvas;
    struct buffer text;
    int64_t now_us;
};

static struct stage ascii_stage(int columns, int rows)
{
    struct stage stage = stage_of_cells(columns, rows);
    stage.ascii = stage.monochrome = true;
    return stage;
}

static struct arcade *prepare(struct stage stage)
{
    struct arcade *arcade = memory_new(1, sizeof *arcade);
    settings_init(&arcade->settings);
    arcade->settings.has_seed = true;
    arcade->host = (struct host){&arcade->settings, .stage = stage, .keeps_files = true};
    assert_true(art_load(&arcade->host.art, NULL, NULL, &(struct error){0}));
    return arcade;
}

/* Returns when the picture will next change. */
static int64_t pass(struct arcade *arcade, int64_t span_us)
{
    int64_t end_us = arcade->now_us + span_us;
    int64_t next_us = activity_advance(arcade->activity, &arcade->host, arcade->now_us);
    while (arcade->now_us < end_us) {
        arcade->now_us = earlier(next_us, end_us);
        next_us = activity_advance(arcade->activity, &arcade->host, arcade->now_us);
    }
    return next_us;
}

static struct arcade *begin(struct arcade *arcade)
{
    arcade->activity = launcher_start(&arcade->host, &(struct error){0});
    assert_non_null(arcade->activity);
    pass(arcade, 0);
    return arcade;
}

static struct arcade *open_launcher(void)
{
    return begin(prepare(ascii_stage(80, 24)));
}

static void close_arcade(struct arcade *arcade)
{
    arcade->activity->end(arcade->activity);
    assert_ptr_equal(arcade->host.settings, &arcade->settings);
    art_free(&arcade->host.art);
    settings_free(&arcade->settings);
    scene_free(&arcade->scene);
    canvas_free(&arcade->canvas);
    buffer_free(&arcade->text);
    free(arcade);
}

static const char *look(struct arcade *arcade)
{
    activity_draw(arcade->activity, &arcade->host, &arcade->scene);
    canvas_paint(&arcade->canvas, &arcade->scene);
    buffer_clear(&arcade->text);
    canvas_text(&arcade->canvas, &arcade->text);
    return arcade->text.bytes;
}

static void deliver(struct arcade *arcade, struct event event)
{
    arcade->activity->event(arcade->activity, &event, arcade->now_us);
    pass(arcade, 50 * MILLISECOND);
}

static void press(struct arcade *arcade, const char *name)
{
    struct event event = {EVENT_KEY};
    assert_true(key_parse(name, &event.key));
    deliver(arcade, event);
}

/* At the place where some text is shown. */
static void point(struct arcade *arcade, enum mouse_kind kind, const char *text)
{
    const char *screen = look(arcade);
    assert_contains(screen, text);
    struct mouse mouse = {kind};
    for (const char *end = strstr(screen, text); screen < end; screen++) {
        mouse.row += *screen == '\n';
        mouse.column = *screen == '\n' ? 0 : mouse.column + 1;
    }
    deliver(arcade, (struct event){EVENT_MOUSE, .mouse = mouse});
}

static void assert_chosen(struct arcade *arcade, int index)
{
    assert_contains(look(arcade), GAMES[index]->summary + 1);
}

TEST(every_way_of_moving_chooses_the_next_or_the_previous_game)
{
    static const char *const PAIRS[][2] = {
        {"Right", "Left"}, {"l", "h"}, {"d", "a"}, {"Tab", "Shift+Tab"}};
    struct arcade *arcade = open_launcher();
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        press(arcade, PAIRS[i][0]);
        assert_chosen(arcade, 1);
        press(arcade, PAIRS[i][1]);
        assert_chosen(arcade, 0);
    }
    press(arcade, "Left");
    assert_chosen(arcade, 2);
    close_arcade(arcade);
}

TEST(leaving_a_game_returns_to_the_menu_and_leaving_the_menu_quits)
{
    struct arcade *arcade = open_launcher();
    for (int i = 0; GAMES[i]; i++) {
        press(arcade, (char[]){(char)('1' + i), '\0'});
        assert_null(strstr(look(arcade), MENU));
        assert_int_equal(arcade->host.min_columns, GAMES[i]->min_columns);
        press(arcade, "q");
        assert_int_equal(arcade->host.requests, 0);
        assert_chosen(arcade, i);
    }
    press(arcade, "q");
    assert_int_equal(arcade->host.requests, REQUEST_QUIT);
    close_arcade(arcade);
}

TEST(the_mouse_chooses_by_hovering_and_plays_by_clicking)
{
    struct arcade *arcade = open_launcher();
    point(arcade, MOUSE_MOVE, "BLOCKS");
    assert_chosen(arcade, 2);
    point(arcade, MOUSE_PRESS, "arcade");
    assert_contains(look(arcade), "[arcade]");
    point(arcade, MOUSE_PRESS, "SEA BATTLE");
    assert_contains(look(arcade), "Deeper submarines");
    close_arcade(arcade);
}

TEST(a_narrow_window_shows_one_game_at_a_time_between_arrows)
{
    struct arcade *arcade = begin(prepare(ascii_stage(40, 12)));
    assert_null(strstr(look(arcade), "just watch"));
    deliver(arcade, (struct event){EVENT_MOUSE, .mouse = {MOUSE_PRESS, 39, 5}});
    assert_contains(look(arcade), "just watch");
    close_arcade(arcade);
}

TEST(each_variant_has_its_own_best_score_and_top_ten)
{
    struct arcade *arcade = prepare(ascii_stage(80, 24));
    char *path = settings_scores_path(&arcade->settings);
    assert_true(scores_append(path, &(struct score){"seabattle", "arcade", "ADA", 4321, .id = 1},
                              &(struct error){0}));
    free(path);
    assert_null(strstr(look(begin(arcade)), "4321"));
    press(arcade, "Down");
    assert_contains(look(arcade), "Best 4321 ADA");
    press(arcade, "t");
    assert_contains(look(arcade), " 1  ADA      4321");
    press(arcade, "Right");
    assert_contains(look(arcade), "It keeps no score");
    press(arcade, "Enter");
    assert_chosen(arcade, 1);
    close_arcade(arcade);
}

static void set_option(struct arcade *arcade, const char *name, const char *option,
                       const char *value)
{
    struct error error;
    const struct game *game = game_find(name, &error);
    assert_true(settings_set_option(&arcade->settings, game, game_option_index(game, option), value,
                                    &error));
}

TEST(a_variant_that_clashes_with_an_option_says_why_and_stays_in_the_menu)
{
    struct arcade *arcade = prepare(ascii_stage(80, 24));
    set_option(arcade, "blocks", "level", "3");
    press(begin(arcade), "Left");
    press(arcade, "Down");
    press(arcade, "Enter");
    assert_contains(look(arcade), "samegame has no levels");
    assert_chosen(arcade, 2);
    close_arcade(arcade);
}

TEST(a_common_key_that_was_remapped_wins_over_the_menus_own)
{
    struct arcade *arcade = prepare(ascii_stage(80, 24));
    assert_true(keymap_bind(&arcade->settings.keys.map, COMMON_QUIT, "t", &(struct error){0}));
    press(begin(arcade), "q");
    assert_int_equal(arcade->host.requests, 0);
    press(arcade, "t");
    assert_int_equal(arcade->host.requests, REQUEST_QUIT);
    close_arcade(arcade);
}

TEST(attract_mode_is_silent_writes_nothing_and_swallows_the_key_that_ends_it)
{
    struct arcade *arcade = prepare(ascii_stage(80, 24));
    arcade->settings.record_path = memory_copy_text("game.replay");
    pass(begin(arcade), 29 * SECOND);
    assert_contains(look(arcade), MENU);
    pass(arcade, 36 * SECOND);
    deliver(arcade, (struct event){EVENT_MOUSE, .mouse = {MOUSE_MOVE}});
    assert_contains(look(arcade), ATTRACT);
    assert_false(arcade->host.sounds || arcade->host.music);
    press(arcade, "q");
    assert_int_equal(arcade->host.requests, 0);
    assert_contains(look(arcade), MENU);
    close_arcade(arcade);
    assert_string_equal(run("find . -name '*.replay' -o -name '*.tsv'").out, "");
}

TEST(a_long_game_is_not_taken_for_idleness)
{
    struct arcade *arcade = open_launcher();
    press(arcade, "Enter");
    pass(arcade, 60 * SECOND);
    press(arcade, "q");
    assert_contains(look(arcade), MENU);
    close_arcade(arcade);
}

TEST(a_paused_menu_never_wakes)
{
    struct arcade *arcade = open_launcher();
    press(arcade, "p");
    assert_true(pass(arcade, 60 * SECOND) == NEVER);
    assert_contains(look(arcade), "Paused");
    close_arcade(arcade);
}

/* Whether anything changes right of the first card within some seconds. */
static bool do_the_others_move(bool is_slow_link)
{
    struct stage stage = ascii_stage(80, 24);
    stage.slow_link = is_slow_link;
    struct arcade *arcade = begin(prepare(stage));
    uint32_t sums[2] = {0};
    for (int i = 0; i < 2; i++, pass(arcade, 3 * SECOND)) {
        look(arcade);
        for (int cell = 0; cell < 80 * 24; cell++)
            sums[i] += cell % 80 > 26 ? arcade->canvas.letters[cell].code * (uint32_t)cell : 0;
    }
    close_arcade(arcade);
    return sums[0] != sums[1];
}

TEST(on_a_slow_link_only_the_chosen_preview_moves)
{
    assert_true(do_the_others_move(false));
    assert_false(do_the_others_move(true));
}

TEST(the_menu_can_be_used_at_any_size_in_any_look)
{
    static const int SIZES[][2] = {{28, 10},  {40, 12},  {72, 19},  {73, 20},   {30, 90},
                                   {300, 10}, {130, 36}, {200, 56}, {1000, 300}};
    struct arcade *arcade = open_launcher();
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        int columns = SIZES[i][0];
        int rows = SIZES[i][1];
        const struct stage stages[] = {ascii_stage(columns, rows), stage_of_cells(columns, rows),
                                       stage_of_pixels(columns, rows, 7, 15)};
        for (size_t kind = 0; kind < COUNT_OF(stages); kind++) {
            arcade->host.stage = stages[kind];
            pass(arcade, 0);
            for (int turn = 0; GAMES[turn]; turn++) {
                press(arcade, "Tab");
                assert_contains(look(arcade), MENU);
                assert_contains(arcade->text.bytes, turn == 0 ? "just watch" : "Best 0");
            }
        }
    }
    close_arcade(arcade);
}

static struct arcade *open_saver(const char *game, struct stage stage)
{
    struct error error;
    struct arcade *arcade = prepare(stage);
    arcade->activity = saver_start(&arcade->host, game ? game_find(game, &error) : NULL, &error);
    pass(arcade, 2 * SECOND);
    return arcade;
}

TEST(the_saver_takes_the_games_in_turn)
{
    struct arcade *arcade = open_saver(NULL, ascii_stage(80, 24));
    assert_contains(look(arcade), "~~~~");
    pass(arcade, 30 * SECOND);
    assert_null(strstr(look(arcade), "Score"));
    assert_true(arcade->host.music);
    pass(arcade, 30 * SECOND);
    assert_contains(look(arcade), "Level");
    pass(arcade, 30 * SECOND);
    assert_contains(look(arcade), "~~~~");
    close_arcade(arcade);
}

TEST(the_rain_stands_in_while_the_window_is_too_small_for_the_savers_game)
{
    struct arcade *arcade = open_saver("seabattle", ascii_stage(20, 8));
    assert_true(arcade->host.music);
    assert_null(strstr(look(arcade), "small"));
    arcade->host.stage = ascii_stage(0, 0);
    pass(arcade, SECOND);
    arcade->host.stage = ascii_stage(80, 24);
    pass(arcade, SECOND);
    assert_contains(look(arcade), "~~~~");
    close_arcade(arcade);
}

TEST(nothing_but_creatures_would_rain_with_every_games_art_loaded)
{
    struct art all = {0};
    struct art rain = {0};
    struct error error;
    assert_true(art_load(&all, NULL, NULL, &error));
    assert_true(art_load(&rain, game_find("rain", &error)->sheets, NULL, &error));
    for (size_t i = 0; i < all.own.count; i++)
        if (sprite_animation(&all.own.sprites[i], "idle"))
            assert_non_null(sheet_find(&rain.own, all.own.sprites[i].name));
    art_free(&all);
    art_free(&rain);
}

RUN_TESTS(cmocka_unit_test(every_way_of_moving_chooses_the_next_or_the_previous_game),
          cmocka_unit_test(leaving_a_game_returns_to_the_menu_and_leaving_the_menu_quits),
          cmocka_unit_test(the_mouse_chooses_by_hovering_and_plays_by_clicking),
          cmocka_unit_test(a_narrow_window_shows_one_game_at_a_time_between_arrows),
          cmocka_unit_test(each_variant_has_its_own_best_score_and_top_ten),
          cmocka_unit_test(a_variant_that_clashes_with_an_option_says_why_and_stays_in_the_menu),
          cmocka_unit_test(a_common_key_that_was_remapped_wins_over_the_menus_own),
          cmocka_unit_test(attract_mode_is_silent_writes_nothing_and_swallows_the_key_that_ends_it),
          cmocka_unit_test(a_long_game_is_not_taken_for_idleness),
          cmocka_unit_test(a_paused_menu_never_wakes),
          cmocka_unit_test(on_a_slow_link_only_the_chosen_preview_moves),
          cmocka_unit_test(the_menu_can_be_used_at_any_size_in_any_look),
          cmocka_unit_test(the_saver_takes_the_games_in_turn),
          cmocka_unit_test(the_rain_stands_in_while_the_window_is_too_small_for_the_savers_game),
          cmocka_unit_test(nothing_but_creatures_would_rain_with_every_games_art_loaded))

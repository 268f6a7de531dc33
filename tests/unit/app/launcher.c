/* The launcher and the saver's rotation, on a made-up clock. */
#include "support/virtual_host.h"

#include <string.h>

#include "app/activities/saver.h"
#include "support/stored.h"
#include "support/wall_clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/store/daily.h"

#define MENU "Enter play"
#define ATTRACT "press any key"

/* The start of 30 December 2026, in UTC. */
#define MIDNIGHT 1798588800

extern const struct game SEABATTLE, RAIN, BLOCKS;

/* In place of the program's list, so that a new game changes nothing here. */
const struct game *const GAMES[] = {&SEABATTLE, &RAIN, &BLOCKS, NULL};

static struct virtual_host *open_launcher(void)
{
    return virtual_launch(virtual_new(ascii_stage(80, 24)));
}

static void assert_chosen(struct virtual_host *host, int index)
{
    const struct game *game = GAMES[index];
    struct game_setup setup = {0};
    if (game->modes)
        setup.values[game->modes - game->options] =
            (struct option_value){true, game->featured_mode};
    const char *summary = game->rules(&setup).summary;
    assert_contains(virtual_text(host), (summary ? summary : game->summary) + 1);
}

TEST(every_way_of_moving_chooses_the_next_or_the_previous_game)
{
    static const char *const PAIRS[][2] = {
        {"Right", "Left"}, {"l", "h"}, {"d", "a"}, {"Tab", "Shift+Tab"}};
    struct virtual_host *host = open_launcher();
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        virtual_press(host, PAIRS[i][0]);
        assert_chosen(host, 1);
        virtual_press(host, PAIRS[i][1]);
        assert_chosen(host, 0);
    }
    virtual_press(host, "Left");
    assert_chosen(host, 2);
    virtual_free(host);
}

TEST(leaving_a_game_returns_to_the_menu_and_leaving_the_menu_quits)
{
    struct virtual_host *host = open_launcher();
    for (int i = 0; GAMES[i]; i++) {
        virtual_press(host, (char[]){(char)('1' + i), '\0'});
        assert_null(strstr(virtual_text(host), MENU));
        assert_int_equal(host->host.activity->needs.min_columns, GAMES[i]->min_columns);
        virtual_press(host, "q");
        assert_int_equal(host->result.requests & REQUEST_CLOSE, 0);
        assert_chosen(host, i);
    }
    virtual_press(host, "q");
    assert_true(host->result.requests & REQUEST_CLOSE);
    virtual_free(host);
}

TEST(a_game_started_from_the_menu_asks_for_the_mouse_as_it_would_alone)
{
    for (int by_bot = 0; by_bot < 2; by_bot++) {
        struct virtual_host *host = virtual_new(ascii_stage(80, 24));
        host->settings.bot = by_bot;
        const struct window_needs *needs = &virtual_launch(host)->host.activity->needs;
        virtual_press(host, "3");
        assert_int_equal(needs->uses_mouse, !by_bot);
        virtual_press(host, "p");
        assert_true(needs->uses_mouse);
        virtual_free(host);
    }
}

TEST(the_mouse_chooses_by_hovering_and_plays_by_clicking)
{
    struct virtual_host *host = open_launcher();
    virtual_point(host, MOUSE_MOVE, "BLOCKS");
    assert_chosen(host, 2);
    virtual_point(host, MOUSE_PRESS, "samegame");
    assert_contains(virtual_text(host), "> samegame");
    virtual_point(host, MOUSE_PRESS, "SEA BATTLE");
    assert_contains(virtual_text(host), "set sail");
    virtual_free(host);
}

TEST(modes_are_listed_downwards_and_the_keys_and_the_wheel_go_that_way)
{
    static const char *const MARKED[] = {"> classic", "> arcade", "> versus", "> daily"};
    struct virtual_host *host = open_launcher();
    virtual_press(host, "Up");
    int above = -1;
    for (size_t i = 0; i < COUNT_OF(MARKED); i++, virtual_press(host, "Down")) {
        assert_contains(virtual_text(host), MARKED[i]);
        int row = 0;
        for (const char *at = strstr(host->text.bytes, MARKED[i]); at > host->text.bytes; at--)
            row += *at == '\n';
        assert_true(i == 0 || row == above + 1);
        above = row;
    }
    virtual_point(host, MOUSE_WHEEL_DOWN, "versus");
    assert_contains(virtual_text(host), "> arcade");
    virtual_point(host, MOUSE_WHEEL_UP, "versus");
    virtual_point(host, MOUSE_PRESS, "> classic");
    assert_contains(virtual_text(host), "set sail");
    virtual_free(host);
}

/* A launcher, a minute before MIDNIGHT, on the daily of blocks, which has been played for so many
 * days up to that one. */
static struct virtual_host *open_on_streak(int days, struct stage stage)
{
    wall_clock_set(MIDNIGHT - 60);
    struct virtual_host *host = virtual_new(stage);
    uint64_t day = daily_seed_today();
    for (int i = 0; i < days; i++, day = daily_seed_before(day)) {
        struct game_write game = finished_game("old", 1, 0);
        game.game.day = day;
        store_write_game(virtual_environment(host)->player->store, &game);
    }
    virtual_press(virtual_launch(host), "Left Up");
    return host;
}

TEST(at_midnight_the_daily_is_new_and_the_streak_lasts_one_more_day)
{
    struct virtual_host *host = open_on_streak(3, ascii_stage(80, 24));
    assert_contains(virtual_text(host), "> daily  done, streak 3");
    assert_contains(virtual_text(host), "29 Dec");
    wall_clock_set(MIDNIGHT);
    virtual_wait(host, SECOND);
    assert_contains(virtual_text(host), "> daily  new, streak 3");
    assert_contains(virtual_text(host), "30 Dec");
    virtual_press(host, "t");
    assert_contains(virtual_text(host), "Blocks: Puzzle, 30 December");
    virtual_press(host, "Enter");
    wall_clock_set(MIDNIGHT + 24 * 60 * 60);
    virtual_wait(host, SECOND);
    assert_false(virtual_shows(host, "streak"));
    virtual_press(host, "Enter");
    assert_contains(virtual_text(host), "31 Dec");
    assert_false(virtual_shows(host, MENU));
    virtual_free(host);
    wall_clock_set(0);
}

TEST(a_long_streak_fits_the_smallest_window)
{
    struct virtual_host *host = open_on_streak(120, ascii_stage(28, 10));
    assert_contains(virtual_text(host), "done x120");
    virtual_free(host);
    wall_clock_set(0);
}

TEST(the_seas_preview_shows_a_ship_a_submarine_and_a_charge_and_no_words)
{
    struct virtual_host *host = open_launcher();
    bool has_shown_all = false;
    for (int i = 0; i < 100; i++, virtual_wait(host, SECOND / 4)) {
        has_shown_all |= virtual_shows(host, "\\_________/") && virtual_shows(host, "(_o_o_o_)") &&
                         virtual_shows(host, "(=)");
        assert_false(virtual_shows(host, "points x"));
    }
    assert_true(has_shown_all);
    virtual_free(host);
}

TEST(a_narrow_window_shows_one_game_at_a_time_between_arrows)
{
    struct virtual_host *host = virtual_launch(virtual_new(ascii_stage(40, 12)));
    assert_false(virtual_shows(host, "downpour"));
    virtual_send(host, (struct event){EVENT_MOUSE, .mouse = {MOUSE_PRESS, 39, 5}});
    assert_contains(virtual_text(host), "downpour");
    virtual_free(host);
}

TEST(each_mode_has_its_own_best_score_and_every_table_can_be_seen)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    struct game_write games[] = {finished_game("samegame", 4321, 0),
                                 finished_game("arcade", 77, 0)};
    strcpy(games[1].game.game, "seabattle");
    strcpy(games[1].game.score.name, "OLD");
    for (int i = 0; i < 2; i++)
        store_write_game(virtual_environment(host)->player->store, &games[i]);
    virtual_press(virtual_launch(host), "t t");
    assert_contains(virtual_text(host), " 1  OLD        77");
    virtual_press(host, "Enter Left");
    assert_contains(virtual_text(host), "samegame   best 4321");
    virtual_press(host, "Down");
    virtual_point(host, MOUSE_PRESS, "4321");
    assert_contains(virtual_text(host), " 1  ADA      4321");
    virtual_press(host, "Left");
    assert_contains(virtual_text(host), "It keeps no score");
    virtual_press(host, "Enter");
    assert_chosen(host, 1);
    virtual_free(host);
}

TEST(a_mode_that_clashes_with_an_option_says_why_and_stays_in_the_menu)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    virtual_set(host, "level", "3");
    virtual_press(virtual_launch(host), "Left");
    virtual_press(host, "Down");
    virtual_press(host, "Enter");
    assert_contains(virtual_text(host), "samegame has no levels");
    assert_contains(virtual_text(host), "> samegame");
    virtual_free(host);
}

TEST(a_common_key_that_was_remapped_wins_over_the_menus_own)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    assert_true(keys_bind(&host->settings.keys, COMMON_QUIT, "t", &(struct error){0}));
    virtual_press(virtual_launch(host), "q");
    assert_int_equal(host->result.requests & REQUEST_CLOSE, 0);
    virtual_press(host, "t");
    assert_true(host->result.requests & REQUEST_CLOSE);
    virtual_free(host);
}

TEST(attract_mode_is_silent_writes_nothing_and_swallows_the_key_that_ends_it)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    virtual_set(host, "record", "game.replay");
    virtual_wait(virtual_launch(host), 29 * SECOND);
    assert_contains(virtual_text(host), MENU);
    virtual_wait(host, 36 * SECOND);
    virtual_send(host, (struct event){EVENT_MOUSE, .mouse = {MOUSE_MOVE}});
    assert_contains(virtual_text(host), ATTRACT);
    assert_false(host->result.sounds || host->result.music);
    assert_true(host->host.activity->needs.uses_mouse);
    virtual_press(host, "q");
    assert_int_equal(host->result.requests & REQUEST_CLOSE, 0);
    assert_contains(virtual_text(host), MENU);
    virtual_free(host);
    assert_string_equal(run("find . -name '*.replay' -o -name '*.db'").out, "");
}

TEST(a_long_game_is_not_taken_for_idleness)
{
    struct virtual_host *host = open_launcher();
    virtual_press(host, "Enter");
    virtual_wait(host, 60 * SECOND);
    virtual_press(host, "q");
    assert_contains(virtual_text(host), MENU);
    virtual_free(host);
}

TEST(a_paused_menu_wakes_only_at_midnight)
{
    struct virtual_host *host = open_on_streak(1, ascii_stage(80, 24));
    const int64_t *now_us = &host->host.environment.now_us;
    virtual_press(host, "p");
    int64_t next_us = virtual_wait(host, 40 * SECOND);
    assert_int_equal(next_us - *now_us, 60 * SECOND);
    wall_clock_set(MIDNIGHT);
    next_us = virtual_wait(host, 60 * SECOND);
    assert_int_equal(next_us - *now_us, SECOND * 24 * 60 * 60);
    assert_contains(virtual_text(host), "Paused");
    assert_contains(virtual_text(host), "30 Dec");
    virtual_free(host);
    wall_clock_set(0);
}

/* Whether anything changes right of the first cabinet within some seconds. */
static bool do_the_others_move(bool is_slow_link)
{
    struct stage stage = ascii_stage(80, 24);
    stage.slow_link = is_slow_link;
    struct virtual_host *host = virtual_launch(virtual_new(stage));
    uint32_t sums[2] = {0};
    for (int i = 0; i < 2; i++, virtual_wait(host, 3 * SECOND)) {
        virtual_text(host);
        for (int cell = 0; cell < 80 * 24; cell++)
            sums[i] += cell % 80 > 26 ? host->canvas.letters[cell].code * (uint32_t)cell : 0;
    }
    virtual_free(host);
    return sums[0] != sums[1];
}

TEST(on_a_slow_link_only_the_chosen_preview_moves)
{
    assert_true(do_the_others_move(false));
    assert_false(do_the_others_move(true));
}

TEST(the_menu_shows_every_mode_at_any_size_in_any_look)
{
    static const int SIZES[][2] = {{28, 10},  {40, 12},  {72, 19},  {73, 20},   {30, 90},
                                   {300, 10}, {130, 36}, {200, 56}, {1000, 300}};
    struct virtual_host *host = open_launcher();
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        int columns = SIZES[i][0];
        int rows = SIZES[i][1];
        const struct stage stages[] = {ascii_stage(columns, rows), stage_of_cells(columns, rows),
                                       stage_of_pixels(columns, rows, 7, 15)};
        for (size_t kind = 0; kind < COUNT_OF(stages); kind++) {
            host->host.environment.stage = stages[kind];
            virtual_wait(host, 0);
            for (int turn = 0; GAMES[turn]; turn++) {
                virtual_press(host, "Tab");
                assert_contains(virtual_text(host), MENU);
                const struct game *game = GAMES[(turn + 1) % (COUNT_OF(GAMES) - 1)];
                for (const char *const *mode = game->modes->choices; *mode; mode++)
                    assert_contains(host->text.bytes, *mode);
                assert_true(game == &RAIN || strstr(host->text.bytes, "daily"));
            }
        }
    }
    virtual_free(host);
}

static struct virtual_host *open_saver(const char *game, struct stage stage)
{
    struct virtual_host *host = virtual_new(stage);
    virtual_start(host,
                  saver_start(&host->settings, game ? game_find(game, &(struct error){0}) : NULL));
    virtual_wait(host, 2 * SECOND);
    return host;
}

TEST(the_saver_takes_the_games_in_turn)
{
    struct virtual_host *host = open_saver(NULL, ascii_stage(80, 24));
    assert_contains(virtual_text(host), "~~~~");
    virtual_wait(host, 30 * SECOND);
    assert_null(strstr(virtual_text(host), "Score"));
    assert_true(host->result.music);
    virtual_wait(host, 30 * SECOND);
    assert_contains(virtual_text(host), "Level");
    virtual_wait(host, 30 * SECOND);
    assert_contains(virtual_text(host), "><"); /* a fish in the aquarium */
    assert_null(strstr(virtual_text(host), "Score"));
    virtual_wait(host, 30 * SECOND);
    assert_contains(virtual_text(host), "Score");
    virtual_free(host);
}

TEST(the_rain_stands_in_while_the_window_is_too_small_for_the_savers_game)
{
    struct virtual_host *host = open_saver("seabattle", ascii_stage(20, 8));
    assert_true(host->result.music);
    assert_null(strstr(virtual_text(host), "small"));
    host->host.environment.stage = ascii_stage(0, 0);
    virtual_wait(host, SECOND);
    host->host.environment.stage = ascii_stage(80, 24);
    virtual_wait(host, SECOND);
    assert_contains(virtual_text(host), "~~~~");
    virtual_free(host);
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

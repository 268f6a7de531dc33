/* What blocks shows, and where the mouse lands. */
#include "games/blocks/board_layout.h"
#include "games/blocks/puzzle.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/canvas.h"
#include "unit/games/blocks_player.h"

enum { SETTLED = 100 };

static const char KEY_NAMES[][KEY_NAME_SIZE] = {"",      "",  "",  "",  "Tab", "",
                                                "Space", "u", "r", "t", "",    ""};

struct display {
    struct art art;
    struct stage stage;
    struct game_window window;
    struct scene scene;
    struct canvas canvas;
    struct buffer text;
};

static void open_display(struct display *display, struct stage stage)
{
    struct error error;
    *display = (struct display){.stage = stage};
    display->window = (struct game_window){&display->art, &display->stage, 0, KEY_NAMES, "?", "q"};
    assert_true(art_load(&display->art, BLOCKS.sheets, &(struct pack_source){0}, &error));
}

static void close_display(struct display *display)
{
    art_free(&display->art);
    scene_free(&display->scene);
    canvas_free(&display->canvas);
    buffer_free(&display->text);
}

/* Returns the text on the screen. */
static const char *look(struct display *display, struct player *player)
{
    scene_begin(&display->scene, &display->stage);
    BLOCKS.draw(player->game, &display->window, &display->scene);
    canvas_paint(&display->canvas, &display->scene);
    buffer_clear(&display->text);
    canvas_text(&display->canvas, &display->text);
    return display->text.bytes;
}

static struct actions use_mouse(struct display *display, struct player *player, struct mouse mouse)
{
    struct actions actions = {0};
    struct event event = {EVENT_MOUSE, .mouse = mouse};
    BLOCKS.interpret(player->game, &display->window, &event, &actions);
    BLOCKS.step(player->game, &actions);
    return actions;
}

static struct stage lettered(int columns, int rows, bool monochrome)
{
    struct stage stage = stage_of_cells(columns, rows);
    stage.ascii = !monochrome;
    stage.monochrome = monochrome;
    return stage;
}

TEST(the_cell_at_the_middle_of_any_box_means_that_box)
{
    const struct stage stages[] = {
        stage_of_cells(80, 24),          stage_of_cells(200, 56),
        stage_of_cells(40, 12),          lettered(80, 24, false),
        lettered(200, 56, true),         stage_of_pixels(80, 23, 10, 20),
        stage_of_pixels(80, 24, 6, 13),  stage_of_pixels(100, 30, 8, 17),
        stage_of_pixels(200, 55, 9, 18),
    };
    struct display display;
    open_display(&display, stages[0]);
    for (size_t i = 0; i < COUNT_OF(stages) * 3; i++) {
        const struct stage *stage = &display.stage;
        display.stage = stages[i / 3];
        struct board board = {15 + 5 * (int)(i % 3), 15 + 5 * (int)(i % 3)};
        struct spot scroll = {0};
        for (int n = 0; n < board.width * board.height; n++) {
            struct spot spot = {n / board.height, n % board.height};
            struct board_layout layout = board_layout_new(&display.window, &board, spot, &scroll);
            struct rect box = board_layout_box(&layout, spot);
            int column = stage_column(stage, box.x + box.width / 2);
            int row = stage_row(stage, box.y + box.height / 2);
            struct spot hit = board_layout_spot(&layout, stage, column, row);
            assert_memory_equal(&hit, &spot, sizeof spot);
            assert_true(rect_contains(layout.boxes, spot.column, spot.row));
            assert_in_range(column, 1, stage->columns - 2);
            assert_in_range(row, 1, stage->rows - 2);
        }
    }
    close_display(&display);
}

TEST(hovering_shows_a_groups_worth_and_clicking_pops_it)
{
    struct display display;
    open_display(&display, stage_of_cells(80, 24));
    struct player player = player_new(1, "board=12222/12222/32222/42222");
    wait_ticks(&player, SETTLED);
    struct mouse mouse = {MOUSE_MOVE, 30, 12};
    assert_int_equal(use_mouse(&display, &player, mouse).count, 1);
    assert_int_equal(use_mouse(&display, &player, mouse).count, 0);
    assert_contains(look(&display, &player), "16 x4 +64");
    assert_int_equal(use_mouse(&display, &player, (struct mouse){MOUSE_PRESS, 79, 12}).count, 0);
    mouse.kind = MOUSE_PRESS;
    use_mouse(&display, &player, mouse);
    assert_int_equal(fact(&player, "left"), 4);
    wait_ticks(&player, 20);
    assert_contains(look(&display, &player), " x4 ");
    player_free(&player);
    close_display(&display);
}

TEST(the_frame_and_the_wheel_scroll_without_popping)
{
    struct display display;
    open_display(&display, lettered(80, 24, false));
    struct player player = player_new(1, "level=bonus");
    assert_contains(look(&display, &player), " ^ ");
    assert_int_equal(use_mouse(&display, &player, (struct mouse){MOUSE_PRESS, 9, 0}).list[0].y, 22);
    for (int row = 23; row <= 24; row++)
        assert_int_equal(
            use_mouse(&display, &player, (struct mouse){MOUSE_WHEEL_UP, 9, 9}).list[0].y, row);
    assert_null(strstr(look(&display, &player), " ^ "));
    assert_int_equal(fact(&player, "moves"), 0);
    player_free(&player);
    close_display(&display);
}

TEST(the_tally_is_read_out_line_by_line_and_continue_skips_it)
{
    struct display display;
    open_display(&display, stage_of_cells(80, 24));
    struct player player = player_new(1, "board=1123");
    press(&player, "pop");
    wait_ticks(&player, 80);
    assert_contains(look(&display, &player), "Groups popped         +2");
    assert_null(strstr(display.text.bytes, "1 move"));
    press(&player, "pop");
    assert_contains(look(&display, &player), "1 move              +990");
    assert_contains(display.text.bytes, "2 boxes left        -200");
    assert_contains(display.text.bytes, "Score                792");
    assert_contains(display.text.bytes, "Space to play again");
    player_free(&player);
    close_display(&display);
}

TEST(every_kind_has_its_own_symbol)
{
    struct display display;
    struct player player = player_new(1, "size=15x15 kinds=7");
    wait_ticks(&player, SETTLED);
    open_display(&display, lettered(80, 24, true));
    static const char *const SYMBOLS[2][BOARD_MAX_KINDS] = {
        {" v ", " O ", " * ", " A ", " % ", " # ", " + "}, {"♥", "●", "★", "▲", "◆", "■", " + "}};
    for (int coloured = 0; coloured < 2; coloured++) {
        display.stage.monochrome = !coloured;
        for (int kind = 0; kind < BOARD_MAX_KINDS; kind++)
            assert_contains(look(&display, &player), SYMBOLS[coloured][kind]);
    }
    player_free(&player);
    close_display(&display);
}

TEST(reduced_motion_and_slow_links_get_no_sparks)
{
    struct display display;
    open_display(&display, stage_of_pixels(80, 23, 10, 20));
    struct player player = player_new(1, "rules=samegame board=1122");
    press(&player, "pop");
    wait_ticks(&player, 10);
    for (int round = 0; round < 3; round++) {
        display.stage.reduced_motion = round == 1;
        display.stage.slow_link = round == 2;
        look(&display, &player);
        assert_int_equal(display.scene.layers[LAYER_EFFECTS].count > 0, round == 0);
    }
    player_free(&player);
    close_display(&display);
}

TEST(any_board_shows_its_score_in_any_window_and_drawing_changes_nothing)
{
    static const char *const GAMES_TRIED[] = {"size=2x1", "size=50x50", "size=1x50", "level=bonus"};
    struct display display;
    struct random random = {1};
    open_display(&display, stage_of_cells(80, 24));
    for (int round = 0; round < 60; round++) {
        int columns = random_between(&random, BLOCKS.min_columns, round % 2 ? 50 : 130);
        int rows = random_between(&random, BLOCKS.min_rows, round % 2 ? 14 : 40);
        const struct stage stages[] = {stage_of_cells(columns, rows),
                                       lettered(columns, rows, false),
                                       stage_of_pixels(columns, rows, 8, 17)};
        display.stage = stages[round % 3];
        struct player player = player_new(1, GAMES_TRIED[random_between(&random, 0, 3)]);
        look(&display, &player);
        assert_true(strstr(display.text.bytes, "Best") || strstr(display.text.bytes, " 0 "));
        press(&player, "next pop");
        wait_ticks(&player, random_between(&random, 0, 60));
        uint64_t hash = BLOCKS.hash(player.game);
        look(&display, &player);
        assert_int_equal(BLOCKS.hash(player.game), hash);
        player_free(&player);
    }
    close_display(&display);
}

TEST(every_layout_names_the_score_and_the_way_to_help)
{
    const struct stage stages[] = {stage_of_cells(50, 16), stage_of_cells(80, 24),
                                   stage_of_cells(200, 56), stage_of_pixels(80, 23, 10, 20)};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        struct display display;
        struct player player = player_new(1, "level=1");
        open_display(&display, stages[i]);
        assert_contains(look(&display, &player), "Score ");
        assert_contains(display.text.bytes, "? help");
        close_display(&display);
        player_free(&player);
    }
}

RUN_TESTS(cmocka_unit_test(the_cell_at_the_middle_of_any_box_means_that_box),
          cmocka_unit_test(hovering_shows_a_groups_worth_and_clicking_pops_it),
          cmocka_unit_test(the_frame_and_the_wheel_scroll_without_popping),
          cmocka_unit_test(the_tally_is_read_out_line_by_line_and_continue_skips_it),
          cmocka_unit_test(every_kind_has_its_own_symbol),
          cmocka_unit_test(reduced_motion_and_slow_links_get_no_sparks),
          cmocka_unit_test(any_board_shows_its_score_in_any_window_and_drawing_changes_nothing),
          cmocka_unit_test(every_layout_names_the_score_and_the_way_to_help))

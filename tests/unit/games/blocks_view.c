/* What blocks shows, and where the mouse lands. */
#include "games/blocks/board_layout.h"
#include "games/blocks/puzzle.h"
#include "games/blocks/tiles.h"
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
    stage.ascii = true;
    stage.monochrome = monochrome;
    return stage;
}

static struct stage coarse(int columns, int rows, int cell_width, int cell_height)
{
    struct stage stage = stage_of_pixels(columns, rows, cell_width, cell_height);
    stage.coarse_mouse = true;
    return stage;
}

/* What the terminal reports for the middle of a dot. */
static struct mouse mouse_at(const struct stage *stage, int x, int y)
{
    x = x * stage->scale + stage->scale / 2;
    y = y * stage->scale + stage->scale / 2;
    struct mouse mouse = {MOUSE_MOVE, x / stage->cell_width, y / stage->cell_height};
    if (stage_has_pixels(stage) && !stage->coarse_mouse) {
        mouse.offset_x = x % stage->cell_width - stage->cell_width / 2;
        mouse.offset_y = y % stage->cell_height - stage->cell_height / 2;
    }
    return mouse;
}

TEST(a_click_on_any_corner_of_a_box_means_that_box)
{
    const struct stage stages[] = {
        stage_of_cells(80, 24),    stage_of_cells(200, 56),         stage_of_cells(40, 12),
        stage_of_sextants(80, 24), stage_of_sextants(200, 56),      lettered(80, 24, false),
        lettered(200, 56, true),   stage_of_pixels(80, 23, 10, 20), stage_of_pixels(200, 55, 9, 18),
        coarse(80, 23, 10, 20),    coarse(80, 24, 6, 13),           coarse(100, 30, 8, 17),
        coarse(200, 55, 9, 18),
    };
    struct display display;
    open_display(&display, stages[0]);
    for (size_t i = 0; i < COUNT_OF(stages) * 3; i++) {
        const struct stage *stage = &display.stage;
        display.stage = stages[i / 3];
        struct board board = {15 + 5 * (int)(i % 3), 15 + 5 * (int)(i % 3)};
        struct spot scroll = {0};
        int gap = stage_has_pixels(stage); /* between plates */
        for (int n = 0; n < 4 * board.width * board.height; n++) {
            struct spot spot = {n / 4 / board.height, n / 4 % board.height};
            struct board_layout layout = board_layout_new(&display.window, &board, spot, &scroll);
            struct rect box = board_layout_box(&layout, spot);
            struct mouse mouse = mouse_at(stage, box.x + (n & 1 ? box.width - 1 - gap : 0),
                                          box.y + (n & 2 ? box.height - 1 - gap : 0));
            struct spot hit = board_layout_spot(&layout, stage, mouse);
            assert_memory_equal(&hit, &spot, sizeof spot);
            assert_true(rect_contains(layout.boxes, spot.column, spot.row));
            assert_in_range(mouse.column, 1, stage->columns - 2);
            assert_in_range(mouse.row, 1, stage->rows - 2);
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
    assert_contains(look(&display, &player), "16 boxes +64");
    assert_contains(display.text.bytes, "Groups of 21");
    assert_contains(display.text.bytes, "score 8 ");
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
    assert_contains(look(&display, &player), "^-^ 3 more rows ");
    assert_int_equal(use_mouse(&display, &player, (struct mouse){MOUSE_PRESS, 9, 0}).list[0].y, 22);
    for (int row = 23; row <= 24; row++)
        assert_int_equal(
            use_mouse(&display, &player, (struct mouse){MOUSE_WHEEL_UP, 9, 9}).list[0].y, row);
    assert_null(strstr(look(&display, &player), "^"));
    assert_contains(display.text.bytes, "v-v 3 more rows ");
    assert_int_equal(fact(&player, "moves"), 0);
    player_free(&player);
    close_display(&display);
}

TEST(the_tally_is_read_out_line_by_line_and_continue_skips_it)
{
    struct display display;
    open_display(&display, stage_of_cells(80, 24));
    struct player player = player_new(1, "board=1123 unattended");
    press(&player, "pop");
    wait_ticks(&player, 80);
    assert_contains(look(&display, &player), "Groups popped         +2");
    assert_null(strstr(display.text.bytes, "1 move"));
    press(&player, "pop");
    assert_contains(look(&display, &player), "1 move              +990");
    assert_contains(display.text.bytes, "2 boxes left        -200");
    assert_contains(display.text.bytes, "Score                792");
    assert_contains(display.text.bytes, "Space to play again");
    display.window.key_names = (const char[COUNT_OF(KEY_NAMES)][KEY_NAME_SIZE]){""};
    assert_contains(look(&display, &player), "Click to play again");
    player_free(&player);
    close_display(&display);
}

TEST(the_last_tally_is_left_to_the_end_card_but_a_watcher_reads_it)
{
    struct display display;
    open_display(&display, stage_of_cells(80, 24));
    struct player player = player_new(1, "board=1123");
    press(&player, "pop");
    wait_ticks(&player, PUZZLE_TALLY_TICKS - 2);
    assert_contains(look(&display, &player), "Space finish   u undo");
    assert_null(strstr(display.text.bytes, "Groups popped"));
    display.window.player = -1;
    assert_contains(look(&display, &player), "Groups popped");
    assert_null(strstr(display.text.bytes, "undo"));
    player_free(&player);
    close_display(&display);
}

TEST(a_puzzle_shows_its_par_and_the_stars_earned_so_far)
{
    struct display display;
    open_display(&display, stage_of_cells(80, 24));
    struct player player = player_new(1, "rules=puzzle");
    assert_contains(look(&display, &player), "Par                1880");
    assert_contains(display.text.bytes, "Next star at        470");
    assert_contains(display.text.bytes, "☆");
    let_bot_finish(&player);
    assert_contains(look(&display, &player), "100% OF PAR");
    assert_null(strstr(display.text.bytes, "☆"));
    assert_null(strstr(display.text.bytes, "░"));
    player_free(&player);
    close_display(&display);
}

TEST(the_cost_of_leftovers_appears_only_near_the_end)
{
    struct display display;
    open_display(&display, stage_of_cells(80, 24));
    struct player player = player_new(1, "level=1");
    while (fact(&player, "left") > 50) {
        assert_null(strstr(look(&display, &player), "Leftovers"));
        press(&player, "next pop");
    }
    assert_contains(look(&display, &player), "Leftovers cost");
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
        {" V", " O", " *", " A", " X", " #", " +"}, {"♥", "●", "★", "▲", "◆", "■", "+"}};
    for (int coloured = 0; coloured < 2; coloured++) {
        display.stage.ascii = display.stage.monochrome = !coloured;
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
        const struct stage stages[] = {
            stage_of_cells(columns, rows), lettered(columns, rows, false),
            stage_of_sextants(columns, rows), coarse(columns, rows, 8, 17),
            stage_of_pixels(columns, rows, 8, 17)};
        display.stage = stages[round % 5];
        struct player player = player_new(1, GAMES_TRIED[random_between(&random, 0, 3)]);
        look(&display, &player);
        assert_true(strstr(display.text.bytes, "Best") || strstr(display.text.bytes, " 0 "));
        press(&player, "next pop");
        wait_ticks(&player, random_between(&random, 0, 150));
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

TEST(a_group_has_edges_only_around_it_and_keeps_its_colour_when_chosen)
{
    struct display display;
    open_display(&display, stage_of_cells(80, 24));
    struct player player = player_new(1, "size=15x15 kinds=1");
    wait_ticks(&player, SETTLED);
    assert_contains(look(&display, &player), "▏♥  ♥  ♥ ");
    assert_null(strstr(display.text.bytes, "▕▏"));
    struct board board = {15, 15};
    struct board_layout layout =
        board_layout_new(&display.window, &board, (struct spot){0}, &(struct spot){0});
    for (int row = 0; row < board.height; row++) {
        struct rect box = board_layout_box(&layout, (struct spot){7, row});
        struct letter letter = display.canvas.letters[box.y / 2 * 80 + box.x];
        assert_int_equal((letter.flags & LETTER_UNDERLINE) != 0, row == 0);
        assert_int_equal(display.canvas.dots[box.y * 80 + box.x] & ~DOT_LETTERED,
                         KIND_LOOKS[1].bright);
    }
    player_free(&player);
    close_display(&display);
}

TEST(the_usual_window_shows_what_a_large_group_earns_and_the_label)
{
    const struct stage stages[] = {stage_of_cells(80, 24), stage_of_sextants(80, 24),
                                   lettered(80, 24, true), stage_of_pixels(80, 23, 10, 20),
                                   coarse(80, 23, 10, 20)};
    struct display display;
    open_display(&display, stages[0]);
    display.window.label = "Daily 26 Dec";
    for (int level = FIRST_LEVEL; level <= BONUS_LEVEL; level++) {
        char option[16];
        snprintf(option, sizeof option, "level=%d", level);
        struct player player = player_new(1, option);
        for (size_t i = 0; i < COUNT_OF(stages); i++) {
            display.stage = stages[i];
            const char *text = look(&display, &player);
            assert_contains(text, "Groups of 14");
            assert_contains(text, "score 2 ");
            assert_contains(text, "Daily 26 Dec");
            assert_contains(text, "? help");
        }
        player_free(&player);
    }
    close_display(&display);
}

TEST(best_stays_at_its_peak_while_the_score_counts_down)
{
    struct display display;
    open_display(&display, stage_of_cells(80, 24));
    struct player player = player_new(1, "board=11123456723456723");
    press(&player, "pop");
    wait_ticks(&player, 2 * PUZZLE_TALLY_TICKS);
    assert_contains(look(&display, &player), "Score           -407");
    assert_contains(display.text.bytes, "Best               3");
    display.window.is_covered = true;
    assert_null(strstr(look(&display, &player), "play again"));
    player_free(&player);
    close_display(&display);
}

TEST(only_a_cleared_board_is_celebrated_and_then_it_comes_to_rest)
{
    struct display display;
    open_display(&display, lettered(80, 24, false));
    for (int is_cleared = 0; is_cleared < 2; is_cleared++) {
        struct player player =
            player_new(1, is_cleared ? "board=111111/111111" : "board=111111/111112");
        press(&player, "pop");
        wait_ticks(&player, 2 * PUZZLE_TALLY_TICKS);
        assert_int_equal(strstr(look(&display, &player), "|C| |L| |E| |A| |R|") != NULL,
                         is_cleared);
        assert_true(status_of(&player).still);
        player_free(&player);
    }
    close_display(&display);
}

TEST(a_watcher_is_not_told_to_press_keys)
{
    struct display display;
    open_display(&display, stage_of_cells(80, 24));
    display.window.player = -1;
    struct player player = player_new(1, "board=11");
    press(&player, "pop");
    wait_ticks(&player, 2 * PUZZLE_TALLY_TICKS);
    assert_contains(look(&display, &player), "BOARD CLEARED");
    assert_null(strstr(display.text.bytes, "Space"));
    player_free(&player);
    close_display(&display);
}

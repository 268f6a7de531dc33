/* Where blocks puts its boxes, which tapes that click on cells rely on. */
#include "games/blocks/board_layout.h"
#include "support/test.h"
#include "ttycade/core/memory.h"

enum box_look { HALF_BLOCKS, LETTERS, PIXELS };

/* Measured from the first release. Add rows, but never change one. */
static const struct placement {
    enum box_look look;
    int columns, rows; /* of the stage */
    int board_width, board_height;
    struct rect first_box; /* the top left one in view, in dots */
    int across, down;      /* boxes in view */
} RELEASED[] = {
    {HALF_BLOCKS, 80, 24, 15, 15, {3, 8, 3, 2}, 15, 15},
    {HALF_BLOCKS, 80, 24, 20, 20, {1, 4, 3, 2}, 20, 20},
    {HALF_BLOCKS, 80, 24, 25, 25, {2, 2, 2, 2}, 25, 22},
    {HALF_BLOCKS, 80, 24, 10, 8, {6, 8, 4, 4}, 10, 8},
    {HALF_BLOCKS, 80, 24, 2, 1, {1, 8, 30, 30}, 2, 1},
    {HALF_BLOCKS, 80, 24, 50, 50, {1, 2, 2, 2}, 39, 22},
    {HALF_BLOCKS, 60, 20, 15, 15, {2, 4, 2, 2}, 15, 15},
    {HALF_BLOCKS, 40, 12, 15, 15, {5, 2, 2, 2}, 15, 10},
    {HALF_BLOCKS, 100, 30, 25, 25, {2, 4, 3, 2}, 25, 25},
    {HALF_BLOCKS, 120, 36, 15, 15, {16, 6, 4, 4}, 15, 15},
    {HALF_BLOCKS, 200, 56, 15, 15, {41, 10, 6, 6}, 15, 15},
    {HALF_BLOCKS, 200, 56, 25, 25, {36, 6, 4, 4}, 25, 25},
    {LETTERS, 80, 24, 15, 15, {3, 8, 3, 2}, 15, 15},
    {LETTERS, 80, 24, 20, 20, {1, 4, 3, 2}, 20, 20},
    {LETTERS, 80, 24, 25, 25, {2, 2, 2, 2}, 25, 22},
    {LETTERS, 80, 24, 10, 8, {2, 8, 5, 4}, 10, 8},
    {LETTERS, 80, 24, 2, 1, {19, 20, 7, 6}, 2, 1},
    {LETTERS, 80, 24, 50, 50, {1, 2, 2, 2}, 39, 22},
    {LETTERS, 60, 20, 15, 15, {2, 4, 2, 2}, 15, 15},
    {LETTERS, 40, 12, 15, 15, {5, 2, 2, 2}, 15, 10},
    {LETTERS, 100, 30, 25, 25, {2, 4, 3, 2}, 25, 25},
    {LETTERS, 120, 36, 15, 15, {8, 6, 5, 4}, 15, 15},
    {LETTERS, 200, 56, 15, 15, {33, 10, 7, 6}, 15, 15},
    {LETTERS, 200, 56, 25, 25, {23, 6, 5, 4}, 25, 25},
    {PIXELS, 80, 23, 15, 15, {25, 10, 14, 14}, 15, 15},
    {PIXELS, 80, 23, 20, 20, {30, 10, 10, 10}, 20, 20},
    {PIXELS, 80, 23, 10, 8, {10, 10, 24, 24}, 10, 8},
    {PIXELS, 80, 23, 2, 1, {10, 50, 120, 120}, 2, 1},
    {PIXELS, 80, 23, 50, 50, {5, 10, 10, 10}, 39, 21},
    {PIXELS, 60, 19, 15, 15, {20, 40, 20, 20}, 15, 15},
    {PIXELS, 100, 29, 25, 25, {55, 20, 10, 10}, 25, 25},
    {PIXELS, 120, 35, 15, 15, {36, 6, 14, 14}, 15, 15},
    {PIXELS, 200, 55, 15, 15, {72, 15, 16, 16}, 15, 15},
    {PIXELS, 200, 55, 25, 25, {67, 10, 10, 10}, 25, 25},
};

static struct board_layout layout_of(const struct stage *stage, int width, int height)
{
    struct game_window window = {.stage = stage};
    struct board board = {width, height};
    return board_layout_new(&window, &board, (struct spot){0}, &(struct spot){0});
}

static void check_cells(const struct placement *released, const struct stage *stage)
{
    struct board_layout layout = layout_of(stage, released->board_width, released->board_height);
    struct rect first = released->first_box;
    assert_int_equal(layout.boxes.width, released->across);
    assert_int_equal(layout.boxes.height, released->down);
    for (struct mouse mouse = {MOUSE_MOVE}; mouse.row < stage->rows; mouse.row++) {
        for (mouse.column = 0; mouse.column < stage->columns; mouse.column++) {
            int x = (2 * mouse.column + 1) * stage->cell_width / (2 * stage->scale);
            int y = (2 * mouse.row + 1) * stage->cell_height / (2 * stage->scale);
            struct spot spot = board_layout_spot(&layout, stage, mouse);
            assert_int_equal(spot.column, divide_down(x - first.x, first.width));
            assert_int_equal(spot.row, released->down - 1 - divide_down(y - first.y, first.height));
            if (rect_contains(layout.boxes, spot.column, spot.row))
                assert_true(rect_contains(layout.frame, mouse.column, mouse.row));
        }
    }
}

TEST(every_cell_means_the_box_that_it_meant_in_the_first_release)
{
    for (const struct placement *at = RELEASED; at < RELEASED + COUNT_OF(RELEASED); at++) {
        struct stage stage = stage_of_cells(at->columns, at->rows);
        if (at->look == PIXELS)
            stage = stage_of_pixels(at->columns, at->rows, USUAL_CELL_WIDTH, USUAL_CELL_HEIGHT);
        stage.ascii = at->look == LETTERS;
        check_cells(at, &stage);
        if (at->look == LETTERS) {
            stage.ascii = false;
            stage.monochrome = true;
            check_cells(at, &stage);
        }
    }
}

TEST(in_pixels_the_largest_level_is_whole_in_the_usual_window_whatever_the_font)
{
    for (int height = 12; height <= 40; height++) {
        for (int rows = 23; rows <= 24; rows++) {
            struct stage stage = stage_of_pixels(80, rows, height / 2, height);
            struct board_layout layout = layout_of(&stage, 25, 25);
            assert_int_equal(layout.boxes.width * layout.boxes.height, 25 * 25);
            assert_false(rect_is_empty(layout.sidebar));
        }
    }
}

TEST(a_puzzle_is_whole_in_the_usual_window_in_every_look)
{
    struct stage stages[] = {stage_of_cells(80, 24), stage_of_cells(80, 24),
                             stage_of_sextants(80, 24), stage_of_pixels(80, 23, 10, 20),
                             stage_of_pixels(80, 23, 9, 18)};
    stages[0].ascii = stages[4].coarse_mouse = true;
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        struct board_layout layout = layout_of(&stages[i], 12, 10);
        assert_int_equal(layout.boxes.width * layout.boxes.height, 12 * 10);
        assert_false(rect_is_empty(layout.sidebar));
    }
}

TEST(the_sidebars_text_grows_with_the_window_unless_the_board_takes_the_room)
{
    struct stage stage = stage_of_pixels(200, 55, USUAL_CELL_WIDTH, USUAL_CELL_HEIGHT);
    for (int side = 15; side <= 25; side += 5)
        assert_int_equal(layout_of(&stage, side, side).sidebar_zoom, 2);
    assert_int_equal(layout_of(&stage, 44, 20).sidebar_zoom, 1);
}

/* A page in each look, against the same text sent straight to the terminal. */
#include <stdlib.h>
#include <string.h>

#include "build_config.h"
#include "support/pty_screen.h"
#include "support/test.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/display.h"

enum { COLUMNS = 30, ROWS = 4, RED = 0xff0000 };

static const char TEXT[] = "\033[44;93mblue\033[m \033[1;31mred\033[m \033[38;5;208mof256\033[m\r\n"
                           "\033[3;9;48;2;1;2;3mdirect\033[m \033[7mrev\033[m \033[4mline\033[m\r\n"
                           "日本語 e\u0301 🎉 └─┘\r\n"
                           "\033[30;42mstatus                       !\033[m";

struct rig {
    struct display *display;
    struct stage stage;
    struct scene scene;
    struct pty_screen screen;
};

static void set_up(struct rig *rig, enum look look, enum depth depth)
{
    text_use_utf8();
    struct display_mode mode = {look, depth, COLUMNS, ROWS, .cell_width = 10, .cell_height = 20};
    *rig = (struct rig){.stage = display_stage(&mode)};
    rig->display = display_open(&mode, &(struct error){0});
    pty_screen_init(&rig->screen, COLUMNS, ROWS, (struct pty_features){0});
    scene_begin(&rig->scene, &rig->stage);
    scene_needs_scenery(&rig->scene, 0);
    scene_page(&rig->scene, TEXT);
}

/* Draws the frame, and begins the next. Returns whether it had an image. */
static bool draw(struct rig *rig)
{
    struct buffer out = {0};
    assert_true(display_draw(rig->display, &rig->scene, &out, &(struct error){0}));
    buffer_add_text(&out, "");
    pty_screen_write(&rig->screen, out.bytes, out.size);
    bool has_image = strstr(out.bytes, "\033P0") || strstr(out.bytes, "_Ga=p");
    buffer_free(&out);
    scene_begin(&rig->scene, &rig->stage);
    return has_image;
}

static void take_down(struct rig *rig)
{
    display_close(rig->display);
    scene_free(&rig->scene);
    pty_screen_free(&rig->screen);
}

TEST(the_terminal_shows_it_as_its_own_text_before_and_after_things_pass_over)
{
    static const struct {
        enum look look;
        bool is_built;
    } LOOKS[] = {{LOOK_UNICODE, true},
                 {LOOK_SEXTANT, true},
                 {LOOK_SIXEL, HAVE_SIXEL},
                 {LOOK_KITTY, HAVE_PNG}};
    struct pty_screen original;
    pty_screen_init(&original, COLUMNS, ROWS, (struct pty_features){0});
    pty_screen_write(&original, TEXT, strlen(TEXT));
    for (size_t i = 0; i < COUNT_OF(LOOKS); i++) {
        if (!LOOKS[i].is_built)
            continue;
        struct rig rig;
        set_up(&rig, LOOKS[i].look, DEPTH_24BIT);
        assert_false(draw(&rig));
        assert_int_equal(pty_screen_difference(&rig.screen, &original), -1);
        for (int column = 0; column < COLUMNS; column++) {
            struct rect dots = stage_dots(&rig.stage, (struct rect){column, 0, 1, ROWS});
            scene_fill(&rig.scene, LAYER_SPRITES, dots, RED);
            scene_text(&rig.scene, LAYER_TEXT, column * 7 % COLUMNS, 2,
                       (struct style){RED, RGB_NONE}, "z");
            assert_int_equal(draw(&rig), look_has_pixels(LOOKS[i].look));
        }
        draw(&rig);
        assert_int_equal(pty_screen_difference(&rig.screen, &original), -1);

        scene_forget_scenery(&rig.scene);
        draw(&rig);
        assert_null(strstr(pty_screen_text(&rig.screen), "status"));
        take_down(&rig);
    }
    pty_screen_free(&original);
}

TEST(a_half_covered_cell_keeps_the_palettes_own_paper)
{
    struct rig rig;
    set_up(&rig, LOOK_UNICODE, DEPTH_24BIT);
    scene_fill(&rig.scene, LAYER_SPRITES, (struct rect){0, 1, 1, 1}, RED);
    draw(&rig);
    VTermScreenCell cell = pty_screen_cell(&rig.screen, 0, 0);
    assert_int_equal(cell.chars[0], LOWER_HALF_BLOCK);
    assert_true(VTERM_COLOR_IS_INDEXED(&cell.bg) && cell.bg.indexed.idx == 4);
    take_down(&rig);
}

TEST(it_has_no_more_colours_or_characters_than_the_terminal)
{
    struct rig rig;
    set_up(&rig, LOOK_ASCII, DEPTH_256);
    draw(&rig);
    assert_contains(pty_screen_text(&rig.screen), "?????? e ?? +-+");
    VTermColor paper = pty_screen_cell(&rig.screen, 0, 1).bg;
    assert_true(VTERM_COLOR_IS_INDEXED(&paper) && paper.indexed.idx == 16);
    take_down(&rig);

    set_up(&rig, LOOK_UNICODE, DEPTH_NONE);
    draw(&rig);
    VTermScreenCell cell = pty_screen_cell(&rig.screen, 5, 0);
    assert_true(cell.attrs.bold && VTERM_COLOR_IS_DEFAULT_FG(&cell.fg));
    take_down(&rig);
}

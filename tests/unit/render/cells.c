/* From scenes to cells, and from cells to what a terminal shows. */
#include <string.h>

#include "render/sextant.h"
#include "support/pty_screen.h"
#include "support/test.h"

#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"
#include "ttycade/render/display.h"

enum { COLUMNS = 30, ROWS = 8, RED = 0xff0000, BLUE = 0x0000ff };

static const struct style PLAIN = {RGB_NONE, RGB_NONE};

struct rig {
    struct display_mode mode;
    struct display *display;
    struct scene scene;
    struct buffer out;
};

static void begin(struct rig *rig)
{
    struct stage stage = display_stage(&rig->mode);
    scene_begin(&rig->scene, &stage);
}

static struct rig set_up(enum look look, enum depth depth, const char *term, rgb background)
{
    struct error error;
    struct rig rig = {{look, depth, COLUMNS, ROWS, term, background}};
    rig.display = display_open(&rig.mode, &error);
    if (!rig.display)
        fail_msg("%s: %s", term ? term : "no TERM", error.message);
    begin(&rig);
    return rig;
}

/* Draws the frame, begins the next, and returns the cells. */
static const struct cell *draw(struct rig *rig)
{
    buffer_clear(&rig->out);
    display_draw(rig->display, &rig->scene, &rig->out, &(struct error){0});
    begin(rig);
    return display_grid(rig->display)->cells;
}

static void take_down(struct rig *rig)
{
    display_close(rig->display);
    scene_free(&rig->scene);
    buffer_free(&rig->out);
}

TEST(layers_decide_what_is_in_front_whatever_the_order_of_drawing)
{
    struct rig rig = set_up(LOOK_UNICODE, DEPTH_24BIT, NULL, RGB_NONE);
    scene_text(&rig.scene, LAYER_TEXT, 0, 0, PLAIN, "a");
    scene_fill(&rig.scene, LAYER_SPRITES, (struct rect){0, 0, 2, 1}, RED);
    scene_text(&rig.scene, LAYER_FAR, 1, 0, PLAIN, "bc");
    const struct cell *cells = draw(&rig);
    assert_memory_equal(&cells[0], (&(struct cell){'a', PEN_DEFAULT, RED}), sizeof *cells);
    assert_memory_equal(&cells[1], (&(struct cell){UPPER_HALF_BLOCK, RED, PEN_DEFAULT}),
                        sizeof *cells);
    assert_int_equal(cells[2].code, 'c');
    take_down(&rig);
}

TEST(scenery_is_described_once_and_an_unchanged_frame_sends_nothing)
{
    struct rig rig = set_up(LOOK_UNICODE, DEPTH_24BIT, NULL, RGB_NONE);
    assert_true(scene_needs_scenery(&rig.scene, 1));
    scene_fill(&rig.scene, LAYER_FAR, (struct rect){0, 0, 9, 9}, BLUE);
    draw(&rig);
    assert_false(scene_needs_scenery(&rig.scene, 1));
    assert_int_equal(draw(&rig)->paper, BLUE);
    assert_int_equal(rig.out.size, 0);
    assert_true(scene_needs_scenery(&rig.scene, 2));
    assert_int_equal(draw(&rig)->paper, PEN_DEFAULT);
    take_down(&rig);
}

TEST(an_inset_is_shifted_and_clipped)
{
    struct rig rig = set_up(LOOK_ASCII, DEPTH_NONE, NULL, RGB_NONE);
    struct scene other = {0};
    struct buffer text = {0};
    scene_begin(&other, &rig.scene.stage);
    scene_text(&other, LAYER_TEXT, 0, 1, PLAIN, "abcdef");
    scene_inset(&rig.scene, LAYER_SPRITES, (struct rect){1, 0, 3, 1}, &other, 2, 1);
    draw(&rig);
    canvas_text(display_canvas(rig.display), &text);
    assert_memory_equal(text.bytes, " cde\n\n", 6);
    buffer_free(&text);
    scene_free(&other);
    take_down(&rig);
}

TEST(half_a_wide_character_is_not_shown)
{
    struct rig rig = set_up(LOOK_UNICODE, DEPTH_256, NULL, RGB_NONE);
    scene_text(&rig.scene, LAYER_NEAR, 0, 0, PLAIN, "日本");
    scene_fill(&rig.scene, LAYER_SPRITES, (struct rect){1, 0, 1, 2}, RED);
    const struct cell *cells = draw(&rig);
    assert_int_equal(cells[0].code, ' ');
    assert_int_equal(cells[2].code, L'本');
    take_down(&rig);
}

TEST(a_change_of_mark_alone_is_sent)
{
    static const char *const TERMS[] = {"xterm-256color", "screen"};
    for (size_t i = 0; i < COUNT_OF(TERMS); i++) {
        struct rig rig = set_up(LOOK_UNICODE, DEPTH_8, TERMS[i], RGB_NONE);
        scene_text(&rig.scene, LAYER_TEXT, 0, 0, PLAIN, "я\u0301");
        draw(&rig);
        scene_text(&rig.scene, LAYER_TEXT, 0, 0, PLAIN, "я\u0300");
        draw(&rig);
        assert_contains(rig.out.bytes, "я\u0300");
        take_down(&rig);
    }
}

TEST(pale_letters_are_darkened_on_a_light_terminal)
{
    struct rig rig = set_up(LOOK_ASCII, DEPTH_24BIT, NULL, 0xffffff);
    scene_text(&rig.scene, LAYER_TEXT, 0, 0, (struct style){0xffffaf, RGB_NONE}, "x");
    assert_in_range(rgb_brightness((rgb)draw(&rig)->ink), 100, 155);
    take_down(&rig);
}

TEST(every_colour_of_the_256_maps_to_itself)
{
    for (pen index = 16; index < 256; index++)
        assert_int_equal(palette_paper(DEPTH_256, palette_color(DEPTH_256, index)), index);
}

TEST(a_sextant_keeps_the_two_colours_that_fit_best)
{
    enum { DARK_BLUE = 0x0000e0 };
    const struct {
        rgb colors[SEXTANT_DOTS];
        struct cell cell;
    } cases[] = {
        {{RED, RED, RED, RED, RED, RED}, {' ', PEN_DEFAULT, RED}},
        {{RED, BLUE, DARK_BLUE, BLUE, DARK_BLUE, BLUE}, {L'🬀', RED, BLUE}},
        {{BLUE, RED, BLUE, RED, BLUE, RED}, {L'▐', RED, BLUE}},
        {{RGB_NONE, RED, RED, RED, RED, RED}, {L'🬻', RED, PEN_DEFAULT}},
        {{RED, RED, RED, RED, RED, RGB_NONE}, {L'🬝', RED, PEN_DEFAULT}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct cell cell = sextant_cell(cases[i].colors, DEPTH_24BIT, RGB_NONE);
        assert_memory_equal(&cell, &cases[i].cell, sizeof cell);
    }
}

TEST(looks_are_cycled_from_finest_to_plainest_among_those_available)
{
    unsigned available = look_bit(LOOK_KITTY) | look_bit(LOOK_SEXTANT) | look_bit(LOOK_ASCII);
    assert_int_equal(look_next(LOOK_KITTY, available), LOOK_SEXTANT);
    assert_int_equal(look_next(LOOK_UNICODE, available), LOOK_ASCII);
    assert_int_equal(look_next(LOOK_ASCII, available), LOOK_KITTY);
    assert_int_equal(look_next(LOOK_ASCII, look_bit(LOOK_ASCII)), LOOK_ASCII);
}

static void scribble(struct scene *scene, struct random *random, bool may_underline)
{
    static const char *const WORDS[] = {"a", "    ", "xxxxxxxxxx", "日本", "é \033[1m"};
    static const char *const MARKED[] = {"e", "e\u0301", "e\u0323\u0302", " \u0301"};
    for (int count = random_between(random, 0, 25); count > 0; count--) {
        rgb colors[2];
        for (int i = 0; i < 2; i++)
            colors[i] =
                random_one_in(random, 5) ? RGB_NONE : (rgb)random_between(random, 0, 0xffffff);
        int x = random_between(random, -3, COLUMNS);
        int y = random_between(random, -2, 2 * ROWS);
        struct style style = {colors[0], colors[1], random_one_in(random, 4)};
        style.reverse = random_one_in(random, 6);
        style.underline = may_underline && random_one_in(random, 5);
        int size = random_between(random, 0, COLUMNS);
        if (random_one_in(random, 2))
            scene_fill(scene, LAYER_SPRITES, (struct rect){x, y, size, 1 + size % 5}, colors[0]);
        else if (x < COLUMNS - 1 && random_one_in(random, 4)) /* libvterm wraps a mark after that */
            scene_text(scene, LAYER_SPRITES, x, y / 2, style, "%s", MARKED[size % 4]);
        else
            scene_text(scene, LAYER_SPRITES, x, y / 2, style, "%s", WORDS[size % 5]);
    }
}

static pen pen_of(VTermColor color)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&color) || VTERM_COLOR_IS_DEFAULT_BG(&color))
        return PEN_DEFAULT;
    return VTERM_COLOR_IS_INDEXED(&color)
               ? color.indexed.idx
               : (pen)rgb_of(color.rgb.red, color.rgb.green, color.rgb.blue);
}

static void assert_has_marks(const VTermScreenCell *seen, const char *marks)
{
    for (int i = 1; seen->chars[i - 1]; i++)
        assert_int_equal(seen->chars[i], *marks ? text_next(&marks) : 0);
    assert_string_equal(marks, "");
}

static void assert_shows(const struct pty_screen *screen, const struct grid *grid)
{
    const struct cell *cells = grid->cells;
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        VTermScreenCell seen = pty_screen_cell(screen, i % COLUMNS, i / COLUMNS);
        if (cells[i].code == LETTER_TAIL)
            continue;
        if (seen.chars[0] && seen.chars[0] == sextant_inverse(cells[i].code)) {
            assert_int_equal(pen_of(seen.fg), cells[i].paper);
            assert_int_equal(pen_of(seen.bg), cells[i].ink);
            assert_true(cells[i].paper != PEN_DEFAULT && !seen.attrs.reverse);
            continue;
        }
        assert_int_equal(seen.chars[0] ? seen.chars[0] : ' ', cells[i].code);
        assert_has_marks(&seen, grid_marks(grid, &cells[i]));
        assert_int_equal(pen_of(seen.bg), cells[i].paper);
        assert_int_equal(seen.attrs.reverse, !!(cells[i].flags & LETTER_REVERSE));
        assert_int_equal(seen.attrs.underline, !!(cells[i].flags & LETTER_UNDERLINE));
        if (cells[i].code != ' ' || seen.attrs.underline) {
            assert_int_equal(pen_of(seen.fg), cells[i].ink);
            assert_int_equal(seen.attrs.bold, !!(cells[i].flags & LETTER_BOLD));
        }
    }
}

/* With 8 colours this runs out of pairs again and again. */
TEST(a_terminal_shows_exactly_the_grid_after_any_run_of_frames)
{
    static const struct display_mode MODES[] = {
        {LOOK_UNICODE, DEPTH_24BIT},
        {LOOK_UNICODE, DEPTH_256, .term = "xterm-256color"},
        {LOOK_UNICODE, DEPTH_256, .term = "tmux-256color"},
        {LOOK_UNICODE, DEPTH_256, .term = "never-heard-of"},
        {LOOK_UNICODE, DEPTH_8, .term = "screen"},
        {LOOK_SEXTANT, DEPTH_24BIT},
        {LOOK_SEXTANT, DEPTH_256, .term = "tmux-256color"},
        {LOOK_SEXTANT, DEPTH_8, .term = "screen"},
        {LOOK_ASCII, DEPTH_8, .term = "linux"},
        {LOOK_ASCII, DEPTH_NONE, .term = "vt100"},
    };
    struct random random = {7};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        struct rig rig = set_up(MODES[i].look, MODES[i].depth, MODES[i].term, RGB_NONE);
        struct pty_screen screen;
        pty_screen_init(&screen, COLUMNS, ROWS, (struct pty_features){.silent = true});
        for (int frame = 0; frame < 150; frame++) {
            /* The Linux console cannot underline in colour. */
            scribble(&rig.scene, &random, !MODES[i].term || strcmp(MODES[i].term, "linux") != 0);
            draw(&rig);
            for (size_t at = 0; MODES[i].look == LOOK_ASCII && at < rig.out.size; at++)
                assert_in_range((unsigned char)rig.out.bytes[at], 1, 0x7e);
            pty_screen_write(&screen, rig.out.bytes, rig.out.size);
            assert_shows(&screen, display_grid(rig.display));
        }
        pty_screen_free(&screen);
        take_down(&rig);
    }
}

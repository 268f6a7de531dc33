/* Real xterm, as a VT340 under Xvfb, shows the rasteriser's picture. */
#include <poll.h>
#include <stdlib.h>

#include "support/game_fixture.h"
#include "support/test.h"
#include "support/x_server.h"
#include "ttycade/core/clock.h"
#include "ttycade/render/raster.h"

#define PATIENCE_US (50 * SECOND)

enum { POLL_MS = 200, CHANNEL_TOLERANCE = 3 /* sixel has 101 levels */ };

/* A cell whose height is not whole sixels, and whose borders cut through dots. */
static const struct display_mode MODE = {.look = LOOK_SIXEL,
                                         .depth = DEPTH_256,
                                         .columns = 90,
                                         .rows = 30,
                                         .cell_width = 9,
                                         .cell_height = 15};

static bool is_near(const unsigned char shown[3], rgb wanted)
{
    return abs(shown[0] - rgb_red(wanted)) <= CHANNEL_TOLERANCE &&
           abs(shown[1] - rgb_green(wanted)) <= CHANNEL_TOLERANCE &&
           abs(shown[2] - rgb_blue(wanted)) <= CHANNEL_TOLERANCE;
}

static int count_wrong_pixels(const struct canvas *canvas)
{
    int width = MODE.columns * MODE.cell_width;
    int height = canvas->stage.rows * MODE.cell_height;
    struct outcome shot = run("import -display :$(cat display) -silent -window root "
                              "-crop %dx%d+0+0 -depth 8 rgb:- >shot && wc -c <shot",
                              width, height);
    if (strtol(shot.out, NULL, 10) != width * height * 3)
        return width * height;

    const unsigned char *shown = (const unsigned char *)read_text("shot");
    struct picture picture = {0};
    int wrong = 0;
    for (int row = 0; row < canvas->stage.rows; row++) {
        raster_canvas(canvas, (struct rect){0, row, MODE.columns, 1}, MODE.background, &picture);
        for (int i = 0; i < picture.width * picture.height; i++, shown += 3)
            wrong += !is_near(shown, picture.palette[picture.pixels[i]]);
    }
    picture_free(&picture);
    return wrong;
}

/* Takes screenshots until one is right, so a slow machine only makes the test slow. With -wf the
 * program starts after xterm has first painted its window. If that paint came later it would wipe
 * the picture, of which xterm remembers only 16 images. */
static int wrong_pixels_in_xterm(const char *program, const struct canvas *canvas)
{
    struct buffer command = {0};
    buffer_format(&command,
                  "exec xterm -display :$(cat display) -ti vt340 -fn 9x15 -b 0 -bw 0 -bg black "
                  "-geometry %dx%d+0+0 -wf -e %s",
                  MODE.columns, MODE.rows, program);
    pid_t server = x_server_start(820, 460);
    pid_t xterm = background_start(command.bytes);
    int64_t deadline_us = clock_now_us() + PATIENCE_US;
    int wrong = 0;
    do {
        poll(NULL, 0, POLL_MS);
        wrong = count_wrong_pixels(canvas);
    } while (wrong > 0 && clock_now_us() < deadline_us);
    background_stop(xterm);
    background_stop(server);
    buffer_free(&command);
    return wrong;
}

static void need_x_programs(void)
{
    skip_without("Xvfb");
    skip_without("xterm");
    skip_without("import");
}

TEST(three_seconds_of_sea_battle_neither_scroll_nor_leave_trails)
{
    need_x_programs();
    struct game_fixture fixture = game_fixture_start("seabattle", true, &MODE);
    struct buffer stream = {0};
    buffer_add_text(&stream, "\033[?25l");
    for (int frame = 0; frame < 3 * GAME_FIXTURE_FPS; frame++) {
        const struct buffer *bytes = game_fixture_frame(&fixture);
        buffer_add(&stream, bytes->bytes, bytes->size);
    }
    write_text("stream", stream.bytes);
    assert_int_equal(
        wrong_pixels_in_xterm("sh -c 'cat stream; exec cat'", display_canvas(fixture.display)), 0);
    buffer_free(&stream);
    game_fixture_end(&fixture);
}

TEST(the_program_finds_sixel_and_the_cell_size_by_itself)
{
    need_x_programs();
    struct game_fixture fixture = game_fixture_start("blocks", false, &MODE);
    for (int frame = 0; frame < 3 * GAME_FIXTURE_FPS; frame++)
        game_fixture_frame(&fixture);
    assert_int_equal(
        wrong_pixels_in_xterm("ttycade blocks --seed 1", display_canvas(fixture.display)), 0);
    game_fixture_end(&fixture);
}

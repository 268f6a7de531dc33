/* The kitty look: its bytes beside sixel's and through tmux, and what the terminal holds through a
 * day. */
#include "build_config.h"
#include "sections.h"
#include "support/test.h"

#if HAVE_PNG && HAVE_SIXEL

#include "app/activities/saver.h"
#include "report.h"
#include "support/game_fixture.h"
#include "support/kitty_screen.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"
#include "ttycade/render/kitty.h"
#include "ttycade/render/png.h"
#include "usage.h"

static const struct run {
    const char *subject, *game;
    int columns, rows, seconds;
    bool has_targets;
} RUNS[] = {
    {"Kitty sea battle, 80x24", "seabattle", 80, 24, 120, true},
    {"Kitty sea battle, 192x54", "seabattle", 192, 54, 120, true},
    {"Kitty rain, 80x24", "rain", 80, 24, 30},
    {"Kitty blocks, 80x24", "blocks", 80, 24, 30},
    {"Kitty launcher, 80x24", NULL, 80, 24, 15},
};

static struct display_mode mode_of(enum look look, int columns, int rows)
{
    return (struct display_mode){look,
                                 DEPTH_24BIT,
                                 columns,
                                 rows,
                                 .synchronized = true,
                                 USUAL_CELL_WIDTH,
                                 USUAL_CELL_HEIGHT};
}

/* With the bot playing, on a virtual clock, so that both looks show the very same frames. */
static double kilobytes_a_second(const struct run *run, enum look look)
{
    struct display_mode mode = mode_of(look, run->columns, run->rows);
    struct game_fixture fixture = game_fixture_start(run->game, run->game != NULL, &mode);
    game_fixture_frame(&fixture);
    size_t bytes = 0;
    for (int frame = 0; frame < run->seconds * GAME_FIXTURE_FPS; frame++)
        bytes += game_fixture_frame(&fixture)->size;
    game_fixture_end(&fixture);
    return (double)bytes / 1e3 / run->seconds;
}

static void measure_bytes(const struct run *run)
{
    double kitty = kilobytes_a_second(run, LOOK_KITTY);
    if (run->has_targets)
        report((struct figure){run->subject, "output", kitty, "kB/s", AT_MOST, 25});
    report((struct figure){run->subject, "output", kitty, "kB/s",
                           run->has_targets ? RATIO_AT_MOST : NO_TARGET, 1.0 / 3, "sixel",
                           kilobytes_a_second(run, LOOK_SIXEL)});
}

/* The real program: its loading screen, a second of the title, and the first second of play. */
static void measure_start(void)
{
    struct pty *pty = pty_start((struct pty_options){80, 24, .features.kitty_graphics = true},
                                "exec ttycade seabattle --seed 1 --graphics kitty");
    pty_run_for(pty, SECOND);
    pty_tap(pty, "Enter");
    pty_run_for(pty, SECOND);
    assert_contains(pty->output.bytes, "\033_Ga=p");
    report((struct figure){RUNS->subject, "before play", (double)pty->output.size / 1e3, "kB",
                           AT_MOST, 150});
    pty_close(pty);
}

/* What the terminal receives, with all that tmux adds. */
static void measure_tmux(const char *subject, const char *arguments)
{
    static const struct pty_options WITH_STATUS_LINE = {80, 25, .features.kitty_graphics = true};
    static const struct pty_options ALONE = {80, 24,
                                             .features = {.kitty = true, .kitty_graphics = true}};
    write_text("tmux.conf", "set -g allow-passthrough on\n");
    struct cost alone =
        cost_of(pty_start(ALONE, "exec ttycade %s", arguments), 2 * SECOND, 20 * SECOND);
    struct cost in_tmux = cost_of(pty_start(WITH_STATUS_LINE,
                                            "exec tmux -S ./socket -f tmux.conf new-session "
                                            "ttycade %s ';' set destroy-unattached on",
                                            arguments),
                                  2 * SECOND, 20 * SECOND);
    report((struct figure){subject, "output", in_tmux.kilobytes, "kB/s", RATIO_AT_MOST, 1.5,
                           "no tmux", alone.kilobytes});
    report((struct figure){subject, "frames", in_tmux.frames, "/s", RATIO_AT_LEAST, 0.9, "no tmux",
                           alone.frames});
}

static void write_pack(int sprites)
{
    enum { SIDE = 32, COLORS = 8 };
    uint8_t pixels[SIDE * SIDE];
    struct picture picture = {SIDE, SIDE, pixels, .palette = {RGB_NONE}, .color_count = COLORS};
    struct random random = {1};
    struct buffer file = {0};
    struct error error;
    run("mkdir pack");
    for (int sprite = 0; sprite < sprites; sprite++) {
        for (int i = 1; i < COLORS; i++)
            picture.palette[i] = (rgb)random_between(&random, 0, 0xffffff);
        for (int i = 0; i < SIDE * SIDE; i++)
            pixels[i] = (uint8_t)random_between(&random, 0, COLORS - 1);
        char path[32];
        snprintf(path, sizeof path, "pack/sprite-%d.png", sprite);
        buffer_clear(&file);
        assert_true(picture_to_png(&picture, &file, &error) &&
                    file_write(path, file.bytes, file.size, &error));
    }
    buffer_free(&file);
}

/* The rain runs the whole day, and is drawn twice a minute for a model of the terminal. */
static void measure_day(void)
{
    enum { SPRITES = 2000, FRAMES = 24 * 60 * 2, ON_SCREEN_MB = 20, ON_SCREEN_IMAGES = 500 };
    write_pack(SPRITES);
    struct display_mode mode = mode_of(LOOK_KITTY, 192, 54);
    mode.synchronized = false;
    struct game_fixture saver = game_fixture_new(&mode);
    virtual_set(saver.host, "art", "pack");
    virtual_start(saver.host,
                  saver_start(&saver.host->settings, game_find("rain", &(struct error){0})));
    struct kitty_screen screen = {.mode = mode};
    int64_t most_bytes = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        virtual_wait(saver.host, 30 * SECOND);
        kitty_screen_read(&screen, game_fixture_frame(&saver));
        most_bytes = max_int64(most_bytes, (int64_t)screen.image_bytes);
    }
    assert_kitty_screen_shows(&screen, &saver.host->host.scene);

    const char *subject = "Kitty saver, a day of 2,000 sprites";
    report((struct figure){subject, "most held", (double)most_bytes / 1e6, "MB", AT_MOST,
                           KITTY_MAX_HIDDEN_BYTES / 1e6 + ON_SCREEN_MB});
    report((struct figure){subject, "image ids", (double)screen.id_count - 1, "ids", AT_MOST,
                           KITTY_MAX_HIDDEN_IMAGES + ON_SCREEN_IMAGES, "sent",
                           screen.upload_count});
    kitty_screen_free(&screen);
    game_fixture_end(&saver);
}

void bench_kitty(UNUSED void **state)
{
    for (size_t i = 0; i < COUNT_OF(RUNS); i++)
        measure_bytes(&RUNS[i]);
    measure_start();
    measure_day();
    skip_without("tmux");
    measure_tmux("Kitty sea battle in tmux", "seabattle --seed 1 --bot");
    measure_tmux("Kitty saver in tmux", "saver --seed 1");
    measure_tmux("Kitty aquarium in tmux", "saver aquarium --seed 1");
}

#else

void bench_kitty(UNUSED void **state)
{
    print_message("this build lacks libpng or libsixel\n");
    skip();
}

#endif

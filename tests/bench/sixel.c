/* Sea battle in sixel at 800x480, beside encoding each of its frames whole. */
#include "build_config.h"
#include "sections.h"
#include "support/test.h"

#if HAVE_SIXEL

#include <sixel.h>

#include "report.h"
#include "support/game_fixture.h"
#include "ttycade/render/raster.h"
#include "usage.h"

/* Sixel leaves the last row spare, so 480 pixels take 25 rows. */
enum { COLUMNS = 80, ROWS = 25, CELL_WIDTH = 10, CELL_HEIGHT = 20 };
enum { FPS = 30, SECONDS = 15, SAMPLES_A_SECOND = 6 };

static int count_bytes(UNUSED char *bytes, int size, void *total)
{
    *(double *)total += size;
    return size;
}

/* libsixel gets the exact palette, so it spends nothing on choosing colours or on dithering. */
static void encode(const struct picture *picture, int policy, double weight, struct cost *cost)
{
    unsigned char palette[3 * PICTURE_MAX_COLORS];
    for (int i = 0; i < 3 * picture->color_count; i++)
        palette[i] = (unsigned char)(picture->palette[i / 3] >> 8 * (2 - i % 3));
    double bytes = 0;
    double before_ms = cpu_ms_now();
    sixel_dither_t *dither = NULL;
    sixel_output_t *output = NULL;
    assert_int_equal(sixel_dither_new(&dither, picture->color_count, NULL), SIXEL_OK);
    assert_int_equal(sixel_output_new(&output, count_bytes, &bytes, NULL), SIXEL_OK);
    sixel_dither_set_palette(dither, palette);
    sixel_dither_set_pixelformat(dither, SIXEL_PIXELFORMAT_PAL8);
    sixel_output_set_encode_policy(output, policy);
    assert_int_equal(
        sixel_encode(picture->pixels, picture->width, picture->height, 1, dither, output),
        SIXEL_OK);
    sixel_output_unref(output);
    sixel_dither_unref(dither);
    cost->cpu_ms += (cpu_ms_now() - before_ms) * weight;
    cost->kilobytes += bytes / 1e3 * weight;
}

/* With libsixel's usual encoding, and with its smallest. */
static void encode_whole_frames(struct cost *usual, struct cost *packed)
{
    struct display_mode mode = {
        LOOK_SIXEL, DEPTH_24BIT, COLUMNS, ROWS, .cell_width = CELL_WIDTH, CELL_HEIGHT,
    };
    struct game_fixture battle = game_fixture_start("seabattle", true, &mode);
    struct picture picture = {0};
    double weight = (double)FPS / (SECONDS * SAMPLES_A_SECOND);
    game_fixture_jump(&battle, 0);
    for (int i = 0; i < SECONDS * SAMPLES_A_SECOND; i++) {
        game_fixture_jump(&battle, SECOND / SAMPLES_A_SECOND);
        raster_canvas(display_canvas(battle.display), (struct rect){0, 0, COLUMNS, ROWS - 1}, 0,
                      &picture);
        encode(&picture, SIXEL_ENCODEPOLICY_AUTO, weight, usual);
        encode(&picture, SIXEL_ENCODEPOLICY_SIZE, weight, packed);
    }
    picture_free(&picture);
    game_fixture_end(&battle);
}

void bench_sixel(UNUSED void **state)
{
    struct pty *pty = pty_start((struct pty_options){COLUMNS, ROWS, .features.sixel = true},
                                "exec ttycade seabattle --bot --seed 1 --graphics sixel");
    PTY_WAIT_UNTIL(pty, pty->screen.images > 0);
    struct cost ours = cost_of(pty, SECOND / 2, SECONDS * SECOND);
    struct cost usual = {0};
    struct cost packed = {0};
    encode_whole_frames(&usual, &packed);

    const char *subject = "Sixel sea battle";
    report((struct figure){subject, "output", ours.kilobytes, "kB/s", AT_MOST, 200});
    report((struct figure){subject, "output", ours.kilobytes, "kB/s", RATIO_AT_MOST, 0.1,
                           "whole frames", usual.kilobytes});
    report((struct figure){subject, "output", ours.kilobytes, "kB/s", RATIO_AT_MOST, 0.1,
                           "whole, packed", packed.kilobytes});
    report((struct figure){subject, "CPU", ours.cpu_ms, "ms/s", RATIO_AT_MOST, 0.25, "whole frames",
                           usual.cpu_ms});
    report((struct figure){subject, "peak resident", ours.peak_mb, "MB", AT_MOST, 24});
}

#else

void bench_sixel(UNUSED void **state)
{
    print_message("this build lacks libsixel\n");
    skip();
}

#endif

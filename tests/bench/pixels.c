/* Sea battle in sixel at 800x480, beside encoding each of its frames whole. */
#include "rehearsal.h"
#include "report.h"
#include "sections.h"
#include "ttycade/render/raster.h"
#include "ttycade/render/sixel.h"
#include "usage.h"

/* Sixel leaves the last row spare, so 480 pixels take 25 rows. */
enum { COLUMNS = 80, ROWS = 25, CELL_WIDTH = 10, CELL_HEIGHT = 20 };
enum { FPS = 30, SECONDS = 15, SAMPLES_A_SECOND = 6 };

/* The peer gets libsixel at its quickest, with a ready palette and no dithering, and is charged for
 * nothing but the encoding. */
static struct cost whole_frames(void)
{
    struct display_mode mode = {LOOK_SIXEL,
                                DEPTH_24BIT,
                                COLUMNS,
                                ROWS,
                                .cell_width = CELL_WIDTH,
                                CELL_HEIGHT,
                                .max_image_width = 1000,
                                1000};
    struct rehearsal battle;
    struct picture picture = {0};
    struct buffer out = {0};
    struct error error;
    struct cost cost = {0};
    double weight = (double)FPS / (SECONDS * SAMPLES_A_SECOND);
    rehearsal_start(&battle, "seabattle", true, &mode, NULL);
    for (int i = 0; i < SECONDS * SAMPLES_A_SECOND; i++) {
        rehearsal_step(&battle, SECOND / SAMPLES_A_SECOND);
        raster_canvas(display_canvas(battle.display), (struct rect){0, 0, COLUMNS, ROWS - 1}, 0,
                      &picture);
        buffer_clear(&out);
        double before_ms = cpu_ms_now();
        assert_true(sixel_encode_picture(&picture, &out, &error));
        cost.cpu_ms += (cpu_ms_now() - before_ms) * weight;
        cost.kilobytes += (double)out.size / 1e3 * weight;
    }
    picture_free(&picture);
    buffer_free(&out);
    rehearsal_end(&battle);
    return cost;
}

void bench_sixel(__attribute__((unused)) void **state)
{
    struct error error;
    if (!sixel_available(&error)) {
        print_message("%s\n", error.message);
        skip();
    }
    struct pty *pty = pty_start((struct pty_options){COLUMNS, ROWS, .features.sixel = true},
                                "exec ttycade seabattle --bot --seed 1 --graphics sixel");
    PTY_WAIT_UNTIL(pty, pty->screen.images > 0);
    struct cost ours = cost_of(pty, SECOND / 2, SECONDS * SECOND);
    struct cost peer = whole_frames();
    const char *subject = "Sixel sea battle";
    report((struct figure){subject, "output", ours.kilobytes, "kB/s", AT_MOST, 200});
    report((struct figure){subject, "output", ours.kilobytes, "kB/s", RATIO_AT_MOST, 0.1,
                           "whole frames", peer.kilobytes});
    report((struct figure){subject, "CPU", ours.cpu_ms, "ms/s", RATIO_AT_MOST, 0.25, "whole frames",
                           peer.cpu_ms});
    report((struct figure){subject, "peak resident", ours.peak_mb, "MB", AT_MOST, 24});
}

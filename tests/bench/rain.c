/* How the rain's cost grows with its window, and its memory with time. */
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "bench_host.h"
#include "games/rain/house.h"
#include "report.h"
#include "sections.h"
#include "support/test.h"
#include "ttycade/core/memory.h"

enum { FRAMES = 1800 };

#define FRAME_US (SECOND / 30)
#define HOUR (3600 * SECOND)

/* For each changed cell. */
struct unit_cost {
    double bytes, cpu_us;
    size_t creatures;
};

static struct display_mode window(int columns, int rows)
{
    return (struct display_mode){LOOK_UNICODE, DEPTH_256,        columns,
                                 rows,         "xterm-256color", RGB_NONE};
}

/* Brings the copy up to date. */
static int count_changes(const struct grid *grid, struct cell *copy)
{
    int changes = 0;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        changes += memcmp(&copy[i], &grid->cells[i], sizeof *copy) != 0;
        copy[i] = grid->cells[i];
    }
    return changes;
}

static struct unit_cost full_house(struct display_mode mode, const char *slot)
{
    struct bench_host rain;
    bench_host_start(&rain, "rain", false, &mode, slot);
    bench_host_step(&rain, HOUR / 4);
    struct cell *copy = memory_new((size_t)mode.columns * (size_t)mode.rows, sizeof *copy);
    count_changes(display_grid(rain.display), copy);

    double changes = 0;
    double bytes = 0;
    double cpu_ms = 0;
    for (int i = 0; i < FRAMES; i++) {
        double before_ms = cpu_ms_now();
        bench_host_step(&rain, FRAME_US);
        cpu_ms += cpu_ms_now() - before_ms;
        bytes += (double)rain.frame.size;
        changes += count_changes(display_grid(rain.display), copy);
    }
    size_t creatures = rain.host->host.scene.layers[LAYER_SPRITES].count;
    free(copy);
    bench_host_end(&rain);
    return (struct unit_cost){bytes / changes, cpu_ms * 1e3 / changes, creatures};
}

static void compare(const char *subject, struct unit_cost large, struct unit_cost small)
{
    /* Cursor addresses have more digits in a large window, and timings wander. */
    static const double ALLOWANCE = 1.25;
    report((struct figure){subject, "bytes a changed cell", large.bytes, "B", RATIO_AT_MOST,
                           ALLOWANCE, "80x24", small.bytes});
    report((struct figure){subject, "CPU a changed cell", large.cpu_us, "us", RATIO_AT_MOST,
                           ALLOWANCE, "80x24", small.cpu_us});
}

static double heap_kb(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e3;
}

/* The saver's rain, which clears and refills. Every tick is run, with a frame every second.
 * Curses keeps each pair of colours that it meets, so the heap grows until all have been met. */
static void measure_day(void)
{
    struct bench_host rain;
    struct display_mode mode = window(80, 24);
    double before_kb = heap_kb();
    bench_host_start(&rain, "rain", true, &mode, NULL);
    while (rain.now_us < HOUR)
        bench_host_step(&rain, SECOND);
    double first_kb = heap_kb() - before_kb;
    while (rain.now_us < 12 * HOUR)
        bench_host_step(&rain, SECOND);
    double noon_kb = heap_kb() - before_kb;
    while (rain.now_us < 24 * HOUR)
        bench_host_step(&rain, SECOND);
    report((struct figure){"Rain", "heap after a simulated day", heap_kb() - before_kb, "kB",
                           NO_TARGET, 0, "after an hour", first_kb});
    report((struct figure){"Rain", "heap after a simulated day", heap_kb() - before_kb, "kB",
                           RATIO_AT_MOST, 1.02, "after 12 hours", noon_kb});
    bench_host_end(&rain);
}

void bench_rain(__attribute__((unused)) void **state)
{
    /* The slot is held small, so that a larger window has more creatures, not larger ones. */
    struct unit_cost small = full_house(window(80, 24), NULL);
    compare("Rain at 240x67", full_house(window(240, 67), "12"), small);
    struct unit_cost crowd = full_house(window(480, 156), "12");
    assert_int_equal(crowd.creatures, RAIN_MAX_CREATURES);
    compare("Rain of 1,000", crowd, small);
    measure_day();
}

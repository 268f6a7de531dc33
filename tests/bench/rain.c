/* How the rain's cost grows with its window, its bytes in pixels, and its memory with time. */
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/activities/saver.h"
#include "games/rain/house.h"
#include "report.h"
#include "sections.h"
#include "support/game_fixture.h"
#include "ttycade/core/memory.h"
#include "usage.h"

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
    struct game_fixture rain = game_fixture_new(&mode);
    if (slot)
        virtual_set(rain.host, "slot", slot);
    virtual_play(rain.host, "rain");
    game_fixture_jump(&rain, 0);
    game_fixture_jump(&rain, HOUR / 4);
    struct cell *copy = memory_new((size_t)mode.columns * (size_t)mode.rows, sizeof *copy);
    count_changes(display_grid(rain.display), copy);

    double changes = 0;
    double bytes = 0;
    double cpu_ms = 0;
    for (int i = 0; i < FRAMES; i++) {
        double before_ms = cpu_ms_now();
        game_fixture_jump(&rain, FRAME_US);
        cpu_ms += cpu_ms_now() - before_ms;
        bytes += (double)rain.bytes.size;
        changes += count_changes(display_grid(rain.display), copy);
    }
    size_t creatures = rain.host->host.scene.layers[LAYER_SPRITES].count;
    free(copy);
    game_fixture_end(&rain);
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
#ifdef __GLIBC__
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e3;
#else
    print_message("only glibc tells the heap's size\n");
    skip();
    return 0;
#endif
}

static struct game_fixture start_saver(struct display_mode mode)
{
    struct game_fixture saver = game_fixture_new(&mode);
    virtual_start(saver.host,
                  saver_start(&saver.host->settings, game_find("rain", &(struct error){0})));
    return saver;
}

/* Every tick is run, with a frame every other second. */
static double heap_kb_at(struct game_fixture *saver, int64_t time_us)
{
    while (saver->host->host.environment.now_us < time_us) {
        virtual_wait(saver->host, 2 * SECOND);
        game_fixture_frame(saver);
    }
    return heap_kb();
}

/* Curses keeps each pair of colours that it meets, so the heap grows until all have been met. */
static void measure_day(void)
{
    double before_kb = heap_kb();
    struct game_fixture saver = start_saver(window(80, 24));
    double first_kb = heap_kb_at(&saver, HOUR) - before_kb;
    double noon_kb = heap_kb_at(&saver, 12 * HOUR) - before_kb;
    double last_kb = heap_kb_at(&saver, 24 * HOUR) - before_kb;
    report((struct figure){"Downpour", "heap after a simulated day", last_kb, "kB", NO_TARGET, 0,
                           "after an hour", first_kb});
    report((struct figure){"Downpour", "heap after a simulated day", last_kb, "kB", RATIO_AT_MOST,
                           1.02, "after 12 hours", noon_kb});
    game_fixture_end(&saver);
}

/* Over two minutes, which hold a few showers and several steps of the day. */
static double downpour_kilobytes_a_second(enum look look)
{
    enum { SECONDS = 120 };
    struct game_fixture saver = start_saver((struct display_mode){
        look, DEPTH_24BIT, 80, 24, .synchronized = true, USUAL_CELL_WIDTH, USUAL_CELL_HEIGHT});
    size_t bytes = 0;
    for (int frame = 0; frame < SECONDS * GAME_FIXTURE_FPS; frame++)
        bytes += game_fixture_frame(&saver)->size;
    game_fixture_end(&saver);
    return (double)bytes / 1e3 / SECONDS;
}

void bench_rain(UNUSED void **state)
{
    /* The slot is held small, so that a larger window has more creatures, not larger ones. */
    struct unit_cost small = full_house(window(80, 24), NULL);
    compare("Rain at 240x67", full_house(window(240, 67), "12"), small);
    struct unit_cost crowd = full_house(window(480, 156), "12");
    assert_int_equal(crowd.creatures, RAIN_MAX_CREATURES);
    compare("Rain of 1,000", crowd, small);
    report((struct figure){"Kitty downpour, 80x24", "output",
                           downpour_kilobytes_a_second(LOOK_KITTY), "kB/s", NO_TARGET, 0, "sixel",
                           downpour_kilobytes_a_second(LOOK_SIXEL)});
    measure_day();
}

/* What runs for hours, as it is run: at 240x67 in 24-bit colour, beside cmatrix in that window. */
#include "report.h"
#include "sections.h"
#include "ttycade/core/memory.h"
#include "usage.h"

#define WARM_UP_US (5 * SECOND)
#define DURATION_US (20 * SECOND)

static const struct {
    const char *name, *command;
} PROGRAMS[] = {
    {"Saver, half blocks", "ttycade saver --seed 1 --graphics unicode"},
    {"Saver, sextants", "ttycade saver --seed 1 --graphics sextant"},
    {"Saver, kitty", "ttycade saver --seed 1 --graphics kitty"},
    {"Aquarium, half blocks", "ttycade saver aquarium --seed 1 --graphics unicode"},
    {"Aquarium, sextants", "ttycade saver aquarium --seed 1 --graphics sextant"},
    {"Aquarium, kitty", "ttycade saver aquarium --seed 1 --graphics kitty"},
    {"Arcade, sextants", "ttycade seabattle --seed 1 --mode arcade --bot --graphics sextant"},
};

static struct cost cost_in(int columns, int rows, const char *command)
{
    struct pty_options window = {
        columns, rows, .features = {.kitty = true, .direct_color = true, .kitty_graphics = true}};
    return cost_of(pty_start(window, "exec %s", command), WARM_UP_US, DURATION_US);
}

static void compare(const char *name, struct cost ours, struct cost peer, double cpu_ratio)
{
    report((struct figure){name, "output", ours.kilobytes, "kB/s", RATIO_AT_MOST, 1, "cmatrix",
                           peer.kilobytes});
    report((struct figure){name, "CPU", ours.cpu_ms, "ms/s", RATIO_AT_MOST, cpu_ratio, "cmatrix",
                           peer.cpu_ms});
    report((struct figure){name, "frames", ours.frames, "/s"});
}

void bench_full_screen(UNUSED void **state)
{
    skip_without("cmatrix");
    struct cost peer = cost_in(240, 67, "cmatrix");
    for (size_t i = 0; i < COUNT_OF(PROGRAMS); i++)
        compare(PROGRAMS[i].name, cost_in(240, 67, PROGRAMS[i].command), peer, 0.5);
    peer = cost_in(80, 24, "cmatrix");
    compare("Saver, kitty, 80x24", cost_in(80, 24, "ttycade saver --seed 1 --graphics kitty"), peer,
            1);
}

/* What a real terminal and its X server spend on showing the saver, and on cmatrix, at 240x67. */
#include <poll.h>
#include <stdio.h>

#include "report.h"
#include "sections.h"
#include "support/x_server.h"
#include "usage.h"

enum { WARM_UP_MS = 8000, SECONDS = 20 };

/* Each is followed by a command to run. */
#define XTERM "xterm -tn xterm-256color -bg black -fa 'DejaVu Sans Mono' -fs 9 -geometry 240x67 -e"
#define KITTY                                                                                      \
    "kitty --config NONE -o font_size=9 -o remember_window_size=no -o initial_window_width=240c "  \
    "-o initial_window_height=67c"

/* Mesa is told to draw nothing. That is a GPU's work, which it would do here on the CPU. */
static double terminal_cpu_ms(const char *terminal, const char *program)
{
    char command[512];
    snprintf(command, sizeof command,
             "DISPLAY=:$(cat display) GALLIUM_NOOP=1 exec %s %s 2>/dev/null", terminal, program);
    pid_t server = x_server_start(2560, 1440);
    pid_t window = background_start(command);
    poll(NULL, 0, WARM_UP_MS);
    double before_ms = usage_so_far(window).cpu_ms + usage_so_far(server).cpu_ms;
    poll(NULL, 0, SECONDS * 1000);
    double after_ms = usage_so_far(window).cpu_ms + usage_so_far(server).cpu_ms;
    background_stop(window);
    background_stop(server);
    return (after_ms - before_ms) / SECONDS;
}

static void compare(const char *name, double ours, double peer)
{
    report((struct figure){name, "the terminal's CPU", ours, "ms/s", .peer = "cmatrix", peer});
}

void bench_terminals(UNUSED void **state)
{
    skip_without("cmatrix");
    skip_without("Xvfb");
    skip_without("xterm");
    compare("Saver in xterm", terminal_cpu_ms(XTERM, "ttycade saver --seed 1"),
            terminal_cpu_ms(XTERM, "cmatrix"));

    skip_without("kitty");
    double peer = terminal_cpu_ms(KITTY, "cmatrix");
    compare("Saver in kitty", terminal_cpu_ms(KITTY, "ttycade saver --seed 1"), peer);
    compare("Saver in kitty, sextants",
            terminal_cpu_ms(KITTY, "ttycade saver --seed 1 --graphics sextant"), peer);
}

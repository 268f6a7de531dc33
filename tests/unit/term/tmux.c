/* When tmux is run, on a virtual clock. A script stands in for it. */
#include "ttycade/term/tmux.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "ttycade/core/clock.h"

/* It reports a pane in copy mode at once, but ends only when the file `busy` has gone. */
static const char SLOW_TMUX[] = "#!/bin/sh\n"
                                "echo \"$@\" >>commands\n"
                                "echo 'pane %7 /dev/pts/3 =on 01 1 00'\n"
                                "while test -e busy; do sleep 0.01; done\n";

static bool has_reported(const struct tmux *tmux)
{
    return !tmux_is_asking(tmux);
}

static bool has_redrawn(UNUSED const struct tmux *tmux)
{
    return strstr(read_text("commands"), "refresh-client");
}

static void update_until(struct tmux *tmux, bool (*is_done)(const struct tmux *), int64_t *now_us)
{
    for (int64_t give_up_us = clock_now_us() + 30 * SECOND; !is_done(tmux); poll(NULL, 0, 10)) {
        assert_true(clock_now_us() < give_up_us);
        *now_us += 10 * MILLISECOND;
        tmux_update(tmux, *now_us);
    }
}

TEST(the_redraw_for_copy_mode_waits_for_a_query_that_is_still_running)
{
    write_text("bin/tmux", SLOW_TMUX);
    run("chmod +x bin/tmux; touch busy");
    setenv("PATH", run("printf %%s \"bin:$PATH\"").out, 1);
    setenv("TMUX", "none", 1);
    int64_t now_us = SECOND;
    struct tmux *tmux = tmux_open(&(struct outer_terminal){&UNKNOWN_TERMINAL}, 0, now_us);
    update_until(tmux, has_reported, &now_us);

    tmux_notice_frame(tmux, TMUX_WISH_IMAGES, true, 1000, now_us);
    tmux_notice_frame(tmux, TMUX_WISH_IMAGES, false, 1000, now_us);
    now_us += SECOND;
    tmux_update(tmux, now_us);
    assert_true(tmux_deadline_us(tmux, now_us) > now_us);
    run("rm busy");
    update_until(tmux, has_redrawn, &now_us);
    tmux_close(tmux);
}

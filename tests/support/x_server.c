/* Forks, and waits for Xvfb to be ready. */
#include "x_server.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"
#include "ttycade/core/clock.h"

#define PATIENCE_US (50 * SECOND)

enum { POLL_MS = 50 };

pid_t background_start(const char *command)
{
    pid_t pid = fork();
    if (pid == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    return pid;
}

void background_stop(pid_t pid)
{
    if (pid > 0 && kill(pid, SIGTERM) == 0)
        waitpid(pid, NULL, 0);
}

pid_t x_server_start(int width, int height)
{
    char command[128];
    snprintf(
        command, sizeof command,
        "exec Xvfb -displayfd 3 -screen 0 %dx%dx24 -nolisten tcp -noreset 3>display 2>/dev/null",
        width, height);
    write_text("display", "");
    pid_t pid = background_start(command);
    int64_t deadline_us = clock_now_us() + PATIENCE_US;
    while (!strchr(read_text("display"), '\n')) {
        if (clock_now_us() > deadline_us) {
            background_stop(pid);
            fail_msg("Xvfb did not start");
        }
        poll(NULL, 0, POLL_MS);
    }
    return pid;
}

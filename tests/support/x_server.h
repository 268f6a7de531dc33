/* An X server with no screen, and programs that run beside a test. */
#pragma once

#include <sys/types.h>

/* Runs a shell command, which begins with `exec`. */
pid_t background_start(const char *command);
void background_stop(pid_t pid);

/* Starts Xvfb in the background, and waits for its number to be in the file `display`. */
pid_t x_server_start(int width, int height);

/* Turns signals into events for a poll loop, and gives the terminal back on a crash. */
#pragma once

#include "modes.h"

/* Returns a descriptor that is readable while there are events, or -1. */
int signals_catch(struct modes *modes);

/* Puts the earlier handlers back. Returns the signal that asked the program to end, or 0. */
int signals_release(void);

/* The TERMINAL_* since last time. */
unsigned signals_take(void);

/* False if SIGTSTP was ignored when we started: then nobody is there to continue us. */
bool signals_may_stop(void);

/* If the terminal is another job's, stops ours and returns true once it is continued, which is
 * a new event. Setting the terminal would stop it too, but would retry for ever, deaf to `kill`.
 */
bool signals_stop_in_background(int tty);

/* Stops our job, and returns when it is continued. */
void signals_stop(void);

/* Turns signals into news for a poll loop, and gives the terminal back on a crash. */
#pragma once

#include "modes.h"

/* Returns a descriptor that is readable while there is news, or -1. */
int signals_catch(struct modes *modes);

/* Puts the earlier handlers back. Returns the signal that asked the program to end, or 0. */
int signals_release(void);

/* The NEWS_* since last time. */
unsigned signals_take(void);

/* False if SIGTSTP was ignored when we started: then nobody is there to continue us. */
bool signals_may_stop(void);

/* Stops our job, and returns when it is continued. */
void signals_stop(void);

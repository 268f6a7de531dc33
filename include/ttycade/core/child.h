/* Other programs, run without a shell and kept away from our terminal. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* As `input` or `output`: /dev/null. */
enum { CHILD_NOWHERE = -1 };

/* Like pipe(), but a child inherits neither end unless it is given one. */
bool child_pipe(int ends[static 2]);

/* Runs `words`, which end with NULL, with these descriptors as its standard input and output. It
 * has a process group of its own, out of reach of Ctrl-C and Ctrl-Z. 0, with errno set, if it
 * cannot be started. */
pid_t child_start(char *const *words, int input, int output);

/* The same, for a program whose standard error is wanted, in `log`, and whose output is not. */
pid_t child_start_logged(char *const *words, int input, int log);

/* Whether a program of this name is in one of PATH's folders. */
bool child_is_installed(const char *name);

/* Kills its process group, and reaps it. `child` is from child_start(), and not 0. */
void child_kill(pid_t child);

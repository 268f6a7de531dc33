/* Other processes, as Linux's /proc shows them. Elsewhere every function here finds nothing. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "ttycade/core/buffer.h"

struct process {
    pid_t pid, parent;
    char name[16];
    dev_t tty; /* its controlling terminal; 0 if it has none */
};

bool process_read(pid_t pid, struct process *process);

/* Fills `found` with the processes that have a terminal and a name beginning with `prefix`, in any
 * letter case. Returns how many. */
int process_find_on_terminals(const char *prefix, struct process *found, int capacity);

/* Appends one variable of the environment that the process started with. False if it has none. */
bool process_variable(pid_t pid, const char *name, struct buffer *value);

/* False unless the process has this terminal open. Sets when it was last read, to a few seconds. */
bool process_has_tty(pid_t pid, dev_t tty, time_t *read_at);

/* A number that changes when the process opens or closes a socket or a terminal. */
uint64_t process_descriptors_hash(pid_t pid);

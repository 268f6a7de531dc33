/* The program that holds every test. */
#include "support/test.h"

#include <stdio.h>

int main(int count, char **arguments)
{
    if (count != 2) {
        fputs("Usage: [ONLY=PATTERN] run FILE, as in: ONLY='ctrl_z*' run pty/leaving\n", stderr);
        return 2;
    }
    return !test_run_file(arguments[1]);
}

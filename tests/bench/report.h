/* The table of results. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

enum bound { NO_TARGET, AT_MOST, AT_LEAST, RATIO_AT_MOST, RATIO_AT_LEAST };

struct figure {
    const char *subject, *quantity;
    double value;
    const char *unit;
    enum bound bound;
    double target;
    const char *peer; /* what it is compared with, or NULL */
    double peer_value;
};

void report(struct figure figure);

/* True if every target was met. */
bool report_print(FILE *out);

/* Sorts the samples. */
double percentile(double *samples, size_t count, int percent);

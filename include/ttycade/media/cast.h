/* Terminal output as an asciicast, version 2. Times are from the start of the clip. */
#pragma once

#include <stdint.h>
#include <stdio.h>

void cast_begin(FILE *stream, int columns, int rows, const char *term);
void cast_output(FILE *stream, int64_t time_us, const char *text);
void cast_marker(FILE *stream, int64_t time_us, const char *label);
void cast_resize(FILE *stream, int64_t time_us, int columns, int rows);

/* 16-bit sound on one channel, as a WAV file. */
#pragma once

#include <stdint.h>
#include <stdio.h>

void wav_begin(FILE *stream, int rate);
void wav_add(FILE *stream, const int16_t *samples, size_t count);

/* Fills in the length. In a pipe it stays "unknown", which players take as "until the end". */
void wav_end(FILE *stream, int rate);

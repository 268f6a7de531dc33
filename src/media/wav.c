/* WAV files: a RIFF header, then little-endian samples. */
#include "ttycade/media/wav.h"

enum { HEADER_SIZE = 44, RIFF_LEAD_SIZE = 8, FORMAT_SIZE = 16, PCM = 1, SAMPLE_SIZE = 2 };

static void put(FILE *stream, uint32_t value, int size)
{
    for (int i = 0; i < size; i++)
        putc((int)(value >> 8 * i & 0xff), stream);
}

static void put_header(FILE *stream, int rate, uint32_t file_size)
{
    fputs("RIFF", stream);
    put(stream, file_size - RIFF_LEAD_SIZE, 4);
    fputs("WAVEfmt ", stream);
    put(stream, FORMAT_SIZE, 4);
    put(stream, PCM, 2);
    put(stream, 1, 2); /* channels */
    put(stream, rate, 4);
    put(stream, rate * SAMPLE_SIZE, 4);
    put(stream, SAMPLE_SIZE, 2);
    put(stream, SAMPLE_SIZE * 8, 2);
    fputs("data", stream);
    put(stream, file_size - HEADER_SIZE, 4);
}

void wav_begin(FILE *stream, int rate)
{
    put_header(stream, rate, INT32_MAX - 1);
}

void wav_add(FILE *stream, const int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++)
        put(stream, (uint16_t)samples[i], SAMPLE_SIZE);
}

void wav_end(FILE *stream, int rate)
{
    long size = ftell(stream);
    if (size >= HEADER_SIZE && fseek(stream, 0, SEEK_SET) == 0)
        put_header(stream, rate, (uint32_t)size);
}

/* Runs the synthesiser in step with a clip, into a RIFF header and little-endian samples. */
#include "soundtrack.h"

#include "ttycade/audio/synth.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

enum { HEADER_SIZE = 44, RIFF_LEAD_SIZE = 8, FORMAT_SIZE = 16, PCM = 1, SAMPLE_SIZE = 2 };

static void put(FILE *stream, uint32_t value, int size)
{
    for (int i = 0; i < size; i++)
        putc((int)(value >> 8 * i & 0xff), stream);
}

static void put_header(FILE *stream, int64_t sample_count)
{
    uint32_t data_size = (uint32_t)sample_count * SAMPLE_SIZE;
    fputs("RIFF", stream);
    put(stream, HEADER_SIZE - RIFF_LEAD_SIZE + data_size, 4);
    fputs("WAVEfmt ", stream);
    put(stream, FORMAT_SIZE, 4);
    put(stream, PCM, 2);
    put(stream, 1, 2); /* channels */
    put(stream, SYNTH_RATE, 4);
    put(stream, SYNTH_RATE * SAMPLE_SIZE, 4);
    put(stream, SAMPLE_SIZE, 2);
    put(stream, SAMPLE_SIZE * 8, 2);
    fputs("data", stream);
    put(stream, data_size, 4);
}

struct soundtrack soundtrack_begin(FILE *stream)
{
    put_header(stream, 0);
    return (struct soundtrack){stream, synth_new()};
}

static void catch_up(struct soundtrack *soundtrack, int64_t time_us)
{
    int16_t samples[1024];
    int64_t due = time_us * SYNTH_RATE / SECOND;
    while (soundtrack->sample_count < due) {
        size_t count = (size_t)min_int64(due - soundtrack->sample_count, COUNT_OF(samples));
        synth_render(soundtrack->synth, samples, count);
        for (size_t i = 0; i < count; i++)
            put(soundtrack->stream, (uint16_t)samples[i], SAMPLE_SIZE);
        soundtrack->sample_count += (int64_t)count;
    }
}

void soundtrack_play(struct soundtrack *soundtrack, unsigned sounds, bool music, int64_t time_us)
{
    if (!soundtrack->stream)
        return;
    catch_up(soundtrack, time_us);
    synth_play(soundtrack->synth, sounds, music);
}

void soundtrack_finish(struct soundtrack *soundtrack, int64_t end_us)
{
    if (!soundtrack->stream)
        return;
    catch_up(soundtrack, end_us);
    if (fseek(soundtrack->stream, 0, SEEK_SET) == 0)
        put_header(soundtrack->stream, soundtrack->sample_count);
    fflush(soundtrack->stream);
}

void soundtrack_free(struct soundtrack *soundtrack)
{
    if (soundtrack->synth)
        synth_free(soundtrack->synth);
    *soundtrack = (struct soundtrack){0};
}

/* Runs the synthesiser in step with a clip, into a RIFF header and little-endian samples. */
#include "soundtrack.h"

#include "ttycade/core/clock.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

enum { HEADER_SIZE = 44, RIFF_LEAD_SIZE = 8, FORMAT_SIZE = 16, PCM = 1, SAMPLE_SIZE = 2 };
enum { FADE_IN_SAMPLES = SYNTH_RATE / 12, FADE_OUT_SAMPLES = SOUNDTRACK_FADE_OUT_SAMPLES };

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

static int16_t *held_sample(struct soundtrack *soundtrack, int64_t number)
{
    return &soundtrack->held[number % FADE_OUT_SAMPLES];
}

static void add_sample(struct soundtrack *soundtrack, int16_t sample)
{
    int16_t *held = held_sample(soundtrack, soundtrack->sample_count);
    if (soundtrack->sample_count >= FADE_OUT_SAMPLES)
        put(soundtrack->stream, (uint16_t)*held, SAMPLE_SIZE);
    int64_t since_cut = soundtrack->sample_count++ - soundtrack->cut_at;
    *held = (int16_t)(sample * min_int64(since_cut, FADE_IN_SAMPLES) / FADE_IN_SAMPLES);
}

static void catch_up(struct soundtrack *soundtrack, int64_t time_us)
{
    int16_t samples[1024];
    int64_t due = time_us * SYNTH_RATE / SECOND;
    while (soundtrack->sample_count < due) {
        size_t count = (size_t)min_int64(due - soundtrack->sample_count, COUNT_OF(samples));
        synth_render(soundtrack->synth, samples, count);
        for (size_t i = 0; i < count; i++)
            add_sample(soundtrack, samples[i]);
    }
}

void soundtrack_play(struct soundtrack *soundtrack, unsigned sounds, enum music music,
                     int64_t time_us)
{
    if (!soundtrack->stream)
        return;
    catch_up(soundtrack, time_us);
    synth_play(soundtrack->synth, sounds, music);
}

void soundtrack_cut(struct soundtrack *soundtrack, int64_t time_us)
{
    if (!soundtrack->stream)
        return;
    catch_up(soundtrack, time_us);
    int64_t count = min_int64(soundtrack->sample_count - soundtrack->cut_at, FADE_OUT_SAMPLES);
    for (int64_t back = 0; back < count; back++) {
        int16_t *held = held_sample(soundtrack, soundtrack->sample_count - 1 - back);
        *held = (int16_t)(*held * back / FADE_OUT_SAMPLES);
    }
    soundtrack->cut_at = soundtrack->sample_count;

    synth_hush(soundtrack->synth);
    for (int16_t unheard[64]; !synth_is_silent(soundtrack->synth);)
        synth_render(soundtrack->synth, unheard, COUNT_OF(unheard));
}

void soundtrack_finish(struct soundtrack *soundtrack, int64_t end_us)
{
    if (!soundtrack->stream)
        return;
    soundtrack_cut(soundtrack, end_us);
    int64_t count = soundtrack->sample_count;
    for (int64_t i = max_int64(0, count - FADE_OUT_SAMPLES); i < count; i++)
        put(soundtrack->stream, (uint16_t)*held_sample(soundtrack, i), SAMPLE_SIZE);
    if (fseek(soundtrack->stream, 0, SEEK_SET) == 0)
        put_header(soundtrack->stream, count);
    fflush(soundtrack->stream);
}

void soundtrack_free(struct soundtrack *soundtrack)
{
    if (soundtrack->synth)
        synth_free(soundtrack->synth);
    *soundtrack = (struct soundtrack){0};
}

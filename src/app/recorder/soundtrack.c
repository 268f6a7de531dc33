/* Runs the synthesiser in step with a clip. */
#include "soundtrack.h"

#include "ttycade/audio/synth.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"
#include "ttycade/media/wav.h"

/* The next WAV output's stream from `*index` on, or NULL. */
static FILE *next_stream(const struct outputs *outputs, size_t *index)
{
    while (*index < outputs->count) {
        const struct output *output = &outputs->list[(*index)++];
        if (output->format == FORMAT_WAV)
            return output->file.stream;
    }
    return NULL;
}

struct soundtrack soundtrack_begin(const struct outputs *outputs)
{
    size_t index = 0;
    for (FILE *stream; (stream = next_stream(outputs, &index));)
        wav_begin(stream, SYNTH_RATE);
    return (struct soundtrack){outputs, outputs_have(outputs, FORMAT_WAV) ? synth_new() : NULL};
}

static void catch_up(struct soundtrack *soundtrack, int64_t time_us)
{
    int16_t samples[1024];
    int64_t due = time_us * SYNTH_RATE / SECOND;
    while (soundtrack->sample_count < due) {
        size_t count = (size_t)min_int64(due - soundtrack->sample_count, COUNT_OF(samples));
        size_t index = 0;
        synth_render(soundtrack->synth, samples, count);
        for (FILE *stream; (stream = next_stream(soundtrack->outputs, &index));)
            wav_add(stream, samples, count);
        soundtrack->sample_count += (int64_t)count;
    }
}

void soundtrack_play(struct soundtrack *soundtrack, unsigned sounds, bool music, int64_t time_us)
{
    if (!soundtrack->synth)
        return;
    catch_up(soundtrack, time_us);
    synth_play(soundtrack->synth, sounds, music);
}

void soundtrack_end(struct soundtrack *soundtrack, int64_t time_us)
{
    if (!soundtrack->synth)
        return;
    size_t index = 0;
    catch_up(soundtrack, time_us);
    for (FILE *stream; (stream = next_stream(soundtrack->outputs, &index));)
        wav_end(stream, SYNTH_RATE);
    synth_free(soundtrack->synth);
    soundtrack->synth = NULL;
}

/* Keeps the synthesiser a little ahead of the clock, or rations the bell. */
#include "ttycade/audio/speaker.h"

#include <stdlib.h>

#include "player.h"
#include "ttycade/audio/synth.h"
#include "ttycade/core/memory.h"

/* The player is kept between these two ahead. More would make sounds late; less, broken. */
#define MOST_LEAD_US (80 * MILLISECOND)
#define LEAST_LEAD_US (40 * MILLISECOND)

#define BELL_INTERVAL_US (500 * MILLISECOND)

/* Players hold samples back until their buffer is full, so silence has to push a sound out. */
enum { TAIL_SAMPLES = SYNTH_RATE / 5 };

/* The synthesiser is as loud as a published video, which would startle in a terminal. */
enum { VOLUME_PERCENT = 50 };

struct speaker {
    enum speaker_kind kind;
    bool muted;

    bool bell_due;
    int64_t next_bell_us;

    struct synth *synth;
    struct player player;
    int64_t start_us, sample_count; /* of the present unbroken stream */
    int tail_left;                  /* in samples; the stream ends when they run out */
};

struct speaker *speaker_open(enum speaker_kind kind, const char *command)
{
    struct speaker *speaker = memory_new(1, sizeof *speaker);
    speaker->kind = kind;
    if (kind == SPEAKER_PCM) {
        speaker->synth = synth_new();
        player_start(&speaker->player, command);
    }
    return speaker;
}

static void send_block(struct speaker *speaker)
{
    int16_t block[PLAYER_BLOCK_SAMPLES];
    synth_render(speaker->synth, block, PLAYER_BLOCK_SAMPLES);
    for (int i = 0; i < PLAYER_BLOCK_SAMPLES; i++)
        block[i] = (int16_t)(block[i] * VOLUME_PERCENT / 100);
    player_write(&speaker->player, block);
    speaker->sample_count += PLAYER_BLOCK_SAMPLES;
}

void speaker_fade_out(struct speaker *speaker)
{
    if (!speaker || speaker->kind != SPEAKER_PCM)
        return;
    synth_hush(speaker->synth);
    while (!synth_is_silent(speaker->synth))
        send_block(speaker);
}

void speaker_close(struct speaker *speaker)
{
    speaker_fade_out(speaker);
    if (speaker && speaker->kind == SPEAKER_PCM) {
        player_stop(&speaker->player);
        synth_free(speaker->synth);
    }
    free(speaker);
}

static int64_t fed_until_us(const struct speaker *speaker)
{
    return speaker->start_us + speaker->sample_count * SECOND / SYNTH_RATE;
}

static void feed_player(struct speaker *speaker, int64_t now_us)
{
    if (!synth_is_silent(speaker->synth))
        speaker->tail_left = TAIL_SAMPLES;

    /* Time that was missed, in silence or suspended, is not made up for. */
    if (fed_until_us(speaker) < now_us) {
        speaker->start_us = now_us;
        speaker->sample_count = 0;
    }
    while (speaker->tail_left > 0 && fed_until_us(speaker) < now_us + MOST_LEAD_US) {
        if (synth_is_silent(speaker->synth))
            speaker->tail_left -= PLAYER_BLOCK_SAMPLES;
        send_block(speaker);
    }
}

static void ration_bell(struct speaker *speaker, unsigned sounds, int64_t now_us)
{
    /* Creatures land all the time, and a bell that never stops says nothing. */
    if (sounds & ~sound_bit(SOUND_LAND) && now_us >= speaker->next_bell_us) {
        speaker->bell_due = true;
        speaker->next_bell_us = now_us + BELL_INTERVAL_US;
    }
}

void speaker_update(struct speaker *speaker, unsigned sounds, enum music music, int64_t now_us)
{
    if (speaker->muted) {
        sounds = 0;
        music = MUSIC_NONE;
    }
    if (speaker->kind == SPEAKER_BELL) {
        ration_bell(speaker, sounds, now_us);
    } else if (speaker->kind == SPEAKER_PCM && player_check(&speaker->player)) {
        synth_play(speaker->synth, sounds, music);
        feed_player(speaker, now_us);
    }
}

int64_t speaker_deadline_us(const struct speaker *speaker)
{
    bool streaming = speaker->player.pid && speaker->tail_left > 0;
    return streaming ? fed_until_us(speaker) - LEAST_LEAD_US : NEVER;
}

bool speaker_take_bell(struct speaker *speaker)
{
    bool due = speaker->bell_due;
    speaker->bell_due = false;
    return due;
}

void speaker_mute(struct speaker *speaker, bool muted)
{
    speaker->muted = muted;
    if (muted)
        speaker_fade_out(speaker);
}

bool speaker_works(const struct speaker *speaker, struct error *error)
{
    if (speaker->kind != SPEAKER_PCM || speaker->player.pid)
        return true;
    *error = speaker->player.problem;
    return false;
}

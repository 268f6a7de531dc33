/* What there is to play: the notes of each sound effect, and of each tune. */
#pragma once

#include "ttycade/core/sound.h"
#include "voice.h"

enum { CHORD_MAX_NOTES = 8, SECTION_BARS = 8 };

/* Notes that are started together. A note without a duration is no note. */
struct chord {
    struct note notes[CHORD_MAX_NOTES];
};

extern const struct chord SOUND_CHORDS[SOUND_COUNT];

enum part { PART_MELODY, PART_HARMONY, PART_BASS, PART_COUNT };

/* A step is an eighth note. In a part it is a note and its octave, "--" to hold the note before, or
 * ".." for a rest. In the drums it is k for the kick, s for the snare, h for the hi-hat, w for the
 * wood block or a dot. */
struct bar {
    const char *parts[PART_COUNT];
    const char *drums;
};

struct tune {
    const struct bar *bars; /* section A, then section B, and so on */
    const char *form;       /* the order of the sections; in lower case, with `other_lead` */
    int bar_steps, step_ms;
    int swing_ms; /* how late every second step is */

    /* An instrument's duration is how long it rings on after the written note. */
    struct note instruments[PART_COUNT], other_lead;
    int drum_percent;
};

/* MUSIC_NONE has none. */
extern const struct tune TUNES[MUSIC_COUNT];

/* How many steps there are before it starts again. */
int tune_length(const struct tune *tune);

/* What starts on one of them. */
struct chord tune_chord(const struct tune *tune, int step);

/* What there is to play: the notes of each sound, and of the tune. */
#pragma once

#include "ttycade/core/sound.h"
#include "voice.h"

enum { CHORD_MAX_NOTES = 8 };

/* Notes that are started together. A note without a duration is no note. */
struct chord {
    struct note notes[CHORD_MAX_NOTES];
};

extern const struct chord SOUND_CHORDS[SOUND_COUNT];

enum { TUNE_STEPS = 128, TUNE_STEP_MS = 240 };

/* What starts on one of the tune's eighth notes. */
struct chord tune_chord(int step);

/* The sound effects. Those with a pitch are in C major, like the tune. */
#include "music.h"

/* wave, pitch, slide, delay, duration, volume, sustained */
const struct chord SOUND_CHORDS[SOUND_COUNT] = {
    /* A crack, a thump and a long rumble. */
    [SOUND_EXPLOSION] = {{
        {WAVE_NOISE, 112, -24, 0, 260, 28},
        {WAVE_ROUND, 48, -22, 0, 420, 30},
        {WAVE_NOISE, 88, -30, 20, 1100, 42},
        {WAVE_NOISE, 70, -14, 220, 900, 26},
    }},
    /* A plop, spray, and two bubbles. */
    [SOUND_SPLASH] = {{
        {WAVE_ROUND, 64, -14, 0, 90, 24},
        {WAVE_NOISE, 122, -14, 20, 340, 18},
        {WAVE_ROUND, 72, 9, 150, 70, 10},
        {WAVE_ROUND, 77, 9, 240, 60, 6},
    }},
    [SOUND_POP] = {{
        {WAVE_ROUND, 67, 17, 0, 90, 36},
        {WAVE_NOISE, 118, 0, 0, 20, 10},
    }},
    [SOUND_BIG_POP] = {{
        {WAVE_ROUND, 55, 19, 0, 140, 36},
        {WAVE_NOISE, 114, -12, 0, 120, 14},
        {WAVE_PULSE, 79, 0, 60, 140, 18},
        {WAVE_PULSE, 84, 0, 120, 140, 18},
        {WAVE_PULSE, 88, 0, 180, 140, 18},
        {WAVE_PULSE, 91, 0, 240, 320, 18},
    }},
    /* Quiet, because in the rain it comes without pause. */
    [SOUND_LAND] = {{
        {WAVE_ROUND, 57, -12, 0, 60, 10},
    }},
    [SOUND_WIN] = {{
        {WAVE_PULSE, 72, 0, 0, 110, 22, true},
        {WAVE_PULSE, 76, 0, 110, 110, 22, true},
        {WAVE_PULSE, 79, 0, 220, 110, 22, true},
        {WAVE_PULSE, 84, 0, 330, 200, 22, true},
        {WAVE_PULSE, 81, 0, 550, 110, 22, true},
        {WAVE_PULSE, 84, 0, 660, 800, 24},
        {WAVE_SQUARE, 76, 0, 660, 800, 10},
        {WAVE_TRIANGLE, 48, 0, 660, 800, 26},
    }},
    [SOUND_LOSE] = {{
        {WAVE_SQUARE, 64, 0, 0, 220, 14, true},
        {WAVE_SQUARE, 60, 0, 240, 220, 14, true},
        {WAVE_SQUARE, 59, 0, 480, 220, 14, true},
        {WAVE_SQUARE, 57, -1, 720, 900, 16},
        {WAVE_TRIANGLE, 45, -1, 720, 900, 28},
    }},
};

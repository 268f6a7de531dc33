/* The sound effects and the tunes. All keep to the white keys, so any effect suits any tune. */
#include "music.h"

#include <ctype.h>
#include <string.h>

/* wave, pitch, slide, delay, duration, volume, sustained */
const struct chord SOUND_CHORDS[SOUND_COUNT] = {
    /* A crack, a thump and a rumble. */
    [SOUND_EXPLOSION] = {{
        {WAVE_NOISE, 112, -20, 0, 300, 90},
        {WAVE_ORGAN, 57, -14, 0, 320, 70},
        {WAVE_NOISE, 93, -16, 20, 850, 100},
        {WAVE_NOISE, 82, -8, 200, 750, 50},
    }},
    /* A plop, spray, and two bubbles. */
    [SOUND_SPLASH] = {{
        {WAVE_ROUND, 74, -14, 0, 130, 70},
        {WAVE_NOISE, 118, -14, 20, 340, 55},
        {WAVE_ROUND, 84, 9, 150, 90, 28},
        {WAVE_ROUND, 89, 9, 240, 80, 18},
    }},
    [SOUND_POP] = {{
        {WAVE_ROUND, 72, 19, 0, 170, 100},
        {WAVE_NOISE, 118, 0, 0, 50, 45},
    }},
    [SOUND_BIG_POP] = {{
        {WAVE_ROUND, 62, 19, 0, 160, 80},
        {WAVE_NOISE, 114, -12, 0, 120, 45},
        {WAVE_PULSE, 79, 0, 60, 140, 55},
        {WAVE_PULSE, 84, 0, 120, 140, 55},
        {WAVE_PULSE, 88, 0, 180, 140, 55},
        {WAVE_PULSE, 91, 0, 240, 320, 55},
    }},
    /* The quietest, because in the rain it comes without pause. */
    [SOUND_LAND] = {{
        {WAVE_ROUND, 69, -12, 0, 80, 48},
    }},
    [SOUND_WIN] = {{
        {WAVE_PULSE, 72, 0, 0, 120, 55, true},
        {WAVE_PULSE, 76, 0, 110, 120, 55, true},
        {WAVE_PULSE, 79, 0, 220, 120, 55, true},
        {WAVE_PULSE, 84, 0, 330, 200, 55, true},
        {WAVE_PULSE, 81, 0, 550, 120, 55, true},
        {WAVE_PULSE, 84, 0, 660, 800, 55},
        {WAVE_SQUARE, 76, 0, 660, 800, 20},
        {WAVE_ORGAN, 60, 0, 660, 800, 35},
    }},
    [SOUND_LOSE] = {{
        {WAVE_SQUARE, 76, 0, 0, 220, 34, true},
        {WAVE_SQUARE, 72, 0, 240, 220, 34, true},
        {WAVE_SQUARE, 71, 0, 480, 220, 34, true},
        {WAVE_SQUARE, 69, -1, 720, 900, 38},
        {WAVE_ORGAN, 57, -1, 720, 900, 40},
    }},
};

/* By their letters in a bar. */
static const struct note DRUMS['z' + 1] = {
    ['k'] = {WAVE_ROUND, 62, -14, 0, 90, 26},
    ['s'] = {WAVE_NOISE, 112, -8, 0, 130, 28},
    ['h'] = {WAVE_NOISE, 127, 0, 0, 50, 12},
    ['w'] = {WAVE_BELL, 86, -2, 0, 50, 18},
};

/* A lightly swung stroll in C major. */
static const struct bar RAIN_BARS[] = {
    /* A: C Am F G, C Em Dm-G C */
    {{"E5 -- G5 E5 C5 -- D5 E5", ".. E4 .. G4 .. E4 .. G4", "C3 -- .. C3 G2 -- B2 --"}, "khshkksh"},
    {{"A5 -- G5 E5 -- -- C5 D5", ".. E4 .. A4 .. C4 .. E4", "A2 -- .. A2 E2 -- G2 --"}, "khshkksh"},
    {{"F5 -- A5 F5 C5 -- D5 F5", ".. F4 .. A4 .. F4 .. A4", "F2 -- .. F2 C3 -- A2 --"}, "khshkksh"},
    {{"E5 -- D5 B4 D5 -- -- ..", ".. D4 .. G4 .. B3 D4 G4", "G2 -- .. G2 D3 -- B2 --"}, "khshksss"},
    {{"E5 -- G5 E5 C6 -- B5 A5", ".. E4 .. G4 .. E4 .. C4", "C3 -- .. C3 G2 -- C3 --"}, "khshkksh"},
    {{"G5 -- E5 G5 -- -- B4 C5", ".. E4 .. B4 .. G4 .. E4", "E3 -- .. E3 B2 -- E3 --"}, "khshkksh"},
    {{"D5 F5 A5 F5 G5 -- B4 D5", ".. D4 .. A4 .. D4 .. F4", "D3 -- .. D3 G2 -- B2 --"}, "khshkksh"},
    {{"C5 -- -- G4 C5 -- .. ..", ".. E4 .. E4 .. C4 E4 G4", "C3 -- G2 -- C3 C3 A2 G2"}, "khshksss"},

    /* B: F G Em Am, Dm Em F G */
    {{".. A5 A5 G5 A5 -- C6 --", "F4 A4 C5 A4 F4 A4 C5 A4", "F2 -- .. F2 C3 -- F2 --"}, "khshkksh"},
    {{"B5 -- A5 G5 -- -- D5 --", "G4 B4 D5 B4 G4 B4 G4 D4", "G2 -- .. G2 D3 -- G2 --"}, "khshkksh"},
    {{".. G5 G5 E5 G5 -- B5 --", "E4 G4 B4 G4 E4 G4 B4 G4", "E2 -- .. E2 B2 -- G2 --"}, "khshkksh"},
    {{"A5 -- G5 E5 -- -- C5 --", "E4 A4 C5 A4 E4 A4 E4 C4", "A2 -- .. A2 E3 -- C3 --"}, "khshksss"},
    {{"D5 E5 F5 A5 -- F5 D5 --", ".. .. D4 F4 .. A4 F4 ..", "D3 -- .. D3 A2 -- D3 --"}, "khshkksh"},
    {{"E5 F5 G5 B5 -- G5 E5 --", ".. .. E4 G4 .. B4 G4 ..", "E3 -- .. E3 B2 -- E3 --"}, "khshkksh"},
    {{"F5 G5 A5 C6 -- A5 F5 A5", ".. .. F4 A4 .. C5 A4 F4", "F3 -- .. F3 C3 -- A2 --"}, "khshkksh"},
    {{"G5 -- -- F5 D5 -- B4 D5", "B4 G4 D4 G4 B4 G4 D4 F4", "G2 -- G2 -- G2 -- A2 B2"}, "khshksss"},
};

/* A jig in D Dorian, with two beats of three steps to the bar. */
static const struct bar SEA_BARS[] = {
    /* A: Dm G Dm Am, F C G Am */
    {{"F5 E5 D5 A5 -- A5", ".. F4 A4 .. F4 A4", "D3 -- .. A2 -- .."}, "k.hs.h"},
    {{"B5 -- G5 D5 -- E5", ".. G4 B4 .. G4 B4", "G3 -- .. D3 -- .."}, "k.hs.h"},
    {{"F5 E5 D5 A5 -- F5", ".. F4 A4 .. F4 A4", "D3 -- .. A2 -- D3"}, "k.hs.h"},
    {{"E5 -- -- -- C5 E5", ".. E4 A4 C5 A4 E4", "A2 -- C3 E3 -- .."}, "k.hshh"},
    {{"F5 G5 A5 C5 -- F5", ".. F4 A4 .. F4 A4", "F3 -- .. C3 -- .."}, "k.hs.h"},
    {{"E5 F5 G5 C5 -- E5", ".. G4 C5 .. E4 G4", "C3 -- .. G3 -- .."}, "k.hs.h"},
    {{"D5 -- B4 G5 -- D5", ".. D4 G4 .. G4 B4", "G3 -- .. D3 -- B2"}, "k.hs.h"},
    {{"E5 -- -- A4 -- --", ".. A4 C5 .. E4 C4", "A2 -- A3 E3 -- C3"}, "k.hsss"},

    /* B: Dm G Dm F, C G Am Dm */
    {{"F5 E5 D5 A5 -- A5", ".. F4 A4 .. F4 A4", "D3 -- .. A2 -- .."}, "k.hs.h"},
    {{"B5 -- G5 D5 -- E5", ".. G4 B4 .. G4 B4", "G3 -- .. D3 -- .."}, "k.hs.h"},
    {{"F5 E5 D5 A5 -- B5", ".. F4 A4 .. F4 D4", "D3 -- .. D3 -- E3"}, "k.hs.h"},
    {{"C6 -- -- -- A5 F5", ".. F4 A4 C5 A4 F4", "F3 -- A3 F3 -- .."}, "k.hshh"},
    {{"G5 A5 G5 E5 -- C5", ".. E4 G4 .. E4 G4", "C3 -- .. G3 -- .."}, "k.hs.h"},
    {{"D5 E5 D5 B4 -- G5", ".. G4 B4 .. D4 G4", "G3 -- .. D3 -- .."}, "k.hs.h"},
    {{"E5 -- C5 A4 C5 E5", ".. E4 A4 .. E4 A4", "A2 -- .. E3 -- A2"}, "k.hs.h"},
    {{"D5 -- -- -- -- ..", ".. F4 A4 D5 A4 F4", "D3 -- A2 D3 -- E3"}, "k.sk.s"},

    /* C: F C G Dm, F C Em Am */
    {{"C5 -- -- A5 -- --", "F4 A4 C5 F4 A4 C5", "F3 -- -- C3 -- --"}, "k.hk.h"},
    {{"G5 -- E5 -- C5 --", "E4 G4 C5 G4 E4 G4", "C3 -- E3 -- G3 --"}, "k.s.s."},
    {{"B4 -- -- G5 -- --", "D4 G4 B4 D4 G4 B4", "G3 -- -- D3 -- --"}, "k.hk.h"},
    {{"F5 -- D5 -- A4 --", "D4 F4 A4 F4 D4 F4", "D3 -- F3 -- D3 --"}, "k.s.s."},
    {{"C5 -- F5 A5 -- C6", "F4 A4 C5 F4 A4 C5", "F3 -- -- C3 -- --"}, "k.hk.h"},
    {{"C6 -- G5 -- E5 --", "E4 G4 C5 G4 E4 G4", "C3 -- E3 -- C3 --"}, "k.s.s."},
    {{"G5 -- B5 G5 F5 E5", "E4 G4 B4 E4 G4 B4", "E3 -- -- B2 -- --"}, "k.hk.h"},
    {{"A5 -- -- E5 -- --", "E4 A4 C5 A4 E4 C4", "A2 -- E3 A3 -- E3"}, "k.hsss"},

    /* D: Am Em F G, Am Em G Am */
    {{"E5 .. E5 A4 -- --", "A4 -- -- .. E4 C4", "A2 -- -- -- -- E3"}, "k..w.w"},
    {{"B4 .. B4 G5 -- --", "G4 -- -- .. B4 G4", "E3 -- -- -- -- E3"}, "k..w.."},
    {{"A5 -- G5 F5 -- C5", "A4 -- -- .. A4 F4", "F3 -- -- -- -- C3"}, "k..w.w"},
    {{"D5 -- -- -- B4 D5", "B4 -- G4 D4 -- G4", "G3 -- -- D3 -- B2"}, "k..w.."},
    {{"E5 .. E5 A5 -- --", "C5 -- -- .. A4 E4", "A2 -- -- -- -- A2"}, "k..w.w"},
    {{"B5 .. B5 E5 -- --", "G4 -- -- .. G4 B4", "E3 -- -- -- -- E3"}, "k..w.."},
    {{"D5 G5 B5 D5 G5 B5", "B4 -- -- G4 -- --", "G3 -- D3 G3 -- D3"}, "k.hk.h"},
    {{"A5 -- E5 C5 D5 E5", "C5 -- A4 E4 -- --", "A2 -- A2 A2 B2 C3"}, "kssk.s"},
};

/* A chase in E Phrygian, with beats of three, three and two steps. */
static const struct bar BOSS_BARS[] = {
    /* A: Em F Em Dm, Em F G F */
    {{"E5 -- .. B4 -- E5 G5 E5", "G4 E4 B4 G4 E4 B4 G4 B4", "E3 -- E3 B2 -- B2 E3 G3"}, "khhkhhsh"},
    {{"F5 -- .. C5 -- -- A4 C5", "A4 F4 C5 A4 F4 C5 F4 A4", "F3 -- F3 C3 -- C3 F3 F3"}, "khhkhhsh"},
    {{"E5 -- .. B4 -- E5 G5 B5", "G4 E4 B4 G4 E4 B4 G4 B4", "E3 -- E3 B2 -- B2 E3 E3"}, "khhkhhsh"},
    {{"A5 -- -- F5 -- -- D5 F5", "F4 D4 A4 F4 D4 A4 F4 A4", "D3 -- D3 A2 -- A2 D3 D3"}, "khhkhsss"},
    {{"G5 -- .. E5 -- G5 B5 G5", "G4 E4 B4 G4 E4 B4 G4 B4", "E3 -- E3 B2 -- B2 E3 G3"}, "khhkhhsh"},
    {{"A5 -- .. F5 -- A5 C6 A5", "A4 F4 C5 A4 F4 C5 F4 A4", "F3 -- F3 C3 -- C3 F3 A3"}, "khhkhhsh"},
    {{"B5 -- -- G5 -- -- D5 G5", "B4 G4 D5 B4 G4 D5 G4 B4", "G3 -- G3 D3 -- D3 G3 G3"}, "khhkhhsh"},
    {{"F5 -- -- C5 -- -- F5 --", "A4 F4 C5 A4 F4 C5 A4 F4", "F3 -- F3 F3 -- F3 C3 D3"}, "shhshhss"},

    /* B: Am Em Dm Em, Am C Dm Bdim */
    {{"A5 -- -- -- -- -- E5 C6", "A4 C5 E4 A4 C5 E4 A4 C5", "A2 A2 A3 A2 A2 A3 E3 A3"}, "khshkksh"},
    {{"B5 -- -- -- -- -- G5 E5", "G4 B4 E4 G4 B4 E4 G4 B4", "E3 E3 G3 E3 E3 G3 B2 E3"}, "khshkksh"},
    {{"F5 -- -- A5 -- -- D5 F5", "F4 A4 D4 F4 A4 D4 F4 A4", "D3 D3 F3 D3 D3 F3 A2 D3"}, "khshkksh"},
    {{"E5 -- -- B4 -- -- E5 G5", "G4 B4 E4 G4 B4 E4 G4 B4", "E3 E3 G3 E3 E3 D3 C3 B2"}, "khshksss"},
    {{"A5 -- -- -- -- -- C6 A5", "A4 C5 E4 A4 C5 E4 A4 C5", "A2 A2 A3 A2 A2 A3 A2 B2"}, "khshkksh"},
    {{"G5 -- -- E5 -- -- C6 G5", "G4 C5 E4 G4 C5 E4 G4 C5", "C3 C3 G3 C3 C3 G3 E3 C3"}, "khshkksh"},
    {{"A5 -- F5 D5 -- F5 A5 F5", "F4 A4 D4 F4 A4 D4 F4 A4", "D3 D3 A3 D3 D3 A3 D3 C3"}, "khshkksh"},
    {{"B5 -- -- F5 -- -- D5 --", "F4 B4 D4 F4 B4 D4 F4 B4", "B2 B2 F3 B2 B2 F3 D3 F3"}, "shhshhss"},

    /* C: Em F Em F, Dm C Bdim Em */
    {{"B4 C5 B4 G4 -- B4 E5 --", "E4 -- -- E4 -- -- G4 --", "E3 -- -- E3 -- -- B2 --"}, "k.wk.ws."},
    {{"C5 D5 C5 A4 -- C5 F5 --", "F4 -- -- F4 -- -- A4 --", "F3 -- -- F3 -- -- C3 --"}, "k.wk.ws."},
    {{"E5 F5 E5 B4 -- E5 G5 --", "G4 -- -- G4 -- -- B4 --", "E3 -- -- E3 -- -- B2 --"}, "k.wk.ws."},
    {{"F5 G5 F5 C5 -- F5 A5 --", "A4 -- -- A4 -- -- C5 --", "F3 -- -- F3 -- -- F3 E3"}, "k.wk.wss"},
    {{"A5 G5 F5 D5 -- F5 A5 --", "F4 A4 D5 A4 F4 A4 F4 A4", "D3 -- D3 A2 -- A2 D3 D3"}, "khhkhhsh"},
    {{"G5 F5 E5 C5 -- E5 G5 --", "E4 G4 C5 G4 E4 G4 E4 G4", "C3 -- C3 G3 -- G3 C3 C3"}, "khhkhhsh"},
    {{"F5 E5 D5 B4 -- D5 F5 --", "D4 F4 B4 F4 D4 F4 D4 F4", "B2 -- B2 F3 -- F3 B2 D3"}, "khhkhhsh"},
    {{"E5 -- -- E5 -- -- B4 --", "G4 -- -- G4 -- -- G4 --", "E3 -- -- E3 -- -- B2 D3"}, "s..s..ss"},
};

/* Unhurried chimes in G Mixolydian, to think to. */
static const struct bar BLOCKS_BARS[] = {
    /* A: G Dm F C, G Em F G */
    {{"B4 D5 .. A5 G5 -- D5 --", ".. G4 D4 G4 .. B4 G4 D4", "G3 -- -- D3 G3 -- -- --"}, "k.h.w.h."},
    {{"F5 -- -- E5 D5 -- A4 --", ".. F4 A4 F4 .. A4 F4 D4", "D3 -- -- A2 D3 -- E3 --"}, "k.hkw.h."},
    {{"A4 C5 .. G5 F5 -- C5 --", ".. F4 C4 F4 .. A4 F4 C4", "F3 -- -- C3 F3 -- -- --"}, "k.h.w.h."},
    {{"E5 -- -- D5 C5 -- G4 --", ".. E4 G4 E4 .. G4 E4 C4", "C3 -- -- G3 C3 -- E3 --"}, "k.hkw.ww"},
    {{"B4 D5 .. A5 G5 -- B5 --", ".. G4 D4 G4 .. B4 G4 D4", "G3 -- -- D3 G3 -- -- --"}, "k.h.w.h."},
    {{"G5 -- -- E5 B4 -- E5 --", ".. G4 B4 G4 .. E4 G4 B4", "E3 -- -- B2 E3 -- -- --"}, "k.hkw.h."},
    {{"F5 -- C5 A4 C5 -- F5 E5", ".. A4 F4 C4 .. F4 A4 C5", "F3 -- -- C3 F3 -- A3 --"}, "k.h.w.h."},
    {{"D5 -- -- -- G5 -- -- --", ".. B4 G4 D4 .. G4 B4 D5", "G3 -- -- D3 G3 -- D3 --"}, "k.hkw.ww"},

    /* B: C Am Dm G, Em Am F G */
    {{"C6 G5 E5 -- .. E5 G5 --", "E4 -- G4 C5 G4 -- E4 G4", "C3 -- -- -- G3 -- E3 --"}, "khh.whh."},
    {{"A5 E5 C5 -- .. C5 E5 --", "C4 -- E4 A4 E4 -- C4 E4", "A2 -- -- -- E3 -- A3 --"}, "khh.whh."},
    {{"F5 -- A5 -- D5 E5 F5 A5", "D4 -- F4 A4 F4 -- D4 F4", "D3 -- -- -- A3 -- F3 --"}, "khh.whh."},
    {{"G5 -- -- D5 B4 -- D5 --", "B4 -- G4 B4 G4 -- D4 G4", "G3 -- -- -- D3 -- G3 F3"}, "khhkw.ww"},
    {{"B5 G5 E5 -- .. E5 G5 --", "E4 -- G4 B4 G4 -- E4 G4", "E3 -- -- -- B2 -- E3 --"}, "khh.whh."},
    {{"C6 A5 E5 -- .. E5 A5 --", "E4 -- A4 C5 A4 -- E4 A4", "A2 -- -- -- E3 -- C3 --"}, "khh.whh."},
    {{"A5 -- F5 -- C5 D5 F5 A5", "F4 -- A4 C5 A4 -- F4 A4", "F3 -- -- -- C3 -- F3 --"}, "khh.whh."},
    {{"G5 -- -- -- D5 -- -- --", "B4 -- G4 D4 G4 B4 G4 D4", "G3 -- -- -- B2 -- D3 --"}, "khhkw.ww"},

    /* C: Am Em F C, Dm Am F Dm */
    {{"E5 -- -- -- C5 -- B4 C5", "A4 E4 A4 C5 A4 E4 -- E4", "A2 -- -- -- E3 -- -- --"}, "k...w..."},
    {{"B4 -- -- G4 E5 -- -- --", "G4 E4 G4 E4 G4 B4 G4 E4", "E3 -- -- -- B2 -- E3 --"}, "k...w..h"},
    {{"C5 -- -- -- A5 -- G5 F5", "A4 F4 A4 F4 C5 A4 -- A4", "F3 -- -- -- C3 -- -- --"}, "k...w..."},
    {{"G5 -- -- E5 C5 -- -- --", "C5 G4 E4 G4 E4 G4 E4 G4", "C3 -- -- -- G3 -- E3 --"}, "k...w.ww"},
    {{"D5 -- F5 -- A5 -- G5 F5", "F4 D4 A4 D4 F4 A4 -- A4", "D3 -- -- -- A3 -- -- --"}, "k.h.w.h."},
    {{"E5 -- -- C5 A4 -- C5 E5", "A4 E4 A4 E4 C4 E4 A4 E4", "A2 -- -- -- C3 -- E3 --"}, "k.h.w.h."},
    {{"F5 -- -- A5 C6 -- A5 F5", "A4 F4 C5 F4 A4 C5 F4 A4", "F3 -- -- -- A3 -- F3 --"}, "k.h.w.h."},
    {{"D5 -- F5 -- A4 -- D5 --", "F4 D4 A4 F4 D4 F4 A4 F4", "D3 -- -- -- F3 -- A3 --"}, "k.hkwwww"},
};

/* The volumes make each section -17 to -16 LUFS with either lead, and the effects add the rest. */
const struct tune TUNES[MUSIC_COUNT] = {
    [MUSIC_RAIN] = {RAIN_BARS, "ABaBAb", .bar_steps = 8, .step_ms = 240, .swing_ms = 36,
                    .instruments = {{WAVE_PULSE, .volume = 30, .sustained = true},
                                    {WAVE_SQUARE, .volume = 12},
                                    {WAVE_ORGAN, .volume = 31, .sustained = true}},
                    .other_lead = {WAVE_BELL, .volume = 27, .sustained = true},
                    .drum_percent = 100},
    [MUSIC_SEA] = {SEA_BARS, "ABCbDaBcdCB", .bar_steps = 6, .step_ms = 190,
                   .instruments = {{WAVE_ORGAN, .volume = 31, .sustained = true},
                                   {WAVE_PULSE, .volume = 18},
                                   {WAVE_ORGAN, .volume = 30, .sustained = true}},
                   .other_lead = {WAVE_ROUND, .volume = 25, .sustained = true}, .drum_percent = 90},
    [MUSIC_BOSS] = {BOSS_BARS, "AaBCAbc", .bar_steps = 8, .step_ms = 150,
                    .instruments = {{WAVE_SQUARE, .volume = 16, .sustained = true},
                                    {WAVE_PULSE, .volume = 16},
                                    {WAVE_ORGAN, .volume = 34, .sustained = true}},
                    .other_lead = {WAVE_PULSE, .volume = 27, .sustained = true},
                    .drum_percent = 120},
    [MUSIC_BLOCKS] = {BLOCKS_BARS, "ABaCbAc", .bar_steps = 8, .step_ms = 290,
                      .instruments = {{WAVE_BELL, .duration_ms = 300, .volume = 33},
                                      {WAVE_ROUND, .duration_ms = 200, .volume = 16},
                                      {WAVE_ORGAN, .volume = 26, .sustained = true}},
                      .other_lead = {WAVE_ROUND, .volume = 23, .sustained = true},
                      .drum_percent = 70},
};

enum { STEP_CHARACTERS = 3, ECHO_MS = 180 };

int tune_length(const struct tune *tune)
{
    return (int)strlen(tune->form) * SECTION_BARS * tune->bar_steps;
}

static int late_ms(const struct tune *tune, int step)
{
    return step % 2 * tune->swing_ms;
}

static struct note read_note(const struct tune *tune, struct note instrument, const char *part,
                             int start)
{
    static const int SEMITONES_FROM_C[] = {9, 11, 0, 2, 4, 5, 7}; /* A to G */
    const char *name = part + start * STEP_CHARACTERS;
    if (name[0] == '-' || name[0] == '.')
        return (struct note){0};

    int end = start + 1;
    while (end < tune->bar_steps && part[end * STEP_CHARACTERS] == '-')
        end++;
    struct note note = instrument;
    note.pitch = (name[1] - '0' + 1) * 12 + SEMITONES_FROM_C[name[0] - 'A'];
    note.delay_ms = late_ms(tune, start);
    note.duration_ms += (end - start) * tune->step_ms + late_ms(tune, end) - note.delay_ms;
    return note;
}

struct chord tune_chord(const struct tune *tune, int step)
{
    int bar_number = step / tune->bar_steps;
    int section = (unsigned char)tune->form[bar_number / SECTION_BARS];
    const struct bar *bar =
        &tune->bars[(toupper(section) - 'A') * SECTION_BARS + bar_number % SECTION_BARS];
    step %= tune->bar_steps;

    struct note lead = islower(section) ? tune->other_lead : tune->instruments[PART_MELODY];
    struct note melody = read_note(tune, lead, bar->parts[PART_MELODY], step);
    struct note echo = {WAVE_ROUND, melody.pitch, .delay_ms = melody.delay_ms + ECHO_MS,
                        .duration_ms = melody.duration_ms, .volume = melody.volume / 5};
    struct note drum = DRUMS[(unsigned char)bar->drums[step]];
    drum.delay_ms = late_ms(tune, step);
    drum.volume = drum.volume * tune->drum_percent / 100;
    return (struct chord){{
        melody,
        echo,
        read_note(tune, tune->instruments[PART_HARMONY], bar->parts[PART_HARMONY], step),
        read_note(tune, tune->instruments[PART_BASS], bar->parts[PART_BASS], step),
        drum,
    }};
}

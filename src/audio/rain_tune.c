/* The rain's tune: sixteen bars in C major, lightly swung, that lead back to their start. */
#include "music.h"
#include "ttycade/core/memory.h"

enum part { MELODY, HARMONY, BASS, PART_COUNT };

enum { BAR_STEPS = 8, STEP_CHARACTERS = 3, SWING_MS = 36, ECHO_MS = 180 };

/* Each step is a note and its octave, "--" to hold the note before, or ".." for a rest. */
static const char *const BARS[][PART_COUNT] = {
    {"E5 -- G5 E5 C5 -- D5 E5", ".. E4 .. G4 .. E4 .. G4", "C3 -- .. C3 G2 -- B2 --"},
    {"A5 -- G5 E5 -- -- C5 D5", ".. E4 .. A4 .. C4 .. E4", "A2 -- .. A2 E2 -- G2 --"},
    {"F5 -- A5 F5 C5 -- D5 F5", ".. F4 .. A4 .. F4 .. A4", "F2 -- .. F2 C3 -- A2 --"},
    {"E5 -- D5 B4 D5 -- -- ..", ".. D4 .. G4 .. B3 D4 G4", "G2 -- .. G2 D3 -- B2 --"},
    {"E5 -- G5 E5 C6 -- B5 A5", ".. E4 .. G4 .. E4 .. C4", "C3 -- .. C3 G2 -- C3 --"},
    {"G5 -- E5 G5 -- -- B4 C5", ".. E4 .. B4 .. G4 .. E4", "E3 -- .. E3 B2 -- E3 --"},
    {"D5 F5 A5 F5 G5 -- B4 D5", ".. D4 .. A4 .. D4 .. F4", "D3 -- .. D3 G2 -- B2 --"},
    {"C5 -- -- G4 C5 -- .. ..", ".. E4 .. E4 .. C4 E4 G4", "C3 -- G2 -- C3 C3 A2 G2"},

    {".. A5 A5 G5 A5 -- C6 --", "F4 A4 C5 A4 F4 A4 C5 A4", "F2 -- .. F2 C3 -- F2 --"},
    {"B5 -- A5 G5 -- -- D5 --", "G4 B4 D5 B4 G4 B4 G4 D4", "G2 -- .. G2 D3 -- G2 --"},
    {".. G5 G5 E5 G5 -- B5 --", "E4 G4 B4 G4 E4 G4 B4 G4", "E2 -- .. E2 B2 -- G2 --"},
    {"A5 -- G5 E5 -- -- C5 --", "E4 A4 C5 A4 E4 A4 E4 C4", "A2 -- .. A2 E3 -- C3 --"},
    {"D5 E5 F5 A5 -- F5 D5 --", ".. .. D4 F4 .. A4 F4 ..", "D3 -- .. D3 A2 -- D3 --"},
    {"E5 F5 G5 B5 -- G5 E5 --", ".. .. E4 G4 .. B4 G4 ..", "E3 -- .. E3 B2 -- E3 --"},
    {"F5 G5 A5 C6 -- A5 F5 A5", ".. .. F4 A4 .. C5 A4 F4", "F3 -- .. F3 C3 -- A2 --"},
    {"G5 -- -- F5 D5 -- B4 D5", "B4 G4 D4 G4 B4 G4 D4 F4", "G2 -- G2 -- G2 -- A2 B2"},
};

_Static_assert(COUNT_OF(BARS) * BAR_STEPS == TUNE_STEPS, "TUNE_STEPS counts the bars above");

static const struct note INSTRUMENTS[PART_COUNT] = {
    [MELODY] = {WAVE_PULSE, .volume = 15, .sustained = true},
    [HARMONY] = {WAVE_SQUARE, .volume = 6},
    [BASS] = {WAVE_TRIANGLE, .volume = 20, .sustained = true},
};

enum drum { KICK, SNARE, HAT };

static const struct note DRUMS[] = {
    [KICK] = {WAVE_ROUND, 50, -20, 0, 110, 20},
    [SNARE] = {WAVE_NOISE, 116, -8, 0, 130, 13},
    [HAT] = {WAVE_NOISE, 131, 0, 0, 40, 5},
};

/* Every fourth bar ends in a fill. */
static const enum drum BEAT[BAR_STEPS] = {KICK, HAT, SNARE, HAT, KICK, KICK, SNARE, HAT};
static const enum drum FILL[BAR_STEPS] = {KICK, HAT, SNARE, HAT, KICK, SNARE, SNARE, SNARE};

/* How late a step is played. */
static int swing_ms(int step)
{
    return step % 2 * SWING_MS;
}

static struct note read_note(enum part part, int step)
{
    static const int SEMITONES_FROM_C[] = {9, 11, 0, 2, 4, 5, 7}; /* A to G */
    const char *bar = BARS[step / BAR_STEPS][part];
    int start = step % BAR_STEPS;
    const char *name = bar + start * STEP_CHARACTERS;
    if (name[0] == '-' || name[0] == '.')
        return (struct note){0};

    int end = start + 1;
    while (end < BAR_STEPS && bar[end * STEP_CHARACTERS] == '-')
        end++;
    struct note note = INSTRUMENTS[part];
    note.pitch = (name[1] - '0' + 1) * 12 + SEMITONES_FROM_C[name[0] - 'A'];
    note.delay_ms = swing_ms(start);
    note.duration_ms = (end - start) * TUNE_STEP_MS + swing_ms(end) - swing_ms(start);
    return note;
}

struct chord tune_chord(int step)
{
    struct note melody = read_note(MELODY, step);
    struct note echo = melody;
    echo.wave = WAVE_ROUND;
    echo.delay_ms += ECHO_MS;
    echo.volume /= 4;
    echo.sustained = false;

    bool fill = step / BAR_STEPS % 4 == 3;
    struct note drum = DRUMS[(fill ? FILL : BEAT)[step % BAR_STEPS]];
    drum.delay_ms = swing_ms(step);
    return (struct chord){{melody, echo, read_note(HARMONY, step), read_note(BASS, step), drum}};
}

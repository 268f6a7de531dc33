/* A tape: a script for the recorder, in VHS's language. man/ttycade-tape.5 is its reference. */
#pragma once

#include <stdint.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/event.h"
#include "ttycade/media/clip.h"
#include "ttycade/tape/pattern.h"

enum {
    TAPE_MAX_BYTES = 1 << 20, /* with all that it sources */
    TAPE_MAX_SOURCES = 200,
    TAPE_MAX_MINUTES = 60,
    TAPE_MAX_KEYSTROKES = 100000,
    TAPE_MAX_FILES = 200, /* of outputs, of screenshots and of replays */
    TAPE_MAX_COLUMNS = 500,
    TAPE_MAX_ROWS = 200,
    TAPE_MAX_SCALE = 8,
    TAPE_MAX_FRAMERATE = 1000,
    TAPE_MAX_PROBLEMS = 500,
};

#define TAPE_MAX_US (SECOND * 60 * TAPE_MAX_MINUTES)

/* A word or a quoted string, and where it stands. Its strings belong to the tape. */
struct tape_word {
    const char *text; /* NULL if it was not given */
    const char *file;
    int line, column;
    int order; /* counts lines across sourced files */
};

struct tape_words {
    struct tape_word *list;
    size_t count, capacity;
};

enum step_kind {
    STEP_SLEEP,
    STEP_TAP, /* `key`, `count` times, each taking `duration_us` */
    STEP_HOLD,
    STEP_KEY_DOWN,
    STEP_KEY_UP,
    STEP_MOUSE, /* `mouse`, `count` times; a press is followed by its release */
    STEP_BOT,
    STEP_WAIT, /* for `pattern`, for at most `duration_us` */
    STEP_HIDE,
    STEP_SHOW,
    STEP_SCREENSHOT,
    STEP_RESIZE,
    STEP_MARKER,
    STEP_CAPTION,  /* until the clip is `to_us` longer */
    STEP_REPLAY,   /* from `from_us` to `to_us` of a played game */
    STEP_GRAPHICS, /* this and the next are Set commands that come once something is drawn */
    STEP_COLOR,
};

struct tape_step {
    enum step_kind kind;
    struct tape_word word; /* the path, text or pattern as written; otherwise the command */
    int64_t duration_us;
    int count;        /* how many times over, from 1 */
    int64_t speed_us; /* as in struct tape */
    bool shows_key;   /* ShowKeys was on */
    struct key key;
    struct mouse mouse;
    int columns, rows;
    struct tape_pattern *pattern;
    int64_t from_us, to_us; /* `to_us` is NEVER if it was not given */
    int meaning; /* of the word, for the caller to fill in: a look, a depth, a replay's index */
};

struct tape_problem {
    struct tape_word at;
    bool is_warning;
    struct error error; /* starts with "FILE:LINE:COLUMN: " */
};

/* The words that name games, looks and replays are left for the caller to judge. */
struct tape {
    struct tape_word game, graphics, color, art;
    struct tape_words option_names, option_values; /* side by side */
    struct tape_words outputs, inputs; /* the inputs are all the files that the recording reads */
    uint64_t seed;
    int columns, rows;
    struct clip_style style;
    struct tape_word margin_file;
    struct tape_word size_word; /* the last setting that bears on the pictures' size */

    struct tape_step *steps;
    size_t count, capacity;
    int64_t speed_us;  /* how much play one second of the clip shows, for the steps to come */
    int64_t length_us; /* of play, hidden or not, if every Wait took all its time */
    int64_t clip_us;   /* the same, at the steps' speeds */

    struct tape_problem *problems; /* in the order of their lines */
    size_t problem_count, problem_capacity;
    bool failed; /* some problem is more than a warning */

    char **strings;
    size_t string_count, string_capacity;
};

/* No steps, and every setting at its default. */
struct tape tape_blank(void);

/* Reads all of `text`, cutting it up in place, and notes every problem. `path` is where it came
 * from. With NULL it came from nowhere, and Source is refused, so that no file is touched. */
struct tape tape_parse(char *text, const char *path);

/* False only if the file cannot be read. "-" is stdin. */
bool tape_load(struct tape *tape, const char *path, struct error *error);
void tape_free(struct tape *tape);

/* A copy of `size` bytes, with a NUL after them, that lasts as long as the tape. */
const char *tape_own_text(struct tape *tape, const char *text, size_t size);

/* False, with the problem noted, if the tape has become too long. */
bool tape_add_step(struct tape *tape, struct tape_step step);

/* Gives a Replay step its duration, once the game's length is known. False, with the problem
 * noted, if the step asks for none of the game or makes the tape too long. */
bool tape_time_replay(struct tape *tape, struct tape_step *step, int64_t game_us);

void tape_add_word(struct tape_words *words, struct tape_word word);

/* How many steps come before the clip's last frame: all, unless the tape ends hidden. */
size_t tape_clip_end(const struct tape *tape);

/* Loads the margin's picture, measures the clip, and opens the outputs, none of which may replace
 * an input or part of the sprite `pack`, which may be NULL. Problems are noted in the tape.
 * `has_pixels` says that the pixel look is used at some time. */
struct clip_setup tape_prepare(struct tape *tape, const char *pack, bool has_pixels,
                               struct outputs *outputs);

/* Each notes a problem. The first is always false, like error_set(). */
PRINTF_LIKE(3) bool tape_fail(struct tape *tape, struct tape_word at, const char *format, ...);
PRINTF_LIKE(3) void tape_warn(struct tape *tape, struct tape_word at, const char *format, ...);

/* Notes a file that the recording reads, so that no output replaces it. "-" is stdin. */
void tape_add_input(struct tape *tape, const char *path);

/* Finds a file to read, and notes it: beside the tape that names it, or else as given. */
const char *tape_find_input(struct tape *tape, struct tape_word name);

/* Reads a duration as text_to_duration() does, or "1:30" as the replay viewer shows it. */
bool tape_read_time(const char *text, int64_t *time_us);

/* Reads a speed from 0.01 to 100, as for `speed_us`. */
bool tape_read_speed(const char *text, int64_t *speed_us);

/* `ttycade record TAPE`: judges what a tape says of games and looks, and records it. */
#include <stdlib.h>

#include "../activities/saver.h"
#include "../recorder/recording.h"
#include "commands.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* The flags of live play that `Set Option` takes besides a game's own. */
static const char *const GENERAL_OPTIONS[] = {"bot",    "reduced-motion", "cell",
                                              "frames", "facings",        "spacing",
                                              "margin", "only",           "rules-version"};

static void set(const struct recording *recording, const char *name, struct tape_word value)
{
    struct error error;
    if (value.text && !settings_set(recording->settings, recording->game, name, value.text, &error))
        tape_fail(recording->tape, value, "%s", error.message);
}

static void refuse_option(const struct recording *recording, struct tape_word name)
{
    const struct game *game = recording->game;
    struct guess guess = {.typed = name.text};
    for (size_t i = 0; i < COUNT_OF(GENERAL_OPTIONS); i++)
        guess_offer(&guess, GENERAL_OPTIONS[i]);
    for (int i = 0; game && game->options && game->options[i].name; i++)
        guess_offer(&guess, game->options[i].name);
    if (guess_is_close(&guess))
        tape_fail(recording->tape, name, "unknown option '%.40s'; did you mean %s?", name.text,
                  guess.best);
    else if (game)
        tape_fail(recording->tape, name, "a tape has no option '%.40s' for %s; see ttycade-tape(5)",
                  name.text, game->name);
    else if (!recording->tape->game.text || text_is(recording->tape->game.text, "launcher"))
        tape_fail(recording->tape, name, "the launcher has no option '%.40s'; add Set Game NAME",
                  name.text);
}

static void set_option(const struct recording *recording, struct tape_word name,
                       struct tape_word value)
{
    const struct option_spec *option = settings_find_option(recording->game, name.text);
    bool is_allowed = (recording->game && option_index(recording->game->options, name.text) >= 0) ||
                      (option && option_is_view_only(option));
    for (size_t i = 0; i < COUNT_OF(GENERAL_OPTIONS); i++)
        is_allowed |= text_is(name.text, GENERAL_OPTIONS[i]);
    if (!option || !is_allowed) {
        refuse_option(recording, name);
        return;
    }
    if (!value.text && option->type != OPTION_FLAG) {
        tape_fail(recording->tape, name,
                  "expected a value, as in: Set Option %s %s; quote one that is also a command",
                  name.text, option_argument(option, (char[OPTION_ARGUMENT_SIZE]){""}));
        return;
    }
    if (!value.text) {
        value = name;
        value.text = "true";
    }
    if (option->type == OPTION_FILE)
        value.text = tape_find_input(recording->tape, value);
    set(recording, option->name, value);
}

static void load_replay(struct recording *recording, struct invocation *invocation,
                        struct tape_step *step)
{
    struct tape *tape = recording->tape;
    struct match *match = &recording->replays[recording->replay_count];
    struct error error;
    if (!load_named_replay(invocation, tape_find_input(tape, step->word), match, &error)) {
        tape_fail(tape, step->word, "%s", error.message);
        return;
    }
    step->meaning = (int)recording->replay_count++;
    if (tape_time_replay(tape, step, match->log.ticks * match->game->tick_us) &&
        !match_seek(match, match->log.ticks, &error))
        tape_fail(tape, step->word, "%s: %s", step->word.text, error.message);
}

/* Fills in each step's `meaning`. The settings judge looks, and are left as they were. */
static void interpret_steps(struct recording *recording, struct invocation *invocation)
{
    struct settings *settings = recording->settings;
    recording->replays = memory_new(TAPE_MAX_FILES, sizeof(struct match));
    for (size_t i = 0; i < recording->tape->count; i++) {
        struct tape_step *step = &recording->tape->steps[i];
        if (step->kind == STEP_REPLAY) {
            load_replay(recording, invocation, step);
        } else if (step->kind == STEP_GRAPHICS) {
            set(recording, "graphics", step->word);
            step->meaning = settings->look == AUTOMATIC ? LOOK_UNICODE : settings->look;
        } else if (step->kind == STEP_COLOR) {
            set(recording, "color", step->word);
            step->meaning = settings->depth == AUTOMATIC ? DEPTH_24BIT : settings->depth;
        }
        settings->look = settings->depth = AUTOMATIC;
    }
}

/* NULL for the launcher, and for a name that it refuses. */
static const struct game *find_game(struct tape *tape)
{
    const char *name = tape->game.text;
    if (!name || text_is(name, "launcher"))
        return NULL;
    struct error error;
    struct guess guess = {.typed = name};
    guess_offer(&guess, "launcher");
    const struct game *game = saver_find(name, &error);
    if (!game && guess_is_close(&guess))
        tape_fail(tape, tape->game, "there is no game '%s'; did you mean launcher?", name);
    else if (!game)
        tape_fail(tape, tape->game, "%s", error.message);
    return game;
}

static void configure(struct recording *recording, struct invocation *invocation)
{
    struct tape *tape = recording->tape;
    struct error error;
    const struct game *game = recording->game = find_game(tape);
    if (game && (tape->columns < game->min_columns || tape->rows < game->min_rows))
        tape_warn(tape, tape->game, "%s cannot start in %dx%d; it needs %dx%d", game->name,
                  tape->columns, tape->rows, game->min_columns, game->min_rows);
    if (tape->art.text)
        tape->art.text = tape_find_input(tape, tape->art);
    interpret_steps(recording, invocation);
    set(recording, "graphics", tape->graphics);
    set(recording, "color", tape->color);
    set(recording, "art", tape->art);
    for (size_t i = 0; i < tape->option_names.count; i++)
        set_option(recording, tape->option_names.list[i], tape->option_values.list[i]);
    if (!tape->failed && !settings_check(recording->settings, game, &error))
        tape_fail(tape, tape->game, "%s", error.message);
    recording->settings->has_seed = true;
    recording->settings->seed = tape->seed;
}

static enum status run_record(struct invocation *invocation, struct error *error)
{
    struct tape tape;
    if (!tape_load(&tape, invocation->operands[0], error))
        return STATUS_FAILED;
    struct recording recording = {&tape, &invocation->settings};
    configure(&recording, invocation);
    enum status status = recording_run(&recording, invocation, error);
    while (recording.replay_count > 0)
        match_free(&recording.replays[--recording.replay_count]);
    free(recording.replays);
    tape_free(&tape);
    return status;
}

static const struct command_option OPTIONS[] = {
    {"output", "FILE", "make this, not the tape's own outputs; may be repeated", 'o'},
    {0},
};

const struct command RECORD_COMMAND = {
    .name = "record",
    .operands = "TAPE",
    .summary = "Render a script to a GIF, video, asciicast or picture",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS,
    .run = run_record,
};

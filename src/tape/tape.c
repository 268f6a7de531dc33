/* What a tape holds: its steps, its problems and its strings. */
#include "ttycade/tape/tape.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/store/paths.h"

struct tape tape_blank(void)
{
    /* GIF counts time in hundredths, so 25 frames a second are even where 30 would stutter. */
    struct clip_style style = {
        {.bar_size = 30, .background = DEFAULT_BACKGROUND, .margin_color = RGB_NONE},
        .framerate = 25};
    return (struct tape){.seed = 1, .columns = 80, .rows = 24, .style = style, .speed_us = SECOND};
}

void tape_free(struct tape *tape)
{
    for (size_t i = 0; i < tape->count; i++)
        tape_pattern_free(tape->steps[i].pattern);
    for (size_t i = 0; i < tape->string_count; i++)
        free(tape->strings[i]);
    free(tape->option_names.list);
    free(tape->option_values.list);
    free(tape->outputs.list);
    free(tape->inputs.list);
    image_free(&tape->style.dressing.margin_image);
    free(tape->steps);
    free(tape->problems);
    free((void *)tape->strings);
    *tape = (struct tape){0};
}

static bool lengthen(struct tape *tape, const struct tape_step *step)
{
    int64_t length_us = step->duration_us * step->count;
    if (length_us > TAPE_MAX_US - tape->length_us)
        return tape_fail(tape, step->word, "the tape is too long; the limit is %d minutes",
                         TAPE_MAX_MINUTES);
    tape->length_us += length_us;
    tape->clip_us += length_us * SECOND / step->speed_us;
    return tape->clip_us <= TAPE_MAX_US ||
           tape_fail(tape, step->word,
                     "the clip is too long at this speed; the limit is %d minutes",
                     TAPE_MAX_MINUTES);
}

bool tape_add_step(struct tape *tape, struct tape_step step)
{
    step.speed_us = tape->speed_us;
    tape->steps = memory_reserve(tape->steps, &tape->capacity, tape->count + 1, sizeof step);
    tape->steps[tape->count++] = step;
    return lengthen(tape, &step);
}

bool tape_time_replay(struct tape *tape, struct tape_step *step, int64_t game_us)
{
    if (step->from_us > 0 && step->from_us >= game_us)
        return tape_fail(tape, step->word, "%s ends at %g s, so it has nothing from %g s on",
                         step->word.text, (double)game_us / SECOND, (double)step->from_us / SECOND);
    step->duration_us = earlier(step->to_us, game_us) - step->from_us;
    return lengthen(tape, step);
}

void tape_add_word(struct tape_words *words, struct tape_word word)
{
    words->list = memory_reserve(words->list, &words->capacity, words->count + 1, sizeof word);
    words->list[words->count++] = word;
}

size_t tape_clip_end(const struct tape *tape)
{
    size_t end = tape->count;
    for (size_t i = tape->count; i > 0 && tape->steps[i - 1].kind != STEP_SHOW; i--) {
        if (tape->steps[i - 1].kind == STEP_HIDE)
            end = i - 1;
    }
    return end;
}

const char *tape_own_text(struct tape *tape, const char *text, size_t size)
{
    tape->strings = (char **)memory_reserve((void *)tape->strings, &tape->string_capacity,
                                            tape->string_count + 1, sizeof(char *));
    return tape->strings[tape->string_count++] = memcpy(memory_new(size + 1, 1), text, size);
}

VPRINTF_LIKE(4)
static void note(struct tape *tape, struct tape_word at, bool is_warning, const char *format,
                 va_list arguments)
{
    /* Past the limit there is still room for the first error, or a failure would have no cause. */
    if (tape->problem_count >= TAPE_MAX_PROBLEMS && (is_warning || tape->failed))
        return;
    struct tape_problem problem = {.at = at, .is_warning = is_warning};
    struct buffer text = {0};
    if (at.file)
        buffer_format(&text, "%s:%d:%d: ", at.file, at.line, at.column);
    buffer_add_text(&text, is_warning ? "warning: " : "");
    buffer_format_list(&text, format, arguments);
    error_set(&problem.error, "%s", text.bytes);
    buffer_free(&text);

    tape->problems = memory_reserve(tape->problems, &tape->problem_capacity,
                                    tape->problem_count + 1, sizeof problem);
    size_t place = tape->problem_count++;
    for (; at.file && place > 0 && tape->problems[place - 1].at.order > at.order; place--)
        tape->problems[place] = tape->problems[place - 1];
    tape->problems[place] = problem;
    tape->failed |= !is_warning;
}

bool tape_fail(struct tape *tape, struct tape_word at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note(tape, at, false, format, arguments);
    va_end(arguments);
    return false;
}

void tape_warn(struct tape *tape, struct tape_word at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note(tape, at, true, format, arguments);
    va_end(arguments);
}

void tape_add_input(struct tape *tape, const char *path)
{
    tape_add_word(&tape->inputs, (struct tape_word){tape_own_text(tape, path, strlen(path))});
}

const char *tape_find_input(struct tape *tape, struct tape_word name)
{
    const char *slash = strrchr(name.file, '/');
    char *given = path_expand(strcmp(name.text, "-") == 0 ? "./-" : name.text); /* never stdin */
    struct buffer beside = {0};
    if (slash && given[0] != '/')
        buffer_format(&beside, "%.*s/%s", (int)(slash - name.file), name.file, given);
    tape_add_input(tape, beside.bytes && access(beside.bytes, F_OK) == 0 ? beside.bytes : given);
    buffer_free(&beside);
    free(given);
    return tape->inputs.list[tape->inputs.count - 1].text;
}

bool tape_read_time(const char *text, int64_t *time_us)
{
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > 4 || text[digits] != ':')
        return text_to_duration(text, time_us);
    bool ok = text_to_duration(text + digits + 1, time_us) && *time_us < 60 * SECOND;
    *time_us += ok ? strtol(text, NULL, 10) * 60 * SECOND : 0;
    return ok;
}

bool tape_read_speed(const char *text, int64_t *speed_us)
{
    enum { RANGE = 100 }; /* times slower or faster */
    int64_t read_us;
    bool ok = !text[strspn(text, "0123456789.")] && text_to_duration(text, &read_us) &&
              read_us >= SECOND / RANGE && read_us <= SECOND * RANGE;
    if (ok)
        *speed_us = read_us;
    return ok;
}

/* What a tape holds: its steps, its problems and its strings. */
#include "ttycade/tape/tape.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "parser.h"
#include "ttycade/core/memory.h"

struct tape tape_blank(void)
{
    /* GIF counts time in hundredths, so 25 frames a second are even where 30 would stutter. */
    return (struct tape){
        .seed = 1, .columns = 80, .rows = 24, .scale = 1, .framerate = 25, .speed_us = SECOND};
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
    free(tape->steps);
    free(tape->problems);
    free((void *)tape->strings);
    *tape = (struct tape){0};
}

void tape_add_step(struct tape *tape, struct tape_step step)
{
    tape->steps = memory_reserve(tape->steps, &tape->capacity, tape->count + 1, sizeof step);
    tape->steps[tape->count++] = step;
    tape->length_us += step.duration_us * step.count;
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

const char *tape_keep(struct tape *tape, const char *text, size_t size)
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

const char *tape_find_file(struct tape *tape, struct tape_word name)
{
    const char *slash = strrchr(name.file, '/');
    const char *home = getenv("HOME");
    struct buffer path = {0};
    if (home && text_starts_with(name.text, "~/"))
        buffer_format(&path, "%s%s", home, name.text + 1);
    else if (strcmp(name.text, "-") == 0)
        return "./-"; /* a tape never reads from stdin */
    else if (slash && name.text[0] != '/')
        buffer_format(&path, "%.*s/%s", (int)(slash - name.file), name.file, name.text);
    bool is_there = path.bytes && access(path.bytes, F_OK) == 0;
    const char *found = is_there ? tape_keep(tape, path.bytes, path.size) : name.text;
    buffer_free(&path);
    return found;
}

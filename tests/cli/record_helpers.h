/* What the recorder's tests share: recording a tape, and asking other programs about the result. */
#pragma once

#include <stdlib.h>

#include "build_config.h"
#include "support/test.h"

#define SEA "Set Game seabattle Set Seed 7 Enter Hold Right 500ms Space Bot 600ms\n"

/* The output of a command that must succeed quietly. */
static inline const char *output_of(const char *command)
{
    struct outcome outcome = run("%s", command);
    if (outcome.status != 0 || *outcome.err)
        fail_msg("%s: status %d: %s%s", command, outcome.status, outcome.out, outcome.err);
    return outcome.out;
}

static inline double number_of(const char *command)
{
    return strtod(output_of(command), NULL);
}

static inline double cast_seconds(void)
{
    return number_of("tail -n 1 a.cast | cut -c 2-");
}

/* Records into a.EXTENSION for each of the blank-separated extensions. */
PRINTF_LIKE(2) static inline void record(const char *extensions, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    write_text("a.tape", text.bytes);
    buffer_clear(&text);
    buffer_format(&text, "ttycade record a.tape $(printf ' -o a.%%s' %s)", extensions);
    output_of(text.bytes);
    buffer_free(&text);
}

static inline void need_pictures(void)
{
    if (HAVE_GIF * HAVE_PNG == 0 || run("command -v identify").status != 0)
        skip();
}

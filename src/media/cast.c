/* Asciicast files: a JSON header, then a JSON event a line. There is no date, so runs are alike. */
#include "ttycade/media/cast.h"

#include <cJSON.h>
#include <inttypes.h>
#include <stdlib.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

void cast_begin(FILE *stream, int columns, int rows, const char *term)
{
    fprintf(stream,
            "{\"version\": 2, \"width\": %d, \"height\": %d, \"env\": {\"TERM\": \"%s\"}}\n",
            columns, rows, term);
}

static void write_event(FILE *stream, int64_t time_us, char code, const char *text)
{
    cJSON *string = cJSON_CreateStringReference(text);
    char *quoted = cJSON_PrintUnformatted(string);
    fprintf(stream, "[%" PRId64 ".%06" PRId64 ", \"%c\", %s]\n", time_us / SECOND, time_us % SECOND,
            code, quoted);
    cJSON_free(quoted);
    cJSON_Delete(string);
}

void cast_output(FILE *stream, int64_t time_us, const char *text)
{
    write_event(stream, time_us, 'o', text);
}

void cast_marker(FILE *stream, int64_t time_us, const char *label)
{
    char *clean = memory_copy_text(label);
    text_sanitize(clean);
    write_event(stream, time_us, 'm', clean);
    free(clean);
}

void cast_resize(FILE *stream, int64_t time_us, int columns, int rows)
{
    char size[32];
    snprintf(size, sizeof size, "%dx%d", columns, rows);
    write_event(stream, time_us, 'r', size);
}

/* Asciicast files: a JSON header, then a JSON event a line. There is no date, so runs are alike. */
#include "asciicast.h"

#include <cJSON.h>
#include <inttypes.h>
#include <stdlib.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/media/dressing.h"

static void write_event(struct asciicast *cast, int64_t time_us, char code, const char *text)
{
    cJSON *string = cJSON_CreateStringReference(text);
    char *quoted = cJSON_PrintUnformatted(string);
    fprintf(cast->stream, "[%" PRId64 ".%06" PRId64 ", \"%c\", %s]\n", time_us / SECOND,
            time_us % SECOND, code, quoted);
    cJSON_free(quoted);
    cJSON_Delete(string);
}

static void write_output(struct asciicast *cast, int64_t time_us)
{
    if (cast->bytes.size > 0)
        write_event(cast, time_us, 'o', cast->bytes.bytes);
    buffer_clear(&cast->bytes);
}

/* Begins the file, or notes a change of size, and opens a display to match. */
static bool use_stage(struct asciicast *cast, const struct stage *stage, int64_t time_us,
                      struct error *error)
{
    if (stage_equals(stage, &cast->stage))
        return true;
    if (!cast->display) {
        fprintf(cast->stream,
                "{\"version\": 2, \"width\": %d, \"height\": %d, \"env\": {\"TERM\": "
                "\"xterm-256color\"}}\n",
                stage->columns, stage->rows);
    } else if (stage->columns != cast->stage.columns || stage->rows != cast->stage.rows) {
        char size[32];
        snprintf(size, sizeof size, "%dx%d", stage->columns, stage->rows);
        write_event(cast, time_us, 'r', size);
    }
    enum look look = stage_has_sextants(stage) ? LOOK_SEXTANT : LOOK_UNICODE;
    struct display_mode mode = {.look = stage->ascii ? LOOK_ASCII : look,
                                .depth = stage->depth,
                                .columns = stage->columns,
                                .rows = stage->rows,
                                .background = DEFAULT_BACKGROUND};
    display_close(cast->display);
    cast->display = display_open(&mode, error);
    cast->stage = *stage;
    buffer_add_text(&cast->bytes, "\033[?25l");
    return cast->display != NULL;
}

bool asciicast_add(struct asciicast *cast, const struct scene *scene, int64_t time_us,
                   struct error *error)
{
    if (!use_stage(cast, &scene->stage, time_us, error) ||
        !display_draw(cast->display, scene, &cast->bytes, error))
        return false;
    write_output(cast, time_us);
    return true;
}

bool asciicast_mark(struct asciicast *cast, const struct stage *stage, const char *label,
                    int64_t time_us, struct error *error)
{
    if (!cast->display && !use_stage(cast, stage, time_us, error))
        return false;
    char *clean = memory_copy_text(label);
    text_sanitize(clean);
    write_event(cast, time_us, 'm', clean);
    free(clean);
    return true;
}

bool asciicast_finish(struct asciicast *cast, const struct scene *last, int64_t end_us,
                      struct error *error)
{
    if (!asciicast_add(cast, last, end_us, error))
        return false;
    buffer_format(&cast->bytes, "\033[0m\033[%dH\033[?25h", last->stage.rows);
    write_output(cast, end_us);
    return true;
}

void asciicast_free(struct asciicast *cast)
{
    display_close(cast->display);
    buffer_free(&cast->bytes);
    *cast = (struct asciicast){0};
}

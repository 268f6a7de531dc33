/* What activities have in common. */
#include "activity.h"

#include <string.h>

#include "ttycade/core/text.h"

unsigned common_request(int verb, const struct event *event)
{
    static const unsigned REQUESTS[COMMON_COUNT] = {
        [COMMON_LOOK] = REQUEST_LOOK,
        [COMMON_MUTE] = REQUEST_MUTE,
        [COMMON_SNAPSHOT] = REQUEST_SNAPSHOT,
        [COMMON_REPAINT] = REQUEST_REPAINT,
        [COMMON_SUSPEND] = REQUEST_SUSPEND,
        [COMMON_QUIT] = REQUEST_CLOSE,
        [COMMON_WATCHERS] = REQUEST_NEXT_WATCHERS,
    };
    bool is_common = verb >= 0 && verb < COMMON_COUNT;
    return is_common && event->phase != PHASE_REPEAT && event->phase != PHASE_RELEASE
               ? REQUESTS[verb]
               : 0;
}

struct game_window window_for_game(const struct environment *environment, const struct keys *keys)
{
    return (struct game_window){
        .art = environment->art,
        .stage = &environment->stage,
        .key_names = &keys->names[COMMON_COUNT],
        .help_key = keys->names[COMMON_HELP],
        .quit_key = keys->names[COMMON_QUIT],
    };
}

struct game_window window_for_onlooker(const struct environment *environment,
                                       const struct game *game)
{
    struct game_window window =
        window_for_game(environment, settings_keys(environment->settings, game));
    window.player = -1;
    return window;
}

void report_warn(struct report *report, const char *warning)
{
    buffer_add_line_once(&report->warnings, warning);
}

static void move_lines(struct buffer *to, struct buffer *from)
{
    struct lines lines = lines_of(from->size ? from->bytes : (char[]){""});
    for (const char *line; (line = lines_next(&lines));)
        buffer_add_line_once(to, line);
}

void report_add_farewell(struct report *report, const struct buffer *lines)
{
    struct buffer *farewell = &report->farewell;
    if (lines->size > 0 && !(farewell->size > 0 && strstr(farewell->bytes, lines->bytes)))
        buffer_add_text(farewell, lines->bytes);
}

void report_merge(struct report *report, struct report *other)
{
    if (!error_is_set(&report->failure))
        report->failure = other->failure;
    move_lines(&report->warnings, &other->warnings);
    report_add_farewell(report, &other->farewell);
    if (other->saved.text[0])
        report->saved = other->saved;
    if (other->loss.text[0])
        report->loss = other->loss;
    report_free(other);
}

void report_free(struct report *report)
{
    buffer_free(&report->warnings);
    buffer_free(&report->farewell);
    *report = (struct report){0};
}

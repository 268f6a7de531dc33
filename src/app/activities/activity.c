/* What every host does for its activity. */
#include "activity.h"

#include <stdio.h>

#include "ttycade/core/text.h"

#define NOTICE_US (5 * SECOND / 2)

int64_t activity_advance(struct activity *activity, struct host *host, int64_t now_us)
{
    int64_t next_us = activity->advance(activity, now_us);
    if (now_us >= host->notice_until_us)
        host->notice[0] = '\0';
    return host->notice[0] ? earlier(next_us, host->notice_until_us) : next_us;
}

static void draw_too_small(const struct host *host, struct scene *scene)
{
    const struct stage *stage = &host->stage;
    struct style plain = {RGB_NONE, RGB_NONE};
    int row = (stage->rows - 1) / 2;
    scene_forget_scenery(scene);
    scene_text_centered(scene, LAYER_OVERLAY, stage->columns / 2, row, plain, "%s",
                        stage->columns < 20 ? "too small" : "Window too small");
    scene_text_centered(scene, LAYER_OVERLAY, stage->columns / 2, row + 1, plain, "needs %dx%d",
                        host->min_columns, host->min_rows);
}

void activity_draw(struct activity *activity, struct host *host, struct scene *scene)
{
    static const struct style NOTICE = {.ink = PANEL_PAPER, .paper = PANEL_GOLD, .bold = true};
    scene_begin(scene, &host->stage);
    if (host_is_cramped(host))
        draw_too_small(host, scene);
    else
        activity->draw(activity, scene);
    if (host->notice[0]) {
        int width = text_width(host->notice) + 2;
        int spare = host->stage.columns - width; /* if it is too long, its end matters most */
        scene_text(scene, LAYER_OVERLAY, min_int(spare, spare / 2), host->stage.rows - 1, NOTICE,
                   " %s ", host->notice);
    }
}

bool host_is_cramped(const struct host *host)
{
    return host->stage.columns < host->min_columns || host->stage.rows < host->min_rows;
}

bool host_request(struct host *host, int verb, const struct event *event)
{
    static const unsigned REQUESTS[COMMON_COUNT] = {
        [COMMON_LOOK] = REQUEST_LOOK,         [COMMON_MUTE] = REQUEST_MUTE,
        [COMMON_SNAPSHOT] = REQUEST_SNAPSHOT, [COMMON_REPAINT] = REQUEST_REPAINT,
        [COMMON_SUSPEND] = REQUEST_SUSPEND,   [COMMON_QUIT] = REQUEST_QUIT,
    };
    if (verb < 0 || verb >= COMMON_COUNT || !REQUESTS[verb])
        return false;
    if (event->phase == PHASE_TYPED || event->phase == PHASE_PRESS)
        host->requests |= REQUESTS[verb];
    return true;
}

void host_notice(struct host *host, int64_t now_us, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(host->notice, sizeof host->notice, format, arguments);
    va_end(arguments);
    host->notice_until_us = now_us + NOTICE_US;
}

void host_warn(struct host *host, const struct error *error)
{
    if (!error_is_set(&host->warning))
        host->warning = *error;
}

void host_fail(struct host *host, const struct error *error)
{
    if (!error_is_set(&host->failure))
        host->failure = *error;
    host->requests |= REQUEST_QUIT;
}

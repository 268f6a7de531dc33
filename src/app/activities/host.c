/* Adds the notice and the "too small" message to what an activity shows. */
#include "host.h"

#include "ttycade/core/text.h"

#define NOTICE_US (5 * SECOND / 2)
#define READING_A_LETTER_US (60 * MILLISECOND)

static const struct environment *environment_of(struct host *host)
{
    const struct stage *stage = &host->environment.stage;
    const struct window_needs *needs = &host->activity->needs;
    host->environment.is_too_small =
        stage->columns < needs->min_columns || stage->rows < needs->min_rows;
    return &host->environment;
}

static struct result apply_result(struct host *host, struct result result)
{
    if (result.requests & REQUEST_NEW_SCENE)
        scene_forget_scenery(&host->scene);
    if (result.notice)
        host_notice(host, result.notice);
    return result;
}

struct result host_event(struct host *host, const struct event *event)
{
    return apply_result(host, host->activity->event(host->activity, environment_of(host), event));
}

struct result host_advance(struct host *host)
{
    /* A view that has just taken the window has not been advanced yet. */
    struct result result = {REQUEST_NEW_SCENE};
    unsigned requests = 0;
    while (result.requests & REQUEST_NEW_SCENE) {
        result = apply_result(host, host->activity->advance(host->activity, environment_of(host)));
        requests |= result.requests;
    }
    result.requests = requests;
    if (host->environment.now_us < host->notice_until_us)
        result.next_us = earlier(result.next_us, host->notice_until_us);
    return result;
}

static void draw_too_small(const struct window_needs *needs, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    struct style plain = {RGB_NONE, RGB_NONE};
    int row = (stage->rows - 1) / 2;
    scene_forget_scenery(scene);
    scene_text_centered(scene, LAYER_OVERLAY, stage->columns / 2, row, plain, "%s",
                        stage->columns < 20 ? "too small" : "Window too small");
    scene_text_centered(scene, LAYER_OVERLAY, stage->columns / 2, row + 1, plain, "needs %dx%d",
                        needs->min_columns, needs->min_rows);
}

static void draw_notice(const char *text, struct scene *scene)
{
    static const struct style NOTICE = {.ink = PANEL_PAPER, .paper = PANEL_GOLD, .bold = true};
    const struct stage *stage = &scene->stage;
    scene_zoom_text(scene, stage_text_zoom(stage));
    struct panel wrapped = {0};
    panel_add_wrapped(&wrapped, NOTICE, text, stage->columns - 2);
    int width = panel_size(&wrapped).width - 2 * PANEL_MARGIN;
    for (int i = 0; i < wrapped.count; i++) {
        const char *line = wrapped.lines[i].text;
        scene_text(scene, LAYER_OVERLAY, (stage->columns - width - 2) / 2,
                   stage->rows - wrapped.count + i, NOTICE, " %s%*s ", line,
                   width - text_width(line), "");
    }
    scene_zoom_text(scene, 1);
}

struct scene *host_draw(struct host *host)
{
    const struct environment *environment = environment_of(host);
    scene_begin(&host->scene, &environment->stage);
    if (environment->is_too_small)
        draw_too_small(&host->activity->needs, &host->scene);
    else
        host->activity->draw(host->activity, environment, &host->scene);
    if (environment->now_us < host->notice_until_us)
        draw_notice(host->notice.text, &host->scene);
    return &host->scene;
}

void host_notice(struct host *host, const char *text)
{
    host->notice = safe_text("%s", text);
    host->notice_until_us =
        host->environment.now_us + later(NOTICE_US, text_width(text) * READING_A_LETTER_US);
}

struct report host_end(struct host *host)
{
    struct report report = {0};
    if (host->activity)
        host->activity->end(host->activity, &host->environment, &report);
    host->activity = NULL;
    scene_free(&host->scene);
    return report;
}

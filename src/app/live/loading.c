/* Runs the preloader in slices, so that the bar moves and keys are heard. */
#include "live.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"

#define UNNOTICED_US (100 * MILLISECOND)
#define SLICE_US (30 * MILLISECOND)

enum { MAX_TYPED_AHEAD = 64 };

struct loading {
    struct activity activity;
    struct preloader *preloader;
    struct activity *next;
    const char *backdrop;
    bool is_done;
    struct error failure;

    /* Keys typed ahead, for the activity that follows. */
    struct event typed[MAX_TYPED_AHEAD];
    int typed_count, told_count;
};

static bool load_for(struct preloader *preloader, int64_t span_us, struct error *error)
{
    int64_t end_us = clock_now_us() + span_us;
    while (preloader_percent(preloader) < 100 && clock_now_us() < end_us)
        if (!preloader_step(preloader, error))
            return false;
    return true;
}

static struct result loading_event(struct activity *self, const struct environment *environment,
                                   const struct event *event)
{
    struct loading *loading = (struct loading *)self;
    if (loading->is_done) {
        struct result result = loading->next->event(loading->next, environment, event);
        self->needs = loading->next->needs;
        return result;
    }
    unsigned requests = common_request(keys_verb(&environment->settings->keys, event), event);
    if (!requests && event->kind == EVENT_KEY && loading->typed_count < MAX_TYPED_AHEAD)
        loading->typed[loading->typed_count++] = *event;
    return (struct result){requests};
}

static struct result loading_advance(struct activity *self, const struct environment *environment)
{
    struct loading *loading = (struct loading *)self;
    loading->is_done =
        preloader_percent(loading->preloader) == 100 && !error_is_set(&loading->failure);
    if (!loading->is_done) {
        bool ok = !error_is_set(&loading->failure) &&
                  load_for(loading->preloader, SLICE_US, &loading->failure);
        return (struct result){ok ? 0 : REQUEST_CLOSE, .next_us = environment->now_us};
    }
    struct result result = loading->next->advance(loading->next, environment);
    if (loading->told_count < loading->typed_count) {
        result.requests |=
            loading_event(self, environment, &loading->typed[loading->told_count++]).requests;
        result.requests |= REQUEST_NEW_SCENE; /* so that it is advanced again before it is drawn */
    }
    self->needs = loading->next->needs;
    return result;
}

static void loading_draw(struct activity *self, const struct environment *environment,
                         struct scene *scene)
{
    enum { BAR_WIDTH = 25 };
    struct loading *loading = (struct loading *)self;
    if (loading->is_done) {
        loading->next->draw(loading->next, environment, scene);
        return;
    }
    if (loading->backdrop) {
        if (scene_needs_scenery(scene, 0))
            scene_page(scene, loading->backdrop);
        return;
    }
    int percent = preloader_percent(loading->preloader);
    struct buffer bar = {0};
    for (int i = 0; i < BAR_WIDTH; i++) {
        bool is_filled = i < percent * BAR_WIDTH / 100;
        if (scene->stage.ascii)
            buffer_add_text(&bar, is_filled ? "#" : "-");
        else
            buffer_add_text(&bar, is_filled ? "█" : "░");
    }
    struct panel panel = {0};
    panel_add(&panel, PANEL_TITLE, "Loading art %3d%%", percent);
    panel_add(&panel, PANEL_HINT, "%s", bar.bytes);
    panel_draw(&panel, scene);
    buffer_free(&bar);
}

static void loading_end(struct activity *self, const struct environment *environment,
                        struct report *report)
{
    struct loading *loading = (struct loading *)self;
    report->failure = loading->failure;
    loading->next->end(loading->next, environment, report);
    preloader_free(loading->preloader);
    free(loading);
}

bool loading_start(struct host *host, struct art *art, const char *sheets, struct error *error)
{
    struct preloader *preloader =
        preloader_new(art, sheets, &host->environment.settings->pack, error);
    bool ok = preloader && load_for(preloader, UNNOTICED_US, error);
    if (!ok || preloader_percent(preloader) == 100) {
        preloader_free(preloader);
        return ok;
    }
    struct loading *loading = memory_new(1, sizeof *loading);
    *loading = (struct loading){
        {loading_event, loading_advance, loading_draw, loading_end, host->activity->needs},
        preloader,
        host->activity,
        host->backdrop};
    host->activity = &loading->activity;
    return true;
}

/* Runs the preloader in slices, so that the bar moves and keys are heard. */
#include "loading.h"

#include <stdlib.h>

#include "../activities/note.h"
#include "ttycade/core/memory.h"

#define UNNOTICED_US (100 * MILLISECOND)
#define SLICE_US (30 * MILLISECOND)

enum { MAX_TYPED_AHEAD = 64 };

struct loading {
    struct activity activity;
    struct host *host;
    struct preloader *preloader;
    struct activity *next;
    bool is_done;

    /* Keys typed ahead, for the activity that follows. */
    struct event typed[MAX_TYPED_AHEAD];
    int typed_count;
};

static bool load_for(struct preloader *preloader, int64_t span_us, struct error *error)
{
    int64_t end_us = clock_now_us() + span_us;
    while (preloader_percent(preloader) < 100 && clock_now_us() < end_us)
        if (!preloader_step(preloader, error))
            return false;
    return true;
}

static void loading_event(struct activity *self, const struct event *event, int64_t now_us)
{
    struct loading *loading = (struct loading *)self;
    int verb = keys_verb(&loading->host->settings->keys, event);
    if (loading->is_done)
        loading->next->event(loading->next, event, now_us);
    else if (!host_request(loading->host, verb, event) && event->kind == EVENT_KEY &&
             loading->typed_count < MAX_TYPED_AHEAD)
        loading->typed[loading->typed_count++] = *event;
}

static int64_t loading_advance(struct activity *self, int64_t now_us)
{
    struct loading *loading = (struct loading *)self;
    struct error error;
    loading->is_done = preloader_percent(loading->preloader) == 100;
    if (loading->is_done) {
        for (int i = 0; i < loading->typed_count; i++) {
            loading->next->advance(loading->next, now_us);
            loading->next->event(loading->next, &loading->typed[i], now_us);
        }
        loading->typed_count = 0;
        return loading->next->advance(loading->next, now_us);
    }
    if (!error_is_set(&loading->host->failure) && !load_for(loading->preloader, SLICE_US, &error))
        host_fail(loading->host, &error);
    return now_us;
}

static void loading_draw(struct activity *self, struct scene *scene)
{
    enum { BAR_WIDTH = 25 };
    struct loading *loading = (struct loading *)self;
    if (loading->is_done) {
        loading->next->draw(loading->next, scene);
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
    struct note note = {0};
    note_add(&note, PANEL_TITLE, "Loading art %3d%%", percent);
    note_add(&note, PANEL_HINT, "%s", bar.bytes);
    note_draw(&note, scene);
    buffer_free(&bar);
}

static void loading_end(struct activity *self)
{
    struct loading *loading = (struct loading *)self;
    loading->next->end(loading->next);
    preloader_free(loading->preloader);
    free(loading);
}

struct activity *loading_start(struct host *host, const char *sheets, struct activity *next,
                               struct error *error)
{
    struct preloader *preloader = preloader_new(&host->art, sheets, &host->settings->pack, error);
    bool ok = preloader && load_for(preloader, UNNOTICED_US, error);
    if (ok && preloader_percent(preloader) < 100) {
        struct loading *loading = memory_new(1, sizeof *loading);
        *loading = (struct loading){
            {loading_event, loading_advance, loading_draw, loading_end}, host, preloader, next};
        return &loading->activity;
    }
    preloader_free(preloader);
    if (!ok)
        next->end(next);
    return ok ? next : NULL;
}

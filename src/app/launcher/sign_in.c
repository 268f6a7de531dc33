/* Takes initials under the launcher's logo, and from then on passes everything through. */
#include "sign_in.h"

#include <stdlib.h>

#include "../activities/initials.h"
#include "ttycade/core/memory.h"
#include "view.h"

enum { PANEL_ROWS = 11, LOGO_PERCENT = 30 };

struct sign_in {
    struct activity activity;
    after_sign_in *start_next;
    void *context;
    struct activity *next; /* NULL until then */
    char typed[INITIALS_SIZE];
};

static struct result pass_up(struct sign_in *sign_in, struct result result)
{
    sign_in->activity.needs = sign_in->next->needs;
    return result;
}

static struct result sign_in_event(struct activity *self, const struct environment *environment,
                                   const struct event *event)
{
    struct sign_in *sign_in = (struct sign_in *)self;
    if (sign_in->next)
        return pass_up(sign_in, sign_in->next->event(sign_in->next, environment, event));
    if (!event_is_keystroke(event) || event->key.modifiers & (MODIFIER_CTRL | MODIFIER_ALT))
        return (struct result){0};
    initials_type(sign_in->typed, event->key);
    bool is_guest = event->key.code == KEYCODE_ESCAPE;
    if (!is_guest && !(event->key.code == KEYCODE_ENTER && sign_in->typed[0]))
        return (struct result){0};
    sign_in->next =
        sign_in->start_next(sign_in->context, environment, is_guest ? "" : sign_in->typed);
    return pass_up(sign_in, (struct result){REQUEST_NEW_SCENE});
}

static struct result sign_in_advance(struct activity *self, const struct environment *environment)
{
    struct sign_in *sign_in = (struct sign_in *)self;
    return sign_in->next ? pass_up(sign_in, sign_in->next->advance(sign_in->next, environment))
                         : (struct result){.next_us = NEVER};
}

static void sign_in_draw(struct activity *self, const struct environment *environment,
                         struct scene *scene)
{
    struct sign_in *sign_in = (struct sign_in *)self;
    if (sign_in->next) {
        sign_in->next->draw(sign_in->next, environment, scene);
        return;
    }
    const struct stage *stage = &scene->stage;
    bool needs_scenery = scene_needs_scenery(scene, 0);
    scene_zoom_text(scene, stage_text_zoom(stage));
    struct layout layout = {
        .logo = {0, stage->rows / 20, stage->columns, max_int(1, stage->rows * LOGO_PERCENT / 100)},
        .summary_row = stage->rows,
    };
    if (needs_scenery)
        menu_draw_scenery(&layout, environment->art, scene);

    const char *welcome = environment->welcome;
    char initials[INITIALS_SIZE];
    initials_show(sign_in->typed, initials, sizeof initials);
    struct panel panel = {
        .rows_above = clamp_int(stage->rows - PANEL_ROWS, 0, stage->rows * LOGO_PERCENT / 100)};
    panel_add(&panel, PANEL_TITLE, "%s", welcome ? welcome : "Welcome to the arcade");
    panel_add_blank(&panel);
    panel_add(&panel, PANEL_TEXT, "Type your initials, then Enter");
    panel_add_blank(&panel);
    panel_add(&panel, PANEL_HIGHLIGHT, "  %s  ", initials);
    panel_add_blank(&panel);
    panel_add(&panel, PANEL_HINT, "Next time, your ssh key signs you in");
    panel_add(&panel, PANEL_HINT, "Escape plays as a guest");
    panel_draw(&panel, scene);
    scene_zoom_text(scene, 1);
}

static void sign_in_end(struct activity *self, const struct environment *environment,
                        struct report *report)
{
    struct sign_in *sign_in = (struct sign_in *)self;
    if (sign_in->next)
        sign_in->next->end(sign_in->next, environment, report);
    free(sign_in);
}

struct activity *sign_in_start(after_sign_in *start_next, void *context)
{
    struct sign_in *sign_in = memory_new(1, sizeof *sign_in);
    *sign_in = (struct sign_in){
        {sign_in_event, sign_in_advance, sign_in_draw, sign_in_end}, start_next, context};
    return &sign_in->activity;
}

/* Takes initials under the launcher's logo, and from then on passes everything through. */
#include "sign_in.h"

#include <stdlib.h>

#include "../activities/initials.h"
#include "ttycade/core/memory.h"
#include "view.h"

enum { PANEL_ROWS = 11, LOGO_PERCENT = 30 };

struct sign_in {
    struct activity activity;
    const struct visitor_key *key;
    after_sign_in *start_next;
    void *context;
    struct activity *next; /* NULL until then */
    char typed[INITIALS_SIZE];
    struct error refusal;
    bool cannot_store; /* then `refusal` has the cause */
};

static struct result pass_up(struct sign_in *sign_in, struct result result)
{
    sign_in->activity.needs = sign_in->next->needs;
    return result;
}

/* True when it is time to go on. */
static bool take_key(struct sign_in *sign_in, const struct environment *environment, struct key key)
{
    if (key.code == KEYCODE_ESCAPE || sign_in->cannot_store)
        return key.code == KEYCODE_ESCAPE || key.code == KEYCODE_ENTER;
    initials_type(sign_in->typed, key);
    if (key.code != KEYCODE_ENTER || !sign_in->typed[0])
        return false;
    enum claim claim = player_sign_in(environment->player, environment->settings, sign_in->key,
                                      sign_in->typed, &sign_in->refusal);
    sign_in->cannot_store = claim == CLAIM_NOT_STORED;
    sign_in->typed[0] = '\0';
    return claim == CLAIM_GRANTED;
}

static struct result sign_in_event(struct activity *self, const struct environment *environment,
                                   const struct event *event)
{
    struct sign_in *sign_in = (struct sign_in *)self;
    if (sign_in->next)
        return pass_up(sign_in, sign_in->next->event(sign_in->next, environment, event));
    if (!event_is_keystroke(event) || event->key.modifiers & (MODIFIER_CTRL | MODIFIER_ALT))
        return (struct result){0};
    if (!take_key(sign_in, environment, event->key))
        return (struct result){0};
    sign_in->next = sign_in->start_next(sign_in->context, environment);
    return pass_up(sign_in, (struct result){REQUEST_NEW_SCENE});
}

static struct result sign_in_advance(struct activity *self, const struct environment *environment)
{
    struct sign_in *sign_in = (struct sign_in *)self;
    return sign_in->next ? pass_up(sign_in, sign_in->next->advance(sign_in->next, environment))
                         : (struct result){.next_us = NEVER};
}

static void describe_question(const struct sign_in *sign_in, struct panel *panel)
{
    char initials[INITIALS_SIZE];
    initials_show(sign_in->typed, initials, sizeof initials);
    panel_add(panel, PANEL_TEXT, "Type your initials, then Enter");
    panel_add_blank(panel);
    panel_add(panel, PANEL_HIGHLIGHT, "  %s  ", initials);
    panel_add(panel, PANEL_TITLE, "%s", sign_in->typed[0] ? "" : sign_in->refusal.message);
    panel_add(panel, PANEL_HINT, "Next time, your ssh key signs you in");
    panel_add(panel, PANEL_HINT, "Escape plays as a guest");
}

static void describe_failure(const struct sign_in *sign_in, int columns, struct panel *panel)
{
    panel_add(panel, PANEL_TEXT, "Your initials cannot be saved:");
    panel_add_wrapped(panel, PANEL_TEXT, sign_in->refusal.message, columns - 2 * PANEL_MARGIN);
    panel_add_blank(panel);
    panel_add(panel, PANEL_HINT, "Enter plays as a guest, with no saves");
    panel_add(panel, PANEL_HINT, "Ctrl+C leaves");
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
    struct menu_layout layout = {
        .logo = {0, stage->rows / 20, stage->columns, max_int(1, stage->rows * LOGO_PERCENT / 100)},
        .summary_row = stage->rows,
    };
    if (needs_scenery)
        menu_draw_scenery(&layout, environment->art, scene);

    const char *welcome = environment->welcome;
    struct panel panel = {
        .rows_above = clamp_int(stage->rows - PANEL_ROWS, 0, stage->rows * LOGO_PERCENT / 100)};
    panel_add(&panel, PANEL_TITLE, "%s", welcome ? welcome : "Welcome to the arcade");
    panel_add_blank(&panel);
    if (sign_in->cannot_store)
        describe_failure(sign_in, stage->columns, &panel);
    else
        describe_question(sign_in, &panel);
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

struct activity *sign_in_start(const struct visitor_key *key, after_sign_in *start_next,
                               void *context)
{
    struct sign_in *sign_in = memory_new(1, sizeof *sign_in);
    *sign_in = (struct sign_in){
        {sign_in_event, sign_in_advance, sign_in_draw, sign_in_end}, key, start_next, context};
    return &sign_in->activity;
}

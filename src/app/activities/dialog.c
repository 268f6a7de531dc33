/* Turns events into a dialog's presses, and its description into a panel. */
#include "dialog.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"

/* Returns the verb of the item that the event takes, or MENU_NO_ITEM. */
static int pass_to_menu(struct dialog *dialog, const struct environment *environment,
                        struct event event)
{
    int zoom = stage_text_zoom(&environment->stage);
    struct environment zoomed = *environment;
    zoomed.stage = stage_zoomed(&environment->stage, zoom);
    if (event.kind == EVENT_MOUSE) {
        event.mouse.column /= zoom;
        event.mouse.row /= zoom;
    }
    struct panel panel = {0};
    dialog->kind->describe(dialog, &zoomed, &panel);
    return menu_event(&panel, panel_centered(&panel, &zoomed.stage), &event, &dialog->chosen);
}

static struct result dialog_event(struct activity *self, const struct environment *environment,
                                  const struct event *event)
{
    static const struct event ENTER = {EVENT_KEY, .key = {KEYCODE_ENTER}};
    struct dialog *dialog = (struct dialog *)self;
    bool is_for_menu =
        dialog->uses_menu && (event->kind == EVENT_MOUSE || !dialog->is_menu_for_mouse);
    int item = is_for_menu && !environment->is_too_small ? pass_to_menu(dialog, environment, *event)
                                                         : MENU_NO_ITEM;
    if (item != MENU_NO_ITEM)
        return (struct result){dialog->kind->press(dialog, environment, item, ENTER.key)};

    bool is_click = event->kind == EVENT_MOUSE && event->mouse.kind == MOUSE_PRESS;
    event = is_click ? &ENTER : event;
    int verb = is_click ? DIALOG_CLICK : keys_verb(&dialog->keys, event);
    if (!dialog->takes_text && common_request(verb, event))
        return (struct result){REQUEST_PASS};
    bool may_repeat = verb >= 0 && dialog->keys.controls[verb].kind == CONTROL_REPEAT;
    if (!event_is_keystroke(event) || environment->is_too_small ||
        (event->phase == PHASE_REPEAT && !may_repeat))
        return (struct result){0};
    return (struct result){dialog->kind->press
                               ? dialog->kind->press(dialog, environment, verb, event->key)
                               : REQUEST_CLOSE};
}

static void dialog_draw(struct activity *self, const struct environment *environment,
                        struct scene *scene)
{
    struct dialog *dialog = (struct dialog *)self;
    struct environment zoomed = *environment;
    scene_zoom_text(scene, stage_text_zoom(&scene->stage));
    zoomed.stage = scene->stage;
    struct panel panel = {0};
    dialog->kind->describe(dialog, &zoomed, &panel);
    panel_draw(&panel, scene);
    if (dialog->kind->draw_over)
        dialog->kind->draw_over(dialog, &zoomed, &panel, scene);
    scene_zoom_text(scene, 1);
}

static void dialog_end(struct activity *self, UNUSED const struct environment *environment,
                       UNUSED struct report *report)
{
    free(self);
}

void *dialog_new(const struct dialog_kind *kind, const struct keys *common)
{
    struct dialog *dialog = memory_new(1, kind->size);
    dialog->activity = (struct activity){dialog_event, NULL, dialog_draw, dialog_end};
    dialog->kind = kind;
    keys_init_beside(&dialog->keys, kind->controls, common);
    return dialog;
}

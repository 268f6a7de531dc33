/* Passes the window between the menu, its dialogs, a game started from it, and attract mode. */
#include "launcher.h"

#include <stdlib.h>

#include "../activities/dialog.h"
#include "../activities/saver.h"
#include "../activities/stack.h"
#include "../activities/watch.h"
#include "../play/play.h"
#include "ttycade/core/memory.h"
#include "view.h"

#define IDLE_US (30 * SECOND)

static const struct window_needs MENU_NEEDS = {28, 10, .uses_mouse = true};

struct launcher {
    struct activity activity;
    struct game_menu menu;
    struct stack stack;
    bool is_attracting; /* the top of the stack is bots playing */
    struct safe_text notice;
    int64_t attract_due_us;
    struct error refusal;
};

/* Returns what the host must hear of a result, and follows a change of who has the window. */
static struct result pass_up(struct launcher *launcher, const struct environment *environment,
                             struct result result)
{
    launcher->activity.needs = stack_needs(&launcher->stack, MENU_NEEDS);
    launcher->activity.needs.uses_mouse |= launcher->is_attracting; /* which a click ends */
    if (result.requests & REQUEST_NEW_SCENE) {
        launcher->attract_due_us = NEVER;
        game_menu_hold(&launcher->menu);
        if (launcher->stack.count == 0) {
            game_menu_refresh(&launcher->menu, environment);
            game_menu_advance(&launcher->menu, environment, true);
        }
    }
    if (launcher->stack.report.saved.text[0]) {
        result.notice = "Your game is saved";
        launcher->stack.report.saved.text[0] = '\0';
    }
    if (launcher->stack.report.loss.text[0]) {
        launcher->notice = launcher->stack.report.loss;
        launcher->stack.report.loss.text[0] = '\0';
        result.notice = launcher->notice.text;
    }
    bool has_failed = error_is_set(&launcher->stack.report.failure);
    result.requests =
        (result.requests & (HOST_REQUESTS | REQUEST_CLOSE)) | (has_failed ? REQUEST_CLOSE : 0);
    return result;
}

static struct result start_game(struct launcher *launcher, const struct environment *environment)
{
    const struct menu_entry *entry = &launcher->menu.entries[launcher->menu.chosen];
    struct game_setup setup =
        menu_entry_setup(entry, &entry->modes[entry->mode], environment->settings);
    if (!settings_has_files(environment->settings, entry->game, &launcher->refusal) ||
        !game_accepts(entry->game, &setup, &launcher->refusal))
        return (struct result){.notice = launcher->refusal.message};
    game_menu_end_previews(&launcher->menu); /* the game reuses their memory */
    struct activity *game = play_start(environment, entry->game, setup);
    return (struct result){stack_push(&launcher->stack, game, COVER_WINDOW)};
}

/* The game in the chosen cabinet; failing that, any. */
static struct result start_watching(struct launcher *launcher,
                                    const struct environment *environment)
{
    const struct listing *shown =
        live_preview_listing(&launcher->menu.entries[launcher->menu.chosen].live);
    struct listing listing;
    if (!shown && !(environment->arcade &&
                    watch_find(environment->arcade, NULL, &listing, &launcher->refusal)))
        return (struct result){.notice = "There is nobody to watch just now"};
    struct activity *watch = watch_start(environment, shown ? shown : &listing, NULL);
    return (struct result){stack_push(&launcher->stack, watch, COVER_WINDOW)};
}

static struct result take_event(struct launcher *launcher, const struct environment *environment,
                                const struct event *event)
{
    struct game_menu *menu = &launcher->menu;
    struct stack *stack = &launcher->stack;
    int verb = game_menu_event(menu, environment, event);
    if (verb == MENU_PLAY)
        return start_game(launcher, environment);
    if (verb == MENU_WATCH)
        return start_watching(launcher, environment);
    if (verb == MENU_SCORES)
        stack_push(stack, top_ten_dialog_start(menu, stack), COVER_PANEL);
    else if (verb == COMMON_HELP)
        stack_push(stack, help_start("Launcher", NULL, &menu->keys, false), COVER_PANEL);
    else if (verb == COMMON_PAUSE)
        stack_push(stack, menu_pause_start(menu), COVER_PAUSE);
    return (struct result){common_request(verb, event)};
}

static struct result launcher_event(struct activity *self, const struct environment *environment,
                                    const struct event *event)
{
    struct launcher *launcher = (struct launcher *)self;
    struct result result = {0};
    if (!launcher->is_attracting) {
        result = stack_event(&launcher->stack, environment, event);
    } else if (event_is_keystroke(event) ||
               (event->kind == EVENT_MOUSE && event->mouse.kind == MOUSE_PRESS)) {
        result.requests = stack_pop(&launcher->stack, environment);
        launcher->is_attracting = false;
    }
    if (event->kind == EVENT_KEY || event->kind == EVENT_MOUSE)
        launcher->attract_due_us = NEVER;
    if (result.requests & REQUEST_PASS)
        result = take_event(launcher, environment, event);
    return pass_up(launcher, environment, result);
}

static struct result advance_menu(struct launcher *launcher, const struct environment *environment)
{
    struct stack *stack = &launcher->stack;
    bool has_others = launcher->menu.others.count > 0; /* who are a better sight than bots */
    if (stack_cover(stack) == COVER_PAUSE || environment->is_too_small || has_others)
        launcher->attract_due_us = NEVER;
    else if (launcher->attract_due_us == NEVER)
        launcher->attract_due_us = environment->now_us + IDLE_US;
    if (environment->now_us < launcher->attract_due_us) {
        int64_t next_us = game_menu_advance(&launcher->menu, environment, stack->count > 0);
        next_us = earlier(next_us, stack_advance(stack, environment).next_us);
        return (struct result){.next_us = earlier(next_us, launcher->attract_due_us)};
    }
    stack_clear(stack, environment);
    launcher->is_attracting = true;
    return (struct result){
        stack_push(stack, saver_start(environment->settings, NULL), COVER_WINDOW)};
}

static struct result launcher_advance(struct activity *self, const struct environment *environment)
{
    struct launcher *launcher = (struct launcher *)self;
    struct result result = stack_cover(&launcher->stack) == COVER_WINDOW
                               ? stack_advance(&launcher->stack, environment)
                               : advance_menu(launcher, environment);
    if (launcher->is_attracting) /* which is silent */
        result = (struct result){result.requests, .next_us = result.next_us};
    return pass_up(launcher, environment, result);
}

static void launcher_draw(struct activity *self, const struct environment *environment,
                          struct scene *scene)
{
    struct launcher *launcher = (struct launcher *)self;
    if (stack_cover(&launcher->stack) != COVER_WINDOW)
        game_menu_draw(&launcher->menu, environment, scene);
    stack_draw(&launcher->stack, environment, scene);
    if (launcher->is_attracting)
        scene_text_centered(scene, LAYER_OVERLAY, scene->stage.columns / 2, scene->stage.rows - 1,
                            PANEL_HIGHLIGHT, " ttycade: press any key ");
}

static void launcher_end(struct activity *self, const struct environment *environment,
                         struct report *report)
{
    struct launcher *launcher = (struct launcher *)self;
    stack_end(&launcher->stack, environment, report);
    game_menu_end_previews(&launcher->menu);
    free(launcher);
}

struct activity *launcher_start(const struct environment *environment)
{
    struct launcher *launcher = memory_new(1, sizeof *launcher);
    launcher->activity = (struct activity){launcher_event, launcher_advance, launcher_draw,
                                           launcher_end, MENU_NEEDS};
    launcher->attract_due_us = NEVER;
    game_menu_init(&launcher->menu, environment->settings);
    game_menu_refresh(&launcher->menu, environment);
    return &launcher->activity;
}

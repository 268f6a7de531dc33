/* Passes the screen between the menu, a game started from it, and attract mode. */
#include "launcher.h"

#include <stdlib.h>

#include "../activities/play.h"
#include "../activities/saver.h"
#include "ttycade/core/memory.h"
#include "view.h"

#define IDLE_US (30 * SECOND)

struct launcher {
    struct activity activity;
    struct host *host;
    struct menu menu;

    /* Whichever of these is not NULL has the screen. */
    struct activity *game, *attraction;
    bool is_fresh; /* the scene still holds another view's scenery */
    int64_t attract_due_us;

    /* During a game the host has `chosen`: a borrowed copy of `given`, with the card's variant. */
    const struct settings *given;
    struct settings chosen;
};

static void end_guest(struct launcher *launcher)
{
    struct activity *guest = launcher->game ? launcher->game : launcher->attraction;
    if (guest)
        guest->end(guest);
    launcher->game = launcher->attraction = NULL;
    launcher->host->settings = launcher->given;
}

static void show_menu(struct launcher *launcher)
{
    struct host *host = launcher->host;
    end_guest(launcher);
    cards_read_scores(launcher->menu.cards, launcher->menu.count, host);
    launcher->is_fresh = true;
    launcher->attract_due_us = NEVER;
    host->min_columns = MENU_MIN_COLUMNS;
    host->min_rows = MENU_MIN_ROWS;
    host->wants_mouse = true;
}

static void start_game(struct launcher *launcher, int64_t now_us)
{
    struct host *host = launcher->host;
    struct card *card = &launcher->menu.cards[launcher->menu.chosen];
    const struct settings *given = launcher->given;
    struct error error;
    launcher->chosen = *given;
    card_apply(card, &launcher->chosen);
    host->settings = &launcher->chosen;
    launcher->game = play_start(host, card->game, given->bot, &error);
    if (launcher->game) {
        menu_hold(&launcher->menu);
        launcher->is_fresh = true;
        launcher->game->advance(launcher->game, now_us);
    } else {
        host->settings = given;
        host_notice(host, now_us, "%s", error.message);
    }
}

/* A game that asks to quit is only left, unless something has failed. */
static void notice_leaving(struct launcher *launcher)
{
    struct host *host = launcher->host;
    if (host->requests & REQUEST_QUIT && !error_is_set(&host->failure)) {
        host->requests &= ~(unsigned)REQUEST_QUIT;
        show_menu(launcher);
    }
}

static int64_t advance_menu(struct launcher *launcher, int64_t now_us)
{
    if (launcher->menu.note == NOTE_PAUSE || host_is_cramped(launcher->host))
        launcher->attract_due_us = NEVER;
    else if (launcher->attract_due_us == NEVER)
        launcher->attract_due_us = now_us + IDLE_US;
    if (now_us >= launcher->attract_due_us) {
        /* These options have made every game once already, in menu_init(). */
        launcher->attraction = saver_start(launcher->host, NULL, &(struct error){0});
        launcher->menu.note = NOTE_NONE;
        menu_hold(&launcher->menu);
        return now_us;
    }
    return earlier(menu_advance(&launcher->menu, now_us), launcher->attract_due_us);
}

static int64_t launcher_advance(struct activity *self, int64_t now_us)
{
    struct launcher *launcher = (struct launcher *)self;
    int64_t next_us = NEVER;
    if (launcher->game) {
        next_us = launcher->game->advance(launcher->game, now_us);
        notice_leaving(launcher);
    }
    if (!launcher->game && !launcher->attraction)
        next_us = advance_menu(launcher, now_us);
    if (launcher->attraction) {
        next_us = launcher->attraction->advance(launcher->attraction, now_us);
        launcher->host->sounds = 0;
        launcher->host->music = false;
    }
    return next_us;
}

static void launcher_event(struct activity *self, const struct event *event, int64_t now_us)
{
    struct launcher *launcher = (struct launcher *)self;
    bool is_mouse = event->kind == EVENT_MOUSE;
    if (launcher->game) {
        launcher->game->event(launcher->game, event, now_us);
        notice_leaving(launcher);
    } else if (launcher->attraction) {
        if (event_is_keystroke(event) || (is_mouse && event->mouse.kind == MOUSE_PRESS))
            show_menu(launcher);
    } else if (is_mouse || event->kind == EVENT_KEY) {
        launcher->attract_due_us = NEVER;
        if (menu_event(&launcher->menu, event))
            start_game(launcher, now_us);
    }

    /* The menu may be drawn next, with a preview that has not been in view before. */
    if (!launcher->game && !launcher->attraction)
        advance_menu(launcher, now_us);
}

static void launcher_draw(struct activity *self, struct scene *scene)
{
    struct launcher *launcher = (struct launcher *)self;
    if (launcher->is_fresh)
        scene_forget_scenery(scene);
    launcher->is_fresh = false;
    if (launcher->game) {
        launcher->game->draw(launcher->game, scene);
    } else if (launcher->attraction) {
        launcher->attraction->draw(launcher->attraction, scene);
        attract_draw_invitation(scene);
    } else {
        menu_draw(&launcher->menu, scene);
    }
}

static void launcher_end(struct activity *self)
{
    struct launcher *launcher = (struct launcher *)self;
    end_guest(launcher);
    menu_free(&launcher->menu);
    free(launcher);
}

struct activity *launcher_start(struct host *host, struct error *error)
{
    struct launcher *launcher = memory_new(1, sizeof *launcher);
    launcher->activity =
        (struct activity){launcher_event, launcher_advance, launcher_draw, launcher_end};
    launcher->host = host;
    launcher->given = host->settings;
    if (!menu_init(&launcher->menu, host, error)) {
        launcher_end(&launcher->activity);
        return NULL;
    }
    show_menu(launcher);
    return &launcher->activity;
}

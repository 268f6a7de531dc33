/* What the keys, the mouse and the passing of time do to the menu. */
#include "game_menu.h"

#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/store/daily.h"
#include "view.h"

/* Previews are small and many, so they are shown less often than a game is. */
#define PREVIEW_FRAME_US (SECOND / 15)
#define OTHERS_INTERVAL_US SECOND

const struct control MENU_CONTROLS[] = {
    [MENU_PREVIOUS - COMMON_COUNT] = {"left", "Left a h Shift+Tab", "previous game",
                                      CONTROL_REPEAT},
    [MENU_NEXT - COMMON_COUNT] = {"right", "Right d l Tab", "next game", CONTROL_REPEAT},
    [MENU_PREVIOUS_MODE - COMMON_COUNT] = {"up", "Up w k", "previous mode", CONTROL_REPEAT},
    [MENU_NEXT_MODE - COMMON_COUNT] = {"down", "Down s j", "next mode", CONTROL_REPEAT},
    [MENU_PLAY - COMMON_COUNT] = {"play", "Enter Space", "play"},
    [MENU_PLAY_NUMBER - COMMON_COUNT] = {"number", NULL, "play that game"},
    [MENU_SCORES - COMMON_COUNT] = {"scores", "t", "top ten"},
    [MENU_WATCH - COMMON_COUNT] = {"watch", "v", "watch somebody play"},
    {0},
};

void game_menu_init(struct game_menu *menu, const struct settings *settings)
{
    struct buffer digits = {0};
    for (; GAMES[menu->count]; menu->count++) {
        menu_entry_init(&menu->entries[menu->count], GAMES[menu->count], settings);
        buffer_format(&digits, "%d ", menu->count + 1);
    }
    struct control controls[COUNT_OF(MENU_CONTROLS)];
    memcpy(controls, MENU_CONTROLS, sizeof controls);
    controls[MENU_PLAY_NUMBER - COMMON_COUNT].keys = digits.bytes;
    keys_init_beside(&menu->keys, controls, &settings->keys);
    buffer_free(&digits);
}

void game_menu_end_previews(struct game_menu *menu)
{
    game_menu_hold(menu);
    for (int i = 0; i < menu->count; i++) {
        demo_free(&menu->entries[i].preview.demo);
        menu->entries[i].preview.shown = (struct stage){0};
    }
}

void game_menu_refresh(struct game_menu *menu, const struct environment *environment)
{
    menu->day = daily_seed_today();
    for (int i = 0; i < menu->count; i++)
        menu_entry_refresh(&menu->entries[i], environment);
}

static int turned(int index, int by, int count)
{
    return (index + by + count) % count;
}

static int act(struct game_menu *menu, int verb)
{
    struct menu_entry *entry = &menu->entries[menu->chosen];
    if (verb == MENU_PREVIOUS || verb == MENU_NEXT)
        menu->chosen = turned(menu->chosen, verb == MENU_NEXT ? 1 : -1, menu->count);
    else if (verb == MENU_PREVIOUS_MODE || verb == MENU_NEXT_MODE)
        entry->mode = turned(entry->mode, verb == MENU_NEXT_MODE ? 1 : -1, entry->mode_count);
    return verb;
}

static int take_key(struct game_menu *menu, const struct event *event, int verb)
{
    if (verb != MENU_PLAY_NUMBER)
        return act(menu, verb);
    menu->chosen = (int)event->key.code - '1';
    return MENU_PLAY;
}

/* A click on a mode chooses it. Once chosen, its name plays it and its score shows the top ten. */
static int click(struct menu_entry *entry, struct rect modes, struct mouse mouse)
{
    int mode = mouse.row - modes.y;
    if (!rect_contains(modes, mouse.column, mouse.row) || mode >= entry->mode_count)
        return MENU_PLAY;
    if (mode != entry->mode) {
        entry->mode = mode;
        return -1;
    }
    bool is_on_note = mouse.column >= modes.x + modes.width / 2;
    return is_on_note && entry->modes[mode].table.count > 0 ? MENU_SCORES : MENU_PLAY;
}

static int take_mouse(struct game_menu *menu, const struct stage *stage, struct mouse mouse)
{
    bool is_click = mouse.kind == MOUSE_PRESS;
    struct menu_layout layout = layout_of(menu, stage);
    mouse.column /= layout.zoom;
    mouse.row /= layout.zoom;
    if (is_click && rect_contains(layout.previous, mouse.column, mouse.row))
        return act(menu, MENU_PREVIOUS);
    if (is_click && rect_contains(layout.next, mouse.column, mouse.row))
        return act(menu, MENU_NEXT);
    for (int i = 0; mouse.kind != MOUSE_RELEASE && i < menu->count; i++) {
        if (rect_contains(layout.cabinets[i].whole, mouse.column, mouse.row)) {
            menu->chosen = i;
            if (is_click)
                return click(&menu->entries[i], layout.cabinets[i].modes, mouse);
        }
    }
    if (mouse.kind == MOUSE_WHEEL_UP || mouse.kind == MOUSE_WHEEL_DOWN)
        return act(menu, mouse.kind == MOUSE_WHEEL_UP ? MENU_PREVIOUS_MODE : MENU_NEXT_MODE);
    return -1;
}

int game_menu_event(struct game_menu *menu, const struct environment *environment,
                    const struct event *event)
{
    int verb = keys_acting_verb(&menu->keys, event);
    if (environment->is_too_small)
        return common_request(verb, event) ? verb : -1;
    menu->is_touched |= event_is_keystroke(event) ||
                        (event->kind == EVENT_MOUSE && event->mouse.kind == MOUSE_PRESS);
    return event->kind == EVENT_MOUSE ? take_mouse(menu, &environment->stage, event->mouse)
                                      : take_key(menu, event, verb);
}

static void look_for_others(struct game_menu *menu, const struct environment *environment)
{
    if (!environment->arcade || environment->now_us < menu->others_due_us)
        return;
    menu->others_due_us = environment->now_us + OTHERS_INTERVAL_US;
    menu->room = room_hash(environment->settings->room);
    listings_read(&menu->others, environment->arcade, &(struct error){0});
    for (int i = 0; i < menu->count; i++)
        live_preview_choose(&menu->entries[i].live, menu->entries[i].game, &menu->others,
                            environment);
}

int64_t game_menu_advance(struct game_menu *menu, const struct environment *environment,
                          bool is_covered)
{
    int64_t now_us = environment->now_us;
    if (environment->is_too_small) {
        game_menu_hold(menu);
        return NEVER;
    }
    int64_t midnight_us = now_us + daily_seconds_left() * SECOND;
    if (menu->day != daily_seed_today())
        game_menu_refresh(menu, environment);
    look_for_others(menu, environment);
    struct menu_layout layout = layout_of(menu, &environment->stage);
    for (int i = 0; i < menu->count; i++) {
        struct menu_entry *entry = &menu->entries[i];
        bool is_shown = !rect_is_empty(layout.cabinets[i].screen);
        bool is_worth_it = i == menu->chosen || !environment->stage.slow_link;
        if (is_shown)
            preview_fit(&entry->preview, entry->game, environment,
                        layout_unzoomed(&layout, layout.cabinets[i].screen));
        bool is_moving = is_shown && is_worth_it && !is_covered;
        live_preview_advance(&entry->live, &entry->preview, is_moving, now_us);
        if (is_moving && !live_preview_listing(&entry->live))
            preview_advance(&entry->preview, now_us);
        else
            demo_hold(&entry->preview.demo);
    }
    return !is_covered ? (now_us / PREVIEW_FRAME_US + 1) * PREVIEW_FRAME_US : midnight_us;
}

void game_menu_hold(struct game_menu *menu)
{
    menu->others_due_us = 0;
    for (int i = 0; i < menu->count; i++) {
        demo_hold(&menu->entries[i].preview.demo);
        live_preview_stop(&menu->entries[i].live);
    }
}

/* What the keys, the mouse and the passing of time do to the menu. */
#include "menu.h"

#include "layout.h"

/* Previews are small and many, so they are shown less often than a game is. */
#define PREVIEW_FRAME_US (SECOND / 15)

static const struct control CONTROLS[] = {
    [MENU_PREVIOUS - COMMON_COUNT] = {"left", "Left a h Shift+Tab", "previous game"},
    [MENU_NEXT - COMMON_COUNT] = {"right", "Right d l Tab", "next game"},
    [MENU_PREVIOUS_VARIANT - COMMON_COUNT] = {"up", "Up w k", "previous mode"},
    [MENU_NEXT_VARIANT - COMMON_COUNT] = {"down", "Down s j", "next mode"},
    [MENU_PLAY - COMMON_COUNT] = {"play", "Enter Space", "play"},
    [MENU_PLAY_NUMBER - COMMON_COUNT] = {"number", "1 2 3", "play that game"},
    [MENU_SCORES - COMMON_COUNT] = {"scores", "t", "top ten"},
    {0},
};

bool menu_init(struct menu *menu, struct host *host, struct error *error)
{
    menu->host = host;
    keys_init_beside(&menu->keys, CONTROLS, &host->settings->keys);
    for (; GAMES[menu->count]; menu->count++)
        if (!card_init(&menu->cards[menu->count], GAMES[menu->count], host->settings, error))
            return false;
    return true;
}

void menu_free(struct menu *menu)
{
    for (int i = 0; i < menu->count; i++)
        demo_free(&menu->cards[i].preview.demo);
}

static int turned(int index, int by, int count)
{
    return count > 0 ? (index + by + count) % count : 0;
}

static bool act(struct menu *menu, int verb)
{
    struct card *card = &menu->cards[menu->chosen];
    if (verb == MENU_PREVIOUS || verb == MENU_NEXT)
        menu->chosen = turned(menu->chosen, verb == MENU_NEXT ? 1 : -1, menu->count);
    else if (verb == MENU_PREVIOUS_VARIANT || verb == MENU_NEXT_VARIANT)
        card->variant =
            turned(card->variant, verb == MENU_NEXT_VARIANT ? 1 : -1, card->variant_count);
    else if (verb == MENU_SCORES)
        menu->note = NOTE_SCORES;
    else if (verb == COMMON_HELP)
        menu->note = NOTE_KEYS;
    else if (verb == COMMON_PAUSE)
        menu->note = NOTE_PAUSE;
    return verb == MENU_PLAY;
}

static bool take_key(struct menu *menu, const struct event *event)
{
    int verb = keys_verb(&menu->keys, event);
    bool moves = verb >= MENU_PREVIOUS && verb <= MENU_NEXT_VARIANT;
    if (host_request(menu->host, verb, event) || host_is_cramped(menu->host) ||
        (event->phase == PHASE_REPEAT && !moves))
        return false;

    /* Moving about under a top ten turns its pages. */
    if (menu->note != NOTE_NONE && !(menu->note == NOTE_SCORES && moves)) {
        menu->note = NOTE_NONE;
        return false;
    }
    int number = (int)event->key.code - '1';
    if (verb != MENU_PLAY_NUMBER || number >= menu->count)
        return act(menu, verb);
    menu->chosen = number;
    return true;
}

static bool click(struct menu *menu, const struct cabinet *cabinet, struct mouse mouse)
{
    struct card *card = &menu->cards[menu->chosen];
    for (int i = 0; i < card->variant_count; i++) {
        if (rect_contains(cabinet->variants[i], mouse.column, mouse.row)) {
            card->variant = i;
            return false;
        }
    }
    bool is_on_score = card->is_scored && rect_contains(cabinet->score, mouse.column, mouse.row);
    return act(menu, is_on_score ? MENU_SCORES : MENU_PLAY);
}

static bool take_mouse(struct menu *menu, struct mouse mouse)
{
    bool is_click = mouse.kind == MOUSE_PRESS;
    if (menu->note != NOTE_NONE) {
        menu->note = is_click ? NOTE_NONE : menu->note;
        return false;
    }
    struct layout layout = layout_of(menu);
    if (mouse.kind == MOUSE_WHEEL_UP ||
        (is_click && rect_contains(layout.previous, mouse.column, mouse.row)))
        return act(menu, MENU_PREVIOUS);
    if (mouse.kind == MOUSE_WHEEL_DOWN ||
        (is_click && rect_contains(layout.next, mouse.column, mouse.row)))
        return act(menu, MENU_NEXT);
    for (int i = 0; mouse.kind != MOUSE_RELEASE && i < menu->count; i++) {
        if (rect_contains(layout.cabinets[i].whole, mouse.column, mouse.row)) {
            menu->chosen = i;
            return is_click && click(menu, &layout.cabinets[i], mouse);
        }
    }
    return false;
}

bool menu_event(struct menu *menu, const struct event *event)
{
    if (event->kind == EVENT_MOUSE)
        return !host_is_cramped(menu->host) && take_mouse(menu, event->mouse);
    return event_is_keystroke(event) && take_key(menu, event);
}

int64_t menu_advance(struct menu *menu, int64_t now_us)
{
    if (host_is_cramped(menu->host)) {
        menu_hold(menu);
        return NEVER;
    }
    struct layout layout = layout_of(menu);
    for (int i = 0; i < menu->count; i++) {
        struct card *card = &menu->cards[i];
        bool is_shown = !rect_is_empty(layout.cabinets[i].screen);
        bool is_worth_it = i == menu->chosen || !menu->host->stage.slow_link;
        if (is_shown)
            preview_fit(&card->preview, card->game, menu->host, layout.cabinets[i].screen);
        if (is_shown && is_worth_it && menu->note == NOTE_NONE)
            demo_advance(&card->preview.demo, now_us);
        else
            demo_hold(&card->preview.demo);
    }
    return menu->note == NOTE_NONE ? (now_us / PREVIEW_FRAME_US + 1) * PREVIEW_FRAME_US : NEVER;
}

void menu_hold(struct menu *menu)
{
    for (int i = 0; i < menu->count; i++)
        demo_hold(&menu->cards[i].preview.demo);
}

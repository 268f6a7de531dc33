/* Queues taps, tracks steering and throttles the mouse. */
#include "pilot.h"

#include "ttycade/core/clock.h"

#define MOTION_INTERVAL_US (40 * MILLISECOND)

enum { UNTOLD = 2, ROOM_FOR_THE_BOT = 4 };

void pilot_init(struct pilot *pilot, const struct keys *keys, bool stepwise)
{
    /* A continued game may have been saved with a key held. */
    *pilot = (struct pilot){.keys = keys, .direction = UNTOLD};
    held_init(&pilot->held, stepwise);
}

static void enqueue(struct pilot *pilot, struct action action)
{
    if (pilot->count < PILOT_QUEUE_SIZE)
        pilot->queue[(pilot->first + pilot->count++) % PILOT_QUEUE_SIZE] = action;
}

static void interpret(struct pilot *pilot, const struct match *match,
                      const struct game_window *window, const struct event *event)
{
    struct actions actions = {0};
    if (match->game->interpret)
        match->game->interpret(match->state, window, event, &actions);
    for (int i = 0; i < actions.count; i++)
        enqueue(pilot, actions.list[i]);
}

static void flush_motion(struct pilot *pilot, const struct match *match,
                         const struct game_window *window)
{
    if (pilot->has_motion)
        interpret(pilot, match, window, &pilot->motion);
    pilot->has_motion = false;
}

void pilot_event(struct pilot *pilot, const struct match *match, const struct game_window *window,
                 const struct event *event, int64_t now_us)
{
    if (event && event->kind == EVENT_MOUSE && event->mouse.kind == MOUSE_MOVE) {
        pilot->motion = *event;
        pilot->has_motion = true;
        return;
    }
    flush_motion(pilot, match, window);
    if (!event || event->kind == EVENT_MOUSE) {
        interpret(pilot, match, window, event);
        return;
    }

    int verb = keys_verb(pilot->keys, event);
    enum control_kind kind = verb < 0 ? CONTROL_TAP : pilot->keys->controls[verb].kind;
    if (match->status.still)
        held_end_cruise(&pilot->held);
    held_key(&pilot->held, event, kind, now_us);
    if (!event_is_keystroke(event))
        return;
    if (verb < 0)
        interpret(pilot, match, window, event);
    else if (kind == CONTROL_REPEAT || (kind == CONTROL_TAP && event->phase != PHASE_REPEAT))
        enqueue(pilot, (struct action){verb - COMMON_COUNT});
}

void pilot_let_go(struct pilot *pilot)
{
    held_release_all(&pilot->held);
}

bool pilot_is_busy(const struct pilot *pilot)
{
    return pilot->count > 0 || pilot->has_motion;
}

static void steer(struct pilot *pilot, const struct game *game, int64_t now_us,
                  struct actions *actions)
{
    int direction = held_direction(&pilot->held, now_us);
    if (direction == pilot->direction)
        return;
    pilot->direction = direction;
    enum control_kind kind = direction < 0 ? CONTROL_LEFT
                             : direction   ? CONTROL_RIGHT
                                           : CONTROL_STOP;
    for (int verb = 0; game->controls[verb].name; verb++)
        if (game->controls[verb].kind == kind)
            actions_add(actions, verb, 0, 0);
}

bool pilot_take_queued(struct pilot *pilot, struct actions *actions)
{
    bool has_any = pilot->count > 0;
    while (pilot->count > 0 && actions->count < ACTIONS_PER_TICK - ROOM_FOR_THE_BOT) {
        actions->list[actions->count++] = pilot->queue[pilot->first];
        pilot->first = (pilot->first + 1) % PILOT_QUEUE_SIZE;
        pilot->count--;
    }
    return has_any;
}

void pilot_tick(struct pilot *pilot, const struct match *match, const struct game_window *window,
                int64_t now_us, struct actions *actions)
{
    if (pilot->has_motion && now_us >= pilot->motion_due_us) {
        flush_motion(pilot, match, window);
        pilot->motion_due_us = now_us + MOTION_INTERVAL_US;
    }
    pilot_take_queued(pilot, actions);
    steer(pilot, match->game, now_us, actions);
}

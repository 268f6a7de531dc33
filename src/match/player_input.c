/* Queues taps, tracks steering and throttles the mouse. */
#include "ttycade/match/player_input.h"

#include <stdlib.h>

#include "ttycade/core/clock.h"

#define MOTION_INTERVAL_US (40 * MILLISECOND)

/* As `steering`: no percentage of full speed, so the next tick tells the model. */
enum { UNTOLD = 101 };

/* The queue leaves so many of a tick's actions for steering and for the bot. */
enum { SPARE_ACTIONS = 4 };

void player_input_init(struct player_input *input, const struct match *match, bool stepwise)
{
    /* A continued game may have been saved with a key held. */
    *input = (struct player_input){.match = match, .steering = UNTOLD};
    held_init(&input->held, stepwise);
}

static void enqueue(struct player_input *input, struct action action)
{
    if (input->count < PLAYER_INPUT_QUEUE_SIZE)
        input->queue[(input->first + input->count++) % PLAYER_INPUT_QUEUE_SIZE] = action;
}

static void interpret(struct player_input *input, const struct game_window *window,
                      const struct event *event)
{
    const struct match *match = input->match;
    struct actions actions = {0};
    if (match->game->interpret)
        match->game->interpret(match->state, window, event, &actions);
    for (int i = 0; i < actions.count; i++)
        enqueue(input, actions.list[i]);
}

static void flush_motion(struct player_input *input, const struct game_window *window)
{
    if (input->has_motion)
        interpret(input, window, &input->motion);
    input->has_motion = false;
}

void player_input_event(struct player_input *input, const struct game_window *window,
                        const struct event *event, int verb, int64_t now_us)
{
    if (event && event->kind == EVENT_MOUSE && event->mouse.kind == MOUSE_MOVE) {
        input->motion = *event;
        input->has_motion = true;
        return;
    }
    flush_motion(input, window);
    if (!event || event->kind == EVENT_MOUSE) {
        interpret(input, window, event);
        return;
    }

    enum control_kind kind = verb < 0 ? CONTROL_TAP : input->match->game->controls[verb].kind;
    if (input->match->status.shows_menu)
        kind = CONTROL_TAP;
    held_key(&input->held, event, kind, now_us);
    if (verb < 0)
        interpret(input, window, event);
    else if (kind == CONTROL_REPEAT || (kind == CONTROL_TAP && event->phase != PHASE_REPEAT))
        enqueue(input, (struct action){verb});
}

void player_input_release(struct player_input *input, const struct event *event, int64_t now_us)
{
    held_key(&input->held, event, CONTROL_TAP, now_us);
}

void player_input_let_go(struct player_input *input)
{
    held_release_all(&input->held);
}

bool player_input_is_busy(const struct player_input *input)
{
    return input->count > 0 || input->has_motion;
}

static void steer(struct player_input *input, const struct game *game, int64_t now_us,
                  struct actions *actions)
{
    int steering = held_steering(&input->held, now_us);
    if (steering == input->steering)
        return;
    input->steering = steering;
    enum control_kind kind = steering < 0 ? CONTROL_LEFT : steering ? CONTROL_RIGHT : CONTROL_STOP;
    for (int verb = 0; game->controls[verb].name; verb++)
        if (game->controls[verb].kind == kind)
            actions_add(actions, verb, abs(steering) % 100, 0);
}

bool player_input_take_queued(struct player_input *input, struct actions *actions)
{
    bool has_any = input->count > 0;
    while (input->count > 0 && actions->count < ACTIONS_PER_TICK - SPARE_ACTIONS) {
        actions->list[actions->count++] = input->queue[input->first];
        input->first = (input->first + 1) % PLAYER_INPUT_QUEUE_SIZE;
        input->count--;
    }
    return has_any;
}

void player_input_tick(struct player_input *input, const struct game_window *window, int64_t now_us,
                       struct actions *actions)
{
    if (input->has_motion && now_us >= input->motion_due_us) {
        flush_motion(input, window);
        input->motion_due_us = now_us + MOTION_INTERVAL_US;
    }
    player_input_take_queued(input, actions);
    if (input->match->status.shows_menu) {
        held_release_all(&input->held);
        input->steering = UNTOLD;
    } else {
        steer(input, input->match->game, now_us, actions);
    }
}

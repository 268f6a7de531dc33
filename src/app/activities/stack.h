/* The activities that lie over another: its dialogs, or a game over the launcher. The top one
 * takes the events, and is the only one drawn. One that asks to close is ended. */
#pragma once

#include "activity.h"

/* What an activity means for the one underneath. */
enum cover {
    COVER_NONE,
    COVER_PANEL,  /* it goes on behind */
    COVER_PAUSE,  /* it stands still behind */
    COVER_WINDOW, /* it stands still, and is not drawn */
};

enum { STACK_MAX = 4 };

/* A zeroed struct is empty. */
struct stack {
    int count;
    struct activity *list[STACK_MAX];
    enum cover covers[STACK_MAX];
    struct report report; /* of those that have ended */
};

/* Each of these returns what to ask of the host. */
unsigned stack_push(struct stack *stack, struct activity *activity, enum cover cover);
unsigned stack_pop(struct stack *stack, const struct environment *environment);

/* Ends them all. The caller sees to a new scene, if one of them had the window. */
void stack_clear(struct stack *stack, const struct environment *environment);

/* The most that any of them covers. */
enum cover stack_cover(const struct stack *stack);

/* The needs of one that has the whole window; otherwise the owner's `own`. */
struct window_needs stack_needs(const struct stack *stack, struct window_needs own);

/* As for an activity. The event's result has REQUEST_PASS if it is left to the stack's owner. */
struct result stack_event(struct stack *stack, const struct environment *environment,
                          const struct event *event);
struct result stack_advance(struct stack *stack, const struct environment *environment);
void stack_draw(struct stack *stack, const struct environment *environment, struct scene *scene);
void stack_end(struct stack *stack, const struct environment *environment, struct report *report);

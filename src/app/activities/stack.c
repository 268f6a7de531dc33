/* Passes events, time and drawing to the top of a stack of activities. */
#include "stack.h"

#include <assert.h>

static struct activity *top_of(const struct stack *stack)
{
    return stack->list[stack->count - 1];
}

unsigned stack_push(struct stack *stack, struct activity *activity, enum cover cover)
{
    assert(stack->count < STACK_MAX);
    stack->list[stack->count] = activity;
    stack->covers[stack->count++] = cover;
    return cover == COVER_WINDOW ? REQUEST_NEW_SCENE : 0;
}

unsigned stack_pop(struct stack *stack, const struct environment *environment)
{
    top_of(stack)->end(top_of(stack), environment, &stack->report);
    return stack->covers[--stack->count] == COVER_WINDOW ? REQUEST_NEW_SCENE : 0;
}

void stack_clear(struct stack *stack, const struct environment *environment)
{
    while (stack->count > 0)
        stack_pop(stack, environment);
}

enum cover stack_cover(const struct stack *stack)
{
    enum cover most = COVER_NONE;
    for (int i = 0; i < stack->count; i++)
        most = stack->covers[i] > most ? stack->covers[i] : most;
    return most;
}

struct window_needs stack_needs(const struct stack *stack, struct window_needs own)
{
    return stack_cover(stack) == COVER_WINDOW ? top_of(stack)->needs : own;
}

static struct result close_if_asked(struct stack *stack, const struct environment *environment,
                                    struct result result)
{
    if (result.requests & REQUEST_CLOSE) {
        result.requests = (result.requests & ~REQUEST_CLOSE) | stack_pop(stack, environment);
        result.notice = NULL;
    }
    return result;
}

struct result stack_event(struct stack *stack, const struct environment *environment,
                          const struct event *event)
{
    /* An event that closes one and passes on goes to the next. */
    struct result result = {REQUEST_PASS};
    for (int count = stack->count;
         count > 0 && count == stack->count && result.requests & REQUEST_PASS; count--)
        result = close_if_asked(stack, environment,
                                top_of(stack)->event(top_of(stack), environment, event));
    return result;
}

struct result stack_advance(struct stack *stack, const struct environment *environment)
{
    if (stack->count == 0 || !top_of(stack)->advance)
        return (struct result){.next_us = NEVER};
    return close_if_asked(stack, environment, top_of(stack)->advance(top_of(stack), environment));
}

void stack_draw(struct stack *stack, const struct environment *environment, struct scene *scene)
{
    if (stack->count > 0)
        top_of(stack)->draw(top_of(stack), environment, scene);
}

void stack_end(struct stack *stack, const struct environment *environment, struct report *report)
{
    stack_clear(stack, environment);
    report_merge(report, &stack->report);
}

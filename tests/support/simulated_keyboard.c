/* A keyboard with auto-repeat, as X and macOS have it. */
#include "simulated_keyboard.h"

#include <assert.h>

static void emit(struct simulated_keyboard *keyboard, uint32_t code, enum key_phase phase,
                 int64_t at_us)
{
    if (!keyboard->reports_releases && phase == PHASE_RELEASE)
        return;
    assert(keyboard->count < KEYBOARD_MAX_EVENTS);
    keyboard->sent[keyboard->count++] = (struct timed_event){
        at_us,
        {EVENT_KEY, .key = {code}, .phase = keyboard->reports_releases ? phase : PHASE_TYPED}};
}

void keyboard_advance(struct simulated_keyboard *keyboard, int64_t now_us)
{
    while (keyboard->repeating_code && keyboard->repeat_due_us <= now_us) {
        emit(keyboard, keyboard->repeating_code, PHASE_REPEAT, keyboard->repeat_due_us);
        keyboard->repeat_due_us += keyboard->interval_us;
    }
}

void keyboard_press(struct simulated_keyboard *keyboard, uint32_t code, int64_t now_us)
{
    emit(keyboard, code, PHASE_PRESS, now_us);
    keyboard->repeating_code = code;
    keyboard->repeat_due_us = now_us + keyboard->delay_us;
}

void keyboard_release(struct simulated_keyboard *keyboard, uint32_t code, int64_t now_us)
{
    emit(keyboard, code, PHASE_RELEASE, now_us);
    if (code == keyboard->repeating_code)
        keyboard->repeating_code = 0;
}

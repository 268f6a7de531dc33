/* The loop: sleep until something is due or arrives, deal with it, draw if need be. */
#include "live.h"

#include <stdio.h>

#include "loading.h"
#include "screen.h"
#include "snapshot.h"
#include "ttycade/audio/speaker.h"
#include "ttycade/input/parser.h"

/* Waking later than this after a deadline means that we were stopped, or the machine slept. */
#define LATE_US (250 * MILLISECOND)

struct live {
    struct host *host;
    const struct settings *settings;
    bool is_saver;
    struct screen screen;
    struct parser *parser;
    struct speaker *speaker;
    struct report report; /* the loop's own warnings and failure */

    /* What the activity has returned, and is yet to be acted on. */
    unsigned requests, sounds;
    bool music;

    int64_t now_us;
    int64_t lost_us;   /* the activity's clock is behind by the time that we spent stopped */
    int64_t change_us; /* when the picture will next differ, by the real clock */
    int64_t started_us, touched_us;
    bool is_muted, is_over;
};

static void advance(struct live *live)
{
    live->host->environment.now_us = live->now_us - live->lost_us;
    struct result result = host_advance(live->host);
    live->requests |= result.requests;
    live->sounds |= result.sounds;
    live->music = result.music;
    if (live->change_us > live->now_us)
        live->change_us = result.next_us == NEVER ? NEVER : result.next_us + live->lost_us;
}

static void tell(struct live *live, const struct event *event)
{
    live->change_us = live->now_us;
    advance(live);
    live->requests |= host_event(live->host, event).requests;
}

static void open_speaker(struct live *live, int sound)
{
    enum speaker_kind kind = SPEAKER_OFF;
    if (sound == SOUND_CHOICE_BELL || sound == SOUND_CHOICE_ON) {
        /* A player would sound on the server, and a kiosk starts no programs. */
        bool is_far = live->screen.probe.is_remote || live->settings->kiosk;
        kind = sound == SOUND_CHOICE_BELL || is_far ? SPEAKER_BELL : SPEAKER_PCM;
    }
    if (kind != SPEAKER_OFF)
        live->speaker = speaker_open(kind, live->settings->sound_player);
}

static void play_sounds(struct live *live)
{
    if (live->speaker) {
        speaker_update(live->speaker, live->sounds, live->music, live->now_us);
        if (speaker_take_bell(live->speaker))
            terminal_send(live->screen.terminal, "\a", 1);
    }
    live->sounds = 0;
}

static void toggle_mute(struct live *live)
{
    live->is_muted = !live->is_muted;
    if (live->speaker)
        speaker_mute(live->speaker, live->is_muted);
    host_notice(live->host, !live->speaker   ? "Sound is off; start with --sound on"
                            : live->is_muted ? "Muted"
                                             : "Sound on");
}

static void take_snapshot(struct live *live)
{
    struct buffer path = {0};
    struct error error;
    if (snapshot_save(live->screen.display, live->screen.probe.background, &path, &error))
        error_set(&error, "Saved %s", path.bytes);
    host_notice(live->host, error.message);
    buffer_free(&path);
}

static void serve_requests(struct live *live)
{
    unsigned requests = live->requests;
    live->requests = 0;
    if (live->settings->kiosk)
        requests &= ~(unsigned)(REQUEST_SNAPSHOT | REQUEST_SUSPEND);
    live->is_over |= requests & REQUEST_CLOSE;
    if (requests & REQUEST_LOOK) {
        screen_next_look(&live->screen);
        screen_update(&live->screen, live->now_us);
        char notice[32];
        snprintf(notice, sizeof notice, "Look: %s", LOOK_NAMES[live->screen.asked.look]);
        host_notice(live->host, notice);
    }
    if (requests & REQUEST_SOUND && live->settings->sound == AUTOMATIC && !live->speaker)
        open_speaker(live, SOUND_CHOICE_ON);
    if (requests & REQUEST_MUTE)
        toggle_mute(live);
    if (requests & REQUEST_SNAPSHOT && live->screen.display)
        take_snapshot(live);
    if (requests & REQUEST_REPAINT)
        screen_repaint(&live->screen);
    if (requests & REQUEST_SUSPEND) {
        tell(live, &(struct event){EVENT_FOCUS, .focused = false});
        screen_suspend(&live->screen);
    }
}

static void take_event(struct live *live, const struct event *event)
{
    if (event->kind == EVENT_REPLY) {
        screen_reply(&live->screen, &event->reply, live->now_us);
        return;
    }
    bool is_touch = event->kind == EVENT_PASTE ||
                    (event->kind == EVENT_KEY && event->phase != PHASE_RELEASE) ||
                    (event->kind == EVENT_MOUSE && event->mouse.kind != MOUSE_MOVE &&
                     event->mouse.kind != MOUSE_RELEASE);
    live->touched_us = is_touch ? live->now_us : live->touched_us;
    live->is_over |= event_is_interrupt(event) || (live->is_saver && is_touch);
    if (live->is_over)
        return;

    /* xterm forgets its images while it is covered. */
    if (event->kind == EVENT_FOCUS && event->focused && live->screen.choice.mode.look == LOOK_SIXEL)
        screen_repaint(&live->screen);
    tell(live, event);
    serve_requests(live);
}

static void read_input(struct live *live, bool has_arrived)
{
    char chunk[4096];
    const char *bytes = chunk;
    size_t size = has_arrived ? terminal_read(live->screen.terminal, chunk, sizeof chunk) : 0;
    struct event event;
    if (size == 0 && live->now_us >= parser_deadline_us(live->parser) &&
        parser_expire(live->parser, live->now_us, &event))
        take_event(live, &event);
    while (parser_next(live->parser, &bytes, &size, live->now_us, &event))
        take_event(live, &event);
}

static int64_t closing_time_us(const struct live *live)
{
    const struct settings *settings = live->settings;
    int64_t end_us =
        settings->duration_us ? live->started_us + live->lost_us + settings->duration_us : NEVER;
    return settings->kiosk ? earlier(end_us, live->touched_us + settings->idle_us) : end_us;
}

static void wait_for_events(struct live *live)
{
    int64_t deadline_us = screen_deadline_us(&live->screen, live->change_us, live->now_us);
    deadline_us = earlier(deadline_us, parser_deadline_us(live->parser));
    deadline_us = earlier(deadline_us, closing_time_us(live));
    if (live->speaker)
        deadline_us = earlier(deadline_us, speaker_deadline_us(live->speaker));
    unsigned events = terminal_wait(live->screen.terminal, NULL, 0, deadline_us);

    int64_t before_us = live->now_us;
    live->now_us = clock_now_us();
    if (events & TERMINAL_CONTINUED || live->now_us - LATE_US > deadline_us)
        live->lost_us += live->now_us - before_us;
    live->is_over |= events & TERMINAL_END || live->now_us >= closing_time_us(live);
    if (events & (TERMINAL_RESIZE | TERMINAL_CONTINUED))
        screen_resized(&live->screen, live->now_us);
    if (events & TERMINAL_SUSPEND)
        live->requests |= REQUEST_SUSPEND;
    read_input(live, events & TERMINAL_INPUT);
}

static void show(struct live *live)
{
    struct host *host = live->host;
    struct screen *screen = &live->screen;
    bool is_stalled = screen_is_stalled(screen, live->now_us);
    if (screen_update(screen, live->now_us) || is_stalled != host->environment.is_stalled)
        live->change_us = live->now_us;
    host->environment.stage = screen_stage(screen);
    host->environment.is_stalled = is_stalled;
    advance(live);
    serve_requests(live);
    play_sounds(live);
    if (live->is_over || live->change_us > live->now_us ||
        !screen_takes_frame(screen, live->now_us))
        return;

    terminal_set_pointer(screen->terminal, live->is_saver                     ? POINTER_CLICKS
                                           : host->activity->needs.uses_mouse ? POINTER_MOTION
                                                                              : POINTER_OFF);
    live->change_us = NEVER;
    advance(live);
    live->is_over |= !screen_draw(screen, host_draw(host), live->now_us, &live->report.failure) ||
                     live->requests & REQUEST_CLOSE;
}

static void run(struct live *live)
{
    struct error error;
    live->parser = parser_new();
    live->started_us = live->touched_us = live->now_us;
    open_speaker(live, live->settings->sound);
    for (show(live); !live->is_over; show(live))
        wait_for_events(live);

    if (live->speaker && !speaker_works(live->speaker, &error))
        report_warn(&live->report, &error);
    speaker_close(live->speaker);
    if (live->settings->kiosk && live->now_us >= live->touched_us + live->settings->idle_us) {
        error_set(&error, "closed after a while with no key pressed; come again");
        report_warn(&live->report, &error);
    }
    parser_free(live->parser);
}

enum status live_run(struct invocation *invocation, struct host *host, const char *sheets,
                     struct error *error)
{
    struct art art = {0};
    struct live live = {host, &invocation->settings, invocation->command->is_saver};
    host->environment.art = &art;
    bool is_open = screen_is_usable(error) && loading_start(host, &art, sheets, error);
    live.now_us = clock_now_us();
    is_open =
        is_open && screen_open(&live.screen, live.settings, live.is_saver, live.now_us, error);
    if (is_open)
        run(&live);

    /* Saving comes first, while a second hang-up signal is still caught. */
    struct report report = host_end(host);
    if (is_open)
        invocation->ending_signal = screen_close(&live.screen);
    art_free(&art);

    report_merge(&report, &live.report);
    if (is_open && report.warnings.size > 0)
        buffer_add_text(&invocation->warnings, report.warnings.bytes);
    bool has_failed = error_is_set(&report.failure);
    if (has_failed)
        *error = report.failure;
    report_free(&report);
    return is_open && !has_failed ? STATUS_OK : STATUS_FAILED;
}

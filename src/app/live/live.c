/* The loop: sleep until something is due or arrives, deal with it, draw if need be. */
#include "live.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "screen.h"
#include "ttycade/audio/speaker.h"
#include "ttycade/term/cpu_budget.h"

/* Waking later than this after a deadline means that we were stopped, or the machine slept. */
#define LATE_US (250 * MILLISECOND)

/* A saver in a window without the focus is seldom looked at. */
#define UNFOCUSED_SAVER_INTERVAL_US (250 * MILLISECOND)

/* A failed write is tried again each time that its notice is shown, so this paces that too. */
#define STORE_NOTICE_LONGER_US (3 * SECOND)

enum { MAX_PEERS = 128, KIOSK_CPU_PERCENT = 25 };

struct live {
    struct host *host;
    struct settings *settings;
    struct player *player;
    bool is_saver;
    struct screen screen;
    struct cpu_budget cpu_budget;
    struct speaker *speaker;
    struct report report; /* the loop's own warnings and failure */

    /* What the activity has returned, and is yet to be acted on. */
    unsigned requests, sounds;
    struct buffer copied;
    enum music music;
    struct pollfd peers[MAX_PEERS + 2]; /* with room for the store's notices and a visit's pipe */
    size_t peer_count;
    int64_t peers_due_us;

    int64_t now_us;
    int64_t lost_us;   /* the activity's clock is behind by the time that we spent stopped */
    int64_t change_us; /* when the picture will next differ, by the real clock */
    int64_t started_us, touched_us;
    int64_t drawn_us;
    bool is_unfocused, is_muted, is_over;
    enum dismissal dismissal;
};

static int64_t real_time(const struct live *live, int64_t activity_us)
{
    return activity_us == NEVER ? NEVER : activity_us + live->lost_us;
}

static void advance(struct live *live)
{
    live->host->environment.now_us = live->now_us - live->lost_us;
    live->host->environment.lost_us = live->lost_us;
    struct result result = host_advance(live->host);
    live->requests |= result.requests;
    live->sounds |= result.sounds;
    live->music = result.music;
    live->host->environment.has_traffic = false;
    live->peer_count = result.peers.count < MAX_PEERS ? result.peers.count : MAX_PEERS;
    if (live->peer_count > 0)
        memcpy(live->peers, result.peers.sockets, live->peer_count * sizeof *live->peers);
    live->peers_due_us = real_time(live, result.peers.due_us ? result.peers.due_us : NEVER);

    int64_t soonest_us =
        live->is_saver && live->is_unfocused ? live->drawn_us + UNFOCUSED_SAVER_INTERVAL_US : 0;
    if (live->change_us > live->now_us)
        live->change_us = later(real_time(live, result.next_us), soonest_us);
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
        bool is_far = live->screen.channel.probe.is_remote || live->settings->kiosk;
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
            terminal_send(live->screen.channel.terminal, "\a", 1);
    }
    live->sounds = 0;
}

static void toggle_mute(struct live *live)
{
    live->is_muted = !live->is_muted;
    if (live->speaker)
        speaker_mute(live->speaker, live->is_muted);
    host_notice(live->host, !live->speaker   ? "Sound is off; pause a game to turn it on"
                            : live->is_muted ? "Muted"
                                             : "Sound on");
}

static void take_snapshot(struct live *live)
{
    struct buffer path = {0};
    struct error error;
    bool is_saved = screen_save_snapshot(&live->screen, host_draw(live->host), &path, &error);
    host_notice(live->host, is_saved ? safe_text("Saved %s", path.bytes).text : error.message);
    buffer_free(&path);
}

/* No terminal says whether it has taken the text. */
static void copy_to_clipboard(struct live *live)
{
    host_notice(live->host, channel_copy(&live->screen.channel, live->copied.bytes)
                                ? "Copied, if your terminal allows it; it is printed when you quit"
                                : "This terminal has no clipboard; it is printed when you quit");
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
        host_notice(live->host, safe_text("Look: %s", LOOK_NAMES[live->screen.asked.look]).text);
    }
    if (requests & REQUEST_SOUND && live->settings->sound == AUTOMATIC && !live->speaker)
        open_speaker(live, SOUND_CHOICE_ON);
    if (requests & REQUEST_NEXT_STEERING)
        player_cycle_setting(live->player, live->settings, "steering");
    if (requests & REQUEST_NEXT_SOUND) {
        player_cycle_setting(live->player, live->settings, "sound");
        speaker_close(live->speaker);
        live->speaker = NULL;
        live->is_muted = false;
        open_speaker(live, live->settings->sound);
    }
    if (requests & REQUEST_NEXT_WATCHERS && live->host->environment.arcade) {
        player_cycle_setting(live->player, live->settings, "watchers");
        host_notice(live->host, live->settings->watchers == WATCHERS_ON ? "Others may watch you"
                                                                        : "Nobody can watch you");
    }
    if (requests & REQUEST_MUTE)
        toggle_mute(live);
    if (requests & REQUEST_SNAPSHOT && live->screen.display)
        take_snapshot(live);
    if (requests & REQUEST_COPY)
        copy_to_clipboard(live);
    if (requests & REQUEST_REPAINT)
        channel_restart(&live->screen.channel, live->now_us);
    if (requests & REQUEST_SUSPEND) {
        tell(live, &(struct event){EVENT_FOCUS, .focused = false});
        advance(live);
        store_wait(live->player->store); /* stopped in a write, we would lock the others out */
        speaker_fade_out(live->speaker);
        channel_suspend(&live->screen.channel);
    }
}

static void take_event(struct live *live, const struct event *event)
{
    bool is_touch = event->kind == EVENT_PASTE ||
                    (event->kind == EVENT_KEY && event->phase != PHASE_RELEASE) ||
                    (event->kind == EVENT_MOUSE && event->mouse.kind != MOUSE_MOVE &&
                     event->mouse.kind != MOUSE_RELEASE);
    live->touched_us = is_touch ? live->now_us : live->touched_us;
    live->is_over |= event_is_interrupt(event) || (live->is_saver && is_touch);
    if (live->is_over)
        return;

    if (event->kind == EVENT_FOCUS)
        live->is_unfocused = !event->focused;
    tell(live, event);
    serve_requests(live);
}

static int64_t closing_time_us(const struct live *live)
{
    const struct settings *settings = live->settings;
    int64_t end_us =
        settings->duration_us ? live->started_us + live->lost_us + settings->duration_us : NEVER;
    return settings->kiosk ? earlier(end_us, live->touched_us + settings->idle_us) : end_us;
}

/* Whatever a visitor sends, the process sleeps off what it has used beyond its share. */
static void keep_to_cpu_budget(struct live *live)
{
    int64_t used_us = (int64_t)clock() * SECOND / CLOCKS_PER_SEC;
    int64_t now_us = clock_now_us();
    int64_t sleep_us = cpu_budget_charge(&live->cpu_budget, KIOSK_CPU_PERCENT, used_us, now_us);
    if (sleep_us > 0)
        poll(NULL, 0, clock_timeout_ms(now_us + sleep_us));
}

/* The store's notices wait for any other to end. A saver stores nothing, so it shows none. */
static bool takes_store_notices(const struct live *live)
{
    return !live->is_saver && live->now_us - live->lost_us >= live->host->notice_until_us;
}

static void show_store_notice(struct live *live)
{
    struct safe_text notice;
    if (!takes_store_notices(live) || !store_take_notice(live->player->store, &notice))
        return;
    host_notice(live->host, notice.text);
    live->host->notice_until_us += STORE_NOTICE_LONGER_US;
    live->change_us = live->now_us;
}

static void wait_for_events(struct live *live)
{
    int64_t deadline_us = screen_deadline_us(&live->screen, live->change_us, live->now_us);
    deadline_us = earlier(deadline_us, live->peers_due_us);
    deadline_us = earlier(deadline_us, closing_time_us(live));
    if (live->speaker)
        deadline_us = earlier(deadline_us, speaker_deadline_us(live->speaker));
    if (live->settings->kiosk)
        keep_to_cpu_budget(live);
    int notices = takes_store_notices(live) ? store_notice_descriptor(live->player->store) : -1;
    live->peers[live->peer_count] = (struct pollfd){notices, POLLIN};
    const struct visit_pipe *pipe = &live->player->pipe;
    live->peers[live->peer_count + 1] = (struct pollfd){pipe->path ? pipe->descriptor : -1, POLLIN};
    unsigned events = terminal_wait(live->screen.channel.terminal, live->peers,
                                    live->peer_count + 2, deadline_us);

    int64_t before_us = live->now_us;
    live->now_us = clock_now_us();
    if (events & TERMINAL_CONTINUED || live->now_us - LATE_US > deadline_us)
        live->lost_us += live->now_us - before_us;
    live->is_over |= events & TERMINAL_END || live->now_us >= closing_time_us(live);
    if (events & TERMINAL_OTHER) {
        live->dismissal = visit_pipe_read(pipe);
        live->is_over |= live->dismissal != DISMISSAL_NONE;
        live->host->environment.has_traffic = true;
        live->change_us = live->now_us;
    }
    if (events & TERMINAL_SUSPEND)
        live->requests |= REQUEST_SUSPEND;
    screen_wake(&live->screen, events, live->now_us);
    for (struct event event; screen_next_event(&live->screen, live->now_us, &event);)
        take_event(live, &event);
}

static void show(struct live *live)
{
    struct host *host = live->host;
    struct screen *screen = &live->screen;
    bool is_stalled = pacer_is_stalled(&screen->channel.pacer, live->now_us);
    if (screen_update(screen, live->now_us) || is_stalled != host->environment.is_stalled)
        live->change_us = live->now_us;
    host->environment.stage = screen_stage(screen);
    host->environment.look = screen->choice.mode.look;
    host->environment.is_stalled = is_stalled;
    advance(live);
    serve_requests(live);
    show_store_notice(live);
    play_sounds(live);
    if (live->is_over || live->change_us > live->now_us ||
        !channel_takes_frame(&screen->channel, live->now_us))
        return;

    enum pointer pointer = live->is_saver                     ? POINTER_CLICKS
                           : host->activity->needs.uses_mouse ? POINTER_MOTION
                                                              : POINTER_OFF;
    live->drawn_us = live->now_us;
    live->change_us = NEVER;
    advance(live);
    live->is_over |=
        !screen_draw(screen, host_draw(host), pointer, live->now_us, &live->report.failure) ||
        live->requests & REQUEST_CLOSE;
}

static void run(struct live *live)
{
    static const char *const DISMISSALS[] = {
        [DISMISSAL_REPLACED] = "closed to make room for a newer connection with your key",
        [DISMISSAL_BANNED] = "closed because the host has banned this key",
        [DISMISSAL_REMOVED] = "closed because the host has removed your initials and games",
    };
    struct error error;
    live->started_us = live->touched_us = live->now_us;
    open_speaker(live, live->settings->sound);
    for (show(live); !live->is_over; show(live))
        wait_for_events(live);

    if (live->speaker && !speaker_works(live->speaker, &error))
        report_warn(&live->report, error.message);
    speaker_close(live->speaker);
    if (live->settings->kiosk && live->now_us >= live->touched_us + live->settings->idle_us)
        report_warn(&live->report, "closed after a while with no key pressed; come again");
    if (live->dismissal)
        report_warn(&live->report, DISMISSALS[live->dismissal]);
}

/* A visitor who was banned or removed is not told of a save that they cannot come back to. */
static void pass_on_report(const struct report *report, enum dismissal dismissal,
                           struct buffer *warnings)
{
    if (report->warnings.size > 0)
        buffer_add_text(warnings, report->warnings.bytes);
    if (report->farewell.size > 0)
        fputs(report->farewell.bytes, stdout);
    if (report->saved.text[0] && dismissal <= DISMISSAL_REPLACED)
        puts(report->saved.text);
    if (report->loss.text[0])
        puts(report->loss.text);
    if (fflush(stdout) != 0)
        clearerr(stdout); /* the terminal has gone, which is no failure of the game's */
}

enum status live_run(struct invocation *invocation, struct host *host, const char *sheets,
                     struct error *error)
{
    struct art art = {0};
    struct live live = {host, &invocation->settings, &invocation->player,
                        invocation->command->is_saver};
    host->environment.art = &art;
    host->environment.copied = &live.copied;
    player_open(live.player, live.settings, NULL);
    bool is_open = screen_is_usable(error) && loading_start(host, &art, sheets, error);
    live.now_us = clock_now_us();
    is_open = is_open && screen_open(&live.screen, live.settings, live.player, live.is_saver,
                                     live.now_us, error);
    if (is_open)
        run(&live);

    /* Saving comes first, while a second hang-up signal is still caught. */
    struct report report = host_end(host);
    store_wait(live.player->store);
    if (is_open)
        invocation->ending_signal = screen_close(&live.screen);
    if (error_is_set(&art.warning))
        report_warn(&report, art.warning.message);
    art_free(&art);
    buffer_free(&live.copied);

    report_merge(&report, &live.report);
    if (is_open)
        pass_on_report(&report, live.dismissal, &invocation->warnings);
    bool has_failed = error_is_set(&report.failure);
    if (has_failed)
        *error = report.failure;
    report_free(&report);
    return is_open && !has_failed ? STATUS_OK : STATUS_FAILED;
}

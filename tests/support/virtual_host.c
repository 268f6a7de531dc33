/* The least that a host can be. */
#include "support/virtual_host.h"

#include <stdlib.h>
#include <string.h>

#include "app/launcher/launcher.h"
#include "app/play/play.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

#define BETWEEN_KEYS_US (50 * MILLISECOND)

struct stage ascii_stage(int columns, int rows)
{
    struct stage stage = stage_of_cells(columns, rows);
    stage.ascii = stage.monochrome = true;
    return stage;
}

struct virtual_host *virtual_new(struct stage stage)
{
    struct virtual_host *host = memory_new(1, sizeof *host);
    settings_init(&host->settings);
    host->settings.has_seed = true;
    host->has_store = true;
    host->host.environment =
        (struct environment){&host->settings, &host->art, stage, .player = &host->player};
    return host;
}

void virtual_set(struct virtual_host *host, const char *name, const char *value)
{
    struct error error;
    if (!settings_set(&host->settings, NULL, name, value, &error))
        fail_msg("%s", error.message);
}

const struct environment *virtual_environment(struct virtual_host *host)
{
    if (host->has_store)
        player_open(&host->player, &host->settings, host->visitor_key);
    return &host->host.environment;
}

struct virtual_host *virtual_launch(struct virtual_host *host)
{
    host->host.environment.has_launcher = true;
    return virtual_start(host, launcher_start(virtual_environment(host)));
}

struct virtual_host *virtual_start(struct virtual_host *host, struct activity *activity)
{
    assert_true(art_load(&host->art, NULL, &host->settings.pack, &(struct error){0}));
    host->host.activity = activity;
    virtual_wait(host, 0);
    return host;
}

struct virtual_host *virtual_play(struct virtual_host *host, const char *game)
{
    const struct game *found = game_find(game, &(struct error){0});
    return virtual_start(
        host, play_start(virtual_environment(host), found, settings_setup(&host->settings, found)));
}

struct report virtual_end(struct virtual_host *host)
{
    struct report report = host_end(&host->host);
    store_close(host->player.store, &report.warnings);
    art_free(&host->art);
    settings_free(&host->settings);
    canvas_free(&host->canvas);
    buffer_free(&host->text);
    free(host);
    return report;
}

void virtual_free(struct virtual_host *host)
{
    struct report report = virtual_end(host);
    assert_string_equal(report.warnings.size ? report.warnings.bytes : "", "");
    assert_string_equal(report.failure.message, "");
    report_free(&report);
}

static int64_t advance(struct virtual_host *host)
{
    struct result result = host_advance(&host->host);
    result.requests |= host->result.requests;
    result.sounds |= host->result.sounds;
    host->result = result;
    if (!host->runs_ahead_of_store)
        store_wait(host->player.store);
    return result.next_us;
}

int64_t virtual_wait(struct virtual_host *host, int64_t span_us)
{
    int64_t *now_us = &host->host.environment.now_us;
    int64_t end_us = *now_us + span_us;
    int64_t next_us = advance(host);
    while (*now_us < end_us) {
        *now_us = earlier(next_us, end_us);
        next_us = advance(host);
    }
    return next_us;
}

void virtual_send(struct virtual_host *host, struct event event)
{
    host->result.requests |= host_event(&host->host, &event).requests;
    advance(host);
}

void virtual_hold(struct virtual_host *host, const char *name)
{
    struct event event = {EVENT_KEY};
    assert_true(key_parse(name, &event.key));
    for (event.phase = PHASE_PRESS; event.phase <= PHASE_RELEASE; event.phase++) {
        virtual_send(host, event);
        virtual_wait(host, BETWEEN_KEYS_US);
    }
}

void virtual_press(struct virtual_host *host, const char *names)
{
    char *words = memory_copy_text(names);
    for (char *rest = words, *name; (name = text_word(&rest));) {
        struct event event = {EVENT_KEY};
        assert_true(key_parse(name, &event.key));
        virtual_send(host, event);
        virtual_wait(host, BETWEEN_KEYS_US);
    }
    free(words);
}

void virtual_point(struct virtual_host *host, enum mouse_kind kind, const char *text)
{
    const char *screen = virtual_text(host);
    assert_contains(screen, text);
    struct mouse mouse = {kind};
    for (const char *end = strstr(screen, text); screen < end; screen++) {
        mouse.row += *screen == '\n';
        mouse.column = *screen == '\n' ? 0 : mouse.column + 1;
    }
    virtual_send(host, (struct event){EVENT_MOUSE, .mouse = mouse});
    virtual_wait(host, BETWEEN_KEYS_US);
}

const char *virtual_text(struct virtual_host *host)
{
    canvas_paint(&host->canvas, host_draw(&host->host));
    buffer_clear(&host->text);
    canvas_text(&host->canvas, &host->text);
    return host->text.bytes;
}

bool virtual_shows(struct virtual_host *host, const char *text)
{
    return strstr(virtual_text(host), text) != NULL;
}

/* `ttycade doctor`: what this terminal can do, and what would be chosen. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "../live/screen.h"
#include "build_config.h"
#include "commands.h"
#include "ttycade/art/installed_packs.h"
#include "ttycade/audio/speaker.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/text.h"
#include "ttycade/media/format.h"

#define ROUND_PATIENCE_US (3 * SECOND / 2)

#ifdef __linux__
#define WHY_NO_CONNECTION "no ssh connection was found behind it"
#else
#define WHY_NO_CONNECTION "only Linux shows an ssh connection behind it"
#endif

static bool has_heard_all(const struct channel *channel, int64_t now_us)
{
    bool is_probed = channel->probe.is_legacy || channel->probe.round == PROBE_DONE;
    return is_probed && !pacer_is_owed_reply(&channel->pacer, now_us) &&
           !(channel->tmux && tmux_is_asking(channel->tmux));
}

static void hear_replies(struct screen *screen)
{
    const struct channel *channel = &screen->channel;
    int64_t start_us = clock_now_us();
    for (int64_t now_us = start_us; !has_heard_all(channel, now_us);) {
        int64_t give_up_us = start_us + (1 + (int)channel->probe.round) * ROUND_PATIENCE_US;
        int64_t deadline_us = earlier(give_up_us, screen_deadline_us(screen, NEVER, now_us));
        unsigned happened = terminal_wait(channel->terminal, NULL, 0, deadline_us);
        now_us = clock_now_us();
        if (happened & TERMINAL_END || now_us >= give_up_us)
            return;
        screen_wake(screen, happened, now_us);
        for (struct event event; screen_next_event(screen, now_us, &event);)
            continue;
        screen_update(screen, now_us);
    }
}

/* TERM and the paths are the user's text. */
PRINTF_LIKE(2) static void report(const char *label, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    text_sanitize(text.bytes);
    printf("  %-21s%s\n", label, text.bytes);
    buffer_free(&text);
}

static const char *yes_or_no(bool is_yes)
{
    return is_yes ? "yes" : "no";
}

static void report_environment(const struct probe *probe)
{
    int colors = display_term_colors(probe->term);
    puts("Environment");
    if (colors >= 0)
        report("TERM", "%s, %d colours in terminfo", probe->term, colors);
    else
        report("TERM", "%s, %s", probe->term ? probe->term : "not set",
               colors == DISPLAY_TERM_DUMB ? "cannot be played on" : "not in terminfo");
    report("UTF-8 locale", "%s",
           probe->locale_lacks_blocks          ? "none is installed"
           : probe->utf8_locale == ANSWER_NONE ? "not told"
                                               : yes_or_no(probe->utf8_locale == ANSWER_YES));
    report("over ssh", "%s", yes_or_no(probe->is_remote));
    report("multiplexer", "%s",
           probe->known->traits & IS_MULTIPLEXER ? probe->known->name : "none");
}

static void report_link(const struct channel *channel)
{
    const struct pacer *pacer = &channel->pacer;
    if (!pacer->link.has_answered) {
        report("round trip", "no answer, so frames cannot be paced to the link");
        return;
    }
    report("round trip", "%.1f ms", (double)pacer->link.round_trip_us / MILLISECOND);
    if (channel->probe.known->traits & IS_MULTIPLEXER)
        report("paced to", "%s",
               pacer->delivery.is_watching ? "the ssh connection behind the multiplexer"
                                           : "the multiplexer; " WHY_NO_CONNECTION);
}

static void report_replies(const struct channel *channel)
{
    static const char *const ANSWERS[] = {"no answer", "no", "yes"};
    const struct probe *probe = &channel->probe;
    report("name", "%s%s%s", probe->known->name, *probe->version ? ", calling itself " : "",
           probe->version);
    if (probe->known->traits & IS_MULTIPLEXER)
        report("outside it", "%s", probe->outer.known->name);
    report("window", "%dx%d cells", channel->size.columns, channel->size.rows);
    report("24-bit colour", "%s", ANSWERS[probe->direct_color]);
    report("sixel", "%s", ANSWERS[probe->sixel]);
    report("kitty graphics", "%s", ANSWERS[probe->kitty_graphics]);
    report("synchronised output", "%s", ANSWERS[probe->synchronized]);
    report("key releases", "%s", ANSWERS[probe->key_releases]);
    if (probe->background != RGB_NONE)
        report("background", "#%06" PRIx32, probe->background);
    report_link(channel);
}

static void report_looks(const struct screen *screen)
{
    static const char *const TRUSTS[] = {"no", "perhaps", "yes"};
    puts("Looks");
    for (enum look look = LOOK_COUNT - 1; look > LOOK_ASCII; look--) {
        struct support support =
            looks_support(look, screen->asked, &screen->channel.probe, screen->channel.size);
        char label[32];
        snprintf(label, sizeof label, "can show %s", LOOK_NAMES[look]);
        report(label, "%s: %s", TRUSTS[support.trust], support.why);
    }
    const struct outer_pane *pane = &screen->channel.probe.outer.pane;
    if (pane->images == IMAGES_FORBIDDEN)
        report("for tmux.conf", "set -g allow-passthrough %s", pane->allowing_value);
}

static void report_choices(const struct screen *screen, const struct settings *settings)
{
    const struct probe *probe = &screen->channel.probe;
    struct looks_choice choice = looks_choose(screen->asked, probe, screen->channel.size);
    const struct display_mode *mode = &choice.mode;
    puts("Chosen");
    report("graphics", "%s, because %s", LOOK_NAMES[mode->look], choice.why_look);
    if (mode->look == LOOK_SIXEL)
        report("images", "%dx%d pixels a cell, at most %dx%d each", mode->cell_width,
               mode->cell_height, mode->max_image_width, mode->max_image_height);
    if (mode->look == LOOK_KITTY)
        report("images", "%dx%d pixels a cell", mode->cell_width, mode->cell_height);
    report("color", "%s, because %s", DEPTH_NAMES[mode->depth], choice.why_depth);
    if (probe->key_releases == ANSWER_YES)
        report("held keys", "exact, because the terminal reports releases");
    else
        report("held keys", "%s, because the terminal reports no releases",
               settings->steering == STEERING_STEP ? "a step for each press" : "inferred");
}

static void report_helpers(const struct settings *settings)
{
    char usual[SPEAKER_NAME_SIZE];
    if (settings->sound_player)
        report("sound player", "%s", settings->sound_player);
    else
        report("sound player", "%s", speaker_find_player(usual) ? usual : "none; install sox");
    struct buffer encoders = {0};
    format_name_video_encoders(&encoders);
    report("video encoders", "%s",
           encoders.size ? encoders.bytes : "none; install ffmpeg with libx264");
    buffer_free(&encoders);
}

static void report_program(const struct settings *settings)
{
    char *scores = store_scores_path(settings->scores_path);
    puts("ttycade " TTYCADE_VERSION);
    report("built with", "libsixel %s, libpng %s, cgif %s, giflib %s, expat %s",
           yes_or_no(HAVE_SIXEL), yes_or_no(HAVE_PNG), yes_or_no(HAVE_GIF), yes_or_no(HAVE_GIFLIB),
           yes_or_no(HAVE_XML));
    report("config", "%s", settings->config_path);
    report("scores", "%s", scores);
    for (const char *const *name = INSTALLED_PACK_NAMES; *name; name++) {
        char *folder = installed_pack_find(*name);
        if (folder)
            report("sprite pack", "--art %s (%s)", *name, folder);
        free(folder);
    }
    free(scores);
}

/* The terminal is asked even when the report is piped elsewhere. With none, it says what it can. */
static enum status run_doctor(struct invocation *invocation, struct error *error)
{
    const struct settings *settings = &invocation->settings;
    struct screen screen = {.channel.probe = probe_environment(),
                            .asked = {settings->look, settings->depth, AUTOMATIC}};
    const char *term = screen.channel.probe.term;
    bool can_ask = term && display_term_colors(term) != DISPLAY_TERM_DUMB;
    if (!can_ask)
        error_set(error, "TERM names none that could be played on");
    player_open(&invocation->player, settings, NULL);
    can_ask = can_ask &&
              screen_open(&screen, settings, &invocation->player, false, clock_now_us(), error);
    if (can_ask) {
        hear_replies(&screen);
        invocation->ending_signal = screen_close(&screen);
    }

    report_program(settings);
    report_helpers(settings);
    report_environment(&screen.channel.probe);
    puts("Terminal");
    if (can_ask)
        report_replies(&screen.channel);
    else
        report("not asked", "%s", error->message);
    report_looks(&screen);
    report_choices(&screen, settings);
    return STATUS_OK;
}

const struct command DOCTOR_COMMAND = {
    .name = "doctor",
    .operands = "",
    .summary = "Say what this terminal can do, and what was chosen",
    .groups = GROUP_LOOK,
    .run = run_doctor,
};

/* `ttycade doctor`: what this terminal can do, and what would be chosen. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "../live/screen.h"
#include "build_config.h"
#include "commands.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/text.h"
#include "ttycade/input/parser.h"
#include "ttycade/store/paths.h"

#define PATIENCE_US (3 * SECOND / 2)

/* The acknowledgement comes after every other reply. */
static void hear_replies(struct screen *screen)
{
    struct parser *parser = parser_new();
    int64_t deadline_us = clock_now_us() + PATIENCE_US;
    while (!screen->link.has_answered && clock_now_us() < deadline_us &&
           !(terminal_wait(screen->terminal, NULL, 0, deadline_us) & TERMINAL_END)) {
        char chunk[1024];
        const char *bytes = chunk;
        size_t size = terminal_read(screen->terminal, chunk, sizeof chunk);
        for (struct event event; parser_next(parser, &bytes, &size, clock_now_us(), &event);)
            if (event.kind == EVENT_REPLY)
                screen_reply(screen, &event.reply, clock_now_us());
    }
    parser_free(parser);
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
    report("UTF-8 locale", "%s", yes_or_no(probe->is_utf8));
    report("over ssh", "%s", yes_or_no(probe->is_remote));
    report("multiplexer", "%s", probe->in_tmux ? "tmux" : probe->in_screen ? "screen" : "none");
}

static void report_replies(const struct screen *screen)
{
    static const char *const ANSWERS[] = {"no answer", "no", "yes"};
    const struct probe *probe = &screen->probe;
    report("window", "%dx%d cells", screen->size.columns, screen->size.rows);
    report("24-bit colour", "%s", ANSWERS[probe->direct_color]);
    report("sixel", "%s", ANSWERS[probe->sixel]);
    report("synchronised output", "%s", ANSWERS[probe->synchronized]);
    report("key releases", "%s", ANSWERS[probe->key_releases]);
    if (probe->background != RGB_NONE)
        report("background", "#%06" PRIx32, probe->background);
    if (screen->link.has_answered)
        report("round trip", "%.1f ms", (double)screen->link.round_trip_us / MILLISECOND);
    else
        report("round trip", "no answer, so frames cannot be paced to the link");
}

static void report_choices(const struct screen *screen, const struct settings *settings)
{
    struct looks_asked asked = {settings->look, settings->depth};
    struct looks_choice choice = looks_choose(asked, &screen->probe, screen->size);
    const struct display_mode *mode = &choice.mode;
    puts("Chosen");
    report("graphics", "%s, because %s", LOOK_NAMES[mode->look], choice.why_look);
    if (mode->look == LOOK_SIXEL)
        report("images", "%dx%d pixels a cell, at most %dx%d each", mode->cell_width,
               mode->cell_height, mode->max_image_width, mode->max_image_height);
    report("color", "%s, because %s", DEPTH_NAMES[mode->depth], choice.why_depth);
    if (screen->probe.key_releases == ANSWER_YES)
        report("held keys", "exact, because the terminal reports releases");
    else
        report("held keys", "%s, because the terminal reports no releases",
               settings->steering == STEERING_STEP ? "a step for each press" : "inferred");
}

static void report_program(const struct invocation *invocation)
{
    const char *given = invocation_value(invocation, "config");
    char *config = store_path(STORE_CONFIG, "config.ini");
    char *scores = settings_scores_path(&invocation->settings);
    puts("ttycade " TTYCADE_VERSION);
    report("built with", "libsixel %s, libpng %s, cgif %s, expat %s", yes_or_no(HAVE_SIXEL),
           yes_or_no(HAVE_PNG), yes_or_no(HAVE_GIF), yes_or_no(HAVE_XML));
    report("config", "%s", given ? given : config);
    report("scores", "%s", scores);
    free(config);
    free(scores);
}

/* The terminal is asked even when the report is piped elsewhere. With none, it says what it can. */
static enum status run_doctor(struct invocation *invocation, struct error *error)
{
    struct screen screen = {.probe = probe_environment()};
    bool can_ask = screen.probe.term && display_term_colors(screen.probe.term) != DISPLAY_TERM_DUMB;
    if (!can_ask)
        error_set(error, "TERM names none that could be played on");
    can_ask = can_ask && screen_open(&screen, &invocation->settings, false, clock_now_us(), error);
    if (can_ask) {
        hear_replies(&screen);
        invocation->ending_signal = screen_close(&screen);
    }

    report_program(invocation);
    report_environment(&screen.probe);
    puts("Terminal");
    if (can_ask)
        report_replies(&screen);
    else
        report("not asked", "%s", error->message);
    report_choices(&screen, &invocation->settings);
    return STATUS_OK;
}

const struct command DOCTOR_COMMAND = {
    .name = "doctor",
    .operands = "",
    .summary = "Say what this terminal can do, and what was chosen",
    .groups = GROUP_LOOK,
    .run = run_doctor,
};

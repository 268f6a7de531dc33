/* Joins the terminal's channel to the parser, the choice of look and a display. */
#include "screen.h"

#include <unistd.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/text.h"
#include "ttycade/render/kitty.h"

enum { KIOSK_MAX_FPS = 30 };

bool screen_is_usable(struct error *error)
{
    const char *term = probe_environment().term;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_set(error, "this needs a terminal, but its input or output is not one; "
                                "over ssh, use ssh -t");
    if (!term)
        return error_set(error, "TERM is not set; try TERM=xterm-256color");
    if (display_term_colors(term) == DISPLAY_TERM_DUMB)
        return error_set(error, "TERM=%s cannot move its cursor; try TERM=xterm-256color", term);
    return true;
}

bool screen_open(struct screen *screen, const struct settings *settings, struct player *player,
                 bool is_saver, int64_t now_us, struct error *error)
{
    *screen = (struct screen){
        .asked = {settings->look, settings->depth, AUTOMATIC, settings->kiosk},
        .settings = settings,
        .player = player,
    };
    struct channel_options options = {
        .fps = settings->kiosk ? min_int(settings->fps, KIOSK_MAX_FPS) : settings->fps,
        .is_saver = is_saver,
        .is_ascii_only = settings->look == LOOK_ASCII,
        .may_run_programs = !settings->kiosk,
    };
    if (!channel_open(&screen->channel, options, now_us, error))
        return false;
    screen->parser = parser_new();
    return true;
}

int screen_close(struct screen *screen)
{
    int ending_signal = channel_close(&screen->channel);
    display_close(screen->display);
    parser_free(screen->parser);
    buffer_free(&screen->cleanup);
    buffer_free(&screen->frame);
    return ending_signal;
}

void screen_wake(struct screen *screen, unsigned happened, int64_t now_us)
{
    struct channel *channel = &screen->channel;
    channel_take_signals(channel, happened, now_us);
    if (happened & TERMINAL_CONTINUED)
        parser_release_keys(screen->parser);
    screen->unparsed = screen->input;
    if (happened & TERMINAL_INPUT)
        screen->unparsed_size =
            terminal_read(channel->terminal, screen->input, sizeof screen->input);
}

static bool parse_next(struct screen *screen, int64_t now_us, struct event *event)
{
    const struct channel *channel = &screen->channel;
    if (parser_next(screen->parser, &screen->unparsed, &screen->unparsed_size, now_us, event))
        return true;
    parser_expect(screen->parser, pacer_is_owed_reply(&channel->pacer, now_us),
                  channel->pacer.link.round_trip_us);
    return parser_expire(screen->parser, now_us, event);
}

/* Makes a report in pixels into one in cells. */
static void locate_mouse(const struct display_mode *mode, struct mouse *mouse)
{
    mouse->offset_x = mouse->column % mode->cell_width - mode->cell_width / 2;
    mouse->offset_y = mouse->row % mode->cell_height - mode->cell_height / 2;
    mouse->column /= mode->cell_width;
    mouse->row /= mode->cell_height;
}

bool screen_next_event(struct screen *screen, int64_t now_us, struct event *event)
{
    do {
        if (!parse_next(screen, now_us, event))
            return false;
        channel_take_event(&screen->channel, event, now_us);
    } while (event->kind == EVENT_REPLY);

    if (event->kind == EVENT_MOUSE && terminal_pointer(screen->channel.terminal) == POINTER_PIXELS)
        locate_mouse(&screen->choice.mode, &event->mouse);

    /* xterm forgets its images while it is covered. */
    if (event->kind == EVENT_FOCUS && event->focused && screen->display &&
        screen->choice.mode.look == LOOK_SIXEL)
        display_repaint(screen->display);
    return true;
}

/* Such as "look-kitty", or "look-tmux-kitty". */
static struct safe_text look_choice_name(const struct screen *screen)
{
    const struct probe *probe = &screen->channel.probe;
    bool has_outer = probe->outer.known != &UNKNOWN_TERMINAL;
    return safe_text("look-%s%s%s", probe->known->id, has_outer ? "-" : "",
                     has_outer ? probe->outer.known->id : "");
}

static int remembered_look(const struct screen *screen)
{
    const char *name = player_choice(screen->player, look_choice_name(screen).text);
    for (int look = 0; look < LOOK_COUNT; look++)
        if (text_is(name, LOOK_NAMES[look]))
            return look;
    return AUTOMATIC;
}

/* Going back to the default forgets the choice, so that a better default can take its place. */
void screen_next_look(struct screen *screen)
{
    struct channel *channel = &screen->channel;
    struct looks_asked *asked = &screen->asked;
    bool is_first_choice = asked->look == AUTOMATIC;
    asked->look = asked->remembered = AUTOMATIC;
    enum look usual = looks_choose(*asked, &channel->probe, channel->size).mode.look;
    enum look next = looks_next(screen->choice.mode.look, *asked, &channel->probe, channel->size);

    /* Images that only await tmux's permission are offered first. */
    if (is_first_choice && channel->probe.outer.pane.images == IMAGES_FORBIDDEN &&
        looks_support(LOOK_KITTY, *asked, &channel->probe, channel->size).trust != TRUST_NONE)
        next = LOOK_KITTY;
    player_choose(screen->player, look_choice_name(screen).text,
                  next == usual ? "auto" : LOOK_NAMES[next]);
    asked->look = (int)next;
    quality_reset(&channel->pacer.quality);
    screen->needs_choosing = true;
}

/* Tells the quality what its levels are, and takes the one that it is at. */
static void choose(struct screen *screen)
{
    const struct probe *probe = &screen->channel.trusted;
    struct quality *quality = &screen->channel.pacer.quality;
    struct looks_asked asked = screen->asked;
    if (!screen->channel.is_settled && asked.remembered > LOOK_UNICODE &&
        screen->channel.probe.is_remote)
        asked.remembered = AUTOMATIC;
    struct looks_choice step = looks_choose(asked, probe, screen->channel.size);
    int level = 0;
    do {
        quality->least_rates[level] = looks_least_rate(&step.mode, asked);
        quality->last_level = level;
        if (level++ <= quality->level)
            screen->choice = step;
    } while (looks_economize(&step, asked, probe));
    screen->level = quality->level;
    screen->needs_choosing = false;
}

static bool wants_costly_look(const struct screen *screen)
{
    const struct channel *channel = &screen->channel;
    struct looks_asked asked = screen->asked;
    asked.remembered = remembered_look(screen);
    struct looks_choice best = looks_choose(asked, &channel->probe, channel->size);
    return looks_least_rate(&best.mode, asked) > 0;
}

bool screen_update(struct screen *screen, int64_t now_us)
{
    struct channel *channel = &screen->channel;
    bool is_deciding = !channel->is_settled && channel->probe.round == PROBE_DONE;
    unsigned changes = channel_update(channel, is_deciding && wants_costly_look(screen), now_us);
    if (changes & CHANNEL_RESTARTED)
        parser_forget_keyboard(screen->parser);
    if (changes & CHANNEL_REPAINT && screen->display)
        display_repaint(screen->display);
    if (changes & CHANNEL_LEARNT)
        screen->asked.remembered = remembered_look(screen);
    if (!changes && !screen->needs_choosing && screen->level == channel->pacer.quality.level)
        return false;
    choose(screen);
    if (changes & CHANNEL_MEASURED) {
        quality_skip(&channel->pacer.quality, link_rate(&channel->pacer.link));
        choose(screen);
    }
    return true;
}

static bool has_pixel_mouse(const struct screen *screen)
{
    return look_has_pixels(screen->choice.mode.look) &&
           screen->channel.trusted.pixel_mouse == ANSWER_YES;
}

struct stage screen_stage(const struct screen *screen)
{
    struct stage stage = display_stage(&screen->choice.mode);
    stage.slow_link = screen->choice.slow_link;
    stage.reduced_motion = screen->settings->reduced_motion;
    stage.coarse_mouse = look_has_pixels(screen->choice.mode.look) && !has_pixel_mouse(screen);
    return stage;
}

/* Kitty's images outlast the text, so they are deleted on leaving the look or the terminal. */
static void open_display(struct screen *screen, int64_t now_us, struct error *error)
{
    struct channel *channel = &screen->channel;
    const struct display_mode *mode = &screen->choice.mode;
    if (mode->look != LOOK_KITTY && !(channel->probe.known->traits & PRINTS_QUERIES))
        pacer_send(&channel->pacer, &screen->cleanup, now_us);
    terminal_set_cleanup(channel->terminal, NULL);
    buffer_clear(&screen->cleanup);
    if (mode->look == LOOK_KITTY) {
        kitty_add_cleanup(&mode->kitty, &screen->cleanup);
        terminal_set_cleanup(channel->terminal, screen->cleanup.bytes);
    }
    display_close(screen->display);
    screen->display = display_open(mode, error);
}

/* A remembered look was chosen in another pane, so it does not allow passthrough in this one. */
static enum tmux_wish wish_of(struct looks_asked asked)
{
    if (asked.look == LOOK_KITTY)
        return TMUX_WISH_ALLOW;
    bool may_be_kitty = asked.remembered == AUTOMATIC || asked.remembered == LOOK_KITTY;
    return asked.look == AUTOMATIC && may_be_kitty ? TMUX_WISH_IMAGES : TMUX_WISH_CELLS;
}

bool screen_draw(struct screen *screen, const struct scene *scene, enum pointer pointer,
                 int64_t now_us, struct error *error)
{
    bool wants_pixels = pointer == POINTER_MOTION && has_pixel_mouse(screen);
    terminal_set_pointer(screen->channel.terminal, wants_pixels ? POINTER_PIXELS : pointer);
    if (!screen->display || !display_adapt(screen->display, &screen->choice.mode))
        open_display(screen, now_us, error);
    if (!screen->display || !display_draw(screen->display, scene, &screen->frame, error))
        return false;
    if (pacer_refuses_frame(&screen->channel.pacer, screen->frame.size, now_us)) {
        buffer_clear(&screen->frame);
        display_repaint(screen->display);
        return true;
    }
    if (screen->channel.tmux)
        tmux_notice_frame(screen->channel.tmux, wish_of(screen->asked),
                          screen->choice.mode.look == LOOK_KITTY, screen->frame.size, now_us);
    channel_send_frame(&screen->channel, &screen->frame, now_us);
    return true;
}

int64_t screen_deadline_us(const struct screen *screen, int64_t change_us, int64_t now_us)
{
    if (screen->level != screen->channel.pacer.quality.level)
        return now_us;
    return earlier(channel_deadline_us(&screen->channel, change_us, now_us),
                   parser_deadline_us(screen->parser));
}

/* The rules behind `--graphics auto` and `--color auto`. */
#include "choose_look.h"

#include "build_config.h"

static const struct limits {
    int columns, rows;
    int64_t pixels;
} USUAL_LIMITS = {1000, 300, 40000000}, KIOSK_LIMITS = {250, 80, 4000000};

static enum depth choose_depth(const struct probe *probe, const char **why)
{
    int colors = display_term_colors(probe->term);
    const char *outer_term = probe->outer.limiting_term;
    bool is_plain = probe_is(probe, "screen") || probe->is_legacy;
    const struct {
        bool holds;
        enum depth depth;
        const char *why;
    } rules[] = {
        {probe->wants_no_color, DEPTH_NONE, "NO_COLOR is set"},
        {*outer_term && !probe->outer.gets_256 && display_term_colors(outer_term) == 8, DEPTH_8,
         "tmux gives the terminal outside only 8"},
        {*outer_term && display_term_lacks_rgb(outer_term), DEPTH_256,
         "tmux gives the terminal outside only 256"},
        {probe->direct_color == ANSWER_YES, DEPTH_24BIT, "the terminal kept a 24-bit colour"},
        {probe->direct_color == ANSWER_NO, DEPTH_256, "the terminal rounded a 24-bit colour"},
        {probe->claims_24bit && !is_plain, DEPTH_24BIT, "COLORTERM says so"},
        {probe->known->traits & DRAWS_24BIT, DEPTH_24BIT, "the terminal is known to have it"},
        {colors > 256, DEPTH_24BIT, "terminfo says so"},
        {colors == 256, DEPTH_256, "terminfo says so"},
        {colors < 0, DEPTH_256, "TERM is unknown here, and is taken to be like xterm"},
        {probe_is(probe, "tmux"), DEPTH_256, "tmux always takes 256"},
        {colors >= 8, DEPTH_8, "terminfo says so"},
        {true, DEPTH_NONE, "terminfo lists no colours"},
    };
    int i = 0;
    while (!rules[i].holds)
        i++;
    *why = rules[i].why;
    return rules[i].depth;
}

static const struct limits *limits_of(struct looks_asked asked)
{
    return asked.is_kiosk ? &KIOSK_LIMITS : &USUAL_LIMITS;
}

static int64_t pixel_count(const struct display_mode *mode)
{
    return (int64_t)mode->columns * mode->cell_width * mode->rows * mode->cell_height;
}

/* Everything but the look. */
static struct looks_choice choose_mode(struct looks_asked asked, const struct probe *probe,
                                       struct terminal_size size)
{
    struct looks_choice choice = {.why_depth = "it was asked for"};
    bool has_limit =
        min_int(probe->max_image_width, probe->max_image_height) >= PROBE_MAX_CELL_SIDE;
    struct display_mode *mode = &choice.mode;
    *mode = (struct display_mode){
        .depth = asked.depth == AUTOMATIC ? choose_depth(probe, &choice.why_depth)
                                          : (enum depth)asked.depth,
        .columns = clamp_int(size.columns, 1, limits_of(asked)->columns),
        .rows = clamp_int(size.rows, 1, limits_of(asked)->rows),
        .term = probe->term,
        .background = probe->background,
        .synchronized = !probe->is_legacy && probe->synchronized != ANSWER_NO,
        .max_image_width = has_limit ? probe->max_image_width : USUAL_MAX_IMAGE_SIDE,
        .max_image_height = has_limit ? probe->max_image_height : USUAL_MAX_IMAGE_SIDE,
    };
    if (!probe_cell_size(probe, size, &mode->cell_width, &mode->cell_height)) {
        mode->cell_width = USUAL_CELL_WIDTH;
        mode->cell_height = USUAL_CELL_HEIGHT;
    }
    return choice;
}

static struct support support_of(enum look look, const struct display_mode *mode,
                                 struct looks_asked asked, const struct probe *probe,
                                 struct terminal_size size)
{
    struct support support = look == LOOK_KITTY     ? support_kitty_graphics(probe, size)
                             : look == LOOK_SIXEL   ? support_sixel(probe, size)
                             : look == LOOK_SEXTANT ? support_sextants(probe)
                                                    : support_half_blocks(probe);
    if (look == LOOK_ASCII)
        return (struct support){TRUST_FULL, "every terminal can show it"};
    if (support.trust == TRUST_NONE)
        return support;
    if (look == LOOK_SIXEL && !HAVE_SIXEL)
        return (struct support){TRUST_NONE, "this build lacks libsixel"};
    if (look == LOOK_KITTY && !HAVE_PNG)
        return (struct support){TRUST_NONE, "this build lacks libpng"};
    if (look_has_pixels(look) && pixel_count(mode) > limits_of(asked)->pixels)
        return (struct support){TRUST_NONE, "the window is too large for images"};
    if (mode->depth == DEPTH_NONE)
        return (struct support){look == LOOK_UNICODE ? TRUST_UNSURE : TRUST_NONE,
                                "there is no colour"};
    if (look == LOOK_KITTY && probe_is(probe, "tmux") && mode->depth == DEPTH_8)
        return (struct support){TRUST_NONE, "in tmux it takes 256 colours"};
    if (look != LOOK_UNICODE && asked.depth == DEPTH_8)
        return (struct support){TRUST_UNSURE, "8 colours were asked for"};
    return support;
}

struct support looks_support(enum look look, struct looks_asked asked, const struct probe *probe,
                             struct terminal_size size)
{
    struct looks_choice choice = choose_mode(asked, probe, size);
    return support_of(look, &choice.mode, asked, probe, size);
}

/* Most popups are centred on the window, so one that covers any of the pane covers the anchor too.
 * The anchor needs a cell to its right. */
static void choose_dialect(const struct probe *probe, struct display_mode *mode)
{
    const struct outer_pane *pane = &probe->outer.pane;
    mode->kitty.deletes_before_moving = probe->known->traits & LEAKS_ON_MOVES;
    if (!probe_is(probe, "tmux"))
        return;
    mode->synchronized = false; /* it is asked of the terminal outside instead */
    mode->kitty = (struct kitty_dialect){
        .is_in_tmux = true,
        .pane = pane->id,
        .anchor_column = clamp_int(pane->central_column, 0, max_int(0, mode->columns - 2)),
        .anchor_row = clamp_int(pane->central_row, 0, mode->rows - 1),
        .unscrolled_row = pane->unscrolled_row,
    };
}

struct looks_choice looks_choose(struct looks_asked asked, const struct probe *probe,
                                 struct terminal_size size)
{
    struct looks_choice choice = choose_mode(asked, probe, size);
    struct display_mode *mode = &choice.mode;
    struct support supports[LOOK_COUNT];
    for (enum look look = 0; look < LOOK_COUNT; look++) {
        supports[look] = support_of(look, mode, asked, probe, size);
        mode->look = supports[look].trust == TRUST_FULL ? look : mode->look;
    }
    /* For the two plain looks, what needs explaining is why nothing finer was chosen. */
    enum look explained = mode->look == LOOK_ASCII     ? LOOK_UNICODE
                          : mode->look == LOOK_UNICODE ? LOOK_SIXEL
                                                       : mode->look;
    choice.why_look = supports[explained].why;
    if (probe_is(probe, "tmux") && supports[LOOK_KITTY].trust != TRUST_FULL) {
        asked.look = asked.look == LOOK_KITTY ? AUTOMATIC : asked.look;
        asked.remembered = asked.remembered == LOOK_KITTY ? AUTOMATIC : asked.remembered;
    }
    if (asked.look != AUTOMATIC) {
        mode->look = (enum look)asked.look;
        choice.why_look = "it was asked for";
    } else if (asked.remembered != AUTOMATIC && supports[asked.remembered].trust != TRUST_NONE) {
        mode->look = (enum look)asked.remembered;
        choice.why_look = "it was last chosen in this terminal";
    }
    while (look_has_pixels(mode->look) && pixel_count(mode) > limits_of(asked)->pixels) {
        mode->columns -= mode->columns / 8;
        mode->rows -= mode->rows / 8;
    }
    if (mode->look == LOOK_KITTY)
        choose_dialect(probe, mode);
    return choice;
}

enum look looks_next(enum look look, struct looks_asked asked, const struct probe *probe,
                     struct terminal_size size)
{
    unsigned available = 0;
    for (enum look other = 0; other < LOOK_COUNT; other++)
        if (looks_support(other, asked, probe, size).trust != TRUST_NONE)
            available |= look_bit(other);
    return look_next(look, available);
}

bool looks_economize(struct looks_choice *choice, struct looks_asked asked,
                     const struct probe *probe)
{
    struct display_mode *mode = &choice->mode;
    bool may_change_look = asked.look == AUTOMATIC;
    bool may_change_depth = asked.depth == AUTOMATIC && !look_has_pixels(mode->look);
    bool keeps_256 = mode->look == LOOK_SEXTANT && may_change_look;

    /* Sextants cost about as much as kitty's images, and much less than sixel. */
    if (!choice->slow_link)
        choice->slow_link = true;
    else if (may_change_depth && mode->depth > (keeps_256 ? DEPTH_256 : DEPTH_8))
        mode->depth--;
    else if (!may_change_look || mode->look == LOOK_ASCII)
        return false;
    else if (mode->look == LOOK_SIXEL && support_sextants(probe).trust == TRUST_FULL)
        mode->look = LOOK_SEXTANT;
    else if (mode->look != LOOK_UNICODE && support_half_blocks(probe).trust == TRUST_FULL)
        mode->look = LOOK_UNICODE;
    else
        mode->look = LOOK_ASCII;
    return true;
}

int64_t looks_least_rate(const struct display_mode *mode, struct looks_asked asked)
{
    static const int64_t LOOK_RATES[LOOK_COUNT] = {
        [LOOK_SEXTANT] = 20000, [LOOK_SIXEL] = 60000, [LOOK_KITTY] = 24000};
    enum { DIRECT_COLOR_RATE = 12000 };
    bool pays_for_color =
        mode->depth == DEPTH_24BIT && asked.depth == AUTOMATIC && !look_has_pixels(mode->look);
    return (asked.look == AUTOMATIC ? LOOK_RATES[mode->look] : 0) +
           (pays_for_color ? DIRECT_COLOR_RATE : 0);
}

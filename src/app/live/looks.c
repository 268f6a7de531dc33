/* The rules behind `--graphics auto` and `--color auto`. */
#include "looks.h"

#include "build_config.h"

enum {
    MAX_COLUMNS = 1000,
    MAX_ROWS = 300,
    MAX_SIXEL_PIXELS = 40000000,
};

static enum depth choose_depth(const struct probe *probe, const char **why)
{
    int colors = display_term_colors(probe->term);
    const struct {
        bool holds;
        enum depth depth;
        const char *why;
    } rules[] = {
        {probe->wants_no_color, DEPTH_NONE, "NO_COLOR is set"},
        {probe->direct_color == ANSWER_YES, DEPTH_24BIT, "the terminal kept a 24-bit colour"},
        {probe->direct_color == ANSWER_NO, DEPTH_256, "the terminal rounded a 24-bit colour"},
        {probe->claims_24bit && !probe->in_screen && !probe->is_legacy, DEPTH_24BIT,
         "COLORTERM says so"},
        {colors > 256, DEPTH_24BIT, "terminfo says so"},
        {colors == 256, DEPTH_256, "terminfo says so"},
        {colors < 0, DEPTH_256, "TERM is unknown here, and is taken to be like xterm"},
        {probe->in_tmux, DEPTH_256, "tmux always takes 256"},
        {colors >= 8, DEPTH_8, "terminfo says so"},
        {true, DEPTH_NONE, "terminfo lists no colours"},
    };
    int i = 0;
    while (!rules[i].holds)
        i++;
    *why = rules[i].why;
    return rules[i].depth;
}

/* Leaves them 0 if nothing tells. */
static void measure_cell(const struct probe *probe, struct terminal_size size, int *width,
                         int *height)
{
    bool is_reported = probe->cell_width > 0 && probe->cell_height > 0;
    *width = is_reported ? probe->cell_width : size.width / max_int(1, size.columns);
    *height = is_reported ? probe->cell_height : size.height / max_int(1, size.rows);
    if (min_int(*width, *height) < 2 || max_int(*width, *height) > PROBE_MAX_CELL_SIDE)
        *width = *height = 0;
}

/* NULL if nothing stands in its way. */
static const char *why_not_sixel(const struct display_mode *mode, const struct probe *probe,
                                 struct terminal_size size)
{
    int width;
    int height;
    measure_cell(probe, size, &width, &height);
    if (probe->sixel != ANSWER_YES)
        return probe->in_tmux || probe->in_screen ? "the multiplexer does not report sixel"
                                                  : "the terminal does not report sixel";
    if (!HAVE_SIXEL)
        return "this build lacks libsixel";
    if (width == 0)
        return "the terminal has sixel, but does not tell its cell size";
    if (mode->depth == DEPTH_NONE || (probe->color_registers && probe->color_registers < 256))
        return "sixel needs 256 colours";
    if ((int64_t)width * mode->columns * height * mode->rows > MAX_SIXEL_PIXELS)
        return "the window is too large for sixel";
    return NULL;
}

static enum look best_cell_look(enum depth depth, const struct probe *probe)
{
    return probe->is_utf8 && depth != DEPTH_NONE ? LOOK_UNICODE : LOOK_ASCII;
}

static void choose_look(struct looks_choice *choice, struct looks_asked asked,
                        const struct probe *probe, struct terminal_size size)
{
    struct display_mode *mode = &choice->mode;
    const char *why_not =
        asked.depth == DEPTH_8 ? "8 colours were asked for" : why_not_sixel(mode, probe, size);
    mode->look = why_not ? best_cell_look(mode->depth, probe) : LOOK_SIXEL;
    choice->why_look = why_not ? why_not : "the terminal reports sixel";
    if (mode->look == LOOK_ASCII)
        choice->why_look = probe->is_utf8 ? "there is no colour" : "the locale is not UTF-8";
    if (asked.look != AUTOMATIC) {
        mode->look = (enum look)asked.look;
        choice->why_look = "it was asked for";
    }
}

struct looks_choice looks_choose(struct looks_asked asked, const struct probe *probe,
                                 struct terminal_size size)
{
    struct looks_choice choice = {.why_depth = "it was asked for"};
    struct display_mode *mode = &choice.mode;
    *mode = (struct display_mode){
        .depth = asked.depth == AUTOMATIC ? choose_depth(probe, &choice.why_depth)
                                          : (enum depth)asked.depth,
        .columns = clamp_int(size.columns, 1, MAX_COLUMNS),
        .rows = clamp_int(size.rows, 1, MAX_ROWS),
        .term = probe->term,
        .background = probe->background,
        .synchronized = !probe->is_legacy && probe->synchronized != ANSWER_NO,
    };
    choose_look(&choice, asked, probe, size);
    if (mode->look != LOOK_SIXEL)
        return choice;

    measure_cell(probe, size, &mode->cell_width, &mode->cell_height);
    if (mode->cell_width == 0) {
        mode->cell_width = USUAL_CELL_WIDTH;
        mode->cell_height = USUAL_CELL_HEIGHT;
    }
    bool has_limit =
        min_int(probe->max_image_width, probe->max_image_height) >= PROBE_MAX_CELL_SIDE;
    mode->max_image_width = has_limit ? probe->max_image_width : USUAL_MAX_IMAGE_SIDE;
    mode->max_image_height = has_limit ? probe->max_image_height : USUAL_MAX_IMAGE_SIDE;
    return choice;
}

bool looks_economize(struct looks_choice *choice, struct looks_asked asked,
                     const struct probe *probe)
{
    struct display_mode *mode = &choice->mode;
    bool may_change_look = asked.look == AUTOMATIC;
    if (!choice->slow_link)
        choice->slow_link = true;
    else if (mode->look == LOOK_SIXEL && may_change_look)
        mode->look = best_cell_look(mode->depth, probe);
    else if (mode->look != LOOK_SIXEL && asked.depth == AUTOMATIC && mode->depth > DEPTH_8)
        mode->depth--;
    else if (mode->look == LOOK_UNICODE && may_change_look)
        mode->look = LOOK_ASCII;
    else
        return false;
    return true;
}

enum look looks_next(const struct display_mode *mode, const struct probe *probe,
                     struct terminal_size size)
{
    if (mode->look == LOOK_ASCII && !why_not_sixel(mode, probe, size))
        return LOOK_SIXEL;
    return mode->look != LOOK_UNICODE && probe->is_utf8 ? LOOK_UNICODE : LOOK_ASCII;
}

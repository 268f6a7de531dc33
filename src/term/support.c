/* The rules for each way of drawing. The first rule that holds decides. */
#include "ttycade/term/support.h"

struct rule {
    bool holds;
    enum trust trust;
    const char *why;
};

/* The last rule must hold. */
static struct support decide(const struct rule *rule)
{
    while (!rule->holds)
        rule++;
    return (struct support){rule->trust, rule->why};
}

/* The traits of the terminal that has the fonts, as far as they are known. */
static unsigned outermost_traits(const struct probe *probe)
{
    return probe->known->traits & IS_MULTIPLEXER ? probe->outer.known->traits
                                                 : probe->known->traits;
}

static bool tells_cell_size(const struct probe *probe, struct terminal_size size)
{
    int width;
    int height;
    return probe_cell_size(probe, size, &width, &height);
}

struct support support_half_blocks(const struct probe *probe)
{
    return decide((struct rule[]){
        {probe->locale_lacks_blocks, TRUST_NONE, "no UTF-8 locale is installed"},
        {probe->utf8_locale == ANSWER_NO, TRUST_NONE, "the locale is not UTF-8"},
        {probe->outer.utf8 == ANSWER_NO, TRUST_NONE, "tmux is not in UTF-8 mode; try tmux -u"},
        {probe->narrow_blocks == ANSWER_NO, TRUST_NONE,
         "block characters did not come out one cell wide"},
        {outermost_traits(probe) & LACKS_BLOCKS, TRUST_UNSURE,
         "the console's font may have no half blocks"},
        {probe->narrow_blocks == ANSWER_YES, TRUST_FULL, "block characters came out one cell wide"},
        {probe->utf8_locale == ANSWER_YES, TRUST_FULL, "the locale is UTF-8"},
        {true, TRUST_UNSURE, "neither the locale nor the terminal says that it takes UTF-8"},
    });
}

struct support support_sextants(const struct probe *probe)
{
    struct support blocks = support_half_blocks(probe);
    bool is_inside = probe->known->traits & IS_MULTIPLEXER;
    return decide((struct rule[]){
        {blocks.trust != TRUST_FULL, TRUST_NONE, blocks.why},
        {probe->locale_lacks_sextants, TRUST_NONE, "this system's locales are older than sextants"},
        {outermost_traits(probe) & DRAWS_SEXTANTS, TRUST_FULL,
         is_inside ? "the terminal outside draws sextants itself"
                   : "the terminal draws sextants itself"},
        {true, TRUST_UNSURE, "the font may have no sextants"},
    });
}

struct support support_sixel(const struct probe *probe, struct terminal_size size)
{
    enum { COLORS = 256 };
    unsigned traits = probe->known->traits;
    return decide((struct rule[]){
        {traits & IS_MULTIPLEXER, TRUST_NONE, "multiplexers lose images"},
        {probe->sixel != ANSWER_YES, TRUST_NONE, "the terminal does not report sixel"},
        {traits & BREAKS_SIXEL || probe->sixel_fits == ANSWER_NO, TRUST_NONE,
         "the terminal's sixel images make it scroll"},
        {!tells_cell_size(probe, size), TRUST_NONE, "the terminal tells no believable cell size"},
        {probe->color_registers > 0 && probe->color_registers < COLORS, TRUST_NONE,
         "the terminal's sixel has fewer than 256 colours"},
        {traits & DRAWS_SIXEL, TRUST_FULL, "the terminal is known to draw sixel correctly"},
        {true, TRUST_UNSURE, "the terminal reports sixel, but is not known to animate it well"},
    });
}

static struct support support_kitty_in_tmux(const struct probe *probe, struct terminal_size size)
{
    const struct outer_pane *pane = &probe->outer.pane;
    return decide((struct rule[]){
        {pane->images == IMAGES_UNKNOWN, TRUST_NONE, "it takes a pane of tmux 3.3 or later"},
        {pane->images == IMAGES_WRONG_TERMINAL, TRUST_NONE,
         "in tmux, every terminal attached must be kitty 0.38.1 or later"},
        {pane->images == IMAGES_MISFIT, TRUST_NONE, "the terminals attached differ in size"},
        {pane->images == IMAGES_HIDDEN, TRUST_NONE, "the pane is not showing"},
        {!tells_cell_size(probe, size), TRUST_NONE, "tmux tells no believable cell size"},
        {pane->images == IMAGES_FORBIDDEN, TRUST_UNSURE,
         "g allows tmux's passthrough for one pane"},
        {true, TRUST_FULL, "tmux passes images to a terminal that keeps them in the pane"},
    });
}

struct support support_kitty_graphics(const struct probe *probe, struct terminal_size size)
{
    if (probe_is(probe, "tmux"))
        return support_kitty_in_tmux(probe, size);
    unsigned traits = probe->known->traits;
    return decide((struct rule[]){
        {traits & IS_MULTIPLEXER, TRUST_NONE, "multiplexers lose images"},
        {probe->kitty_graphics != ANSWER_YES, TRUST_NONE,
         "the terminal does not report kitty graphics"},
        {traits & BREAKS_KITTY, TRUST_NONE, "the terminal loses images when others are moved"},
        {!tells_cell_size(probe, size), TRUST_NONE, "the terminal tells no believable cell size"},
        {traits & DRAWS_KITTY, TRUST_FULL, "the terminal is known to place images correctly"},
        {true, TRUST_UNSURE, "the terminal is not known to place images correctly"},
    });
}

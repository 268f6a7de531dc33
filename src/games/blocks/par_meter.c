/* Progress toward par: a bar that fills, with each star above the place that earns it. */
#include "view.h"

#include "par.h"

enum { STAR_KIND = 3, UNLIT = 0x3a4470, BEYOND_PAR = 0x87ffff };

struct meter {
    int par, score, stars;
    rgb color;
};

/* How much of a length a score covers. */
static int length_at(struct meter meter, int score, int length)
{
    return clamp_int(par_percent(meter.par, score), 0, 100) * length / 100;
}

static void draw_in_pixels(const struct blocks_view *view, struct meter meter, struct rect cells)
{
    enum { BAR_DOTS = 5, UNLIT_PERCENT = 85 };
    const struct stage *stage = &view->scene->stage;
    struct rect dots = stage_dots(stage, cells);
    int thickness = BAR_DOTS * (stage->cell_height / view->window->stage->cell_height);
    struct rect bar = {dots.x, dots.y + dots.height - thickness - 1, dots.width, thickness};
    struct rect filled = {bar.x, bar.y, length_at(meter, meter.score, bar.width), bar.height};
    scene_fill(view->scene, LAYER_TEXT, rect_grown(bar, 1), UNLIT);
    scene_fill(view->scene, LAYER_TEXT, bar, PANEL_SHADOW);
    scene_fill(view->scene, LAYER_TEXT, filled, rgb_mix(meter.color, 0x000000, 30));
    filled.height -= thickness / 3;
    scene_fill(view->scene, LAYER_TEXT, filled, meter.color);

    int side = min_int(bar.y - dots.y - 2, dots.width / 5);
    const struct drawing *star =
        sprite_drawing(kind_sprite(view->window->art, "gem", STAR_KIND), stage, side, side);
    for (int n = 1; n <= MOST_STARS; n++) {
        int x = bar.x + length_at(meter, par_score_for_stars(meter.par, n), bar.width);
        scene_fill(view->scene, LAYER_TEXT, (struct rect){x, bar.y, 1, bar.height}, UNLIT);
        scene_image_with(view->scene, LAYER_TEXT, x - star->width / 2, bar.y - 2 - star->height,
                         drawing_image(star, FACING_DOWN, 0),
                         (struct brush){1, UNLIT, n <= meter.stars ? 0 : UNLIT_PERCENT});
    }
}

static void draw_in_cells(const struct blocks_view *view, struct meter meter, struct rect cells)
{
    bool ascii = view->window->stage->ascii;
    int filled = length_at(meter, meter.score, cells.width);
    for (int i = 0; i < cells.width; i++)
        scene_text(view->scene, LAYER_TEXT, cells.x + i, cells.y + 1,
                   i < filled ? (struct style){meter.color, RGB_NONE} : PANEL_HINT, "%s",
                   i < filled ? (ascii ? "#" : "█") : (ascii ? "-" : "░"));
    for (int n = 1; n <= MOST_STARS; n++) {
        int column = cells.x + length_at(meter, par_score_for_stars(meter.par, n), cells.width - 1);
        bool is_lit = n <= meter.stars;
        const char *unlit = !ascii ? "☆" : view->window->stage->monochrome ? "." : "*";
        scene_text(view->scene, LAYER_TEXT, column, cells.y, is_lit ? PANEL_TITLE : PANEL_HINT,
                   "%s", is_lit ? (ascii ? "*" : "★") : unlit);
    }
}

int blocks_par_meter_rows(const struct stage *stage)
{
    return stage_has_pixels(stage) ? 3 : 2;
}

void blocks_draw_par_meter(const struct blocks_view *view, struct rect cells, int score)
{
    const struct puzzle *puzzle = view->puzzle;
    int par = puzzle->par.score;
    struct meter meter = {par, score, par_stars(par, score, puzzle->assisted),
                          par_is_beaten(par, score, puzzle->assisted) ? BEYOND_PAR : PANEL_GOLD};
    (stage_has_pixels(view->window->stage) ? draw_in_pixels : draw_in_cells)(view, meter, cells);
}

/* Drawing the shapes, props and gradients that a place is made of. */
#include "scenery.h"

#include <math.h>
#include <stdlib.h>

#include "ttycade/core/memory.h"

enum { MAX_POINTS = 32 };

/* A shape's numbers: x and y in dots, and the radius in pixels down. */
struct points {
    int count;
    struct point {
        int x, y, radius;
    } list[MAX_POINTS];
};

const struct scenery *scenery_of(enum place place)
{
    static const struct scenery *const PLACES[PLACE_KINDS] = {
        [PLACE_COAST] = &SCENERY_COAST,
        [PLACE_ICE] = &SCENERY_ICE,
        [PLACE_VOLCANO] = &SCENERY_VOLCANO,
    };
    return PLACES[place];
}

int scenery_y(const struct viewport *viewport, int y)
{
    if (y <= WATERLINE)
        return divide_down(viewport->horizon * y + WATERLINE / 2, WATERLINE);
    return viewport->waterline + (y - WATERLINE - 1) * viewport->field.height / FIELD_HEIGHT;
}

static bool is_under_sky(const struct viewport *viewport, unsigned skies)
{
    return skies == 0 || skies >> viewport->lighting.sky & 1;
}

bool scenery_shows(const struct viewport *viewport, const struct prop *prop)
{
    return is_under_sky(viewport, prop->skies) && viewport->art_width >= prop->least_art_width;
}

void scenery_draw_props(const struct viewport *viewport, enum layer layer, const struct prop *props,
                        struct figure model)
{
    for (const struct prop *prop = props; prop && prop->sprite.name; prop++) {
        if (!scenery_shows(viewport, prop))
            continue;
        model.sprite = prop->sprite;
        model.frame = prop->frame;
        model.x = viewport_x(viewport, prop->x);
        model.y = model.standing ? scenery_y(viewport, prop->y) : viewport_sky_y(viewport, prop->y);
        if (prop->is_hanging)
            model.y += sea_sprite_drawing(viewport, prop->sprite)->height * viewport->zoom;
        figure_put(viewport, layer, model);
    }
}

void scenery_clear_around(const struct viewport *viewport, struct figure figure)
{
    if (!viewport->stage->ascii || !viewport->lighting.scenery->outlines)
        return;
    const struct drawing *drawing = sea_sprite_drawing(viewport, figure.sprite);
    struct rect around = {figure.x - drawing->width / 2 - 1, figure.y - drawing->height,
                          drawing->width + 2, drawing->height};
    scene_hatch(viewport->scene, LAYER_SPRITES, around, 0, ' ');
}

void scenery_shade_disc(const struct viewport *viewport, int x, int y, int radius,
                        struct tint shade)
{
    int zoom = viewport->zoom;
    double stretch = stage_width_for(viewport->stage, 100) / 100.0;
    for (int row = -radius; row < radius; row++) {
        int reach = (int)lround(stretch * sqrt(radius * radius - (row + 0.5) * (row + 0.5)));
        struct rect line = {x - reach * zoom, y + row * zoom, 2 * reach * zoom, zoom};
        scene_shade(viewport->scene, LAYER_FAR, line, shade.color, shade.percent);
    }
}

static struct points points_of(const struct viewport *viewport, const char *numbers)
{
    struct points points = {0};
    for (char *end; *numbers && points.count < MAX_POINTS; numbers = end) {
        struct point *point = &points.list[points.count++];
        point->x = viewport_x(viewport, (int)strtol(numbers, &end, 10));
        point->y = scenery_y(viewport, (int)strtol(end + 1, &end, 10));
        if (*end == ',')
            point->radius = divide_up((int)strtol(end + 1, &end, 10) * viewport->field.height,
                                      FIELD_HEIGHT * viewport->zoom);
    }
    return points;
}

/* Where the line between two points at different heights is, in the middle of row `y`. */
static int x_between(struct point a, struct point b, int y)
{
    return (int)lround(a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y));
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void draw_polygon(const struct viewport *viewport, const struct points *corners,
                         const rgb *paints)
{
    for (int y = 0; y < viewport->stage->height; y++) {
        int edges[MAX_POINTS];
        int count = 0;
        for (int i = 0; i < corners->count; i++) {
            struct point a = corners->list[i];
            struct point b = corners->list[(i + 1) % corners->count];
            if ((a.y <= y) != (b.y <= y))
                edges[count++] = x_between(a, b, y);
        }
        qsort(edges, (size_t)count, sizeof *edges, compare_ints);
        for (int i = 0; i + 1 < count; i += 2)
            scene_fill(viewport->scene, LAYER_FAR,
                       (struct rect){edges[i], y, edges[i + 1] - edges[i], 1}, paints[0]);
    }
}

static void draw_stream(const struct viewport *viewport, const struct points *bends,
                        const rgb *paints)
{
    enum { WIDTH = 5 };
    int width = (WIDTH * viewport->art_width + FIELD_WIDTH / 4) / FIELD_WIDTH;
    for (const struct point *from = bends->list; from + 1 < bends->list + bends->count; from++)
        for (int y = from[0].y; y < from[1].y; y++)
            viewport_stroke(viewport, LAYER_FAR, x_between(from[0], from[1], y) - width / 2, y,
                            width, paints[0], 0);
}

/* Each ray is brightest at its foot. In true colour it also fades into the sky. */
static void draw_curtain(const struct viewport *viewport, const struct points *hem,
                         const rgb *paints)
{
    enum { SHORTEST = 30, LONGEST = 52, RIPPLE = 4 };
    static const struct {
        int paint, height_percent, shade_percent;
    } PARTS[] = {{0, 100, 30}, {1, 66, 32}, {1, 40, 45}, {2, 16, 75}};
    struct random random = {(uint64_t)hem->count};
    int width = viewport->zoom * (viewport->stage->kind == STAGE_HALF_BLOCKS ? 1 : 2);
    for (const struct point *from = hem->list; from + 1 < hem->list + hem->count; from++) {
        int end = min_int(from[1].x, viewport->stage->width);
        for (int x = divide_up(max_int(0, from[0].x), width) * width; x < end; x += width) {
            double along = (1 - cos(M_PI * (x - from[0].x) / (from[1].x - from[0].x))) / 2;
            int foot = from[0].y + (int)lround((from[1].y - from[0].y) * along) +
                       random_between(&random, 0, RIPPLE) * viewport->horizon / WATERLINE;
            int length = random_between(&random, SHORTEST, LONGEST) * viewport->horizon / WATERLINE;
            for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
                int height = divide_up(length * PARTS[i].height_percent, 100);
                scene_shade(viewport->scene, LAYER_FAR,
                            (struct rect){x, foot - height, width, height}, paints[PARTS[i].paint],
                            viewport_has_true_color(viewport) ? PARTS[i].shade_percent : 100);
            }
        }
    }
}

static void draw_puffs(const struct viewport *viewport, const struct points *puffs,
                       const rgb *paints)
{
    int first = viewport->detail < DETAIL_RICH; /* large dots would make too much of the rim */
    for (int i = first; i < 3; i++) {
        for (const struct point *puff = puffs->list; puff < puffs->list + puffs->count; puff++) {
            int inset = i * i * puff->radius / 14;
            scenery_shade_disc(viewport, puff->x - inset * viewport->zoom,
                               puff->y - (inset + i - first) * viewport->zoom, puff->radius - inset,
                               (struct tint){paints[2 - i], 100});
        }
    }
}

static void draw_glow(const struct viewport *viewport, const struct points *lights,
                      const rgb *paints)
{
    enum { RINGS = 5, PERCENT = 6 };
    for (int i = 0; i < lights->count && viewport_has_true_color(viewport); i++)
        for (int ring = 1; ring <= RINGS; ring++)
            scenery_shade_disc(viewport, lights->list[i].x, lights->list[i].y,
                               lights->list[i].radius * ring / RINGS,
                               (struct tint){paints[0], PERCENT});
}

void scenery_draw_shapes(const struct viewport *viewport, const struct shape *shapes)
{
    static void (*const DRAW[])(const struct viewport *, const struct points *, const rgb *) = {
        [SHAPE_POLYGON] = draw_polygon, [SHAPE_STREAM] = draw_stream,
        [SHAPE_CURTAIN] = draw_curtain, [SHAPE_PUFFS] = draw_puffs,
        [SHAPE_GLOW] = draw_glow,
    };
    for (const struct shape *shape = shapes; shape && shape->numbers; shape++) {
        struct points points = points_of(viewport, shape->numbers);
        if (!viewport->stage->ascii && is_under_sky(viewport, shape->skies))
            DRAW[shape->kind](viewport, &points, &viewport->lighting.paints[shape->paint]);
    }
}

void scenery_draw_gradient(const struct viewport *viewport, const rgb *stops, int top, int bottom,
                           int end)
{
    enum { TRUE_COLOR_BANDS = 13 };
    const struct stage *stage = viewport->stage;
    int bands = stage->depth == DEPTH_24BIT ? TRUE_COLOR_BANDS : LIGHTING_STOPS;

    /* Most cells lie all in one band, and so cost only a blank to draw. */
    int step = stage_has_pixels(stage) ? 2 * viewport->zoom : stage->cell_height;
    bool is_soft = stage_has_pixels(stage) ||
                   (viewport->detail >= DETAIL_RICH && !stage->ascii && bands == LIGHTING_STOPS);
    for (int y = top; y < end; y++) {
        int into_step = (y - top) % step;
        int down = y - top - into_step + step / 2;

        /* Neighbouring bands trade a line, which softens the edge. */
        if (is_soft && into_step < viewport->zoom)
            down += step;
        int band = min_int(down * bands / max_int(1, bottom - top), bands - 1);
        int percent = band * (LIGHTING_STOPS - 1) * 100 / (bands - 1);
        int stop = min_int(percent / 100, LIGHTING_STOPS - 2);
        scene_fill(viewport->scene, LAYER_FAR, (struct rect){0, y, stage->width, 1},
                   rgb_mix(stops[stop], stops[stop + 1], percent - stop * 100));
    }
}

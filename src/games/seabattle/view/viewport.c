/* Fitting the field to a stage. */
#include "viewport.h"

#include "ttycade/core/text.h"
#include "view.h"

enum {
    /* The field stretches with the window, but only so far, or hits would not look like hits. */
    WIDEST_PERCENT = 270,  /* of its height */
    TALLEST_PERCENT = 110, /* of its width */
    WIDEST_ART_PERCENT = 215,
    WIDEST_IN_ASCII = 280, /* characters cannot be enlarged */

    ZOOM_WIDTH = 400, /* the field's width that the largest drawings are made for */
    ZOOM_EARLY = 260,

    PLAIN_WIDTH = 64,
    RICH_WIDTH = 136,
    FINE_WIDTH = 270,
    FAR_SEA_HEIGHT = 16,
    BLINK_TICKS = 12,
};

static enum detail detail_at(int width, const struct stage *stage)
{
    if (width >= FINE_WIDTH && !stage->ascii)
        return DETAIL_FINE;
    int columns = stage_has_sextants(stage) ? width / stage->cell_width : width;
    return columns < PLAIN_WIDTH ? DETAIL_BARE : columns < RICH_WIDTH ? DETAIL_PLAIN : DETAIL_RICH;
}

/* The dots of a stage that the field covers. */
static struct rect field_of(const struct stage *stage)
{
    int width = min_int(stage->width, stage_width_for(stage, stage->height) * WIDEST_PERCENT / 100);
    if (stage->ascii)
        width = min_int(width, WIDEST_IN_ASCII);
    int height = min_int(stage->height, width * TALLEST_PERCENT / stage_width_for(stage, 100));

    /* Height to spare goes mostly to the sky. */
    return (struct rect){(stage->width - width) / 2, (stage->height - height) * 3 / 4, width,
                         height};
}

int sea_view_field_x(const struct stage *stage, int column)
{
    struct rect field = field_of(stage);
    struct rect cell = stage_dots(stage, (struct rect){column, 0, 1, 1});
    return (2 * (cell.x - field.x) + cell.width) * FIELD_WIDTH / (2 * max_int(1, field.width));
}

struct viewport viewport_of(struct scene *scene, const struct art *art, struct lighting lighting,
                            int waterline)
{
    const struct stage *stage = &scene->stage;
    struct rect field = field_of(stage);
    int art_width =
        min_int(field.width, stage_width_for(stage, field.height) * WIDEST_ART_PERCENT / 100);

    struct viewport viewport = {scene, stage, art, lighting, field};
    viewport.zoom = stage->ascii ? 1 : max_int(1, (art_width + ZOOM_EARLY) / ZOOM_WIDTH);
    viewport.art_width = art_width / viewport.zoom;
    viewport.detail = detail_at(art_width, stage);

    /* On the edge of a cell, the ship and the water never share one. */
    viewport.waterline = viewport_snap_y(&viewport, viewport_y(&viewport, waterline));
    viewport.horizon = viewport.waterline;
    if (!stage->ascii && viewport.detail >= DETAIL_RICH)
        viewport.horizon = viewport_snap_y(
            &viewport, viewport.waterline - FAR_SEA_HEIGHT * field.height / FIELD_HEIGHT);
    return viewport;
}

int viewport_x(const struct viewport *viewport, int x)
{
    return viewport->field.x + divide_down(x * viewport->field.width, FIELD_WIDTH);
}

int viewport_y(const struct viewport *viewport, int y)
{
    return viewport->field.y + divide_down(y * viewport->field.height, FIELD_HEIGHT);
}

int viewport_sky_y(const struct viewport *viewport, int y)
{
    return viewport->waterline * y / WATERLINE;
}

int viewport_snap_y(const struct viewport *viewport, int y)
{
    int step = stage_has_pixels(viewport->stage) ? 1 : viewport->stage->cell_height;
    return divide_down(y + step / 2, step) * step;
}

bool viewport_blink(const struct viewport *viewport, int clock)
{
    return viewport->stage->reduced_motion || clock / BLINK_TICKS % 2 == 0;
}

void viewport_stroke(const struct viewport *viewport, enum layer layer, int x, int y, int pixels,
                     rgb color, char glyph)
{
    scene_hatch(viewport->scene, layer,
                (struct rect){x, y, pixels * viewport->zoom, viewport->zoom}, color, glyph);
}

void viewport_speck(const struct viewport *viewport, enum layer layer, int x, int y, rgb color,
                    char glyph)
{
    const struct stage *stage = viewport->stage;
    if (stage_has_pixels(stage) || (viewport_is_fine(viewport) && !stage_has_sextants(stage)))
        viewport_stroke(viewport, layer, x, y, 1, color, glyph);
    else
        scene_text(viewport->scene, layer, stage_column(stage, x), stage_row(stage, y),
                   (struct style){color, RGB_NONE}, "%c", glyph);
}

void viewport_label(const struct viewport *viewport, enum layer layer, int x, int y,
                    struct style style, const char *text)
{
    const struct stage *stage = viewport->stage;
    int width = text_width(text);
    int column = max_int(0, min_int(stage_column(stage, x) - width / 2, stage->columns - width));
    scene_text(viewport->scene, layer, column, stage_row(stage, y), style, "%s", text);
}
